import { gzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures";
import { Game } from "../support/game";
import { cachedBuilds, keptOffline } from "../support/offline";
import { photograph } from "../support/pictures";
import { classic, four, nearlyFull } from "../support/puzzles";
import { buildOf, builtSite } from "../support/site";

test("the first download, which is all but the scanner and the printer, is under 2.5 MB gzipped in every language", () => {
  const files = builtSite();
  expect(files.delete(`${buildOf(files)}/scanner.packed`)).toBe(true);
  expect(files.delete(`${buildOf(files)}/printer.packed`)).toBe(true);
  // The engine is gzipped already, so a host sends it as it is.
  const sizeOf = ([path, file]: [string, Buffer | string]) =>
    path.endsWith(".packed") ? file.length : gzipSync(file).length;
  const isCatalogue = ([path]: [string, unknown]) => path.includes("/words/");
  const shared = [...files].filter((entry) => !isCatalogue(entry)).map(sizeOf);
  // One catalogue is fetched, and a second time for offline use if the host forbids caching.
  const largestCatalogue = Math.max(...[...files].filter(isCatalogue).map(sizeOf));
  const total = shared.reduce((sum, size) => sum + size) + 2 * largestCatalogue;
  console.log(`the first download is up to ${total} bytes`);
  expect(total).toBeLessThan(2_500_000);
});

test("a board is painted before the engine arrives, and played before the scanner does", async ({
  game,
  page,
  site,
}) => {
  site.hold(site.path("scanner.packed"));
  const release = site.hold(site.path("engine.packed"));
  await page.goto(site.url);
  await expect(page.locator(".loading [role=gridcell]")).toHaveCount(81);
  await expect(game.coach).not.toBeEmpty();
  expect(site.asked).not.toContain(site.path("scanner.packed"));
  release();
  await expect(game.cell(1, 1)).toBeVisible();
});

test("an engine that fails to arrive is fetched again", async ({ game, page, site, faults }) => {
  faults.allow(/engine\.packed.* 404/);
  site.files.delete(site.path("engine.packed"));
  await page.goto(site.url);
  await expect(game.banner).toContainText("Trying again");
  site.files = builtSite();
  await expect(game.cell(1, 1)).toBeVisible();
  await expect(game.banner).toHaveCount(0);
});

test("an engine that arrives cut short is fetched again", async ({ game, page, site }) => {
  const path = site.path("engine.packed");
  site.files.set(path, Buffer.from(site.files.get(path) ?? "").subarray(0, 100_000));
  await page.goto(site.url);
  await expect(game.banner).toContainText("Trying again");
  site.files = builtSite();
  await expect(game.cell(1, 1)).toBeVisible();
});

test("after one visit it plays and scans with no host", async ({ game, page, site }) => {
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

  await game.transfer("drop", await photograph(page, nearlyFull.givens));
  await game.expectDigits(nearlyFull.givens);
  await game.press("Play", "Hint");
  await expect(game.coach).toContainText("Look");

  await page.close();
  const linked = new Game(await page.context().newPage(), `${site.url}index.html?from=paper`);
  await linked.open(four);
  await linked.solve(four);
});

test("a scan can be cancelled, and a scanner that fails to arrive says so @long", async ({
  game,
  page,
  site,
  faults,
}) => {
  faults.allow(/scanner\.packed/);
  const release = site.hold(site.path("scanner.packed"));
  await game.open(four);
  const picture = await photograph(page, classic.givens);
  await game.transfer("drop", picture);
  await game.press("Cancel");
  await game.type(1, 4, "1");
  await game.expectCell(1, 4, "1");

  site.files.delete(site.path("scanner.packed"));
  release();
  await game.transfer("drop", picture);
  await expect(game.dialog).toContainText("The scanner did not answer");
  site.files = builtSite();
  await game.givePicture("Choose a picture", picture);
  await game.expectDigits(classic.givens);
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
