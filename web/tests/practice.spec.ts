import type { Page } from "@playwright/test";
import type { Exercise } from "../src/protocol.gen";
import { expect, test } from "./support/fixtures";
import type { Game } from "./support/game";
import { classic, four } from "./support/puzzles";
import { changeBrowserLanguage, expectSaidIn, wordsOf } from "./support/words";

/** Opens practice. Each position is new, so it is read from the engine's reply. */
async function practise(game: Game, ...way: string[]): Promise<Exercise> {
  await game.open(classic);
  await game.press("Menu", "Techniques");
  const technique = way.pop() ?? "";
  for (const family of way) await game.dialog.locator("summary", { hasText: family }).click();
  await game.press(technique);
  await expect(game.button("Practise")).toBeVisible();
  const reply = game.page.waitForResponse((r) => !!r.request().postData()?.includes('"exercise"'));
  await game.press("Practise");
  const { exercise } = await (await reply).json();
  await expect(game.button("Check")).toBeVisible();
  return exercise;
}

const drawn = (page: Page, role: string) =>
  page.locator(`.drawing .candidate-mark[data-role=${role}]`);

const highlighted = (page: Page) => page.locator("[data-main] :is(.note, .cell).match");

test("a wrong mark is explained, and a digit can be highlighted @server", async ({
  game,
  page,
}) => {
  const { step, cells } = await practise(game, "Subsets", "Naked Pair");
  const showing = (digit: number) =>
    cells.filter((cell) => cell.digit === digit || cell.corner?.includes(digit)).length;
  await page.keyboard.press("Shift+Digit3");
  await expect(highlighted(page)).toHaveCount(showing(3));
  await game.press("Highlight");
  await game.key(7).click();
  await expect(highlighted(page)).toHaveCount(showing(7));
  await page.keyboard.press("7");
  await expect(highlighted(page)).toHaveCount(0);
  await page.keyboard.press("f");

  // Of a pair cell's two notes, one is its true digit.
  const pair = step.marks.candidates?.filter(({ role }) => role === "core") ?? [];
  const [{ cell } = { cell: 0 }] = pair;
  await game.cells.nth(cell).click();
  for (const digit of cells[cell]?.corner ?? []) await game.key(digit).click();
  await game.press("Check");
  await expect(game.coach).toContainText("is wrong. It is the cell's true digit.");
  // The other mark may belong to another pair, which would then be the one shown.
  const [, truth] = /Removing (\d)/.exec(await game.coach.innerText()) ?? [];
  await game.key(cells[cell]?.corner?.find((digit) => digit !== Number(truth)) ?? 0).click();
  await game.press("Check");
  await expect(game.coach).toContainText("is part of the pattern");
  await expect(game.spoken).toContainText(/Removing \d from row \d, column \d is wrong/);
  await expect(drawn(page, "core")).toHaveCount(3);
  await game.expectAccessible("a reason");
  await game.press("Take the mark off");
  await expect(drawn(page, "remove")).toHaveCount(0);
  await expect(drawn(page, "core")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a digit that cannot go in a cell shows what is in its way @server", async ({
    game,
    page,
  }) => {
    const { cells, blockers } = await practise(game, "Hidden Single");
    const cell = blockers.findIndex((peers) => peers.length > 0);
    const digit = cells[blockers[cell]?.[0] ?? 0]?.digit ?? 0;
    await game.button("Highlight").tap();
    await game.key(digit).tap();
    await expect(highlighted(page)).toHaveCount(cells.filter((c) => c.digit === digit).length);
    await game.button("Place").tap();
    await game.cells.nth(cell).tap();
    await game.key(digit).tap();
    await expect(game.coach).toContainText(`which sees the ${digit} in`);
    await expect(page.locator(".drawing .cell-mark[data-role=blocker]")).toHaveCount(1);
  });
});

test("the review of a game given up has no praise, and no times without the clock @once", async ({
  game,
}) => {
  await game.open(four);
  await game.type(1, 4, "4");
  await game.press("Menu", "Solve", "Solve", "Review");
  await expect(game.dialog).toContainText("You asked for the solution");
  await expect(game.dialog).toContainText(/At 0:\d\d, 4 in row 1, column 4/);
  await game.press("Close");
  await game.choose("General", "Simple");
  await game.press("Review");
  await expect(game.dialog).toContainText("4 in row 1, column 4");
  await expect(game.dialog).not.toContainText(/\d:\d\d|\btime\b/);
});

test("an exercise keeps its marks and its count in another language @server", async ({
  game,
  page,
}) => {
  const { step } = await practise(game, "Full House");
  const { cell = 0, digit = 0 } = step.effect.place?.[0] ?? {};
  await game.cells.nth(cell).click();
  await game.key(digit).click();
  await changeBrowserLanguage(page, "pl");
  const polish = wordsOf("pl");
  await expectSaidIn("pl", game.title.locator("h1"));
  await game.press(polish("practice.check"));
  await expectSaidIn("pl", game.coach.locator(".conclusion"));
  await changeBrowserLanguage(page, "en");
  await expect(game.coach.locator(".conclusion")).toHaveText(step.conclusion);
  await expect(game.title).toContainText(wordsOf("en")("practice.titleWithFound", { count: 1 }));
});
