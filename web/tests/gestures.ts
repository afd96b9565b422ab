// Presses as a hand makes them. Each double waits for what its first half brings up, yet carries the
// count or the time of a quick one, so a slow machine tries the same thing as a fast one.
import type { CDPSession, Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** A mouse, or a finger. */
export interface Hand {
  /** Begins a gesture of its own. */
  press(place: Point): Promise<void>;
  /** Follows the last press at once. */
  pressAgain(place: Point): Promise<void>;
}

function mouse(page: Page): Hand {
  let clickCount = 0;
  const pressAgain = async ({ x, y }: Point) => {
    clickCount++;
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  const press = (place: Point) => {
    clickCount = 0;
    return pressAgain(place);
  };
  return { press, pressAgain };
}

function finger(screen: CDPSession): Hand {
  let seconds = 0;
  const tap = async (place: Point, at: number) => {
    const send = (type: "touchStart" | "touchEnd", touchPoints: Point[], timestamp: number) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    seconds = at + 0.05;
    await send("touchStart", [place], at);
    await send("touchEnd", [], seconds);
  };
  return {
    press: (place) => tap(place, Math.max(Date.now() / 1000, seconds + 0.6)),
    pressAgain: (place) => tap(place, seconds + 0.15),
  };
}

/** Like an iPad, it leaves the page to tell a double tap: every tap says that it is the first. */
async function uncountedFinger(page: Page): Promise<Hand> {
  await page.addInitScript(() => {
    const detail = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail")?.get;
    Object.defineProperty(UIEvent.prototype, "detail", {
      get() {
        return Math.min(detail?.call(this), 1);
      },
    });
  });
  return finger(await page.context().newCDPSession(page));
}

export const devices = [
  { name: "a mouse", options: {}, handOn: async (page: Page) => mouse(page) },
  {
    name: "a finger",
    options: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    handOn: uncountedFinger,
  },
];

export async function middleOf(element: Locator): Promise<Point> {
  await element.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses twice, a little apart, with time between for `meanwhile` to come true. */
export async function double(hand: Hand, control: Locator, meanwhile?: () => Promise<unknown>) {
  const place = await middleOf(control);
  await hand.press(place);
  await meanwhile?.();
  await hand.pressAgain({ x: place.x + 2, y: place.y + 1 });
}
