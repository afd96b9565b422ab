import { launch } from "puppeteer-core";
import { needProgram } from "../support/programs";
import { type Browser, windowSize } from "./browser";

/** The system's Firefox, over WebDriver BiDi. */
export async function startFirefox(): Promise<Browser> {
  const firefox = await launch({
    browser: "firefox",
    executablePath: needProgram("firefox-esr", "firefox"),
    defaultViewport: windowSize,
  });
  const page = (await firefox.pages())[0] ?? (await firefox.newPage());
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return {
    async visit(url) {
      await page.goto(url);
    },
    async reload() {
      await page.reload();
    },
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (keys) => page.keyboard.type(keys),
    screenshot: async () => Buffer.from(await page.screenshot()),
    errors: async () => errors,
    close: () => firefox.close(),
  };
}
