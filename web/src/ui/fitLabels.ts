// The rows around the board have fixed sizes, so that the board never moves, and a phone has no
// width to spare. Where a language's words are too long for their place, they are made smaller,
// which CSS alone cannot work out. The styles read three things from such a place:
//
//   --fit             multiplies the size of its words
//   data-cramped      leaves out what it can do without
//   data-overflowing  says that no size would do, so its words must break or scroll

interface Place {
  selector: string;
  /** The smallest --fit. */
  least: number;
  overflows(place: HTMLElement): boolean;
  /** If no size would do, it has room to scroll or wrap, and so keeps its full size. */
  grows?: boolean;
}

const places: Place[] = [
  { selector: ".stage-head", least: 0.6, overflows: (row) => isTooNarrow(row) || isTooLow(row) },
  { selector: ".stage-tools, .stage-keypad, .hint-buttons", least: 0.6, overflows: isTooNarrow },
  { selector: ".dialog-head, .choice-options, .table, .facts", least: 0.7, overflows: isTooNarrow },
  { selector: ".stage-zoom", least: 0.75, overflows: isTooNarrow },
  { selector: ".tabs", least: 0.85, overflows: isTooNarrow, grows: true },
  {
    selector:
      ".stage[data-arrangement=below]:not([data-expanded]) .stage-coach > :is(.remark, .guidance, .welcome-brief, .hint)",
    least: 0.75,
    overflows: needsScrolling,
    grows: true,
  },
];

/** What must lie within its place, and hold its own text. */
const parts = "button, .option, h2, th, td, .facts dt, .facts dd, .title > *, .figures";

/** A player's name or a setter's title may be of any length, so it is owed only so many pixels. */
const typedText = { selector: ".own-title, .playing-name", width: 48 };

function partsOf(place: HTMLElement): Element[] {
  // What is left to screen readers is one pixel wide.
  return [...place.querySelectorAll(parts)].filter((part) => part.clientWidth !== 1);
}

function isTooNarrow(place: HTMLElement): boolean {
  const room = (place.matches("table") ? place.parentElement : place)?.getBoundingClientRect();
  return partsOf(place).some((part) => {
    const owed = part.matches(typedText.selector) ? typedText.width : Number.POSITIVE_INFINITY;
    if (part.clientWidth < Math.min(part.scrollWidth, owed)) return true;
    const { left, right, width } = part.getBoundingClientRect();
    // A column of keys stands outside its row on purpose.
    if (!room || width === 0 || part.matches(".key")) return false;
    return left < room.left - 1 || right > room.right + 1;
  });
}

function isTooLow(place: HTMLElement): boolean {
  const { bottom } = place.getBoundingClientRect();
  return partsOf(place).some((part) => part.getBoundingClientRect().bottom > bottom + 1);
}

/** Whether one of the texts is higher than the room for words between the board and the keys. */
function needsScrolling(place: HTMLElement): boolean {
  const room = place.parentElement?.clientHeight ?? 0;
  return [...place.querySelectorAll<HTMLElement>("p, span")].some(
    (text) => text.offsetHeight > room,
  );
}

/** What is tried, in turn: a little smaller, and then doing without. */
const attempts = [
  ...[1, 0.95, 0.9, 0.85].map((size) => ({ size, cramped: false })),
  ...[1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6].map((size) => ({ size, cramped: true })),
];

/** What each place's fit was worked out for. */
const fitted = new WeakMap<HTMLElement, string>();

function fit(element: HTMLElement, place: Place, surroundings: string): void {
  // One figure is as wide as another, so the clock's ticking changes nothing.
  const text = element.textContent?.replace(/\d/g, "0");
  const situation = () =>
    [text, surroundings, element.parentElement?.clientWidth, element.clientHeight].join();
  if (fitted.get(element) === situation()) return;
  shrink(element, place);
  fitted.set(element, situation());
}

function shrink(element: HTMLElement, { least, overflows, grows }: Place): void {
  element.toggleAttribute("data-overflowing", false);
  for (const { size, cramped } of attempts.filter(({ size }) => size >= least)) {
    element.style.setProperty("--fit", String(size));
    element.toggleAttribute("data-cramped", cramped);
    if (!overflows(element)) return;
  }
  element.toggleAttribute("data-overflowing", true);
  if (grows) element.style.setProperty("--fit", "1");
}

function fitAll(): void {
  const { fontSize } = getComputedStyle(document.documentElement);
  const surroundings = [fontSize, innerWidth, innerHeight, document.fonts.status].join();
  for (const place of places) {
    for (const element of document.querySelectorAll<HTMLElement>(place.selector)) {
      fit(element, place, surroundings);
    }
  }
}

/** Fits the words of every place, from now on, before each frame in which they may have changed. */
export function fitLabels(): void {
  let frame = 0;
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fitAll);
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
