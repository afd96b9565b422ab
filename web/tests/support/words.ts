import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Key } from "../../src/text";
import { Catalogue } from "../../src/text/catalogue";
import type { Phrase } from "../../src/text/phrase";
import type { Texts } from "../../src/text/wordings";
import { root } from "./setup";

export { languages } from "../../src/text/english.gen";

/** A language's file in internal/words. */
export function textsOf(tag: string): Texts {
  return JSON.parse(readFileSync(resolve(root, "internal/words", `${tag}.json`), "utf8"));
}

/** Says one of the page's messages, so that a test holds no translation of its own. */
export type Words = (key: Key, args?: Phrase["args"]) => string;

export function wordsOf(tag: string, texts = textsOf(tag)): Words {
  const catalogue = new Catalogue(tag, texts);
  return (key, args = {}) => catalogue.say({ id: `page.${key}`, args });
}

/** Every text of a catalogue, by its whole key. */
export function flattened(texts: Texts, prefix = ""): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([name, text]): [string, string][] =>
    typeof text === "string" ? [[prefix + name, text]] : flattened(text, `${prefix}${name}.`),
  );
}

/** Waits for an element to hold a text of a language's catalogue that the English lacks. */
export async function expectSaidIn(tag: string, element: Locator): Promise<void> {
  const english = new Set(flattened(textsOf("en")).map(([, text]) => text));
  const ownWordings = flattened(textsOf(tag))
    .filter(([, text]) => !english.has(text))
    .map(([, text]) => text.toLowerCase().split(/{{.*?}}/))
    // A wording that is little but gaps would fit any language.
    .filter((parts) => parts.join("").length >= 5 && /\p{L}{4}/u.test(parts.join(" ")));
  const isOwn = async () => {
    const said = (await element.textContent())?.toLowerCase() ?? "";
    const fits = (parts: string[]) =>
      said.startsWith(parts[0] ?? "") &&
      said.endsWith(parts.at(-1) ?? "") &&
      parts.every((part) => said.includes(part));
    return ownWordings.some(fits) || said;
  };
  await expect.poll(isOwn).toBe(true);
}

export async function changeBrowserLanguage(page: Page, tag: string): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
}
