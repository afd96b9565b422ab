import type { Exercise } from "../src/protocol.gen";
import { expect, test } from "./support/fixtures";
import type { Game } from "./support/game";
import { classic, four, nearlyFull } from "./support/puzzles";

const marks = (game: Game, role: string) => game.page.locator(`.drawing [data-role=${role}]`);

test("a hint is given away in stages, charged once, and undone as one move", async ({ game }) => {
  await game.open(nearlyFull);
  await game.fillNotes();
  await game.expectCell(7, 6, "empty, notes 1 4 8 9");

  await game.press("Hint");
  await expect(game.coach).toContainText("Look at the candidates in row 7.");
  await expect(game.coach).not.toContainText("Naked Pair");
  await expect(marks(game, "base")).toHaveCount(1);
  await game.press("More");
  await expect(game.coach).toContainText("Naked Pair");
  await expect(game.coach).toContainText(/A house is .* A candidate is /);
  await expect(marks(game, "remove")).toHaveCount(0);
  await game.press("Show me");
  await expect(game.coach).toContainText("r7c4 and r7c7 can hold only 4 or 9.");
  await expect(game.spoken).toContainText("Remove 4 from row 7, column 6");
  await expect(marks(game, "remove")).toHaveCount(3);
  await game.expectCell(7, 6, "empty, notes 1 4 8 9, 4 to remove, 9 to remove");

  await game.press("Apply");
  await game.expectCell(7, 6, "empty, notes 1 8");
  await game.press("Undo");
  await game.expectCell(7, 6, "empty, notes 1 4 8 9");

  // The notes and the hint are two aids, at 8,500 each; the same hint again is free.
  await game.press("Hint");
  await expect(game.button("More")).toBeVisible();
  const lost = 200_000 - Number((await game.score.innerText()).replace(/\D/g, ""));
  expect(lost).toBeGreaterThanOrEqual(17_000);
  expect(lost).toBeLessThan(25_500);
});

test("a hint goes when its notes have been crossed off by hand @once", async ({ game }) => {
  await game.open(nearlyFull);
  await game.fillNotes();
  await game.press("Hint", "More", "Show me", "Notes");
  await game.type(7, 6, "4", "9");
  await game.expectCell(7, 6, "empty, notes 1 8, 4 to remove, 9 to remove");
  await game.type(7, 8, "9");
  await expect(game.button("Apply")).toBeHidden();
});

test("without notes, a hint leads on to a digit @once", async ({ game }) => {
  await game.open(nearlyFull);
  await game.press("Hint");
  await game.expectCell(7, 4, "empty, possible 4 9");
  await game.expectCell(1, 2, "empty");
  for (const step of [1, 2, 3]) {
    await game.press("More", "Show me");
    await expect(game.coach).toContainText(`${step} of 3`);
    await game.press(step < 3 ? "Next step" : "Apply");
  }
  await expect(game.coach).toContainText("25 cells to go");
});

test("a long hint can skip to its last step @once", async ({ game }) => {
  await game.open(nearlyFull);
  await game.press("Hint", "Skip to the last step", "More");
  await expect(game.coach).toContainText("3 of 3");
  await game.button("Show me").dblclick();
  await game.press("Apply");
  await expect(game.coach).toContainText("25 cells to go");
});

test("the H key alone finishes a puzzle, and the review tells of it", async ({ game, page }) => {
  await game.open(four);
  const [{ row, column, digit } = { row: 0, column: 0, digit: 0 }] = four.blanks;
  await game.type(row, column, `${(digit % 4) + 1}`);
  for (const [i] of four.blanks.entries()) {
    await expect(game.coach).toContainText(
      i === 0 ? "already has" : `${four.blanks.length - i} cell`,
    );
    for (const button of ["More", "Show me", "Apply"]) {
      await page.keyboard.press("h");
      await expect(game.button(button)).toBeVisible();
    }
    await page.keyboard.press("h");
  }
  await game.expectDigits(four.solution);

  await game.press("Review");
  await expect(game.button(/^Full House/)).toBeVisible();
  await expect(game.dialog.locator(".bars > span")).toHaveCount(four.blanks.length);
  await expect(game.dialog).toContainText(`in row ${row}, column ${column}`);
  await game.press("Practise Full House");
  await expect(game.title).toContainText("Practice");
  await game.press("Back");
  await expect(game.dialog).toContainText("Your game in review");
});

