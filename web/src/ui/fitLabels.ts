// The rows around the board have fixed sizes, so that the board never moves. Where a language's
// labels are too long for one, they are made smaller, which CSS alone cannot work out.

const rows = ".stage-head, .stage-tools, .stage-keypad, .hint-buttons";
/** What must lie within its row, and hold its own text. A setter's title may be of any length. */
const parts = "button, .title > :not(.own-title), .figures";

/**
 * What is tried, in turn. The styles multiply a label's size by --fit, and leave out what a row
 * can do without where it has data-cramped.
 */
const attempts = [
  ...[1, 0.95, 0.9, 0.85].map((fit) => ({ fit, cramped: false })),
  ...[1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6].map((fit) => ({ fit, cramped: true })),
];

function overflows(row: HTMLElement): boolean {
  const room = row.getBoundingClientRect();
  const isHead = row.matches(".stage-head");
  return [...row.querySelectorAll(parts)].some((part) => {
    const { left, right, bottom, width } = part.getBoundingClientRect();
    if (width <= 1) return false; // It is hidden.
    const isBeside = left < room.left - 1 || right > room.right + 1;
    const isBelow = isHead && bottom > room.bottom + 1;
    // A column of keys stands outside its row on purpose.
    const isOutside = !part.matches(".key") && (isBeside || isBelow);
    return isOutside || part.scrollWidth > part.clientWidth;
  });
}

/** What each row's fit was worked out for. */
const fitted = new WeakMap<HTMLElement, string>();

function fit(row: HTMLElement): void {
  const { fontSize } = getComputedStyle(row);
  // One figure is as wide as another, so the clock's ticking changes nothing.
  const text = row.textContent?.replace(/\d/g, "0");
  const situation = [text, fontSize, row.clientWidth, innerHeight, document.fonts.status].join();
  if (fitted.get(row) === situation) return;
  fitted.set(row, situation);
  for (const { fit, cramped } of attempts) {
    row.style.setProperty("--fit", String(fit));
    row.toggleAttribute("data-cramped", cramped);
    if (!overflows(row)) return;
  }
}

/** Fits the labels of every row, from now on, before each frame in which they may have changed. */
export function fitLabels(): void {
  let frame = 0;
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => document.querySelectorAll<HTMLElement>(rows).forEach(fit));
  };
  new MutationObserver(fitSoon).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-large"],
  });
  addEventListener("resize", fitSoon);
  document.fonts.addEventListener("loadingdone", fitSoon);
}
