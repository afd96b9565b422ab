import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { classic, four } from "./support/puzzles";

const points = (text: string | null) => Number(text?.replace(/\D/g, ""));

/** Hides or shows the page, as changing tabs would. */
async function setVisibility(page: Page, value: DocumentVisibilityState): Promise<void> {
  await page.evaluate((state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("Check finds a wrong entry that clashes with nothing, and Make solvable goes back", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.type(1, 4, "5");
  await game.press("Menu", "Check");
  await expect(game.coach).toContainText("can still be solved");
  await game.type(1, 2, "2");
  await game.type(1, 5, "7");
  await game.press("Menu", "Check");
  await game.expectCell(1, 2, "2, wrong");
  await test.step("the mark stays until that entry changes, through a reload too", async () => {
    await game.type(2, 2, "9");
    await game.expectCell(2, 2, "9");
    await page.reload();
    await game.expectCell(1, 2, "2, wrong");
    await game.type(1, 2, "3");
    await game.expectCell(1, 2, "3");
    await game.type(1, 2, "Control+z", "Control+z");
    await game.expectCell(2, 2, "empty");
  });
  await game.press("Menu", "Check", "Make solvable");
  await expect(game.coach).toContainText("Went back 2 moves");
  await game.expectDigits(`4.15${classic.givens.slice(4)}`);
});

test("Solve overrides wrong entries and forfeits the score @once", async ({ game }) => {
  await game.open(classic);
  await game.type(1, 2, "2");
  await game.press("Menu", "Solve", "Solve");
  await game.expectDigits(classic.solution);
  await expect(game.coach).toContainText("no score");
  await expect(game.button("Save")).toBeHidden();
});

test("Restart clears the board, and can be undone @once", async ({ game }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.press("Menu", "Restart", "Restart");
  await game.expectDigits(classic.givens);
  await game.press("Undo");
  await game.expectCell(1, 2, "3");
});

test("a checkpoint brings its board back @once", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 4, "5");
  await game.press("Menu", "Checkpoints");
  await page.getByLabel("Name").fill("<b>fork</b>");
  await game.press("Set checkpoint");
  await game.type(1, 2, "2");
  await game.expectCell(1, 2, "2");
  await game.press("Menu", "Checkpoints", "Return to <b>fork</b>");
  await game.expectCell(1, 2, "empty");
  await game.expectCell(1, 4, "5");
  await game.press("Menu", "Checkpoints", /^Delete/);
  await expect(game.button(/^Return to/)).toBeHidden();
});

test("the clock runs and the score falls; Pause hides the board", async ({ game, page }) => {
  await game.open(classic);
  const before = points(await game.score.textContent());
  await expect(game.time).not.toHaveText("0:00");
  await expect.poll(async () => points(await game.score.textContent())).toBeLessThan(before);

  await game.type(1, 2, "p");
  await expect(game.button("Continue")).toBeFocused();
  await game.expectDigits(".".repeat(81));
  const stopped = await game.time.innerText();
  await page.reload();
  await expect(game.time).toHaveText(stopped);
  await game.press("Menu", "Save to a file");
  await expect(game.coach).toContainText("Saved as");
  await game.press("Continue");
  await game.expectDigits(classic.givens);

  await game.choose("Show", "Clock", "Score");
  await expect(game.time).toBeHidden();
  await expect(game.score).toBeHidden();
});

test("the clock stops while the page is hidden", { tag: "@server" }, async ({ game, page }) => {
  const runningAfter = async (visibility: DocumentVisibilityState) => {
    const answer = page.waitForResponse(
      (response) =>
        response.request().postDataJSON()?.command.visible === (visibility === "visible"),
    );
    await setVisibility(page, visibility);
    return (await (await answer).json()).state.game.clock.running;
  };
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  expect(await runningAfter("hidden")).toBe(false);
  expect(await runningAfter("visible")).toBe(true);
});

