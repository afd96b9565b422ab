import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { Game } from "./support/game";
import { classic, four, jigsaw } from "./support/puzzles";

const onServer = { tag: "@server" };

test("a reload keeps entries, notes, settings and the undo history", async ({ game, page }) => {
  await game.open(classic);
  await game.choose("General", "Dark");
  await game.type(1, 2, "3");
  await game.type(1, 4, "Shift+Digit2", "Shift+Digit5", "Control+z");
  await expect(game.spoken).toContainText("Undone");
  await page.reload();
  await game.expectCell(1, 2, "3");
  await game.expectCell(1, 4, "empty, notes 2");
  await expect(page.locator("html")).toHaveAttribute("data-dark");
  await game.press("Redo");
  await game.expectCell(1, 4, "empty, notes 2 5");
});

test(
  "a killed server loses nothing, and moves made meanwhile arrive",
  onServer,
  async ({ game, page, server }) => {
    await game.open(classic);
    await game.type(1, 2, "3");
    await game.type(1, 4, "Shift+Digit2");
    await game.expectCell(1, 4, "empty, notes 2");

    await server.stop();
    await game.type(1, 5, "7", "ArrowDown", "2");
    await expect(game.banner).toContainText("connection to Ninefold is lost");
    await game.expectAccessible("connection lost");
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(game.banner).toBeInViewport({ ratio: 0.9 });
    await game.button("Menu").click({ trial: true });
    await game.cell(1, 1).click({ trial: true });
    await server.start();
    await game.expectCell(2, 5, "2");
    await expect(game.banner).toBeHidden();

    await page.reload();
    await game.press("Undo");
    await game.expectCell(2, 5, "empty");
    await game.expectCell(1, 4, "empty, notes 2");
    await game.expectCell(1, 5, "7");
    await game.expectCell(1, 2, "3");
  },
);

test("a move whose answer is lost is not made twice", onServer, async ({ game, page, faults }) => {
  faults.allow(/\/api .*net::ERR_FAILED/);
  await game.open(classic);
  let lost = false;
  await page.route("**/api", async (route) => {
    if (lost || route.request().postDataJSON().command.type !== "enter") return route.continue();
    lost = true;
    await route.fetch();
    await route.abort();
  });
  await game.type(1, 2, "3");
  await game.type(1, 4, "5");
  await game.expectCell(1, 4, "5");
  await game.expectCell(1, 2, "3");
});

test("a second tab cannot overwrite a move that it has not seen", async ({ game, context }) => {
  await game.open(classic);
  const other = new Game(await context.newPage(), game.url);
  // With its timers stopped, the second tab does not catch up by itself.
  await other.page.addInitScript("setInterval = () => 0");
  await other.open();
  await other.type(1, 4, "5");
  await other.expectCell(1, 4, "5");

  await game.expectCell(1, 4, "5");
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await other.type(1, 2, "2");
  await expect(other.coach).toContainText("another window");
  await other.expectCell(1, 2, "3");
});

test("a full disk is reported until a move is saved again", onServer, async ({ game, page }) => {
  await game.open(classic);
  const error = { code: "storage-full", text: "The disk is full, so that was not saved." };
  await page.route("**/api", (route) => route.fulfill({ json: { error } }));
  await game.type(1, 2, "3");
  await expect(game.banner).toContainText("The disk is full");
  await game.expectCell(1, 2, "empty");
  await page.unroute("**/api");
  await game.key(3).click();
  await game.expectCell(1, 2, "3");
  await expect(game.banner).toBeHidden();
});

test("statistics and scores that cannot be read say why @server", async ({ game, page }) => {
  await game.open(classic);
  const error = { code: "storage-failed", text: "The disk is gone." };
  await page.route("**/api", (route) => {
    const { type } = route.request().postDataJSON().command;
    return ["statistics", "scores"].includes(type)
      ? route.fulfill({ json: { error } })
      : route.continue();
  });
  for (const dialog of ["Statistics", "High scores"]) {
    await game.press("Menu", dialog);
    await expect(game.dialog.locator(".problem")).toHaveText(error.text);
    await game.press("Close");
  }
});

test("unfinished games can be resumed, and deleted", async ({ game }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await game.open(four);
  await game.type(1, 4, "1");
  await game.press("Menu", "My games", /^Master/);
  await game.expectCell(1, 2, "3");

  await game.press("Menu", "My games", /^Delete .*4×4/, "Delete");
  await expect(game.button(/^Master/)).toBeVisible();
  await expect(game.dialog).not.toContainText("4×4");
});

for (const [what, ...buttons] of [
  ["a saved game", "Menu", "Save to a file"],
  ["a backup", "Save a backup"],
] as const) {
  test(`${what} brings a deleted game back whole`, async ({ game, page }) => {
    await game.open(classic);
    await game.type(1, 2, "Shift+Digit2", "3");
    if (what === "a backup") {
      await game.press("Menu", "Settings");
      await page.getByRole("tab", { name: "Data" }).click();
    }
    const file = await readFile(await game.download(...buttons));

    await game.press("Menu", "My games", /^Delete Master/, "Delete");
    await expect(game.title).not.toContainText("Master");
    await game.press("Close");
    await game.pick("saved.json", file);
    await expect(game.coach).toContainText(/loaded|restored/);
    await game.press("Menu", "My games", /^Master/);
    await game.expectCell(1, 2, "3");
    await game.press("Undo");
    await game.expectCell(1, 2, "empty, notes 2");
  });
}

test("a puzzle is shared as text and as a link that opens it", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await game.open(jigsaw);
  await game.press("Menu", "Settings");
  await page.getByRole("tab", { name: "Data" }).click();
  await page.getByLabel("Site address").fill(game.url);
  await game.press("Save", "Close", "Menu", "Share", "Copy text");
  await expect.poll(copied).toBe(jigsaw.line);
  await game.press("Copy link");
  await expect.poll(copied).toContain(game.url);
  const link = await copied();

  await game.open(four);
  await page.goto(link);
  await game.expectDigits(jigsaw.givens);
  await expect(game.title).toContainText("Jigsaw");
});

test("picking a style keeps the player's own choices, and says so @once", async ({ game }) => {
  await game.open(classic);
  await game.choose("Input", "Step with the mouse");
  await game.choose("General", "Large print", "Expert");
  await game.press("Menu", "Settings");
  await expect(game.dialog).toContainText("choices are kept: Large print; Step with the mouse.");
  await expect(game.dialog.getByLabel("Large print Larger")).toBeChecked();
  await game.press("Reset them to Expert");
  await expect(game.dialog.getByLabel("Large print Larger")).not.toBeChecked();
  await expect(game.dialog).not.toContainText("choices are kept");
});

test("printing gives one page with the board alone @once", async ({ game, page }) => {
  await page.addInitScript("print = () => {}");
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.press("Menu", "Print", "The puzzle");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(game.key(1)).toBeHidden();
  await expect(game.cell(1, 2).locator(".cell-digit")).toBeHidden();
  await expect(game.cell(1, 1).locator(".cell-digit")).toBeVisible();
  await expect(game.cell(1, 1)).toHaveCSS("color", "rgb(0, 0, 0)");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(game.cell(1, 2).locator(".cell-digit")).toBeVisible();
});

test("Exit saves and stops the program", onServer, async ({ game, page, server }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.press("Menu", "Exit", "Exit");
  await expect(page.getByRole("heading")).toHaveText("Your game is saved");
  expect(await server.exited).toEqual([0, null]);
  await game.expectAccessible("after Exit");
  await server.start();
  await page.reload();
  await game.expectCell(1, 2, "3");
});
