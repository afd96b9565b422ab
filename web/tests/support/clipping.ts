import { expect, type Page } from "@playwright/test";

/** The narrowest phone that the page is made for. */
export const smallPhone = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** The texts that are cut off, or that run out of their control. Runs in the page. */
function clippedTexts(): string[] {
  const slack = 1.5;
  const controls = "button, .option, summary, th, td, kbd, .facts > div, .stage-head, .card";
  // The board has no words, and a cage's combinations are counted beside the few that fit.
  // A name or a title that someone has typed ends in an ellipsis if it must.
  const exempt = "svg, option, textarea, .board, .killer-ways, .playing-name, .own-title";
  const faults = new Set<string>();

  function faultOf(element: Element, line: DOMRect): string | undefined {
    let fault =
      line.left < -slack || line.right > innerWidth + slack ? "off the screen" : undefined;
    // A line's box is higher than its letters.
    const leading = line.height / 5;
    let scrolls = false;
    for (let outer: Element | null = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.clipPath === "inset(50%)") return undefined;
      if (style.overflowX === "visible" && !outer.matches(controls)) continue;
      scrolls ||= style.overflowY === "auto";
      const box = outer.getBoundingClientRect();
      const name = outer.className || outer.localName;
      const beside = line.left < box.left - slack || line.right > box.right + slack;
      const beyond =
        line.top + leading < box.top - slack || line.bottom - leading > box.bottom + slack;
      if (beside) fault ??= `too wide for "${name}"`;
      if (beyond && !scrolls) fault ??= `too high for "${name}"`;
    }
    return fault;
  }

  const scope = document.querySelector("dialog") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const text = node.textContent?.trim();
    if (!text || !element?.checkVisibility() || element.closest(exempt)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const lines = range.getClientRects();
    const isNumber = /^\d+([\u00a0\u202f.,:]\d+)*$/.test(text);
    if (isNumber && lines.length > 1) faults.add(`${text}: a number on two lines`);
    for (const line of lines) {
      const fault = faultOf(element, line);
      if (fault) faults.add(`${text}: ${fault}`);
    }
  }

  for (const count of scope.querySelectorAll<HTMLElement>(".key-count")) {
    const room = count.parentElement?.clientWidth ?? 0;
    if (count.offsetWidth > room + slack)
      faults.add(`${count.dataset.count}: too wide for its key`);
    const lineHeight = Number.parseFloat(getComputedStyle(count).lineHeight);
    if (count.offsetHeight > lineHeight + slack) faults.add(`${count.dataset.count}: on two lines`);
  }

  const narrowestInput = 72;
  for (const input of scope.querySelectorAll<HTMLElement>(".inline-form input")) {
    if (input.checkVisibility() && input.offsetWidth < narrowestInput)
      faults.add("no room to type");
  }

  // The text of a field is not in the document, so it is measured apart.
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of scope.querySelectorAll("select, input[placeholder]")) {
    const isList = field instanceof HTMLSelectElement;
    const text =
      (isList ? field.selectedOptions[0]?.text : field.getAttribute("placeholder")) ?? "";
    const { fontSize, fontFamily, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(field);
    if (!pen || !field.checkVisibility() || (isList && whiteSpace === "normal")) continue;
    pen.font = `${fontSize} ${fontFamily}`;
    const arrow = isList ? 20 : 0;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    const room = field.clientWidth - padding - arrow;
    if (pen.measureText(text).width > room + slack) faults.add(`${text}: too wide for its field`);
  }
  return [...faults];
}

/** Looks for clipped text. With $NINEFOLD_PICTURES, it leaves a screenshot in that folder. */
export async function expectNothingClipped(page: Page, where: string): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // What is fitted to its room has been by the frame after next.
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
  const faults = await page.evaluate(clippedTexts);
  expect.soft(faults.map((fault) => `${where}: ${fault}`)).toEqual([]);
  const folder = process.env.NINEFOLD_PICTURES;
  if (!folder) return;
  const language = await page.locator("html").getAttribute("lang");
  const name = `${language} ${page.viewportSize()?.width} ${where}`.replace(/\W+/g, "-");
  await page.screenshot({ path: `${folder}/${name}.png` });
}

/** Does so in both sizes of print. Upright on a phone, the setting does no more than set this attribute. */
export async function expectNothingClippedInAnyPrint(page: Page, where: string): Promise<void> {
  const enlarge = (on: boolean) =>
    page.locator("html").evaluate((root, on) => root.toggleAttribute("data-large", on), on);
  await expectNothingClipped(page, where);
  await enlarge(true);
  await expectNothingClipped(page, `${where}, large print`);
  await enlarge(false);
}
