// The entry point of every worker: the one that holds the games, and the disposable ones.
import { report, serve } from "./calls";
import {
  compile,
  type Engine,
  type Games,
  type Printer,
  type Scanner,
  type Speaker,
  start,
} from "./engine";
import { disposableThreads } from "./jobs";

let engine: Engine;
let games: Games;
const catalogueFiles = new Map<string, string>();

function teach(program: Speaker, tag: string, file: string): void {
  const fault = program.loadWords(tag, file);
  if (fault) throw new Error(fault);
}

serve({
  async open() {
    const module = await compile("engine.packed");
    engine = await start(module);
    const siteAddress = new URL("..", import.meta.url).href;
    games = await engine.open({ runJob: disposableThreads(module, catalogueFiles), siteAddress });
    return games.canSave;
  },
  async handle({ request, file }) {
    return games.handle({ request, file: file && new Uint8Array(await file.arrayBuffer()) });
  },
  async load(module) {
    engine = await start(module);
  },
  async loadWords(tag, file) {
    catalogueFiles.set(tag, file);
    // A printer's thread has no engine.
    if (engine) teach(engine, tag, file);
  },
  work: (job) => engine.work(job),
  async scan(picture) {
    const scanner = await start<Scanner>(await compile("scanner.packed"));
    return scanner.scan(new Uint8Array(await picture.arrayBuffer()));
  },
  async print(order) {
    const printer = await start<Printer>(await compile("printer.packed"));
    for (const [tag, file] of catalogueFiles) teach(printer, tag, file);
    printer.print(order, report);
  },
});
