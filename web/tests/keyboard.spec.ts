import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { classic, four } from "./support/puzzles";

/** Sends a key as another keyboard would, and returns whether the page took it. */
function sendKey(page: Page, init: Record<string, unknown>): Promise<boolean> {
  return page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    return !document.activeElement?.dispatchEvent(event);
  }, init);
}

test("a digit goes in, and the same digit takes it out; givens are locked", async ({ game }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "empty");
  await game.type(1, 1, "Delete");
  await expect(game.coach).toContainText("given");
  await game.expectCell(1, 1, "given 4");
});

test("arrows wrap, Ctrl+Home and Ctrl+End go to the corners, Escape deselects and Tab leaves the board", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.type(1, 1, "ArrowUp", "ArrowLeft");
  await expect(game.cell(9, 9)).toBeFocused();
  await expect(game.cell(9, 9)).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Control+Home");
  await expect(game.cell(1, 1)).toBeFocused();
  await page.keyboard.press("Control+End");
  await expect(game.cell(9, 9)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.locator(".cell[aria-selected=true]")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(page.locator(".cell:focus")).toHaveCount(0);
});

test("erasing takes the entry first, then the notes", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 4, "Shift+Digit2", "Shift+Digit5", "5");
  await game.expectCell(1, 4, "5");
  await page.keyboard.press("Backspace");
  await game.expectCell(1, 4, "empty, notes 2 5");
  await page.keyboard.press("0");
  await game.expectCell(1, 4, "empty");
});

test("undo and redo cover notes, and a new move drops the redo tail", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 4, "Shift+Digit2", "5", "Control+z");
  await game.expectCell(1, 4, "empty, notes 2");
  await page.keyboard.press("Control+y");
  await game.expectCell(1, 4, "5");
  await game.type(1, 4, "Control+z", "Control+z", "Control+Shift+Z");
  await game.expectCell(1, 4, "empty, notes 2");
  await expect(game.button("Redo")).toBeEnabled();
  await game.type(1, 2, "3");
  await expect(game.button("Redo")).toBeDisabled();
});

test("keyboards of other countries and systems", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 4);
  await test.step("French needs Shift for a digit", async () => {
    await sendKey(page, { key: "5", code: "Digit5", shiftKey: true });
    await game.expectCell(1, 4, "5");
  });
  await test.step("QWERTZ has Z where QWERTY has Y", async () => {
    await sendKey(page, { key: "z", code: "KeyY", ctrlKey: true });
    await game.expectCell(1, 4, "empty");
  });
  await test.step("Windows hides Shift on the number pad", async () => {
    await sendKey(page, { key: "ArrowDown", code: "Numpad2", modifierNumLock: true });
    await game.expectCell(1, 4, "empty, notes 2");
  });
  await test.step("a key held down counts once", async () => {
    await sendKey(page, { key: "3", code: "Numpad3" });
    await sendKey(page, { key: "3", code: "Numpad3", repeat: true });
    await game.type(1, 5, "7");
    await game.expectCell(1, 5, "7");
    await game.expectCell(1, 4, "3");
  });
});

test("the browser keeps its own shortcuts", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 2);
  const control = [..."ntwrlp0+-"].map((key) => ({ key, ctrlKey: true }));
  const others = [{ key: "F5" }, { key: "3", altKey: true }, { key: "ArrowLeft", altKey: true }];
  for (const key of [...control, ...others]) expect(await sendKey(page, key), key.key).toBe(false);
});

test("a digit that the grid lacks does nothing", async ({ game }) => {
  await game.open(four);
  await game.type(1, 4, "9", "Shift+Digit1");
  await game.expectCell(1, 4, "empty, notes 1");
});

test("an expert's corner and centre notes, colours and several cells", async ({ game, page }) => {
  await game.open(classic);
  await game.press(/^Expert/);
  await expect(game.button("Centre")).toBeVisible();
  await game.type(2, 2, "Shift+ArrowRight", "Shift+Digit2", "Control+Digit5", "c", "9");
  await game.expectCell(2, 2, "empty, notes 2, centre notes 5 9");
  await game.expectCell(2, 3, "empty, notes 2, centre notes 5 9");

  await game.type(2, 3, "v", "1", "Shift+Digit5", "3");
  await game.expectCell(
    2,
    3,
    "empty, notes 2, centre notes 5 9, orange circle, note 5 green triangle",
  );
  await page.keyboard.press("Space");
  await expect(game.button("Digit")).toHaveAttribute("aria-pressed", "true");
});

test("help opens on ?, and its dialog returns the focus", async ({ game, page }) => {
  await game.open(classic);
  await game.type(3, 1, "?");
  await expect(game.dialog).toContainText("Shift+1–9");
  await page.keyboard.press("Escape");
  await expect(game.cell(3, 1)).toBeFocused();
});

test("F fills in notes, and the arrows run through the menu that M opens", async ({
  game,
  page,
}) => {
  await game.open(classic);
  await game.type(1, 2, "f");
  await expect(game.button("Fill in notes")).toBeFocused();
  for (const key of ["Enter", "m", "ArrowDown", "ArrowDown", "ArrowUp"])
    await page.keyboard.press(key);
  await expect(game.button("Check")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.coach).toContainText("can still be solved");
  await game.expectCell(1, 2, "empty, notes 2 3");
  await expect(game.cell(1, 2)).toBeFocused();
});

test("a screen reader hears moves, clashes and whole houses", async ({ game, page }) => {
  await game.open(classic);
  await expect(page.getByRole("grid").getByRole("row")).toHaveCount(9);
  await expect(page.locator('[role=grid] [tabindex="0"]')).toHaveCount(1);
  await game.type(1, 2);
  const heard = [
    ["3", "row 1, column 2, 3"],
    ["8", "already has an 8."],
    ["r", "Row 1: 4, 3, 1, blank, blank, 8, blank, blank, 9."],
    ["l", "Column 2: 3, blank, 8, 5, blank, blank, blank, blank, blank."],
    ["b", "Box 1: 4, 3, 1, 6, blank, blank, blank, 8, 7."],
    ["s", "56 cells to go. Digit 1: 6 left."],
    ["Control+z", "Undone. row 1, column 2, empty"],
  ] as const;
  for (const [key, words] of heard) {
    await page.keyboard.press(key);
    await expect(game.spoken).toContainText(words);
  }
  await game.press("Menu", "Read out", "This row");
  await expect(game.spoken).toContainText("Row 1: 4, blank, 1");
});
