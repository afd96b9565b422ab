import { basename, dirname } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Faults, hostIsDown } from "./faults";
import { Game } from "./game";
import { Server } from "./server";
import { StaticHost } from "./site";
import { thorough } from "./thorough";

/** An edition of the game, running with nothing stored. */
export interface Host {
  url: string;
  wasStopped: boolean;
  /** After a stop, it starts again at the same address. */
  start(): Promise<unknown>;
  stop(): Promise<void>;
}

/** How to start each edition. `folder` is the test's own. */
const editions = {
  server: (folder: string): Promise<Host> => new Server(folder).start(),
  site: (): Promise<Host> => new StaticHost().start(),
};

export interface Options {
  edition: keyof typeof editions;
}

interface Fixtures {
  host: Host;
  /** The host as the program that it is, in a test tagged @server. */
  server: Server;
  /** The host of the site, in a test of the site alone. */
  site: StaticHost;
  faults: Faults;
  game: Game;
}

export const test = base.extend<Options & Fixtures>({
  edition: ["server", { option: true }],

  // Caching the site is a process more for each test, and only the site's own are about it.
  serviceWorkers: async ({ edition }, use, { file }) => {
    const wanted = edition === "site" && (thorough || basename(dirname(file)) === "site");
    await use(wanted ? "allow" : "block");
  },

  host: async ({ edition }, use, info) => {
    const host = await editions[edition](info.outputPath("data"));
    await use(host);
    await host.stop();
  },

  server: async ({ host }, use) => {
    if (!(host instanceof Server)) throw new Error("tag this test @server");
    await use(host);
  },

  site: async ({ host }, use) => {
    if (!(host instanceof StaticHost)) throw new Error("put this test in tests/site");
    await use(host);
  },

  faults: async ({ context, host }, use) => {
    const faults = new Faults(context, host.url);
    await use(faults);
    if (host.wasStopped) faults.allow(hostIsDown);
    expect(faults.unexpected()).toEqual([]);
  },

  // Every test of the game is watched for faults.
  game: async ({ page, host, faults: _ }, use) => {
    await use(new Game(page, host.url));
  },
});

export { expect };
