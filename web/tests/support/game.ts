import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import type { Picture } from "./pictures";
import type { Puzzle } from "./puzzles";
import { thorough } from "./thorough";

export const themes = [
  { name: "light", colorScheme: "light", contrast: "no-preference" },
  { name: "dark", colorScheme: "dark", contrast: "no-preference" },
  { name: "high contrast", colorScheme: "light", contrast: "more" },
  { name: "dark high contrast", colorScheme: "dark", contrast: "more" },
] as const;

type Theme = (typeof themes)[number];

/** The page as a player meets it. Rows and columns count from 1. */
export class Game {
  readonly cells: Locator;
  readonly dialog: Locator;
  /** The words beside the board. */
  readonly coach: Locator;
  /** What a screen reader was last told. */
  readonly spoken: Locator;
  readonly banner: Locator;
  readonly title: Locator;
  readonly time: Locator;
  readonly score: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.cells = page.locator("[data-main] [role=gridcell]");
    this.dialog = page.locator("dialog");
    this.coach = page.locator(".stage-coach");
    this.spoken = page.locator(":is(dialog, body:not(:has(dialog))) [aria-live=polite]");
    this.banner = page.locator(".banner");
    this.title = page.locator(".stage-head .title");
    this.time = page.locator("[data-figure=time]");
    this.score = page.locator("[data-figure=score]");
  }

  /** Loads the page: on a puzzle, by its link, or else on whatever game it chooses. */
  async open(puzzle?: Puzzle): Promise<void> {
    await this.page.goto(puzzle ? `${this.url}#${encodeURIComponent(puzzle.line)}` : this.url);
    await expect(this.cells.first()).toBeVisible();
    if (!puzzle) return;
    await this.expectDigits(puzzle.givens);
    await expect(this.cell(1, 1)).toBeFocused();
  }

  cell(row: number, column: number): Locator {
    return this.page.locator(`[data-main] [aria-label^="row ${row}, column ${column},"]`);
  }

  /** A button of the open dialog, or else of the page. */
  button(name: string | RegExp): Locator {
    const scope = this.page.locator("dialog, body:not(:has(dialog)) main");
    return scope.getByRole("button", { name, exact: true });
  }

  key(digit: number): Locator {
    return this.page.locator(`.keypad .key[aria-label="${digit}"]`);
  }

  /** Clicks buttons in turn: `press("Menu", "Check")`. */
  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Fills in notes from the menu, and agrees to the charge. */
  async fillNotes(): Promise<void> {
    await this.press("Menu", "Fill in notes", "Fill in notes");
  }

  /** Clicks a cell, then presses keys. */
  async type(row: number, column: number, ...keys: string[]): Promise<void> {
    await this.cell(row, column).click();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Flips switches or picks options, named by the start of their labels, on a page of Settings. */
  async choose(tab: string, ...labels: string[]): Promise<void> {
    await this.press("Menu", "Settings");
    await this.dialog.getByRole("tab", { name: tab }).click();
    for (const label of labels) {
      await this.dialog.locator("label", { hasText: new RegExp(`^${label}`) }).click();
    }
    await this.press("Close");
  }

  /** Pastes text into the page, as Ctrl+V would. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Opens a file with the picker. */
  async pick(name: string, content: string | Buffer): Promise<void> {
    await this.press("Menu", "Open or paste");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Choose a file");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Presses buttons that lead to a download, and returns its path. */
  async download(...buttons: string[]): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(...buttons)]);
    return file.path();
  }

  /** Presses a button that asks for a picture, and gives it one. */
  async givePicture(button: string, picture: Picture): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(picture);
  }

  /** Pastes or drops a file on the page. */
  async transfer(how: "paste" | "drop", { buffer, ...file }: Picture): Promise<void> {
    await this.page.evaluate(
      ({ how, name, mimeType, bytes }) => {
        const data = new DataTransfer();
        const content = Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0));
        data.items.add(new File([content], name, { type: mimeType }));
        const init = { clipboardData: data, dataTransfer: data, bubbles: true };
        document.body.dispatchEvent(
          how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init),
        );
      },
      { how, ...file, bytes: buffer.toString("base64") },
    );
  }

  /** Checks a cell by what a screen reader calls it: `expectCell(1, 2, "empty, notes 2 5")`. */
  async expectCell(row: number, column: number, content: string): Promise<void> {
    const name = `row ${row}, column ${column}, ${content}`;
    await expect(this.cell(row, column)).toHaveAttribute("aria-label", name);
  }

  /** The digits drawn on the board, with "." for an empty cell. */
  digits(): Promise<string> {
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector(".cell-digit")?.textContent ?? ".").join(""),
    );
  }

  async expectDigits(digits: string): Promise<void> {
    await expect.poll(() => this.digits(), { intervals: [20, 50, 100] }).toBe(digits);
  }

  /** Types the solution into every empty cell. */
  async solve(puzzle: Puzzle): Promise<void> {
    for (const { row, column, digit } of puzzle.blanks) await this.type(row, column, `${digit}`);
    await expect(this.coach).toContainText("Solved!");
  }

  /** Runs axe on the page as it stands: every rule, and when thorough the contrast of each theme. */
  async expectAccessible(where: string, { everyTheme = thorough } = {}): Promise<void> {
    const [first, ...others] = themes;
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    expect.soft(await this.page.evaluate(violations, false), where).toEqual([]);
    if (!everyTheme) return;
    for (const theme of others) {
      await this.follow(theme);
      expect
        .soft(await this.page.evaluate(violations, true), `${where}, ${theme.name}`)
        .toEqual([]);
    }
    await this.follow(first);
  }

  /** Sets the system's theme, and waits for the page to follow. */
  async follow({ colorScheme, contrast }: Theme): Promise<void> {
    await this.page.emulateMedia({ colorScheme, contrast });
    await this.page.waitForFunction(
      (wanted) => {
        const { dataset } = document.documentElement;
        return `${"dark" in dataset} ${"contrast" in dataset}` === wanted;
      },
      `${colorScheme === "dark"} ${contrast === "more"}`,
    );
  }
}

/** What axe finds. Runs in the page. A dialog makes all else inert, so its colours alone count. */
async function violations(contrastOnly: boolean): Promise<string[]> {
  const { run } = (window as unknown as { axe: typeof axe }).axe;
  const results = await run((contrastOnly && document.querySelector("dialog")) || document, {
    resultTypes: ["violations"],
    ...(contrastOnly && { runOnly: ["color-contrast"] }),
  });
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
