import { expect, test } from "./support/fixtures";
import { classic, four } from "./support/puzzles";

test("notes, erase, undo and redo by their buttons", async ({ game }) => {
  await game.open(classic);
  await game.cell(1, 2).click();
  await game.press("Notes");
  await game.key(3).click();
  await game.expectCell(1, 2, "empty, notes 3");
  await game.cell(1, 2).dblclick();
  await game.expectCell(1, 2, "3");
  await game.press("Erase");
  await game.expectCell(1, 2, "empty, notes 3");
  await game.press("Undo");
  await game.expectCell(1, 2, "3");
  await game.press("Redo");
  await game.expectCell(1, 2, "empty, notes 3");
});

test("a double click counts once on a switch, and presses nothing that it brings up @long", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.button("Notes").dblclick();
  await expect(game.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await game.press("Notes");

  // The collection's puzzles come to lie where its button was.
  await game.press("New game");
  await game.button("Collection").dblclick({ delay: 50 });
  await expect(game.button("Puzzle 1")).toBeVisible();
  await game.press("Close", "Menu", "Settings");
  await page.getByText("Large print", { exact: false }).last().dblclick();
  await expect(page.getByRole("checkbox", { name: "Large print" })).toBeChecked();
  await game.press("Close");

  await game.choose("Input", "Digit first");
  await game.key(3).click();
  await game.cell(1, 2).dblclick();
  await game.cell(3, 6).click();
  await game.expectCell(3, 6, "3");
  await game.expectCell(1, 2, "3");
});

test("the Undo button selects the cell that it changes", async ({ game }) => {
  await game.open(classic);
  await game.press("Notes", "Fill in notes", "Fill in notes", "Notes");
  await game.type(1, 2, "3");
  await game.expectCell(1, 4, "empty, notes 2 5");
  await game.cell(9, 9).click();
  await game.press("Undo");
  await expect(game.cell(1, 2)).toHaveAttribute("aria-selected", "true");
});

test("digit first", async ({ game }) => {
  await game.open(classic);
  await game.choose("Input", "Digit first");
  await game.key(3).click();
  await expect(game.key(3)).toHaveAttribute("aria-pressed", "true");
  await game.cell(1, 2).click();
  await game.cell(3, 6).click();
  await game.expectCell(1, 2, "3");
  await game.expectCell(3, 6, "3");
  await game.press("Erase");
  await game.cell(1, 2).click();
  await game.expectCell(1, 2, "empty");
});

test("stepping skips clashes, and a run of steps is one move", async ({ game, page }) => {
  await game.open(classic);
  await game.choose("Input", "Step with the mouse");
  await expect(game.coach).not.toBeEmpty();
  const cell = game.cell(1, 4);
  for (const [button, digit] of [
    ["left", "2"],
    ["left", "3"],
    ["left", "5"],
    ["right", "3"],
  ] as const) {
    await cell.click({ button });
    await expect(cell).toHaveText(digit);
  }
  await page.mouse.move(0, 0);
  await expect(game.spoken).toHaveText("row 1, column 4, 3");
  await game.press("Undo");
  await game.expectCell(1, 4, "empty");
  await game.press("Redo");
  await game.expectCell(1, 4, "3");
  await cell.click({ button: "middle" });
  await expect(game.spoken).toHaveText("row 1, column 4, empty");
});

test("a key takes the place of a stepped digit, at no cost", async ({ game }) => {
  await game.open(four);
  await game.choose("Play", "Only mark it");
  await game.choose("Input", "Step with the mouse");
  await game.type(2, 1, "Shift+Digit3");
  await game.expectCell(2, 1, "empty, notes 3");
  await game.type(2, 3, "Escape");
  await game.expectCell(2, 3, "empty");
  await game.type(1, 4, "ArrowDown");
  await expect(game.spoken).toHaveText("row 1, column 4, 1");
  // Each click steps to another digit, in r1c4 away from the right one.
  await game.solve(four);
  await expect(game.coach).toContainText("Without a mistake");
});

test("a clash passed while stepping is no mistake, and the last cell settles by itself", async ({
  game,
}) => {
  await game.open(four);
  await game.choose("Play", "Only mark it");
  await game.choose("Input", "Step with the mouse");
  await game.page.reload();
  for (const { row, column, digit } of four.blanks) {
    await game.cell(row, column).click({ clickCount: digit });
  }
  await expect(game.coach).toContainText("Without a mistake");
});

test("several cells by drag, by Ctrl+click and by a button", async ({ game, page }) => {
  const selected = page.locator(".cell[aria-selected=true]");
  await game.open(classic);
  await game.cell(2, 2).dragTo(game.cell(2, 3));
  await expect(selected).toHaveCount(1);

  await game.press(/^Expert/);
  await expect(game.button("Several")).toBeVisible();
  await game.cell(2, 2).dragTo(game.cell(2, 3));
  await game.cell(5, 1).click({ modifiers: ["ControlOrMeta"] });
  await game.press("Several");
  await game.cell(9, 9).click();
  await expect(selected).toHaveCount(4);
  await game.press("Colour", "2, sky blue square");
  await expect(page.locator(".cell[aria-label$='sky blue square']")).toHaveCount(4);
});

test("typing goes under the pointer, if that is wanted", async ({ game, page }) => {
  await game.open(classic);
  await game.choose("Input", "Type under the pointer");
  await game.cell(1, 4).hover();
  await page.keyboard.press("5");
  await game.expectCell(1, 4, "5");
});
