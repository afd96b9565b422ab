import type { Page } from "@playwright/test";
import { expectNothingClipped, smallPhone } from "./support/clipping";
import { expect, test } from "./support/fixtures";
import type { Game } from "./support/game";
import { classic, four } from "./support/puzzles";
import { Visitor } from "./support/tour";
import {
  changeBrowserLanguage,
  expectSaidIn,
  flattened,
  languages,
  textsOf,
  wordsOf,
} from "./support/words";

const root = (page: Page) => page.locator("html");

/** The choice of language is known by its English label, whatever the language. */
const languageList = (game: Game) => game.dialog.getByRole("combobox", { name: /Language/ });

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });
  const words = wordsOf("pl");

  test("a game is played to its end with hints in Polish", async ({ game, page }) => {
    const player = new Visitor(game, words);
    await player.open(four.line);
    await expect(root(page)).toHaveAttribute("lang", "pl");
    await player.cell(1, 4, 4).click();
    await game.key(4).click();
    await expectSaidIn("pl", game.coach.locator(".remark p"));

    for (const _ of four.blanks) {
      const before = await game.digits();
      await player.press("tools.hint");
      await expectSaidIn("pl", game.coach.locator(".hint .lead"));
      await player.press("hint.more.look", "hint.more.name");
      await expectSaidIn("pl", game.coach.locator(".proof .conclusion"));
      await player.press("hint.apply");
      await expect.poll(() => game.digits()).not.toBe(before);
    }
    await game.expectDigits(four.solution);
    await expect(game.coach).toContainText(words("finish.verdict.assisted"));
    await expectSaidIn("pl", game.coach.locator(".finish h3"));
  });

  test("a cause that has no translation is marked as English @once", async ({ game }) => {
    const player = new Visitor(game, words);
    const english = game.dialog.locator(":is(.problem, .item) [lang=en]");
    const cause = /^unknown variant "wavy".*jigsaw$/;
    await player.open(four.line);
    await game.paste(`${classic.line} variant=wavy`);
    await expect(english).toHaveText(cause);
    await player.close();
    await game.paste(`${classic.line}\n${classic.line} variant=wavy`);
    await expect(english).toHaveText(cause);
  });

  test("a choice in Settings outranks the browser, and outlasts a reload @once", async ({
    game,
    page,
  }) => {
    const player = new Visitor(game, words);
    await player.open(four.line);
    await player.press("menu.title", "menu.settings");
    await languageList(game).selectOption({ label: "English" });
    await expect(game.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
    await game.press("Close", "Menu", "Check");
    await expect(game.coach).toContainText("So far, so good");
    await page.reload();
    await game.press("Menu", "Settings");
    await languageList(game).selectOption({ label: "Automatic (Polski)" });
    await expect(root(page)).toHaveAttribute("lang", "pl");
  });
});

test.describe("on a small German phone", () => {
  test.use({ ...smallPhone, locale: "de" });

  test("Simple's menu needs no scrolling, and a checkpoint has room to be read @once", async ({
    game,
  }) => {
    const player = new Visitor(game, wordsOf("de"));
    await player.open(classic.line);
    await player.choose("settings.pages.general", "settings.presets.simple");
    await player.press("menu.title");
    const hidden = (body: Element) => body.scrollHeight - body.clientHeight;
    await expect.poll(() => game.dialog.locator(".dialog-body").evaluate(hidden)).toBe(0);
    await player.press("menu.more", "menu.checkpoints", "checkpoints.set");
    await player.press("menu.title", "menu.more", "menu.checkpoints");
    const line = await game.dialog.locator(".list .item").boundingBox();
    expect(line?.width).toBeGreaterThan(250);
  });

  test("in the Simple style a refused name is brought into view @once", async ({ game, page }) => {
    const player = new Visitor(game, wordsOf("de"), (where) => expectNothingClipped(page, where));
    await player.open(classic.line);
    await player.choose("settings.pages.general", "settings.presets.simple");
    await player.readHint("a Simple hint");
    await player.press("menu.title", "menu.settings", "players.add");
    const names = game.dialog.getByRole("textbox");
    await names.first().fill("Ann");
    await names.last().fill("Ann");
    await player.press("players.addAction");
    await expect(game.dialog.locator(".problem")).toBeInViewport({ ratio: 0.9 });
  });
});

test("the first of the browser's languages that we have is used @once", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "languages", { value: ["fi-FI", "sv-FI", "en"] });
  });
  await game.open();
  await expect(root(page)).toHaveAttribute("lang", "sv");
});

