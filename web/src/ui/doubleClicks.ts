// Many people double-click or double-tap everything. The second press must not take back what the
// first did, nor land on whatever the first has brought under the pointer. So no control hears it,
// unless it asks to with one of two attributes:
//
//   data-repeats         A button that is pressed in a row on purpose, such as Undo. Two presses still
//                        act once. A third shows that they are meant, and then every one counts.
//   data-counts-presses  What lies within hears further presses on itself, and asks pressCount().
//
// A mouse tells a double click at mousedown, and not yet at pointerdown: act on mousedown or click.

/** Quick presses in one place. */
interface Burst {
  count: number;
  /** The kind of pointer, and its button. */
  pointer: string;
  /** What the first press was on, and where that stood. */
  control: Element;
  box: DOMRect;
  x: number;
  y: number;
  beganAt: number;
  liftedAt: number;
}

/** The longest that a finger stays in the air within a double tap, in milliseconds. */
const doubleTapPause = 450;
/** How far it may wander, in pixels. */
const reach = 40;
/** Someone who is still pressing after this many milliseconds means it. */
const longestBurst = 1000;

let burst: Burst | null = null;
let pointerType = "mouse";
/** What becomes of the press under way. With "browser", it can still select a word or drag a slider. */
let heardBy: "page" | "browser" | "nobody" = "page";

/** Which press of its burst the one under way is: 2 for the second half of a double click. */
export function pressCount(): number {
  return burst?.count ?? 1;
}

/** Makes a double click or a double tap act once, on every control of the page. */
export function guardDoubleClicks(): void {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", onMouseDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("mouseup", withhold, first);
  addEventListener("click", onClick, first);
  addEventListener("dblclick", onDoubleClick, first);
  addEventListener("pointercancel", endBurst, first);
  addEventListener("keydown", onKeyDown, first);
}

/** Taps are timed here, since an iPad does not count them in `detail`. */
function onPointerDown(event: PointerEvent): void {
  pointerType = event.pointerType;
  if (pointerType === "mouse") return;
  judge(event, !!burst && event.timeStamp - burst.liftedAt < doubleTapPause);
  if (heardBy !== "page") event.stopImmediatePropagation();
}

/** Clicks are counted by the system, at the speed that its user has set. */
function onMouseDown(event: MouseEvent): void {
  if (pointerType === "mouse") judge(event, event.detail > 1);
  withhold(event);
}

function onPointerUp(event: PointerEvent): void {
  if (burst) burst.liftedAt = event.timeStamp;
}

function onClick(event: MouseEvent): void {
  const byScript = !event.isTrusted && event.detail === 0;
  if (byScript) return;
  withhold(event);
  // A screen reader's click comes with no press before it.
  heardBy = "page";
}

function onDoubleClick(event: MouseEvent): void {
  if (controlOf(event.target) !== burst?.control) event.stopImmediatePropagation();
}

/** A key between two presses parts them, unless it is only being held, as Ctrl may be. */
function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) endBurst();
}

function endBurst(): void {
  burst = null;
  heardBy = "page";
}

function withhold(event: Event): void {
  if (heardBy !== "page") event.stopImmediatePropagation();
  if (heardBy === "nobody") event.preventDefault();
}

/** Decides who hears a press. `quick` says that it came soon after the one before. */
function judge(event: MouseEvent, quick: boolean): void {
  const { clientX: x, clientY: y, timeStamp } = event;
  const control = controlOf(event.target);
  const pointer = `${pointerType} ${event.button}`;
  heardBy = "page";
  if (!control) return;
  if (!quick || burst?.pointer !== pointer || !continues(burst, control, event)) {
    const box = control.getBoundingClientRect();
    burst = { count: 1, pointer, control, box, x, y, beganAt: timeStamp, liftedAt: timeStamp };
    return;
  }

  burst.count++;
  if (control !== burst.control) heardBy = "nobody";
  else if (control.closest("[data-counts-presses]")) heardBy = "page";
  else if (burst.count > 2 && isRepeating(control)) {
    // The second press was meant after all.
    if (burst.count === 3 && event.button === 0) control.click();
  } else heardBy = isSelectable(event.target as Element) ? "browser" : "nobody";
}

function continues(burst: Burst, control: Element, event: MouseEvent): boolean {
  if (Math.hypot(event.clientX - burst.x, event.clientY - burst.y) > reach) return false;
  // The neighbour of a control that has stayed put, such as the next cell, is a choice of its own.
  if (control !== burst.control && hasStayed(burst)) return false;
  const insists = burst.count > 1 && event.timeStamp - burst.beganAt > longestBurst;
  return !insists || (control === burst.control && isRepeating(control));
}

/** Whether the control that was pressed first is where it was, with nothing over it. */
function hasStayed({ control, box, x, y }: Burst): boolean {
  const uncovered = controlOf(document.elementFromPoint(x, y)) === control;
  return uncovered && JSON.stringify(control.getBoundingClientRect()) === JSON.stringify(box);
}

const controls = "button, a, select, summary, input, textarea, [role=gridcell]";

/** The whole control that an element is part of, or else the element. */
function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest(controls) ?? target;
}

function isRepeating(control: Element): control is HTMLElement {
  return control.matches("[data-repeats]");
}

/** Words, a text field or a slider: what the browser does there on a second press is wanted. */
function isSelectable(target: Element): boolean {
  const field = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=submit])";
  return target.matches(field) || !target.closest(`label, ${controls}`);
}
