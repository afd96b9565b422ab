// A made-up language: English with every word accented and 40% longer. Text that bypasses the
// catalogue stands out in it, and so does a layout that has room only for English.
import type { Page } from "@playwright/test";
import type { Texts } from "../../src/text/wordings";
import { textsOf } from "./words";

const growth = 0.4;
const accented: Record<string, string> = { a: "ä", e: "ę", i: "í", o: "ô", u: "ü", y: "ý" };

/** "Menu" becomes "Męnüšä". A lone letter stays, as in r4c7. */
function pseudoWord(word: string): string {
  if (word.length === 1) return word;
  const ending = "šäńęčôř".slice(0, Math.round(word.length * growth));
  return word.replace(/[aeiouy]/g, (vowel) => accented[vowel] ?? vowel) + ending;
}

function pseudoText(text: string): string {
  return text.replace(/\{\{.*?\}\}|\.pdf|\p{L}+/gu, (part) =>
    /^\p{L}/u.test(part) ? pseudoWord(part) : part,
  );
}

/** A whole catalogue, the engine's half too. */
export function pseudoTexts(group = textsOf("en")): Texts {
  // A key that ends in "Terms" lists entries of the glossary, and belongs to the English alone.
  const entries = Object.entries(group).filter(([name]) => !name.endsWith("Terms"));
  return Object.fromEntries(
    entries.map(([name, text]) => [
      name,
      typeof text === "string" ? pseudoText(text) : pseudoTexts(text),
    ]),
  );
}

/** The words without an accent that the page shows or says, with the text that each is in. */
export function plainWords(page: Page): Promise<{ word: string; text: string }[]> {
  return page.evaluate(() => {
    const attributes = [
      ...["aria-label", "aria-description", "aria-valuetext", "aria-roledescription"],
      ...["alt", "title", "placeholder", "data-count"],
    ];
    const texts = [document.title];
    for (const element of document.querySelectorAll("#app *")) {
      texts.push(...attributes.map((name) => element.getAttribute(name) ?? ""));
      // A language's own name is marked as such, and a field holds what was typed or is to be copied.
      if (element.matches("[lang], textarea")) continue;
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      for (const part of ["::before", "::after"]) {
        texts.push(/"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
      }
    }
    return texts.flatMap((text) =>
      (text.replaceAll("f-puzzles", "").match(/\p{L}+/gu) ?? [])
        .filter((word) => /^[a-z]{2,}$/i.test(word))
        .map((word) => ({ word, text })),
    );
  });
}