test("a hint points out a wrong entry first, and can say why it is wrong @once", async ({
  game,
}) => {
  await game.open(classic);
  await game.type(1, 2, "2");
  await game.press("Hint", "More", "Show me");
  await expect(game.coach).toContainText("Erase the 2 in r1c2.");
  await game.press("Why is this wrong?");
  await expect(game.coach).toContainText("Suppose r1c2 is 2.");
  await game.press("Erase it");
  await game.expectDigits(classic.givens);
});

test("a hint shows the candidates that it speaks of, and says again why one has gone @once", async ({
  game,
}) => {
  await game.open(nearlyFull);
  await game.press("Notes");
  await game.type(7, 4, "2", "4");
  await game.press("Hint", "More", "Show me");
  await expect(game.coach).toContainText("Your note 2 in r7c4 is impossible");
  await expect(game.cell(7, 4).locator(".note.struck")).toHaveText("2");
  await expect(game.cell(7, 4)).toHaveAttribute("aria-label", /notes 4 9, struck out 2/);

  await game.press("Close");
  await game.fillNotes();
  for (let removals = 0; removals < 5; removals++) {
    await game.press("Hint", "More", "Show me", "Apply");
    await expect(game.button("Apply")).toBeHidden();
  }
  await game.press("Hint", "More", "Show me");
  await expect(game.coach).toContainText("We have already ruled");
  await expect(marks(game, "off").first()).toBeVisible();
  await game.press("Why was that ruled out?");
  await expect(game.coach).toContainText("1 of ");
  await expect(marks(game, "remove").first()).toBeVisible();
});

test("a walkthrough goes forward and back, and leaves the game alone", async ({ game, page }) => {
  await game.open(nearlyFull);
  await game.press("Menu", "Walkthrough", "Show the steps");
  await expect(game.title).toContainText("Step 1 of 31");
  await game.press("Next", "Next", "Previous");
  await expect(game.coach).toContainText("r9c2 and r9c6 can hold only 4 or 8.");

  await game.press("Lesson");
  await expect(game.coach).toContainText("How to spot it");
  await game.press("Back");
  await expect(game.title).toContainText("Step 2 of 31");

  await page.getByRole("slider").press("End");
  await game.expectDigits(nearlyFull.solution);
  await expect(game.coach).toContainText("The hardest was: Skyscraper.");
  await game.press("Start", "Hard step", "Hard step", "Hard step", "Hard step");
  await expect(game.coach).toContainText("Skyscraper");
  await expect(page.locator(".drawing .link-mark:not(.weak)")).toHaveCount(2);
  await expect(page.locator(".drawing .link-mark.weak")).toHaveCount(1);
  await expect(page.locator(".pointed-mark")).not.toHaveAttribute("d");
  await game.coach.getByText("are in column 7").hover();
  await expect(page.locator(".pointed-mark")).toHaveAttribute("d", /^(M[^M]+){8}$/);
  await game.press("Back");
  await game.expectDigits(nearlyFull.givens);
});

test("the editor asks before it walks through the puzzle in play @once", async ({ game }) => {
  await game.open(nearlyFull);
  await game.press("Menu", /^Enter a puzzle/);
  await expect(game.title).toContainText("0 givens");
  await game.paste(nearlyFull.line);
  await game.expectDigits(nearlyFull.givens);
  await game.press(/Walkthrough|Steps/);
  await expect(game.dialog).toContainText("counts as a hint");
  await game.press("Show the steps");
  await expect(game.title).toContainText("Step 1 of 31");
});

