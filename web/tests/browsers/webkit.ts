import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import type { Readable } from "node:stream";
import { Builder, By } from "selenium-webdriver";
import type * as Remote from "selenium-webdriver/remote";
import { needProgram } from "../support/programs";
import { type Browser, windowSize } from "./browser";

// Its types are declared for the folder, which only "require" can load.
const { DriverService }: typeof Remote = createRequire(import.meta.url)(
  "selenium-webdriver/remote",
);

/**
 * WebKit's driver gives no console, so the page keeps its own errors from when it has loaded.
 * One that comes before then, or in a worker, is noticed only if it spoils the game.
 */
const listenForErrors = `
  window.errors = [];
  console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
`;

/** WebKitGTK, which is the engine of Safari and of every browser on an iPad. */
export async function startWebKit(): Promise<Browser> {
  const driverPath = needProgram("WebKitWebDriver");
  const screen = await startScreen();
  const service = new DriverService.Builder(driverPath)
    .setLoopback(true)
    .setEnvironment({
      ...process.env,
      DISPLAY: screen.display,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect(windowSize);
  const errors: string[] = [];
  async function collectErrors(): Promise<string[]> {
    errors.push(...(await driver.executeScript<string[]>("return window.errors?.splice(0) ?? []")));
    return errors;
  }
  async function load(navigate: () => Promise<void>): Promise<void> {
    await collectErrors();
    await navigate();
    await driver.executeScript(listenForErrors);
  }
  return {
    visit: (url) => load(() => driver.get(url)),
    reload: () => load(() => driver.navigate().refresh()),
    errors: collectErrors,
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
    type: (keys) => driver.actions().sendKeys(keys).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    async close() {
      await driver.quit();
      await service.kill();
      screen.server.kill();
    },
  };
}

/** WebKitGTK has no headless mode. The X server picks a free display, and writes its number. */
async function startScreen(): Promise<{ server: ChildProcess; display: string }> {
  const size = `${windowSize.width}x${windowSize.height}x24`;
  const args = ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", size];
  const server = spawn(needProgram("Xvfb"), args, {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  process.on("exit", () => server.kill());
  const [number] = await once(server.stdio[3] as Readable, "data");
  return { server, display: `:${Number(number)}` };
}
