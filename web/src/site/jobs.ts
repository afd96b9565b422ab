import { Thread } from "./calls";
import type { RunJob } from "./engine";

/**
 * Returns a function that does long work in disposable threads, a job to a thread. Go cannot be
 * interrupted in a worker, so cancelling a job stops its thread. One is kept ready for the next.
 */
export function disposableThreads(
  module: WebAssembly.Module,
  catalogueFiles: Map<string, string>,
): RunJob {
  const prepare = () => {
    const thread = new Thread();
    const loaded = thread.call("load", module);
    loaded.catch(() => {}); // The job that takes this thread reports the failure.
    return { thread, loaded };
  };
  let spare: ReturnType<typeof prepare> | undefined = prepare();

  return async (job, signal) => {
    const taken = spare && !spare.thread.stopped ? spare : prepare();
    spare = undefined;
    const cancel = () => taken.thread.stop("cancelled");
    signal.addEventListener("abort", cancel);
    try {
      await taken.loaded;
      taken.thread.teach(catalogueFiles);
      return await taken.thread.call("work", job);
    } finally {
      signal.removeEventListener("abort", cancel);
      if (spare) taken.thread.stop("not needed");
      else spare = taken.thread.stopped ? prepare() : taken;
    }
  };
}
