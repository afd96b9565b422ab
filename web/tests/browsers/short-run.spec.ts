// The other tests run in Chromium. These take each edition through Firefox and WebKit.

import { test as base, expect, type Host } from "../support/fixtures";
import { photograph } from "../support/pictures";
import { classic } from "../support/puzzles";
import { StaticHost } from "../support/site";
import type { Browser } from "./browser";
import { startFirefox } from "./firefox";
import { startWebKit } from "./webkit";

const cell = (row: number, column: number) =>
  `//*[@data-main]//*[starts-with(@aria-label, "row ${row}, column ${column},")]`;
const key = (digit: number) => `//*[contains(@class, "keypad")]//button[@aria-label="${digit}"]`;
const button = (name: string) =>
  `//main//button[@aria-label="${name}" or normalize-space(.)="${name}"]`;
const coach = `//*[contains(@class, "stage-coach")]`;

/** The page in one of those browsers. */
class Player {
  constructor(readonly browser: Browser) {}

  /** The value of an XPath expression, as text. */
  async read(xpath: string): Promise<unknown> {
    const path = JSON.stringify(xpath);
    return this.browser.evaluate(`document.evaluate(${path}, document, null, 2).stringValue`);
  }

  async sees(xpath: string, text: string | RegExp): Promise<void> {
    await expect.poll(() => this.read(xpath), { intervals: [50], timeout: 30_000 }).toMatch(text);
  }

  async seesCell(row: number, column: number, content: string): Promise<void> {
    await this.sees(`${cell(row, column)}/@aria-label`, new RegExp(`, ${content}$`));
  }

  async clicks(xpath: string): Promise<void> {
    await this.sees(`boolean(${xpath})`, "true");
    await this.browser.click(xpath);
  }

  async fills(count: number): Promise<void> {
    await this.sees(
      `count(//*[@data-main]//*[contains(@class, "cell-digit")])`,
      new RegExp(`^${count}$`),
    );
  }
}

/** With the host gone the site plays on, even after a reload. */
async function playSiteOffline(player: Player, site: StaticHost): Promise<void> {
  const worker = () => player.browser.evaluate("navigator.serviceWorker.controller?.state");
  await expect.poll(worker, { timeout: 30_000 }).toBe("activated");
  expect(site.asked.filter((path) => !site.files.has(path))).toEqual([]);
  await site.stop();
  await player.browser.reload();
  await player.seesCell(1, 2, "3");
  await player.clicks(cell(9, 9));
  await player.browser.type("8");
}

/** With the program gone a move waits, and is made when it is back. */
async function playProgramOffline(player: Player, program: Host): Promise<void> {
  await program.stop();
  await player.clicks(cell(9, 9));
  await player.browser.type("8");
  await player.sees(`//*[@class="banners"]`, "Trying again");
  await program.start();
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  const test = base.extend<{ player: Player }>({
    // It comes after the host, so that it is closed before it.
    player: async ({ host: _ }, use, info) => {
      const browser = await start();
      await use(new Player(browser));
      await info.attach("last screen", {
        body: await browser.screenshot(),
        contentType: "image/png",
      });
      const errors = await browser.errors();
      await browser.close();
      expect(errors).toEqual([]);
    },
  });

  test(`${name} starts, plays, takes a hint, reloads and goes offline`, async ({
    player,
    host,
  }) => {
    const givens = classic.givens.length - classic.blanks.length;
    await player.browser.visit(`${host.url}#${classic.line}`);
    await player.seesCell(1, 2, "empty");
    await player.seesCell(1, 9, "given 9");
    await player.fills(givens);

    await player.clicks(cell(1, 2));
    await player.clicks(key(3));
    await player.seesCell(1, 2, "3");
    await player.clicks(cell(1, 4));
    await player.browser.type("n2n");
    await player.seesCell(1, 4, "empty, notes 2");
    await player.browser.type("5");
    await player.seesCell(1, 4, "5");

    for (const stage of ["Hint", "More", "Show me"]) await player.clicks(button(stage));
    await player.sees(coach, /Place \d in r\dc\d/);
    await player.clicks(button("Apply"));
    await player.fills(givens + 3);

    await player.browser.reload();
    await player.seesCell(1, 2, "3");
    await player.fills(givens + 3);

    if (host instanceof StaticHost) await playSiteOffline(player, host);
    else await playProgramOffline(player, host);
    await player.seesCell(9, 9, "8");
  });

  test(`${name}'s errors are heard @long`, async ({ host }) => {
    const browser = await start();
    try {
      await browser.visit(host.url);
      await browser.evaluate(`console.error("written")`);
      await browser.evaluate(`setTimeout(() => { throw new Error("thrown"); })`);
      await expect.poll(() => browser.errors()).toHaveLength(2);
    } finally {
      await browser.close();
    }
  });

  test(`${name} reads a picture that is dropped @long`, async ({ player, game, page, host }) => {
    await game.open();
    const bytes = [...(await photograph(page, classic.givens)).buffer];
    await player.browser.visit(host.url);
    await player.sees(`boolean(${cell(1, 1)})`, "true");
    await player.browser.evaluate(`document.dispatchEvent(Object.assign(new Event("drop"), {
      dataTransfer: { files: [new File([Uint8Array.from([${bytes}])], "photo")], getData() {} },
    }))`);
    await player.sees(coach, "One solution.");
    expect(
      await player.browser.evaluate(`document.querySelector(".picture img").naturalWidth`),
    ).toBeGreaterThan(0);
    await player.clicks(button("Play"));
    await player.sees(`boolean(${button("Hint")})`, "true");
    await player.seesCell(1, 9, "given 9");
  });
}
