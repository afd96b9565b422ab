// Only the site's engine takes its words from the page, so only here can both be made up.
import { expectNothingClippedInAnyPrint, smallPhone } from "../support/clipping";
import { expect, test } from "../support/fixtures";
import { plainWords, pseudoTexts } from "../support/pseudo";
import { legs, typed, Visitor } from "../support/tour";
import { wordsOf } from "../support/words";

/** The language whose place it takes. */
const tag = "de";
const texts = pseudoTexts();

const monthNames = (month: "long" | "short") =>
  Array.from({ length: 12 }, (_, i) => new Date(2027, i).toLocaleDateString(tag, { month }));

/** What no catalogue holds: other programs' names, and what Intl or the player has written. */
const untranslated = [
  ...["SudokuPad", "ISS"],
  // The marks in a picture of that rule.
  "XV",
  ...["Deutsch", "und", "oder", ...monthNames("long"), ...monthNames("short")],
  typed.name,
  typed.otherName,
];

test.slow();
test.use({ ...smallPhone, locale: tag, serviceWorkers: "block" });

for (const [name, leg] of Object.entries(legs)) {
  const tags = name === "game" ? [] : ["@long"];

  test(`all text comes from the catalogue, and has room to grow: ${name}`, { tag: tags }, async ({
    game,
    page,
    site,
  }) => {
    site.files.set(site.path(`words/${tag}.json`), JSON.stringify(texts));
    const look = async (where: string) => {
      const bypassing = (await plainWords(page)).filter(({ word }) => !untranslated.includes(word));
      expect.soft([...new Set(bypassing.map(({ text }) => `${where}: ${text}`))]).toEqual([]);
      await expectNothingClippedInAnyPrint(page, where);
    };
    await leg(new Visitor(game, wordsOf(tag, texts), look));
  });
}
