import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { Game } from "./support/game";
import { classic, four, six } from "./support/puzzles";
import { expectSaidIn, wordsOf } from "./support/words";

/** Makes a household of someone who plays alone, and leaves the list of players open. */
async function addPlayers(game: Game, own: string, ...others: string[]): Promise<void> {
  await game.press("Menu", "Settings");
  for (const name of others) {
    await game.press("Add a player");
    if (name === others[0]) await game.dialog.getByLabel("Your name").fill(own);
    await game.dialog.getByLabel("The new player's name").fill(name);
    await game.press("Add");
    await expect(game.button(name)).toBeVisible();
  }
}

async function expectPlaying(game: Game, name: string): Promise<void> {
  await expect(game.title.locator(".playing-name")).toHaveText(name);
}

async function changeTo(game: Game, name: string): Promise<void> {
  await game.press("Menu", "Change player", name);
  await expectPlaying(game, name);
}

async function newTab(game: Game): Promise<Game> {
  const tab = new Game(await game.page.context().newPage(), game.url);
  await tab.open();
  return tab;
}

test("three players stay apart across a restart, and share the high scores", async ({
  game,
  host,
  page,
}) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await addPlayers(game, "Ann", "Bo", "<i>Cy</i>");
  await game.press("Bo");
  await expectPlaying(game, "Bo");
  await game.paste(classic.line);
  await game.expectDigits(classic.givens);
  await game.type(1, 2, "2");
  await game.choose("General", "Dark");
  await changeTo(game, "<i>Cy</i>");
  await game.paste(four.line);
  await game.expectDigits(four.givens);
  await game.solve(four);

  await page.goto("about:blank");
  await host.stop();
  await host.start();
  await game.open();
  await expectPlaying(game, "<i>Cy</i>");
  await game.expectDigits(four.solution);
  await changeTo(game, "Bo");
  await game.expectCell(1, 2, "2");
  await expect(page.locator("html")).toHaveAttribute("data-dark");
  await changeTo(game, "Ann");
  await game.expectCell(1, 2, "3");
  await expect(page.locator("html")).not.toHaveAttribute("data-dark");
  await game.press("Menu", "High scores");
  await game.dialog.getByLabel("Level").selectOption("Easy");
  await game.dialog.getByLabel("Grid").selectOption("4×4");
  await expect(game.dialog.getByRole("table")).toContainText("<i>Cy</i>");
});

test("two tabs are two players, until one removes the other and then restores them @once @long", async ({
  game,
  page,
}) => {
  await game.open(six);
  await addPlayers(game, "Ann", "Bo");
  const other = await newTab(game);
  await changeTo(other, "Bo");
  await other.paste(six.line);
  await other.expectDigits(six.givens);
  await other.type(1, 1, "6");
  await other.expectCell(1, 1, "6");
  await page.reload();
  await expectPlaying(game, "Ann");

  await game.press("Menu", "Change player", "Remove Bo");
  const backup = await readFile(await game.download("Save a backup"));
  await game.press("Remove");
  await expect(game.title).not.toContainText("Ann");
  await other.page.keyboard.press("Delete");
  await expect(other.page.getByRole("main")).toContainText("has been removed");
  await game.expectDigits(six.givens);

  await game.pick("backup.json", backup);
  await changeTo(game, "Bo");
  await game.expectCell(1, 1, "6");
});

test("a new device asks who is playing before it opens a link @server @long", async ({
  game,
  page,
}) => {
  await game.open();
  await addPlayers(game, "Ann", "Bo");
  await page.evaluate("localStorage.clear(), sessionStorage.clear()");
  await page.goto("about:blank");
  await page.goto(`${game.url}#${four.line}`);
  await expect(page.getByRole("heading", { name: "Who is playing?" })).toBeVisible();
  await game.expectAccessible("who is playing");
  await game.press("Bo");
  await expectPlaying(game, "Bo");
  await game.expectDigits(four.givens);

  await page.goto(`${game.url}#player=first`);
  await expectPlaying(game, "Ann");
  await expect(game.cells).toHaveCount(81);
});

