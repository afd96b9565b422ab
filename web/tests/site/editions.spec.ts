import { readFileSync } from "node:fs";
import { Faults } from "../support/faults";
import { test as base, expect } from "../support/fixtures";
import { Game } from "../support/game";
import { classic, four } from "../support/puzzles";
import { Server } from "../support/server";

const test = base.extend<{ program: Game }>({
  // It has a window of its own, since a tab in the background draws about once a second.
  program: async ({ browser }, use, info) => {
    const context = await browser.newContext();
    const server = await new Server(info.outputPath("program")).start();
    const faults = new Faults(context, server.url);
    await use(new Game(await context.newPage(), server.url));
    expect(faults.unexpected()).toEqual([]);
    await context.close();
    await server.stop();
  },
});

async function openFile(game: Game, path: string): Promise<void> {
  await game.press("Menu", "Open or paste");
  const choosing = game.page.waitForEvent("filechooser");
  await game.press("Choose a file");
  await (await choosing).setFiles(path);
}

async function saveBackup(game: Game): Promise<string> {
  await game.press("Menu", "Settings");
  await game.dialog.getByRole("tab", { name: "Data" }).click();
  return game.download("Save a backup");
}

async function playAFewMoves(game: Game): Promise<void> {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.type(1, 4, "Shift+Digit2");
  await game.type(1, 5, "7");
  await game.press("Undo");
  await game.expectCell(1, 5, "empty");
}

async function expectThoseMoves(game: Game): Promise<void> {
  await game.expectCell(1, 2, "3");
  await game.expectCell(1, 4, "empty, notes 2");
  await game.press("Redo");
  await game.expectCell(1, 5, "7");
}

for (const direction of ["to", "from"]) {
  const ends = (program: Game, site: Game) =>
    direction === "to" ? { first: program, second: site } : { first: site, second: program };

  test(`a game file moves ${direction} the site unchanged`, async ({ game, program }) => {
    const { first, second } = ends(program, game);
    await playAFewMoves(first);
    // A running clock would add to the file.
    await first.press("Pause");
    const sent = await first.download("Menu", "Save to a file");

    await second.open();
    await openFile(second, sent);
    await expect(second.button("Resume").first()).toBeVisible();
    const returned = await second.download("Menu", "Save to a file");
    expect(readFileSync(returned, "utf8")).toBe(readFileSync(sent, "utf8"));
    await second.button("Resume").first().click();
    await expectThoseMoves(second);
  });

  test(`a backup moves games, scores and settings ${direction} the site`, { tag: "@long" }, async ({
    game,
    program,
  }) => {
    const { first, second } = ends(program, game);
    await first.open(four);
    await first.solve(four);
    await first.page.getByRole("textbox").fill("Zoë");
    await first.page.keyboard.press("Enter");
    await expect(first.page.locator("table")).toContainText("Zoë");
    await first.page.goto("about:blank");
    await playAFewMoves(first);
    await first.choose("General", "Dark");
    const backup = await saveBackup(first);

    await second.open();
    await openFile(second, backup);
    await expect(second.page.locator("html")).toHaveAttribute("data-dark");
    await second.page.goto("about:blank");
    await second.page.goto(`${second.url}#${classic.line}`);
    await expectThoseMoves(second);
    await second.page.goto("about:blank");
    await second.open(four);
    await second.press("Menu", "High scores");
    await expect(second.dialog).toContainText("Zoë");
  });
}

test("backups carried to and fro leave one game for each line of play, and one score", async ({
  game: site,
  program,
}) => {
  const restore = async (game: Game, backup: string, said: RegExp) => {
    await openFile(game, backup);
    await expect(game.coach).toContainText(said);
  };
  await program.open(four);
  await program.solve(four);
  await program.open(classic);
  await program.type(1, 2, "3");
  await program.expectCell(1, 2, "3");
  const oldest = await saveBackup(program);
  await site.open();
  await restore(site, oldest, /2 games added or updated\.$/);

  await site.type(1, 4, "5");
  await site.expectCell(1, 4, "5");
  await program.type(1, 5, "7");
  await program.expectCell(1, 5, "7");
  await restore(program, await saveBackup(site), /1 game was played differently here/);
  await restore(site, await saveBackup(program), /1 game was played differently here/);

  await site.type(1, 7, "6");
  await site.expectCell(1, 7, "6");
  await restore(program, await saveBackup(site), /1 game added or updated\.$/);
  await restore(site, oldest, /0 games added or updated\.$/);
  await site.expectCell(1, 7, "6");

  for (const game of [program, site]) {
    await game.press("Menu", "My games");
    await expect(game.button(/^Master/)).toHaveCount(2);
    await game.dialog.getByRole("tab", { name: "Finished", exact: true }).click();
    await game.press(/^Easy/, "Menu", "High scores");
    await expect(game.dialog.locator("tbody tr")).toHaveCount(1);
  }
});