test("a change of language rewords the rules and the hint on show, and costs nothing @server", async ({
  game,
  page,
}) => {
  const english = new Visitor(game, wordsOf("en"));
  await english.open(`${classic.line} thermo=r1c3r1c2`);
  await game.type(1, 2, "3");
  await english.readHint("a hint");
  await game.press("Menu", "Settings");
  await languageList(game).selectOption({ label: "Français" });

  const french = new Visitor(game, wordsOf("fr"));
  await expect(root(page)).toHaveAttribute("lang", "fr");
  await expect(languageList(game)).toHaveValue("fr");
  await french.close();
  await expectSaidIn("fr", game.coach.locator(".proof .conclusion"));
  await game.expectDigits(classic.givens.replace("4.", "43"));
  await french.press("hint.apply", "rules.title");
  await expectSaidIn("fr", game.dialog.locator(".rule-list li p span").last());
  const reply = await page.waitForResponse((response) => response.url().endsWith("/api"));
  expect((await reply.json()).state.game.score.hints).toBe(1);
});

test("an open lesson follows the browser's language, on the same example @once", async ({
  game,
  page,
}) => {
  const player = new Visitor(game, wordsOf("en"));
  await player.open(four.line);
  await player.press("menu.title", "learn.lessons");
  await game.dialog.locator(".family .item").first().click();
  await expect(page.getByRole("heading", { name: "Full house" })).toBeVisible();
  const example = await game.digits();
  await changeBrowserLanguage(page, "de");
  await expect(page.getByRole("heading", { name: "Letztes freies Feld" })).toBeVisible();
  await game.expectDigits(example);
});

test("a walkthrough and a list of steps follow it too, keep their place, and cost no more @server", async ({
  game,
  page,
}) => {
  const english = new Visitor(game, wordsOf("en"));
  await english.open(four.line);
  await english.press(
    "menu.title",
    "walkthrough.title",
    "walkthrough.confirm.action",
    "learn.next",
  );
  await changeBrowserLanguage(page, "pl");
  await expectSaidIn("pl", game.coach.locator(".conclusion"));
  await expect(page.getByRole("slider")).toHaveValue("1");

  await new Visitor(game, wordsOf("pl")).press(
    "common.back",
    "menu.title",
    "steps.title",
    "learn.next",
  );
  await changeBrowserLanguage(page, "fr");
  const second = game.coach.locator(".step-list .item").nth(1);
  await expectSaidIn("fr", second);
  await expect(second).toHaveAttribute("aria-expanded", "true");
  const reply = page.waitForResponse((response) => response.url().endsWith("/api"));
  await page.goBack();
  expect((await (await reply).json()).state.game.score.hints).toBe(2);
});

test("Back and Previous, which share a screen, differ in every language @once", () => {
  const alike = languages.filter((tag) => {
    const words = wordsOf(tag);
    return words("common.back") === words("learn.previous");
  });
  expect(alike).toEqual([]);
});

test("a variant's high scores are found under its title in any language @long", async ({
  game,
}) => {
  const player = new Visitor(game, wordsOf("en"));
  await player.open(`${four.line} thermo=r1c4r1c3`);
  await game.solve(four);
  await game.press("Save", "Close", "Menu", "Settings");
  await languageList(game).selectOption({ label: "Polski" });
  const pole = new Visitor(game, wordsOf("pl"));
  await pole.press("common.close", "menu.title", "menu.highScores");
  await expect(game.dialog.locator("tbody tr")).toHaveCount(1);
  await expect(game.dialog.locator("option:checked").last()).toHaveText(
    await game.title.locator("p").innerText(),
  );
});

test("the page's font has every letter of every language @once", async ({ game, page }) => {
  const texts = languages.flatMap((tag) => flattened(textsOf(tag)).map(([, text]) => text));
  const both = texts.join("") + texts.join("").toUpperCase();
  const letters = [...new Set(both.match(/[\p{L}\p{P}]/gu))].join("");
  await game.open();
  await page.evaluate(async (text) => {
    const sample = Object.assign(document.createElement("p"), { id: "sample", textContent: text });
    document.body.append(sample);
    await document.fonts.load(getComputedStyle(sample).font, text);
    await new Promise(requestAnimationFrame);
  }, letters);
  const tools = await page.context().newCDPSession(page);
  await tools.send("DOM.enable");
  await tools.send("CSS.enable");
  const { root } = await tools.send("DOM.getDocument");
  const sample = await tools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#sample",
  });
  const { fonts } = await tools.send("CSS.getPlatformFontsForNode", sample);
  expect(
    fonts.map(({ isCustomFont }) => isCustomFont),
    JSON.stringify(fonts),
  ).not.toContain(false);
  expect(fonts).not.toEqual([]);
});
