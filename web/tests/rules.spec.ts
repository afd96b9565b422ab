import { expect, test } from "./support/fixtures";
import { classic, diagonal, four, jigsaw } from "./support/puzzles";

test("a clash is refused with a beep, its house named and the duplicate shown", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.stop = () => document.body.append(document.createElement("audio"));
  });
  const beeps = page.locator("audio");
  await game.open(classic);
  await game.type(1, 5, "8");
  await expect(game.coach).toHaveText("Row 1 already has an 8.");
  await game.expectCell(1, 5, "empty");
  await game.expectCell(1, 6, "given 8, clashes");
  await expect(beeps).toHaveCount(1);

  await game.choose("General", "Sound");
  await game.type(2, 4, "7");
  await expect(game.coach).toContainText("already has a 7.");
  await game.expectCell(1, 6, "given 8");
  await expect(beeps).toHaveCount(1);
});

test("a variant's own houses are named", async ({ game }) => {
  await game.open(diagonal);
  await game.type(7, 3, "7", "3");
  await expect(game.coach).toContainText("already has");
  await game.expectCell(5, 5, "given 6, diagonal 1, diagonal 2");
  await game.open(jigsaw);
  await game.expectCell(1, 1, "empty, region 1");
});

test("a clash can block the game until it is mended", async ({ game }) => {
  await game.open(classic);
  await game.choose("Play", "Mark it and wait");
  await game.type(1, 5, "8");
  await game.expectCell(1, 5, "8, clashes");
  await game.type(1, 2, "3");
  await expect(game.coach).toHaveText("Row 1 has 8 twice. Mend that first.");
  await game.expectCell(1, 2, "empty");
  await game.type(1, 5, "7");
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
});

test("a clash can be only marked, and then clears no notes", async ({ game }) => {
  await game.open(classic);
  await game.choose("Play", "Only mark it");
  await game.type(2, 5, "Shift+Digit8");
  await game.type(1, 5, "8");
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await game.expectCell(1, 5, "8, clashes");
  await game.expectCell(2, 5, "empty, notes 8");
  await expect(game.cell(1, 5).locator(".cell-digit")).toHaveCSS(
    "text-decoration-line",
    "underline",
  );
});

test("a clash can pass in silence", async ({ game }) => {
  await game.open(classic);
  await game.choose("Play", "Say nothing");
  await game.type(1, 5, "8");
  await game.expectCell(1, 5, "8");
  await expect(game.spoken).toHaveText("row 1, column 5, 8");
});

test("a full board that is wrong offers Check", async ({ game }) => {
  await game.open(four);
  await game.choose("Play", "Say nothing");
  for (const { row, column } of four.blanks) await game.type(row, column, "1");
  await expect(game.coach).toContainText("something is wrong");
  await game.press("Check");
  await expect(game.coach).toContainText("6 entries are wrong.");
});

test("wrong digits can be flagged, and entries protected", async ({ game }) => {
  await game.open(classic);
  await game.choose("Play", "Flag wrong digits", "Protect entries");
  await game.type(1, 2, "2");
  await game.expectCell(1, 2, "2, wrong");
  await game.type(1, 4, "5", "3");
  await expect(game.coach).toContainText("protected");
  await game.expectCell(1, 4, "5");
});

test("notes fill in at one click and are tidied; one Undo restores them", async ({ game }) => {
  await game.open(classic);
  await game.fillNotes();
  await game.expectCell(1, 4, "empty, notes 2 3 5");
  await game.type(1, 2, "3");
  await game.expectCell(1, 4, "empty, notes 2 5");
  await game.press("Undo");
  await game.expectCell(1, 4, "empty, notes 2 3 5");
  await game.press("Menu", "Clear notes");
  await game.expectCell(1, 4, "empty");
});

test("possible digits show for one cell or for all", async ({ game }) => {
  await game.open(classic);
  await game.choose("Play", "In the selected cell");
  await game.cell(1, 2).click();
  await game.expectCell(1, 2, "empty, possible 2 3");
  await game.expectCell(1, 4, "empty");
  await game.choose("Play", "In every cell");
  await game.expectCell(1, 4, "empty, possible 2 3 5");
});

test("peers and equal digits are highlighted, a digit that is nowhere placed too", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.type(1, 2, "Shift+Digit2", "Shift+Digit4");
  await game.cell(1, 1).click();
  await expect(page.locator(".cell.peer")).toHaveCount(20);
  await expect(page.locator(".cell.match")).toHaveText(["4", "4", "4", "4"]);
  await expect(page.locator(".note.match")).toHaveText("4");

  await page.mouse.click(4, 4);
  await game.key(2).click();
  await expect(page.locator(".match")).toHaveText("2");

  await game.choose("Show", "Shade row", "Highlight equal");
  await game.cell(1, 1).click();
  await expect(page.locator(".peer, .match")).toHaveCount(0);
});

test("the keypad counts what remains, and marks a finished digit", async ({ game }) => {
  await game.open(four);
  await expect(game.key(3)).toHaveAccessibleDescription("2 left");
  await game.type(2, 1, "3");
  await game.type(3, 4, "3");
  await expect(game.key(3)).toHaveAccessibleDescription("all placed");
});
