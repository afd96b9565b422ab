// Calls from one thread to a worker, as promises.

/** What can be asked of a worker, and what it answers. */
interface Calls {
  /** Downloads the engine and opens the games. Answers whether they can be saved. */
  open(): Promise<boolean>;
  /** Answers a request of the page. Both are JSON. */
  handle(message: { request: string; file?: Blob }): Promise<string>;
  /** Starts an engine that is compiled already, for long work alone. */
  load(module: WebAssembly.Module): Promise<void>;
  /** Hands over a language's catalogue, for the program that runs now or the one that will. */
  loadWords(tag: string, file: string): Promise<void>;
  /** Does one job of long work. */
  work(job: Uint8Array): Promise<Uint8Array>;
  /** Downloads the scanner, and answers in JSON what it reads in a picture. */
  scan(picture: Blob): Promise<string>;
  /** Downloads the printer, and has it fill an order. It reports as it goes. All are JSON. */
  print(order: string): Promise<void>;
}

type Name = keyof Calls;
type Question = { id: number; name: Name; args: unknown[] };
type Answer = { id: number; value: unknown } | { id: number; error: string };
type Report = { report: string };

/** A worker that runs worker.ts. Once it has failed or been stopped, every call is rejected. */
export class Thread {
  readonly #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(e: Error): void }>();
  readonly #languages = new Set<string>();
  #lastId = 0;
  #failure: Error | undefined;

  /** `onReport` hears what the worker says before a call is answered. */
  constructor(onReport?: (report: string) => void) {
    this.#worker.onerror = (event) => this.stop(event.message || "the engine could not be loaded");
    this.#worker.onmessage = ({ data }: MessageEvent<Answer | Report>) => {
      if ("report" in data) return onReport?.(data.report);
      if ("error" in data) return this.stop(data.error);
      this.#waiting.get(data.id)?.resolve(data.value);
      this.#waiting.delete(data.id);
    };
  }

  get stopped(): boolean {
    return this.#failure !== undefined;
  }

  call<N extends Name>(name: N, ...args: Parameters<Calls[N]>): ReturnType<Calls[N]> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, name, args } satisfies Question);
    }) as ReturnType<Calls[N]>;
  }

  /** Hands the worker those of some catalogues, by tag, that it lacks. Later calls can use them. */
  teach(files: Map<string, string>): void {
    for (const [tag, file] of files) {
      if (this.#languages.has(tag)) continue;
      this.#languages.add(tag);
      // A failure stops the thread, so the next call reports it.
      this.call("loadWords", tag, file).catch(() => {});
    }
  }

  stop(reason: string): void {
    this.#failure ??= new Error(reason);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(this.#failure);
    this.#waiting.clear();
  }
}

/** Tells its `Thread`, from inside a worker, how a call is going. */
export function report(text: string): void {
  self.postMessage({ report: text } satisfies Report);
}

/** Answers, inside a worker, the calls of its `Thread`. */
export function serve(calls: Calls): void {
  self.onmessage = async ({ data: { id, name, args } }: MessageEvent<Question>) => {
    try {
      const value: unknown = await Reflect.apply(calls[name], calls, args);
      self.postMessage({ id, value } satisfies Answer);
    } catch (error) {
      self.postMessage({ id, error: String(error) } satisfies Answer);
    }
  };
}
