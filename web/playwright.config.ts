import { defineConfig } from "@playwright/test";
import { chromiumArgs, findChromium } from "./tests/support/chromium";
import type { Options } from "./tests/support/fixtures";
import { thorough } from "./tests/support/thorough";

/**
 * What tries the site's own code: its engine, storage and cache. The other tests, and those
 * tagged @once, try code that both editions share, so the site gets them only when thorough.
 */
const ofTheSite = [
  "site/*.spec.ts",
  "browsers/*.spec.ts",
  "keeping.spec.ts",
  "printing.spec.ts",
  "killer.spec.ts",
  "old-data.spec.ts",
  "players.spec.ts",
];

export default defineConfig<Options>({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  // Every test has its own server, port and storage.
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // Generous, because only a failing test waits this long, and CI machines are slow.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: findChromium(), args: chromiumArgs },
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
  // A test tagged @server needs the program itself: its process, its database or its HTTP.
  // One tagged @long is slow or exhaustive, and is left to "make test-long".
  projects: [
    {
      name: "server",
      use: { edition: "server" },
      grepInvert: thorough ? [] : /@long/,
      testIgnore: "**/tests/site/**",
    },
    {
      name: "site",
      use: { edition: "site" },
      grepInvert: thorough ? /@server/ : /@server|@once|@long/,
      testMatch: thorough ? "*.spec.ts" : ofTheSite,
    },
  ],
});
