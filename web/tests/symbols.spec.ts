import { expect, test } from "./support/fixtures";
import { four, puzzle } from "./support/puzzles";
import { crowded } from "./support/variants";

test("shapes and letters stand for digits, where the rules allow", async ({ game, page }) => {
  await game.open(four);
  await game.choose("Show", "Shapes");
  await game.expectCell(1, 1, "given star");
  await expect(game.cell(1, 1).locator("[data-shape=star]")).toBeVisible();
  await game.cell(1, 4).click();
  await game.press("star");
  await expect(game.coach).toContainText("Row 1 already has a star.");
  await game.type(2, 1, "Shift+Digit2", "Shift+Digit3");
  await game.expectCell(2, 1, "empty, notes square triangle");
  await expect(game.cell(2, 1).locator(".note .shape")).toHaveCount(2);
  await game.press("Hint", "More");
  await page.keyboard.press("h");
  await expect(game.coach).toContainText(/Place the (circle|square|triangle|star) in/);
  await expect(page.locator(".board .candidate-mark .symbol").first()).toBeVisible();
  await page.keyboard.press("Escape");

  await game.choose("Show", "Letters(?! past)");
  await game.type(1, 4, "a");
  await game.expectCell(1, 4, "A");
  await game.type(2, 4, "1");
  await expect(game.coach).toContainText("already has an A.");

  await game.open(crowded[0]);
  await game.press("Menu", "Settings");
  await game.dialog.getByRole("tab", { name: "Show" }).click();
  await expect(game.dialog).toContainText("The puzzle that you are playing keeps its digits.");
});

test("the rules and their samples are in the symbols on the board", async ({ game }) => {
  await game.open(puzzle("1....4..2..3..2. variant=custom only=34@r1c4", "1234341221434321"));
  await game.choose("Show", "Shapes");
  await game.press("Rules");
  const rule = game.dialog.getByRole("listitem").last();
  await expect(rule).toContainText("A cell with a list of small shapes holds one of them.");
  await expect(rule.locator(".rule-sample text")).toHaveCount(0);
});
