import { writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";

import { photograph } from "./support/pictures";
import { classic, four, nearlyFull } from "./support/puzzles";

/** The first row has a second 4 in place of its 1. */
const misprinted = `4.4${classic.givens.slice(3)}`;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a photograph leads to a hint", async ({ game, page }) => {
    await game.open();
    await game.press("New game", "Scan a photo");
    await expect(page.locator("input[capture=environment]")).toHaveCount(1);
    await game.givePicture("Take a photo", await photograph(page, classic.givens));
    await game.expectDigits(classic.givens);
    await expect(page.getByAltText("Your picture")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(game.coach).toContainText("One solution.");

    await game.button("Play").tap();
    // Hint comes up where Play was, so a tap at once would be taken for half of a double tap.
    await game.press("Hint");
    await expect(game.coach).toContainText("Look");
    await game.expectDigits(classic.givens);
  });

  test("a doubtful cell is corrected by touch", async ({ game, page }) => {
    await game.open();
    await game.transfer("paste", await photograph(page, misprinted));
    await game.expectCell(1, 1, "given 4, clashes, doubtful");
    await expect(game.cell(1, 3).locator(".doubt-mark")).toBeVisible();
    await expect(game.title).toContainText("2 cells to check");
    await expect(game.spoken).toContainText("Is this a 4 in the picture?");
    await expect(page.locator(".picture-ring")).toBeInViewport({ ratio: 1 });
    await game.expectAccessible("a scanned puzzle");

    await game.button("Yes").tap();
    await expect(game.cell(1, 3)).toHaveAttribute("aria-selected", "true");
    await game.key(1).tap();
    await game.expectCell(1, 3, "given 1");
    await game.button("Play").tap();
    await expect(game.button("Hint")).toBeVisible();
    await game.expectDigits(classic.givens);
  });
});

test("a scan is corrected by keyboard, outlasts a reload, and leaves the game and the draft alone @long", async ({
  game,
  page,
}) => {
  await game.open(four);
  await game.press("Menu", "Enter a puzzle");
  await game.type(1, 1, "5");
  await expect(game.title).toContainText("1 given");
  await game.transfer("drop", await photograph(page, misprinted));
  await expect(game.coach).toContainText("Is this a 4");
  await expect(game.cell(1, 1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.cell(1, 3)).toBeFocused();

  await page.reload();
  await game.expectDigits(four.givens);
  await game.press("Menu", "Enter a puzzle");
  await game.expectDigits("5".padEnd(81, "."));
  await game.press("Back", "Menu", "Scan a photo", "Back to the last picture");
  await expect(game.cell(1, 3)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.coach).toContainText("No solution.");
  await game.type(1, 3, "Delete");
  await expect(game.coach).toContainText("Many solutions.");
  await page.keyboard.press("1");
  await expect(game.button("Play")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(game.button("Hint")).toBeVisible();
  await game.expectDigits(classic.givens);
});

test("a screenshot of a game goes on with its entries @long", async ({ game, page }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.type(1, 4, "5");
  await game.type(1, 5, "7", "Escape");
  await game.expectCell(1, 5, "7");
  await page.mouse.move(0, 0);
  const buffer = await page.screenshot();
  await game.open(four);
  await game.transfer("paste", { name: "image.png", mimeType: "image/png", buffer });
  await game.expectCell(1, 2, "3");
  await game.type(1, 5, "Delete");
  await game.expectCell(1, 5, "empty");
  await game.press("Play");
  await expect(game.button("Hint")).toBeVisible();
  await game.expectCell(1, 2, "3");
  await game.expectDigits(`4315${classic.givens.slice(4)}`);
});

test("a picture with no puzzle to read is refused with its cause @long", async ({ game, page }) => {
  await game.open(four);
  const whole = await photograph(page, classic.givens);
  // The header of a PNG file of 20,000 by 20,000 pixels.
  const huge = Buffer.from("iVBORw0KGgoAAAANSUhEUgAATiAAAE4gCAIAAABsEtFu", "base64");
  const causes = {
    "No Sudoku grid": await photograph(page),
    "another kind": await photograph(page, four.givens.repeat(16)),
    damaged: { ...whole, buffer: whole.buffer.subarray(0, 2000) },
    "not a JPEG, PNG or WebP": { ...whole, buffer: Buffer.from("GIF89a, or some other kind") },
    "the limit is 250 megapixels": { ...whole, buffer: huge },
  };
  await game.press("Menu", "Scan a photo");
  for (const [cause, picture] of Object.entries(causes)) {
    await game.givePicture("Choose a picture", picture);
    await expect(game.dialog).toContainText(cause);
  }
  await game.expectAccessible("a refused picture");
  await game.press("Close");
  await game.expectDigits(four.givens);
});

test("a page of two puzzles offers both, whatever its file is called @long", async ({
  game,
  page,
}) => {
  await game.open();
  const { buffer } = await photograph(page, classic.givens, nearlyFull.givens);
  await game.pick("download", buffer);
  await game.press("Puzzle 2");
  await game.expectDigits(nearlyFull.givens);
});

test("a scan that takes long shows that, and can be cancelled", {
  tag: ["@server", "@long"],
}, async ({ game, page }) => {
  await game.open(four);
  await page.route("**/api/scan", () => {});
  const picture = await photograph(page, classic.givens);
  await game.transfer("drop", picture);
  await expect(game.dialog).toContainText("Reading the picture");
  await Promise.all([page.waitForEvent("requestfailed"), game.press("Cancel")]);
  await game.expectDigits(four.givens);

  await page.unroute("**/api/scan");
  await game.transfer("drop", picture);
  await game.expectDigits(classic.givens);
});

test(
  "the program opens on a picture that it is started on",
  { tag: ["@server", "@long"] },
  async ({ game, page, server }, info) => {
    await game.open();
    const file = info.outputPath("photo.jpg");
    writeFileSync(file, (await photograph(page, classic.givens)).buffer);
    await page.goto("about:blank");
    await server.stop();
    await server.start(file);
    await page.goto(server.url);
    await expect(page.getByAltText("Your picture")).toBeVisible();
    await game.expectDigits(classic.givens);
  },
);
