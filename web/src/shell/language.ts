// Keeps the page in the language that the player, or else the browser, asks for.
import { batch, computed, effect } from "@preact/signals";
import { connection } from "../engine/client";
import { language } from "../engine/language";
import { settings } from "../engine/settings";
import { catalogue, t } from "../text";
import { catalogueOf, languageFor, ownName } from "../text/languages";
import { hideBanner, showBanner } from "../ui/Banners";
import { readLocal, writeLocal } from "../ui/localStore";

/** The setting at the last visit, so that the first paint is in the player's language. */
const remembered = readLocal<{ setting: string }>("language").setting;
const setting = computed(() => settings.value?.language ?? remembered);
const wanted = computed(() => languageFor(setting.value));

/** The first paint waits so many milliseconds for its catalogue, and is then in English. */
const patience = 3000;

/** Follows the wanted language from now on. It settles when the page may first be painted. */
export function followLanguage(): Promise<unknown> {
  effect(() => writeLocal("language", { setting: setting.value }));
  effect(describePage);
  wanted.subscribe(switchLanguage);
  // What could not be fetched is tried again when that may have changed.
  addEventListener("online", switchLanguage);
  connection.subscribe((now) => now === "open" && switchLanguage());
  return Promise.race([switchLanguage(), new Promise((resume) => setTimeout(resume, patience))]);
}

async function switchLanguage(): Promise<void> {
  const tag = wanted.peek();
  const fetched = await catalogueOf(tag).catch(() => null);
  if (tag !== wanted.peek()) return;
  if (!fetched) {
    const text = () => t("settings.language.unavailable", { language: ownName(tag) });
    return showBanner("language", { text });
  }
  batch(() => {
    hideBanner("language");
    catalogue.value = fetched;
    language.value = tag;
  });
}

/** Screen readers choose their voice, and browsers their hyphens, by the root's language. */
function describePage(): void {
  document.documentElement.lang = catalogue.value.locale;
  document.title = t("app.name");
  document.querySelector("meta[name=description]")?.setAttribute("content", t("app.description"));
}
