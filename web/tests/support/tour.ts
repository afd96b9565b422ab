// A way through every screen and dialog, in any language. A new one needs a stop here.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Key } from "../../src/text";
import type { Game } from "./game";
import { photograph } from "./pictures";
import { classic, four, jigsaw, noSolution, twoSolutions, windoku } from "./puzzles";
import { crowded, large } from "./variants";
import type { Words } from "./words";

/** What the tour itself types or names, which no catalogue changes. */
export const typed = { name: "Ann", otherName: "Maximiliane", nonsense: "?!" };

/** A player who reads some language. `look` is called at each stop, with its name. */
export class Visitor {
  readonly page: Page;

  constructor(
    readonly game: Game,
    readonly words: Words,
    readonly look: (where: string) => Promise<void> = async () => {},
  ) {
    this.page = game.page;
  }

  button(key: Key): Locator {
    return this.game.button(this.words(key)).last();
  }

  async press(...keys: Key[]): Promise<void> {
    for (const key of keys) await this.button(key).click();
  }

  /** Presses the control that shows a message, whatever else its name holds. */
  async pressText(key: Key): Promise<void> {
    const scope = this.page.locator("dialog, body:not(:has(dialog)) main");
    const controls = scope.locator("button, label");
    await controls
      .filter({ hasText: this.words(key) })
      .first()
      .click();
  }

  cell(row: number, column: number, size = 9): Locator {
    return this.game.cells.nth((row - 1) * size + column - 1);
  }

  /** Loads the page, on a puzzle's line. */
  async open(line: string): Promise<void> {
    await this.page.goto(`${this.game.url}#${encodeURIComponent(line)}`);
    await expect(this.game.cells.first()).toBeFocused();
  }

  async openTab(key: Key): Promise<void> {
    await this.game.dialog.getByRole("tab", { name: this.words(key), exact: true }).click();
  }

  /** Picks options or flips switches on a page of Settings. */
  async choose(tab: Key, ...labels: Key[]): Promise<void> {
    await this.press("menu.title", "menu.settings");
    await this.openTab(tab);
    for (const label of labels) {
      const start = new RegExp(`^${this.words(label).replaceAll("\u00ad", "")}`);
      await this.game.dialog.getByLabel(start).first().click();
    }
    await this.close();
  }

  async close(): Promise<void> {
    await this.game.dialog.locator(".dialog-head button").click();
  }

  /** Stops once something is on show. */
  async stop(where: string, awaited: string | Locator = "dialog"): Promise<void> {
    const locator = typeof awaited === "string" ? this.page.locator(awaited) : awaited;
    await locator.first().waitFor();
    await this.look(where);
  }

  /** Opens a dialog by some buttons, stops there, and closes it. */
  async visit(keys: Key[], awaited = ""): Promise<void> {
    await this.press(...keys);
    await this.stop(keys.at(-1) ?? "", `dialog ${awaited}`);
    await this.close();
  }

  async visitEachTab(name: string): Promise<void> {
    const tabs = this.game.dialog.getByRole("tab");
    await tabs.first().waitFor();
    for (const [i, tab] of (await tabs.all()).entries()) {
      await tab.click();
      await this.look(`${name}, tab ${i + 1}`);
    }
  }

  /** Asks for a hint, and stops at each of its three stages. */
  async readHint(name: string): Promise<void> {
    await this.press("tools.hint");
    await this.stop(`${name}, where`, this.button("hint.more.look"));
    await this.press("hint.more.look");
    await this.stop(`${name}, what`, this.button("hint.more.name"));
    await this.press("hint.more.name");
    await this.stop(`${name}, why`, ".proof");
  }
}

