// Loads the programs of cmd/ninefold-wasm. The build puts Go's wasm_exec.js, which defines `Go`, ahead of this.
import { unpack } from "./packed/unpack";

export type RunJob = (job: Uint8Array, signal: AbortSignal) => Promise<Uint8Array>;

export interface Games {
  handle(message: { request: string; file?: Uint8Array }): Promise<string>;
  canSave: boolean;
}

/** A program that has words. It holds the English ones, and is handed any others. */
export interface Speaker {
  /** Returns what is wrong with the file, or else "". */
  loadWords(tag: string, file: string): string;
}

export interface Engine extends Speaker {
  open(options: { runJob: RunJob; siteAddress: string }): Promise<Games>;
  work(job: Uint8Array): Promise<Uint8Array>;
}

export interface Scanner {
  scan(picture: Uint8Array): string;
}

export interface Printer extends Speaker {
  print(order: string, report: (report: string) => void): void;
}

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

export async function compile(
  name: `${"engine" | "scanner" | "printer"}.packed`,
): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(new URL(name, import.meta.url));
  if (!ok || !body) throw new Error(`${name}: status ${status}`);
  return WebAssembly.compile(await unpack(body));
}

/** Runs a program, which sets the global "ninefold" to what it offers. */
export async function start<Program extends Engine | Scanner | Printer>(
  module: WebAssembly.Module,
): Promise<Program> {
  const go = new Go();
  // The program never ends unless it crashes, which the thread's owner must hear of.
  const crashed = () => reportError(new Error("the engine has crashed"));
  go.run(await WebAssembly.instantiate(module, go.importObject)).then(crashed, crashed);
  return Reflect.get(globalThis, "ninefold");
}
