import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures";
import { keptOffline } from "../support/offline";
import { classic } from "../support/puzzles";
import { Visitor } from "../support/tour";
import { expectSaidIn, flattened, textsOf, wordsOf } from "../support/words";

test.use({ locale: "pl" });

test("only the language in use is fetched; offline it works, and another is refused", async ({
  game,
  page,
  site,
  faults,
}) => {
  faults.allow(/words\/de\.json/);
  const words = wordsOf("pl");
  const player = new Visitor(game, words);
  await player.open(classic.line);
  await keptOffline(page);
  const catalogue = site.url + site.path("words/pl.json");
  await expect
    .poll(() => page.evaluate(async (url) => !!(await caches.match(url)), catalogue))
    .toBe(true);
  expect(new Set(site.asked.filter((path) => path.includes("words/")))).toEqual(
    new Set([site.path("words/pl.json")]),
  );

  await site.stop();
  await page.reload();
  await player.press("tools.hint");
  await expectSaidIn("pl", game.coach.locator(".hint .lead"));

  await player.press("menu.title", "menu.settings");
  const list = game.dialog.getByRole("combobox", { name: /Language/ });
  await list.selectOption({ label: "Deutsch" });
  await expect(game.dialog).toContainText(
    words("settings.language.unavailable", { language: "Deutsch" }),
  );
  await expect(list).toHaveValue("");
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");

  await site.start();
  await list.selectOption({ label: "Deutsch" });
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await game.expectDigits(classic.givens);
});

test("a catalogue that does not arrive leaves the page in English, and says so @long", async ({
  game,
  page,
  site,
  faults,
}) => {
  faults.allow(/words\/pl\.json/);
  const path = site.path("words/pl.json");
  const file = site.files.get(path) ?? "";
  site.files.delete(path);
  await game.open(classic);
  await expect(game.banner).toContainText("Polski could not be downloaded");

  site.files.set(path, file);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  await expect(game.banner).toHaveCount(0);
});

test("the printer is handed the language too @long", async ({ game, page }) => {
  const words = wordsOf("pl");
  const player = new Visitor(game, words);
  await player.open(classic.line);
  await player.press("menu.title", "printPuzzles.title");
  const download = page.waitForEvent("download");
  await player.press("printPuzzles.make");
  const pdf = await download;
  expect(pdf.suggestedFilename()).toBe(words("printPuzzles.fileName"));
  const text = execFileSync("pdftotext", ["-raw", await pdf.path(), "-"], { encoding: "utf8" });
  expect(text).toContain(new Map(flattened(textsOf("pl"))).get("print.level.easy"));
});
