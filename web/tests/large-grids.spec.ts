import { readFile } from "node:fs/promises";
import { middleOf, type Point } from "./gestures";
import { expect, test } from "./support/fixtures";
import type { Game } from "./support/game";
import { misfits, phone, screens } from "./support/screens";
import { large } from "./support/variants";

const sixteen = large(16, 4);

/** The moves in the game's own file: an entry as its digit, and any other as its kind. */
async function movesStored(game: Game): Promise<unknown[]> {
  const file = await readFile(await game.download("Menu", "Save to a file"), "utf8");
  const events: { kind: string; set?: { entry?: number }[] }[] = JSON.parse(file).events;
  return events.slice(1).map(({ kind, set }) => (kind === "enter" ? set?.[0]?.entry : kind));
}

test("two keys enter 12 as one move, and letters can stand for 10 to 16", async ({
  game,
  page,
}) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  // The clock stands still, so that a slow machine types as fast as a quick one.
  await page.clock.install();
  await game.open(sixteen);
  await page.clock.pauseAt(Date.now() + 60_000);

  await game.type(1, 12, "1");
  await expect(game.cell(1, 12).locator(".cell-typing")).toBeVisible();
  await keys("2");
  await game.expectCell(1, 12, "12");
  await keys("Control+z");
  await game.expectCell(1, 12, "empty");
  await keys("1", "Escape", "Shift+Digit1", "Shift+Digit0", "Shift+Digit1", "Shift+Digit7");
  await game.expectCell(1, 12, "empty, notes 1 7 10");

  // A 1 alone goes in on the next key, and after a wait.
  await keys("Home", "1", "ArrowRight", "2");
  await game.expectCell(1, 2, "2");
  await game.expectCell(1, 1, "1");
  await keys("Home", "1");
  await page.clock.runFor(1500);
  await game.expectCell(1, 1, "empty");
  await page.clock.resume();
  expect(await movesStored(game)).toEqual([12, "undo", "note", "note", "note", 1, 2, "erase"]);

  await game.choose("Show", "Letters past 9");
  await expect(game.cell(1, 12).locator(".note").last()).toHaveText("A");
  await game.type(1, 11, "Shift+G", "b");
  await game.expectCell(1, 11, "B");
  await keys("ArrowLeft", "b");
  await expect(game.coach).toContainText("already has a B.");
  await keys(".", "b");
  await expect(game.coach).toContainText("Box 3: blank, blank, B, blank");
});

/** The cells that can be seen whole in the board's room, by their numbers. */
function cellsInView(game: Game): Promise<number[]> {
  return game.page.locator("[data-main]").evaluate((room) => {
    const view = room.getBoundingClientRect();
    return [...room.querySelectorAll(".cell")].flatMap((cell, number) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      const within =
        left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom;
      return within ? number : [];
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("buttons and a pinch zoom, a drag pans, and the keys stay at hand", async ({
    game,
    page,
  }) => {
    const screen = await page.context().newCDPSession(page);
    const gesture = async (...frames: Point[][]) => {
      for (const [i, touchPoints] of [...frames, []].entries()) {
        const type = i === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
        // A finger that lifts while it moves starts a fling, and the next tap only stops that.
        if (type === "touchEnd") await page.waitForTimeout(200);
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    const cellWidth = async () => (await game.cell(1, 1).boundingBox())?.width ?? 0;

    await game.open(sixteen);
    expect(await misfits(page, 44)).toEqual([]);
    await game.cell(1, 16).tap();
    await game.button("Zoom in").tap();
    await expect.poll(cellWidth).toBeGreaterThan(34);
    expect(await cellsInView(game)).toContain(15);
    await expect(page.locator(".rows-ruler").getByText("1", { exact: true })).toBeInViewport();
    await page.locator('.key[aria-label="16"]').tap();
    await game.expectCell(1, 16, "16");

    await page.keyboard.press("PageDown");
    await expect.poll(() => cellsInView(game)).toContain(255);

    await gesture(...[100, 130, 180, 240, 240].map((x) => [{ x, y: 200 }]));
    await expect.poll(() => cellsInView(game)).not.toContain(255);
    await expect(game.cell(16, 16)).toHaveAttribute("aria-selected", "true");

    await game.button("Zoom out").tap();
    await expect.poll(async () => (await cellsInView(game)).length).toBe(256);
    const { x, y } = await middleOf(game.cell(12, 12));
    await gesture(
      ...[20, 30, 40, 50].map((reach) => [
        { x: x - reach, y },
        { x: x + reach, y },
      ]),
    );
    await expect.poll(cellWidth).toBeGreaterThan(44);
    const held = await middleOf(game.cell(12, 12));
    expect(Math.hypot(held.x - x, held.y - y)).toBeLessThan(15);
    await expect(game.cell(16, 16)).toHaveAttribute("aria-selected", "true");
  });
});

for (const [size, boxHeight] of [
  [10, 2],
  [12, 3],
  [16, 4],
] as const) {
  test(`a whole ${size}x${size} fits every screen, and axe finds nothing @long`, async ({
    game,
    page,
  }) => {
    const puzzle = large(size, boxHeight);
    await game.open(puzzle);
    await game.expectAccessible("a large grid");
    await game.choose("Input", "Column, 1 at the top");
    expect(await misfits(page, 44)).toEqual([]);
    await game.choose("Input", "Square, 1 at the top", "Expert tools");
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => misfits(page, 44), `${width}x${height}`).toEqual([]);
    }
    for (const { row, column, digit } of puzzle.blanks) {
      await game.cell(row, column).click();
      await game.key(digit).click();
    }
    await expect(game.coach).toContainText("Solved!");
  });
}
