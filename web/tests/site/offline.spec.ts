import { gzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { cachedBuilds, keptOffline } from "../support/offline";
import { classic, four } from "../support/puzzles";
import { buildOf, builtSite } from "../support/site";

test("the whole site is under 2.5 MB gzipped", () => {
  const sizes = [...builtSite().values()].map((file) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_500_000);
});

test("a board is painted before the engine arrives", async ({ game, page, site }) => {
  const release = site.hold(site.path("engine.wasm"));
  await page.goto(site.url);
  await expect(page.locator(".loading [role=gridcell]")).toHaveCount(81);
  await expect(game.coach).not.toBeEmpty();
  release();
  await expect(game.cell(1, 1)).toBeVisible();
});

test("an engine that fails to arrive is fetched again", async ({ game, page, site, faults }) => {
  faults.allow(/engine\.wasm.* 404/);
  site.files.delete(site.path("engine.wasm"));
  await page.goto(site.url);
  await expect(game.banner).toContainText("Trying again");
  site.files = builtSite();
  await expect(game.cell(1, 1)).toBeVisible();
  await expect(game.banner).toHaveCount(0);
});

test("after one visit it plays with no host", async ({ game, page, site }) => {
  await game.open(classic);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await keptOffline(page);
  await site.stop();

  await page.reload();
  await game.expectCell(1, 2, "3");
  await game.press("Undo");
  await game.expectDigits(classic.givens);

  await game.press("Menu", "New game", "Hard");
  await expect(game.title).toContainText("Hard");

  await page.close();
  const linked = new Game(await page.context().newPage(), `${site.url}index.html?from=paper`);
  await linked.open(four);
  await linked.solve(four);
});

test("a cache that was evicted is filled again", async ({ game, page, site }) => {
  await game.open();
  await keptOffline(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => !!(await caches.match("./")))).toBe(true);
  expect(await cachedBuilds(page)).toEqual([buildOf(site.files)]);
});

test("the browser finds it fit to install", async ({ site, playwright, launchOptions }, info) => {
  // A browser installs nothing from the private kind of window that tests usually get.
  const profile = info.outputPath("profile");
  const browser = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const game = new Game(await browser.newPage(), site.url);
  await game.open();
  await keptOffline(game.page);
  const devTools = await browser.newCDPSession(game.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  await browser.close();
  expect([...installabilityErrors, ...errors]).toEqual([]);
  expect(manifest).toMatchObject({ scope: site.url, startUrl: site.url });
});

test("a shared link leads back to the site", async ({ game, site }) => {
  await game.open(classic);
  await game.press("Menu", "Share");
  const shown = () =>
    game.dialog.getByRole("textbox").evaluateAll((all) => all.map((f) => Reflect.get(f, "value")));
  await expect.poll(shown).toContainEqual(expect.stringContaining(`${site.url}#4`));
});
