import { expect, test } from "./support/fixtures";
import { classic, four, nearlyFull, noSolution, six, twoSolutions } from "./support/puzzles";

test("the first screen is a board ready to play", async ({ game, page }) => {
  await game.open();
  await expect(game.dialog).toBeHidden();
  await expect(game.title).toContainText("Easy");
  await page.locator(".cell:not(.given)").first().click();
  await page.keyboard.press("Shift+Digit1");
  await expect(game.spoken).toContainText("notes 1");
});

test("a new game at every level and on every grid", async ({ game, page }) => {
  const games = [
    ["Sudoku X", "Normal", 81],
    ["Windoku", "Hard", 81],
    ["Jigsaw", "Easy", 81],
    ["6×6", "Normal", 36],
    ["4×4", "Easy", 16],
    ["Classic", "Very hard", 81],
    ["Classic", "Master", 81],
  ] as const;
  await game.open();
  for (const [grid, level, cells] of games) {
    await game.press("New game");
    await page.getByRole("radio", { name: grid }).check();
    if (grid === "4×4") await expect(game.button("Master")).toBeDisabled();
    await game.press(level);
    await expect(game.title).toHaveText(level + grid);
    await expect(game.cells).toHaveCount(cells);
  }
});

test("a new game by number of givens @once", async ({ game, page }) => {
  await game.open();
  await game.press("New game", "By number of givens");
  await expect(game.button(/givens$/)).toHaveText(["41 givens", "31 givens", "21 givens"]);
  await game.press("31 givens");
  await expect(page.locator(".cell.given")).toHaveCount(31);
});

test.describe("far east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily puzzle goes by the player's own date", async ({ game, page }) => {
    await page.clock.setFixedTime("2027-01-31T20:00:00Z");
    await game.open();
    await game.press("New game", "Daily puzzle");
    await expect(game.title).toContainText("Daily, 1 February 2027");
  });
});

test("the collection ticks what is finished", async ({ game, page }) => {
  await game.open();
  await game.press("New game", "Collection");
  await expect(game.button("Puzzle 18")).toBeVisible();
  await game.press("Puzzle 2");
  await expect(game.title).toContainText("Collection, puzzle 2");

  const givens = await game.digits();
  await expect(game.cell(1, 1)).toBeFocused();
  await page.keyboard.press("Home");
  for (const [cell, digit] of [...solutionOf(givens)].entries()) {
    if (givens[cell] === ".") await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (cell % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(game.coach).toContainText("Solved!");
  await game.press("New game", "Collection");
  await expect(game.button("Puzzle 2, finished")).toBeVisible();
});

/** Plain backtracking, which is enough for an easy classic puzzle. */
function solutionOf(grid: string): string {
  const cell = grid.indexOf(".");
  if (cell < 0) return grid;
  const housesOf = (i: number) => [
    Math.floor(i / 9),
    i % 9,
    Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
  ];
  const sees = (other: number) =>
    housesOf(other).some((house, kind) => house === housesOf(cell)[kind]);
  const taken = [...grid].filter((_, other) => sees(other));
  for (const digit of "123456789") {
    const solution = !taken.includes(digit) && solutionOf(grid.replace(".", digit));
    if (solution) return solution;
  }
  return "";
}

test("a puzzle opens by picker, paste and drop", async ({ game, page }) => {
  await game.open();
  const rows = classic.givens.replace(/.{9}/g, "$&\r\n");
  await game.pick("paper.sdk", Buffer.from(`\ufeff${rows}`, "utf16le"));
  await game.expectDigits(classic.givens);

  await game.paste(nearlyFull.givens.replace(/.{3}/g, "$& | ").replace(/.{18}/g, "$&\n"));
  await game.expectDigits(nearlyFull.givens);

  const dataTransfer = await page.evaluateHandle((line) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([line], "small.txt"));
    return dropped;
  }, six.line);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await game.expectDigits(six.givens);
});

test("a list offers its puzzles, a page at a time @once", async ({ game }) => {
  await game.open();
  await game.pick("list.txt", `${`${classic.line}\n`.repeat(200)}${nearlyFull.line}\n`);
  await expect(game.dialog).toContainText("Puzzles 1 to 200 of 201");
  await game.dialog.getByText("Next").click();
  await game.dialog.getByText("Puzzle 201").click();
  await game.expectDigits(nearlyFull.givens);
});

test("each kind of bad puzzle has its own message, and leaves the game alone", async ({
  game,
  page,
}) => {
  await game.open(four);
  await game.type(1, 4, "1");
  const refusals = [
    ["Dear diary", "cannot be read as a puzzle"],
    [`44${classic.givens.slice(2)}`, "r1c1"],
    [noSolution.line, "has no solution"],
    [twoSolutions.line, "more than one solution"],
  ] as const;
  for (const [text, words] of refusals) {
    await game.paste(text);
    await expect(game.dialog).toContainText(words);
    await game.press("Close");
    await game.expectCell(1, 4, "1");
  }

  await game.press("Menu", "Open or paste");
  await page.getByLabel("Or paste a puzzle").fill(twoSolutions.line);
  await game.press("Open", "Play anyway");
  await game.expectDigits(twoSolutions.givens);
  await expect(game.title).toContainText("Several solutions");
  await expect(game.score).toBeHidden();
});

test("a file that is slow to open says so, and can be cancelled @server", async ({
  game,
  page,
}) => {
  await game.open(four);
  await page.route("**/api/file?*", () => {});
  await game.pick("backup.json", "{}");
  await expect(game.dialog.getByRole("heading")).toHaveText("Opening");
  await game.press("Cancel");
  await game.type(1, 4, "1");
  await game.expectCell(1, 4, "1");
});