test("a win is fixed, signed as text, and counted in the statistics", async ({ game, page }) => {
  await game.open(four);
  await game.type(1, 4, "4");
  await game.solve(four);
  await expect(game.coach).toContainText(/Mistakes\s*1/);
  const [time, score] = [await game.time.innerText(), await game.score.innerText()];

  await page.getByLabel("Your name").fill("<img src=x>");
  await game.press("Save");
  await expect(game.dialog.getByRole("cell")).toHaveText(["1", /^<img src=x>/, time, score]);
  await page.getByLabel("Grid").selectOption("Jigsaw");
  await expect(game.dialog).toContainText("No scores yet");

  await page.reload();
  await expect(game.time).toHaveText(time);
  await expect(game.score).toHaveText(score);
  await game.press("Menu", "Statistics");
  await expect(game.dialog.getByRole("row", { name: /4×4/ })).toContainText(
    `1 of 1${time} ${score}`,
  );

  await game.press("Close");
  await game.choose("General", "Simple");
  await game.press("Menu", "More choices", "Statistics");
  await expect(game.dialog.getByRole("row", { name: /4×4/ })).toHaveText(/1 of 1$/);
  await expect(game.dialog).not.toContainText(/time/i);
});

test("a name at the finish is kept without Save, and a won game has no Pause @once", async ({
  game,
  page,
}) => {
  await game.open(four);
  await game.solve(four);
  await game.type(1, 4, "Control+z");
  await expect(game.key(1)).toBeVisible();
  await expect(game.button("Pause")).toBeHidden();
  await game.press("Menu", "Restart");
  await expect(game.dialog).toContainText("Your result is kept");
  await game.press("Cancel", "Redo");
  await page.getByLabel("Your name").pressSequentially("Ada");
  await game.press("Play another");
  await expect(game.key(1)).toBeVisible();

  await test.step("so is the name that stands ready at the next", async () => {
    const turned = (digits: string) => [...digits].reverse().join("");
    await game.paste(turned(four.givens));
    await game.expectDigits(turned(four.givens));
    const blanks = four.blanks.map((at) => ({ ...at, row: 5 - at.row, column: 5 - at.column }));
    await game.solve({ ...four, blanks });
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  });
  await game.press("Menu", "High scores");
  await expect(game.dialog.getByRole("cell", { name: /^Ada/ })).toHaveCount(2);
});

test("Fill in notes names its price, and asks only while it has one @once", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.press("Menu", "Fill in notes");
  await expect(game.dialog).toContainText(/costs [\d,]+ points/);
  await game.press("Cancel", "Notes", "Fill in notes");
  await game.expectCell(1, 2, "empty");
  await game.press("Fill in notes");
  await game.expectCell(1, 2, "empty, notes 2 3");
  await game.type(1, 2, "Delete");
  await game.expectCell(1, 2, "empty");
  await page.keyboard.press("f");
  await game.expectCell(1, 2, "empty, notes 2 3");
});

test("the notice of a stale move outlasts the next, and a dialog holds the live regions @server", async ({
  game,
  page,
}) => {
  await game.open(classic);
  // The first move goes out as from a tab that has not seen the last one.
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await page.route("**/api", (route) => {
    const request = route.request().postDataJSON();
    const behind = request.command.digit === 5 ? { revision: 1 } : {};
    return route.continue({ postData: { ...request, ...behind } });
  });
  await game.type(1, 4, "5");
  await expect(game.banner).toContainText("another window");
  await game.type(1, 5, "7");
  await game.expectCell(1, 5, "7");
  await expect(game.banner).toContainText("another window");

  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator("[data-arrangement=below]").waitFor();
  await expect(game.banner).toBeInViewport({ ratio: 1 });
  const top = async (element: Locator) => (await element.boundingBox())?.y ?? 0;
  expect(await top(game.banner)).toBeGreaterThan(await top(game.cell(9, 1)));
  await game.type(1, 7, "4");
  await expect(game.coach.getByText("already has a 4")).toBeInViewport({ ratio: 1 });

  await game.press("Menu", "Checkpoints", "Set checkpoint", "Menu", "Checkpoints");
  await expect(game.dialog.getByRole("alert")).toContainText("another window");
  await game.press(/^Delete/);
  await expect(game.dialog.getByRole("status")).toHaveText("Checkpoint deleted.");
  await game.expectAccessible("a banner in a dialog");
  await game.press("Close", "Close");
  await expect(game.banner).toBeHidden();
});