async function game(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.look("first screen");
  await v.choose("settings.pages.general", "settings.presets.standard");
  await v.cell(1, 2).click();
  await v.look("a cell chosen");
  await v.game.key(4).click();
  await v.stop("a refusal", ".remark.bad");
  await v.readHint("a hint");
  await v.press("hint.apply");
  await v.cell(1, 2).click();
  await v.game.key(2).click();
  await v.press("menu.title", "menu.check");
  await v.stop("a check", v.button("menu.makeSolvable"));
  await v.press("play.pause");
  await v.stop("paused", v.button("play.continue"));
  await v.press("play.continue");
  await v.choose("settings.pages.general", "settings.presets.expert");
  await v.cell(1, 4).click();
  await v.page.keyboard.press("v");
  await v.stop("expert tools", ".paint-target");
}

async function variants(v: Visitor): Promise<void> {
  await v.open(`${classic.line} cage=12@r1c4r1c5 cage=8@r1c7r1c8`);
  await v.look("a killer");
  await v.cell(1, 4).click();
  await v.stop("a cage", "button.killer-sums");
  await v.page.locator("button.killer-sums").click();
  await v.stop("combinations");
  await v.close();
  await v.visit(["menu.title", "menu.read"]);
  await v.game.paste(crowded[0]?.line ?? "");
  await expect(v.game.cells).toHaveCount(36);
  await v.look("many rules");
  await v.visit(["rules.title"]);
  await v.game.paste(large(16, 4).line);
  await expect(v.game.cells).toHaveCount(256);
  await v.look("a large grid");
  await v.game.paste(windoku.line);
  await expect(v.game.cells).toHaveCount(81);
  await v.choose("settings.pages.display", "settings.choices.symbols.options.shapes");
  await v.readHint("shapes");
}

async function ending(v: Visitor): Promise<void> {
  await v.open(four.line);
  await v.cell(1, 4, 4).click();
  await v.game.key(4).click();
  for (const { row, column, digit } of four.blanks) {
    await v.cell(row, column, 4).click();
    await v.game.key(digit).click();
  }
  await v.stop("solved", ".finish form");
  await v.page.locator(".finish input").fill(typed.name);
  await v.press("common.save");
  await v.stop("high scores", "dialog table");
  await v.close();
  await v.look("solved and named");
  await v.visit(["review.open"], ".slips li");
  await v.visit(["menu.title", "menu.statistics"], "table");
  await v.press("menu.title", "menu.games");
  await v.openTab("games.tabs.finished");
  await v.stop("my games", "dialog .list li");
  await v.game.dialog.locator(".list .button").first().click();
  await v.stop("deleting a game", v.button("common.cancel"));
}

async function menu(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.visit(["menu.title"]);
  await v.press("menu.title", "menu.checkpoints", "checkpoints.set");
  await v.visit(["menu.title", "menu.checkpoints"], ".list li");
  const plain = ["menu.fillNotes", "menu.restart", "menu.solve", "menu.print"] as const;
  for (const key of plain) await v.visit(["menu.title", key]);
  await v.visit(["menu.title", "menu.share"], "textarea, dialog input");
  await v.visit(["menu.title", "printPuzzles.title"], ".level-choice .option");
  await v.press("menu.title", "menu.help");
  await v.visitEachTab("help");
}

async function settings(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.choose("settings.pages.display", "settings.switches.showClock.label");
  await v.press("menu.title", "menu.settings");
  await v.visitEachTab("settings");
  await v.close();
  await v.choose("settings.pages.general", "settings.presets.simple");
  await v.look("the Simple style");
  await v.press("menu.title");
  await v.stop("the short menu", v.button("menu.more"));
}

async function players(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.press("menu.title", "menu.settings", "players.add");
  await v.stop("adding a player", v.button("players.addAction"));
  const names = v.game.dialog.getByRole("textbox");
  await names.first().fill(typed.name);
  await names.last().fill(typed.name);
  await v.press("players.addAction");
  await v.stop("a name that is taken", "dialog .problem");
  await names.last().fill(typed.otherName);
  await v.press("players.addAction");
  await v.stop("players", "dialog .players");
  for (const key of ["players.renameNamed", "players.removeNamed"] as const) {
    await v.game.press(v.words(key, { name: typed.otherName }));
    await v.stop(key, v.button("common.cancel"));
    await v.press("common.cancel");
  }
  await v.close();
  await v.look("a game among players");
  await v.visit(["menu.title"], ".change-player");
  await v.page.evaluate(() => {
    localStorage.removeItem("ninefold-player");
    sessionStorage.clear();
  });
  await v.page.reload();
  await v.stop("who is playing", ".who-is-playing");
}

