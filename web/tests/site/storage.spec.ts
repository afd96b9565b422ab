import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import type { Game } from "../support/game";
import { classic } from "../support/puzzles";
import { root } from "../support/setup";

test("the IndexedDB store passes its Go tests", async ({ page, site }, info) => {
  test.setTimeout(600_000); // With a cold cache, Go compiles its standard library first.
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  const go = (...args: string[]) => `${execFileSync("go", args, { cwd: root, env })}`.trim();
  const program = info.outputPath("tests.wasm");
  go("test", "-c", "-vet=off", "-o", program, "./cmd/ninefold-wasm");
  // The site's engine is stripped by the same tool, which must leave it able to run.
  execFileSync("go", ["run", "./internal/tools/wasmjoin", program], { cwd: root });
  site.files = new Map([
    ["tests.wasm", readFileSync(program)],
    ["go.js", readFileSync(join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js"))],
    ["index.html", Buffer.from(`<script src="go.js"></script>`)],
  ]);
  const printed: string[] = [];
  page.on("console", (message) => printed.push(message.text()));
  await page.goto(site.url);
  const status = await page.evaluate(`(async () => {
    const go = new Go();
    go.argv.push("-test.v", "-test.timeout=1m");
    const bytes = await (await fetch("tests.wasm")).arrayBuffer();
    const { instance } = await WebAssembly.instantiate(bytes, go.importObject);
    return new Promise((exit) => { go.exit = exit; go.run(instance); });
  })()`);
  expect(status, printed.join("\n")).toBe(0);
  expect(printed.join("\n")).toContain("--- PASS: TestStoreKeepsItsPromises");
});

test("it asks for persistent storage once the player begins", async ({ game, page }) => {
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked > 0);
  await page.addInitScript("navigator.storage.persist = window.persist");
  await game.open(classic);
  expect(asked).toBe(0);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  expect(asked).toBe(1);
});

test("where storage is refused it says so, and still plays", async ({ game, site }) => {
  site.prependToWorker(
    `indexedDB.open = () => { throw new DOMException("no", "SecurityError"); };`,
  );
  await game.open(classic);
  await expect(game.banner).toContainText("not letting Ninefold save");
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
});

test("a lost connection to the games is made again, or else a reload is offered", async ({
  game,
  page,
  site,
}) => {
  // As in WebKit, the connection ends with no event. The page says when, and whether for good.
  site.prependToWorker(`{
    const open = indexedDB.open.bind(indexedDB), channel = new BroadcastChannel("lose");
    let request, forGood;
    indexedDB.open = (...args) => {
      if (forGood) throw new DOMException("Connection lost", "UnknownError");
      return (request = open(...args));
    };
    channel.onmessage = ({ data }) => {
      if (!request) return;
      forGood = data;
      request.result.close();
      channel.postMessage("done");
    };
  }`);
  const lose = (forGood: boolean) =>
    page.evaluate(async (message) => {
      const channel = new BroadcastChannel("lose");
      channel.postMessage(message);
      await new Promise((done) => channel.addEventListener("message", done));
    }, forGood);

  await game.open(classic);
  await lose(false);
  await game.type(1, 2, "3");
  await game.expectCell(1, 2, "3");
  await expect(game.banner).toHaveCount(0);

  await lose(true);
  await game.type(1, 4, "5");
  await Promise.all([
    page.waitForEvent("load"),
    game.banner.getByRole("button", { name: "Reload" }).click(),
  ]);
  await game.expectCell(1, 2, "3");
  await game.type(1, 4, "5");
  await game.expectCell(1, 4, "5");
});

test("a full device is reported, and play begins once there is room", async ({
  game,
  page,
  site,
}) => {
  await setQuota(game, 1);
  await page.goto(site.url);
  await expect(page.locator("body")).toContainText("The disk is full");
  await setQuota(game);
  await game.open(classic);
});

async function setQuota({ page, url }: Game, quotaSize?: number): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize });
}
