import { existsSync } from "node:fs";
import { findProgram } from "./programs";
import { thorough } from "./thorough";

/** $CHROMIUM, or a Chromium on PATH. With neither, Playwright tries one that it has installed. */
export function findChromium(): string | undefined {
  const { CHROMIUM } = process.env;
  if (!CHROMIUM) return findProgram("chromium", "chromium-browser", "google-chrome");
  return existsSync(CHROMIUM) ? CHROMIUM : findProgram(CHROMIUM);
}

/** Features that start a process for each new window, and so double the cost of a short test. */
const costly = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

/** Features that use the network or hold back input. Our list replaces Playwright's, which has them. */
const disturbing = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export const chromiumArgs = [
  // Without a graphics card, drawing on the CPU is cheaper than emulating one.
  "--disable-gpu",
  `--disable-features=${[...costly, ...disturbing]}`,
  // A test is over before optimising the WebAssembly has paid off.
  ...(thorough ? [] : ["--js-flags=--liftoff-only"]),
];
