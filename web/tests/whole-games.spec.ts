import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { classic, nearlyFull, six } from "./support/puzzles";

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it");
}

test("a whole game by keyboard, typed without waiting", async ({ game, page }) => {
  await game.open(classic);
  await page.keyboard.press("Home");
  for (const [cell, digit] of [...classic.solution].entries()) {
    if (classic.givens[cell] === ".") await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (cell % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await game.expectDigits(classic.solution);
  await expect(game.spoken).toContainText("Solved");

  await tabTo(page, page.getByLabel("Your name"));
  await page.keyboard.type("Ada\n");
  await expect(game.dialog.getByRole("row", { name: /^1 Ada/ })).toBeVisible();
  await page.keyboard.press("Escape");

  await tabTo(page, game.button("New game"));
  await page.keyboard.press("Enter");
  await tabTo(page, game.button("Easy"));
  await page.keyboard.press("Enter");
  await expect(game.title).toContainText("Easy");
  await expect(game.cell(1, 1)).toBeFocused();
});

test("a whole game by mouse, in the simple style", async ({ game, page }) => {
  await game.open(nearlyFull);
  await game.press(/^Simple/);
  await expect(page.locator("html")).toHaveAttribute("data-large");
  await expect(game.time).toBeHidden();
  for (const { row, column, digit } of nearlyFull.blanks) {
    await game.cell(row, column).click();
    await game.key(digit).click();
  }
  await expect(game.coach).toContainText("Solved!");
  await game.expectDigits(nearlyFull.solution);
  await expect(game.cell(9, 9)).toBeInViewport({ ratio: 1 });
  await expect(game.coach.getByRole("term")).toHaveText(["Mistakes"]);
  await expect(game.spoken).toHaveText("Solved!");

  await game.press("Save");
  await expect(game.dialog.getByRole("row", { name: /^1 Player/ })).toBeVisible();
  await expect(game.dialog.getByRole("columnheader")).toHaveText(["Rank", "Name"]);
  await game.press("Close", "Play another");
  await expect(game.key(1)).toBeVisible();
  await game.press("Menu", "My games");
  await game.dialog.getByRole("tab", { name: "Finished", exact: true }).click();
  await expect(game.dialog).toContainText("26 of 26 filled");
  await expect(game.dialog).not.toContainText(/\d:\d\d/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a whole game by touch", async ({ game }) => {
    await game.open(six);
    for (const { row, column, digit } of six.blanks) {
      await game.cell(row, column).tap();
      await game.key(digit).tap();
    }
    await expect(game.coach).toContainText("Solved!");
    await game.expectDigits(six.solution);
    await expect(game.button("Play another")).toBeInViewport({ ratio: 1 });
  });

  test("a finger resting on a key writes a note", async ({ game, page }) => {
    await game.open(classic);
    await game.cell(1, 2).tap();
    const { x = 0, y = 0 } = (await game.key(3).boundingBox()) ?? {};
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await game.expectCell(1, 2, "empty, notes 3");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await game.cell(1, 4).tap();
    await game.key(5).tap();
    await game.expectCell(1, 4, "5");
    await game.expectCell(1, 2, "empty, notes 3");
  });
});
