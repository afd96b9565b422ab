// Which language is wanted, and how its catalogue is fetched.
import { computed, signal } from "@preact/signals";
import { catalogueFiles } from "../engine/language";
import { englishCatalogue } from ".";
import { Catalogue } from "./catalogue";
import { languages } from "./english.gen";

export { languages };

const preferred = signal(navigator.languages);
addEventListener("languagechange", () => {
  preferred.value = navigator.languages;
});

/** The first of the browser's languages that we have, in whatever region's variety. */
export const browserLanguage = computed(() => {
  const primary = preferred.value.map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  return primary.find((tag) => languages.includes(tag)) ?? "en";
});

/** The language that a setting stands for. A newer Ninefold may have stored one that we lack. */
export function languageFor(setting = ""): string {
  return languages.includes(setting) ? setting : browserLanguage.value;
}

/** What a language's speakers call it, as the first word of a line. */
export function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function catalogueAddress(tag: string): URL {
  return new URL(`words/${tag}.json`, import.meta.url);
}

const catalogues = new Map([["en", Promise.resolve(englishCatalogue)]]);

/** Fetches a catalogue, once. If that fails it rejects, and the next call tries again. */
export function catalogueOf(tag: string): Promise<Catalogue> {
  const catalogue = catalogues.get(tag) ?? download(tag);
  catalogues.set(tag, catalogue);
  catalogue.catch(() => catalogues.delete(tag));
  return catalogue;
}

async function download(tag: string): Promise<Catalogue> {
  const response = await fetch(catalogueAddress(tag));
  if (!response.ok) throw new Error(`${tag}.json: status ${response.status}`);
  const file = await response.text();
  const catalogue = new Catalogue(tag, JSON.parse(file));
  catalogueFiles.set(tag, file);
  return catalogue;
}
