import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, type Host, test } from "./support/fixtures";
import type { Game } from "./support/game";
import { Server } from "./support/server";
import { root } from "./support/setup";

const sample = (folder: string, name: string) =>
  join(root, "internal/store/testdata", folder, name);

/** An IndexedDB database as JSON, in which `{ utf8 }` stands for bytes. */
interface Dump {
  version: number;
  tables: Record<
    string,
    {
      keyPath: string | null;
      indexes: { name: string; keyPath: string[] }[];
      rows: { key: IDBValidKey; value: unknown }[];
    }
  >;
}

/** Makes the site's database from a dump. Runs in the page. */
function makeDatabase(text: string): Promise<void> {
  const bytes = (_: string, value: { utf8?: string } | null) =>
    value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8);
  const { version, tables }: Dump = JSON.parse(text, bytes);
  const request = indexedDB.open("ninefold", version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, rows }] of Object.entries(tables)) {
      const table = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) table.createIndex(index.name, index.keyPath);
      for (const { key, value } of rows) table.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((done) => (request.onsuccess = () => done(request.result.close())));
}

/** Gives the edition what an earlier version stored in it. */
async function store(game: Game, host: Host, folder: string): Promise<void> {
  if (host instanceof Server) {
    await host.stop();
    for (const ending of ["-wal", "-shm"]) {
      rmSync(join(host.data, `ninefold.db${ending}`), { force: true });
    }
    copyFileSync(sample(folder, "ninefold.db"), join(host.data, "ninefold.db"));
    await host.start();
  } else {
    // Any page of the site's origin will do, as long as it does not start the engine.
    const blank = `${host.url}blank`;
    await game.page.route(blank, (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await game.page.goto(blank);
    await game.page.evaluate(makeDatabase, readFileSync(sample(folder, "indexeddb.json"), "utf8"));
  }
}

async function openStored(game: Game, host: Host, folder: string): Promise<void> {
  await store(game, host, folder);
  await game.open();
}

async function expectTheReleasesGame(game: Game): Promise<void> {
  await game.expectCell(1, 2, "3");
  await game.expectCell(1, 4, "empty, notes 2 5");
  await game.expectCell(1, 5, "empty, centre notes 7");
}

test("what the first release stored opens whole, and outlasts a killer", async ({
  game,
  host,
  page,
}) => {
  await openStored(game, host, "2a791b0");
  await expectTheReleasesGame(game);
  await expect(page.locator("html")).toHaveAttribute("data-dark");

  await game.paste("....1.....4...31 cage=7@r2c2r2c1r1c1");
  await expect(game.title).toContainText("Killer 4");
  await page.reload();
  await expect(game.title).toContainText("Killer 4");
  await game.press("Menu", "High scores");
  await game.dialog.getByLabel("Level").selectOption("Easy");
  await game.dialog.getByLabel("Grid").selectOption("4×4");
  await expect(game.dialog.getByRole("table")).toContainText("Zoë");
  await game.press("Close", "Menu", "My games", /^Master/);
  await expectTheReleasesGame(game);
});

test("the first release's game file and backup open @once", async ({ game }) => {
  await game.open();
  await game.pick("game.json", readFileSync(sample("2a791b0", "game.json")));
  await expectTheReleasesGame(game);
  await game.pick("backup.json", readFileSync(sample("2a791b0", "backup.json")));
  await expect(game.coach).toContainText("The backup is restored: 2 games");
});

test("what version 2 stored opens whole @long", async ({ game, host }) => {
  await openStored(game, host, "v2");
  await game.expectCell(1, 2, "12");
  await game.press("Menu", "My games");
  await game.dialog.getByRole("tab", { name: "Finished", exact: true }).click();
  await expect(game.dialog).toContainText("Three rules, by The tests");
});

test("what the first release stored becomes the first player's", async ({ game, host, page }) => {
  await openStored(game, host, "2a791b0");
  await game.press("Menu", "Settings", "Add a player");
  await expect(game.dialog.getByLabel("Your name")).toHaveValue("Zoë");
  await game.dialog.getByLabel("The new player's name").fill("Bo");
  await game.press("Add");
  await expect(game.button("Bo")).toBeVisible();
  await page.reload();
  await expect(game.title).toContainText("Zoë");
  await expectTheReleasesGame(game);
});

test("what version 3 stored opens whole @long", async ({ game, host }) => {
  await store(game, host, "v3");
  await game.page.goto(game.url);
  await game.press("Zoë");
  await expectTheReleasesGame(game);
  await game.press("Menu", "Change player", "Bo");
  await expect(game.title).toContainText("Bo");
  await expect(game.page.locator("html")).toHaveAttribute("lang", /^sv/);
  await expect(game.cells.nth(1)).toHaveText("3");
});