test("any of the possible steps can be looked at and applied", async ({ game }) => {
  await game.open(nearlyFull);
  await game.fillNotes();
  await game.press("Menu", "Possible steps");
  await game.button("Remove 4 from r9c7; 8 from r9c8.").first().click();
  await expect(game.coach).toContainText("r9c2 and r9c6 can hold only 4 or 8.");
  await game.press("Apply");
  await game.expectCell(9, 7, "empty, notes 2 3");
});

test("a practice round tells a wrong answer from a right one @server", async ({ game, page }) => {
  await game.open(classic);
  await game.press("Menu", "Techniques");
  await game.dialog.getByText("Subsets").click();
  await game.press("Naked Pair");
  await expect(marks(game, "remove").first()).toBeVisible();

  // Each position is new, so the answer is read from the engine's reply.
  const reply = page.waitForResponse((r) => !!r.request().postData()?.includes('"exercise"'));
  await game.press("Practise");
  const { step }: Exercise = (await (await reply).json()).exercise;
  const mark = async (candidates: { cell: number; digit: number }[]) => {
    for (const { cell, digit } of candidates) {
      await game.cells.nth(cell).click();
      await game.key(digit).click();
    }
  };
  const removals = step.effect.remove ?? [];
  await game.press("Place");
  await mark(removals.slice(0, 1));
  await game.press("Check");
  await expect(game.coach).toContainText("is wrong.");

  await game.press("Remove");
  await mark(removals);
  await game.press("Check");
  await expect(game.coach).toContainText("That's right!");
  await game.press("Try another");
  await expect(game.button("Check")).toBeVisible();
  await expect(game.title).toContainText("1 found");

  await page.reload();
  await game.press("Menu", "Techniques");
  await expect(game.dialog).toContainText("Practice: 1 found");
});

test("practice gives a clue, and then the answer", async ({ game, page }) => {
  await game.open(classic);
  await game.press("Menu", "Techniques", "Hidden Single", "Practise", "Check");
  await expect(game.coach).toContainText("Mark something first");
  await game.press("Clue");
  await expect(game.coach).toContainText("Look at");
  await game.press("Answer");
  await expect(game.coach).toContainText(/Place \d in r\dc\d/);
  await expect(page.locator(".drawing .candidate-mark[data-role=place]")).toHaveCount(1);
});

test("the screens for learning are accessible @server", async ({ game }) => {
  test.slow();
  await game.open(nearlyFull);
  const tour: [string[], string][] = [
    [["Hint", "More", "Show me"], "Next step"],
    [["Menu", "Possible steps"], "Harder"],
    [["Back", "Menu", "Walkthrough", "Show the steps"], "Start"],
    [["Back", "Menu", "Techniques"], "Full House"],
    [["Naked Single"], "Practise"],
    [["Practise"], "Clue"],
    [["Back", "Back", "Close", "Menu", "Solve", "Solve", "Review"], "Walkthrough"],
  ];
  for (const [presses, landmark] of tour) {
    await game.press(...presses);
    await expect(game.button(landmark)).toBeVisible();
    await game.expectAccessible(presses.join(" > "));
  }
});

test("the key to a kite says that its region joins the chain @once", async ({ game }) => {
  await game.open();
  await game.paste(
    "5...46.8..68..4...94.8..6...1..674.86.47518....629..74.....9.464..6.89...9.482.67 " +
      "variant=jigsaw regions=112223333112223333111124453166624455766624455766444555768888995777889999777888999",
  );
  await expect(game.title).toContainText("Jigsaw");
  await game.press("Hint", "More", "Show me");
  await expect(game.coach).toContainText("2-String Kite");
  await expect(game.coach).toContainText("joins the chain");
  await expect(game.coach).not.toContainText("where it has an effect");
});
