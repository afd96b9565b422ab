// Every screen and dialog in every language. docs/languages.md says how to try one, with pictures.
import {
  expectNothingClipped,
  expectNothingClippedInAnyPrint,
  smallPhone,
} from "./support/clipping";
import { test } from "./support/fixtures";
import { classic } from "./support/puzzles";
import { legs, Visitor } from "./support/tour";
import { languages, wordsOf } from "./support/words";

test.slow();

for (const tag of languages) {
  const words = wordsOf(tag);

  for (const [name, leg] of Object.entries(legs)) {
    const isSample = tag === "de" && name === "game";

    test.describe(`[${tag}] on a phone`, {
      tag: isSample ? "@server" : ["@server", "@long"],
    }, () => {
      test.use({ ...smallPhone, locale: tag });

      test(`no text is clipped: ${name}`, async ({ game, page }) => {
        await leg(new Visitor(game, words, (where) => expectNothingClippedInAnyPrint(page, where)));
      });
    });

    test.describe(`[${tag}] on a laptop`, { tag: ["@server", "@long"] }, () => {
      test.use({ locale: tag });

      test(`axe finds nothing, and large print fits: ${name}`, async ({ game, page }) => {
        const visitor = new Visitor(game, words, async (where) => {
          await expectNothingClipped(page, where);
          await game.expectAccessible(where, { everyTheme: false });
        });
        await visitor.open(classic.line);
        await visitor.choose("settings.pages.general", "settings.switches.largePrint.label");
        await page.goto("about:blank");
        await leg(visitor);
      });
    });
  }
}