test("a name must be there and be new, and a double tap adds one player @once @long", async ({
  game,
  page,
}) => {
  await game.open();
  await addPlayers(game, "Ann", "Zoë");
  await game.expectAccessible("players");
  await game.press("Add a player", "Add");
  await expect(game.dialog).toContainText("Type a name.");
  await game.dialog.getByRole("textbox").fill("ZOE\u0308");
  await page.keyboard.press("Enter");
  await expect(game.dialog).toContainText("Another player has that name.");
  await game.expectAccessible("adding a player");
  await game.dialog.getByRole("textbox").fill("Bo");
  await game.button("Add").dblclick();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(3);
  await game.press("Rename Ann");
  await game.dialog.getByRole("textbox").fill("Mum");
  await game.press("Save", "Remove Mum");
  await game.expectAccessible("removing a player");
  await game.press("Remove");
  await expect(page.getByRole("heading", { name: "Who is playing?" })).toBeVisible();
  await expect(page.getByRole("button")).toHaveText(["Zoë", "Bo"]);
});

test("a win from before there were players asks for no name, and goes by its owner's @once @long", async ({
  game,
}) => {
  await game.open(four);
  await game.solve(four);
  await addPlayers(game, "Ann", "Bo");
  await game.press("Close");
  await expect(game.coach.getByRole("textbox")).toHaveCount(0);
  await game.press("High scores");
  await expect(game.dialog.getByRole("table")).toContainText("Ann");
});

test("a backup that leaves out games warns before a player is removed @server @long", async ({
  game,
  page,
}) => {
  await game.open();
  await addPlayers(game, "Ann", "Bo");
  const notice = { code: "left-out", text: "The backup leaves out 1 damaged game." };
  await page.route("**/api", (route) => {
    if (route.request().postDataJSON().command.type !== "backup") return route.fallback();
    return route.fulfill({ json: { file: { name: "backup.json", text: "{}" }, notice } });
  });
  await game.press("Remove Bo", "Save a backup");
  await expect(game.dialog.locator(".problem")).toContainText(notice.text);
});

test("each player has their own draft in the editor @once @long", async ({ game }) => {
  await game.open();
  await game.press("Menu", "Enter a puzzle");
  await game.type(1, 1, "5");
  await game.press("Back");
  await addPlayers(game, "Ann", "Bo");
  await game.press("Bo");
  await expectPlaying(game, "Bo");
  await game.press("Menu", "Enter a puzzle");
  await game.expectDigits(".".repeat(81));
  await game.press("Back");
  await changeTo(game, "Ann");
  await game.press("Menu", "Enter a puzzle");
  await game.expectDigits("5".padEnd(81, "."));
});

test("Simple has a short menu that leads to the rest, and cells in words @once", async ({
  edition,
  game,
}) => {
  await game.open(classic);
  await game.press(/^Simple/, "Menu");
  await expect(game.dialog.locator(".item")).toHaveText([
    /^Check/,
    /^Make solvable/,
    "Restart",
    "My games",
    "Settings",
    "Help",
    "More choices",
    ...(edition === "server" ? ["Exit"] : []),
  ]);
  await game.press("More choices");
  await expect(game.button("Statistics")).toBeVisible();
  await expect(game.dialog).not.toContainText(/player/i);
  await game.press("Close", "Hint", "More", "Show me");
  await expect(game.coach).toContainText(/Place \d in row \d, column \d/);
  await expect(game.coach).not.toContainText(/r\dc\d/);
});

test("the page changes language with the player @once", async ({ game, page }) => {
  const root = page.locator("html");
  const polish = wordsOf("pl");
  await game.open(classic);
  await addPlayers(game, "Ann", "Bo");
  await game.press("Bo");
  await expectPlaying(game, "Bo");
  await game.press("Menu", "Settings");
  await game.dialog.getByRole("combobox", { name: "Language" }).selectOption({ label: "Polski" });
  await game.press(polish("common.close"), polish("menu.title"));
  await game.dialog.locator(".change-player button").click();
  await game.press("Ann");
  await expectPlaying(game, "Ann");
  await expect(root).toHaveAttribute("lang", "en-GB");
  await changeTo(game, "Bo");
  await expect(root).toHaveAttribute("lang", "pl");
  await game.press(polish("tools.hint"));
  await expectSaidIn("pl", game.coach.locator(".hint .lead"));
});
