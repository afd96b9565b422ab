import { language } from "../engine/language";
import { catalogueAddress } from "../text/languages";

/**
 * Has the service worker keep this site for offline use. `updated` is called when a newer build
 * is wholly cached, so that a reload would run it.
 */
export async function keepOffline(updated: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  // There is none on a page that is served by plain HTTP, which then needs its host.
  if (!serviceWorker) return;
  const build = new URL(".", import.meta.url).pathname.split("/").at(-2);
  const greet = () => {
    serviceWorker.controller?.postMessage(build);
    keepCatalogue();
  };
  serviceWorker.oncontrollerchange = greet;
  serviceWorker.onmessage = ({ data }) => data !== build && updated();
  greet();

  // A catalogue may also have been on its way while the service worker took over.
  language.subscribe(keepCatalogue);

  const registration = await serviceWorker.register("service-worker.js");
  // An installed app may stay open for weeks. Offline, the next look will do.
  const look = () => void (document.hidden || registration.update().catch(() => {}));
  document.addEventListener("visibilitychange", look);
  look();
}

/** The service worker keeps a catalogue that passes through it, and the first came before it ran. */
function keepCatalogue(): void {
  const tag = language.peek();
  if (tag === "en" || !navigator.serviceWorker.controller) return;
  fetch(catalogueAddress(tag)).catch(console.warn);
}