async function starting(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.press("menu.newGame");
  await v.stop("new game");
  await v.pressText("recipe.more");
  await v.stop("more rules", ".kind-choice");
  await v.close();
  await v.visit(["menu.newGame", "newGame.collection.label"], ".collection button");
  await v.visit(["menu.newGame", "newGame.byGivens.label"]);
  await v.visit(["menu.title", "menu.open"]);
  const pasted = {
    "no puzzle": typed.nonsense,
    "no solution": noSolution.line,
    "two solutions": twoSolutions.line,
    "a list": `${classic.line}\n${jigsaw.line}`,
  };
  for (const [name, text] of Object.entries(pasted)) {
    await v.game.paste(text);
    await v.stop(`pasting ${name}`, "dialog:not(:has(progress))");
    await v.close();
  }
}

async function learning(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.press("menu.title", "learn.lessons");
  await v.stop("techniques", "dialog .family .item");
  await v.game.dialog.locator(".family .item").nth(1).click();
  await v.stop("a lesson", v.button("learn.practise"));
  await v.press("learn.practise");
  await v.stop("practice", v.button("practice.check"));
  await v.press("practice.check");
  await v.stop("practice, unmarked", ".remark");
  await v.press("practice.clue", "practice.show");
  await v.stop("practice, answered", v.button("practice.next"));
  await v.page.goBack();
  await v.press("menu.title", "walkthrough.title");
  await v.stop("before a walkthrough", v.button("walkthrough.confirm.action"));
  await v.press("walkthrough.confirm.action");
  await v.stop("a walkthrough", ".difficulty");
  await v.page.getByRole("slider").press("End");
  await v.look("a walkthrough's end");
  await v.page.goBack();
  await v.press("menu.title", "steps.title");
  await v.stop("possible steps", v.button("learn.harder"));
}

async function editor(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.press("menu.title", "menu.editor");
  await v.stop("the editor", v.button("editor.paste"));
  await v.visit(["editor.paste"]);
  await v.visit(["editor.grid"]);
  await v.game.paste(jigsaw.line);
  await v.stop("the editor, a jigsaw", v.button("editor.regions"));
  await v.press("editor.regions");
  await v.look("the editor, regions");
  await v.game.paste(crowded[0]?.line ?? "");
  await expect(v.game.cells).toHaveCount(36);
  await v.stop("the editor, a verdict", v.button("editor.play"));
  await v.visit(["editor.more"]);
  await v.visit(["editor.more", "editor.about.heading"]);
  await v.visit(["editor.more", "menu.share"], "textarea, dialog input");
  await v.press("editor.rules");
  await v.visitEachTab("the editor's rules");
  await v.game.dialog.locator(".drawn-rules .item").first().click();
  await v.stop("changing a rule", v.button("editor.redraw"));
  await v.press("editor.redraw");
  await v.stop("drawing a rule", v.button("editor.remove"));
}

async function scanning(v: Visitor): Promise<void> {
  await v.open(classic.line);
  await v.visit(["menu.title", "scan.title"]);
  await v.game.transfer("paste", await photograph(v.page));
  await v.stop("a picture of nothing", "dialog .problem");
  await v.game.transfer("paste", await photograph(v.page, `4.4${classic.givens.slice(3)}`));
  await v.stop("a doubtful cell", v.button("scan.yes"));
}

/** The tour's legs. Each starts with nothing stored. */
export const legs = {
  game,
  variants,
  ending,
  menu,
  settings,
  players,
  starting,
  learning,
  editor,
  scanning,
};
