import { catalogueFiles } from "../engine/language";
import { pack, type Transport } from "../engine/transport";
import { Thread } from "./calls";

/**
 * Reaches the engine in a worker. One that has crashed, or never arrived, is started again by the
 * next request. `opened` is told each time whether the browser lets it save.
 */
export function workerTransport(opened: (canSave: boolean) => void): Transport {
  const launch = () => {
    const thread = new Thread();
    return { thread, ready: thread.call("open").then(opened) };
  };
  let engine: ReturnType<typeof launch> | undefined;
  return {
    async send(request) {
      if (!engine || engine.thread.stopped) engine = launch();
      const { thread, ready } = engine;
      await ready;
      thread.teach(catalogueFiles);
      return JSON.parse(await thread.call("handle", pack(request)));
    },
    async scan(picture, abort) {
      const thread = new Thread();
      return JSON.parse(await dispose(thread, thread.call("scan", picture), abort));
    },
    print(order, onReport, abort) {
      const thread = new Thread((report) => onReport(JSON.parse(report)));
      thread.teach(catalogueFiles);
      return dispose(thread, thread.call("print", JSON.stringify(order)), abort);
    },
  };
}

/** Ends a thread with its one call. Stopping it is the only way to cancel, and to free its memory. */
async function dispose<T>(thread: Thread, call: Promise<T>, abort: AbortSignal): Promise<T> {
  abort.addEventListener("abort", () => thread.stop("cancelled"));
  try {
    return await call;
  } finally {
    thread.stop("not needed");
  }
}
