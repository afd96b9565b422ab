// A benchmark: it prints the figures of docs/performance.md, and checks only that it was answered.
import type { Command, Reply } from "../../src/protocol.gen";
import { expect, test } from "../support/fixtures";

const runs = 21;

function summary(name: string, times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `${name}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

test("how long the first game takes to show", { tag: "@long" }, async ({ game, page }) => {
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-main] [role=gridcell]")) return;
      performance.mark("playable");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true }),
  );
  await game.open();
  const when = (name: string) =>
    page.evaluate(
      (entry) => Math.round(performance.getEntriesByName(entry)[0]?.startTime ?? NaN),
      name,
    );
  console.log(`first paint ${await when("first-contentful-paint")} ms`);
  console.log(`playable ${await when("playable")} ms`);
});

test("how long a new puzzle takes", { tag: "@long" }, async ({ page, site }) => {
  test.setTimeout(0);
  site.files.set("index.html", `<!-- ${site.path("")} -->`);
  await page.goto(site.url);
  const worker = await page.evaluateHandle((path) => {
    const engine = new Worker(path, { type: "module" });
    return (name: string, ...args: unknown[]) =>
      new Promise<string>((answered) => {
        engine.onmessage = ({ data }) => answered(data.value);
        engine.postMessage({ id: 0, name, args });
      });
  }, site.path("worker.js"));
  await worker.evaluate((call) => call("open"));

  const time = (command: Command) =>
    worker.evaluate(async (call, sent) => {
      const start = performance.now();
      const request = JSON.stringify({ id: crypto.randomUUID(), command: sent });
      const reply: Reply = JSON.parse(await call("handle", { request }));
      return { reply, took: performance.now() - start };
    }, command);

  const { offers = [] } = (await time({ type: "state" })).reply.state ?? {};
  expect(offers).not.toEqual([]);
  for (const { variant, size, levels } of offers) {
    for (const level of levels) {
      const times: number[] = [];
      while (times.length < runs) {
        const { reply, took } = await time({ type: "new", variant, size, level });
        expect(reply.error).toBeUndefined();
        times.push(took);
      }
      console.log(summary(`${variant} ${size}x${size} ${level}`, times));
    }
  }
});
