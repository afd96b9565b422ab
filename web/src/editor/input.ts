// What a press, a digit or another key does, by the tool in hand.

import { focusBoard } from "../board/Board";
import type { Point } from "../board/geometry";
import { digitKey, historyKey, isModifier, keyName, movedTo } from "../board/keys";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { cellsOf, draft, edits, selection, setDigit, setRegion } from "./draft";
import { eraseFigure, takesDigits, takesNumber, typeDigit, typeFigure } from "./entries";
import { wayTo } from "./figures";
import {
  anchor,
  held,
  heldRule,
  hold,
  isForRules,
  mode,
  release,
  remove,
  setMode,
  tool,
  travel,
} from "./hand";
import { find, type Pen, press } from "./presses";
import { openRules, pickAmong } from "./RulesDialog";
import { Stroke } from "./stroke";

export function penInHand(): Pen | undefined {
  const size = draft.peek()?.size;
  return size && tool.value ? { tool: tool.value, size } : undefined;
}

/** A cell was pressed with a tool for rules. */
export function pressCell(cell: number, point?: Point): void {
  const pen = penInHand();
  if (pen) press(pen, cell, point);
  else if (mode.peek() === "pick") pickAmong(cell);
}

/** With no rule in hand, takes up the one of the tool's kind under the cursor. */
function holdSome(): boolean {
  const pen = penInHand();
  const cursor = selection.cursor.peek();
  if (pen && !held.peek()) hold(find(pen, (rule) => cellsOf(rule).includes(cursor)));
  return !!held.peek();
}

function removeSome(): void {
  if (holdSome()) remove(held.peek()?.index ?? -1);
}

export function writeFigure(figure: number): void {
  if (holdSome()) typeFigure(figure);
  else announce(t("editor.drawFirst"));
}

/** Writes a digit of the grid; 0 erases. It is a given unless the tool has a use for it. */
export function write(digit: number): void {
  const cells = selection.cells.peek();
  const pen = penInHand();
  if (pen && takesDigits(pen.tool)) {
    if (!holdSome()) announce(t("editor.drawFirst"));
    else if (digit > 0 || heldRule.peek()?.digits?.length) typeDigit(pen.tool, digit);
    else removeSome();
  } else if (pen && digit === 0 && holdSome()) removeSome();
  else if (cells.length === 0) return;
  else if (mode.peek() === "regions" && draft.peek()?.jigsaw) setRegion(cells, digit);
  else setDigit(selection.cursor.peek(), digit);
}

/** Hears the keys that `write` does not, and returns whether it has used one. */
export function onKey(event: KeyboardEvent): boolean {
  const history = historyKey(event);
  if (history) {
    stroke = undefined;
    travel(edits[history])?.();
    return true;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || isModifier(event)) return false;
  if (drawsByArrow(event) || typesNumber(event)) return true;
  if (keyName(event) === "r") {
    openRules();
    return true;
  }
  return isForRules.peek() ? onToolKey(event) : skipsCell(event);
}

/** Among givens, Space goes on to the next cell. */
function skipsCell({ key }: KeyboardEvent): boolean {
  if (key !== " ") return false;
  const cellCount = draft.peek()?.digits.length ?? 1;
  moveTo((selection.cursor.peek() + 1) % cellCount);
  return true;
}

/** Space presses the cursor's cell. Enter and Escape first end the rule in hand. */
function onToolKey({ key, repeat }: KeyboardEvent): boolean {
  if (![" ", "Enter", "Escape"].includes(key)) return false;
  if (repeat) return true;
  const cursor = selection.cursor.peek();
  if (key === " ") {
    moveTo(cursor);
    pressCell(cursor);
  } else if (held.peek() || anchor.peek() !== null) release();
  else if (key === "Escape") setMode("digits");
  else pressCell(cursor);
  return true;
}

function moveTo(cell: number): void {
  selection.select(cell);
  focusBoard();
}

let stroke: Stroke | undefined;

/** Shift and an arrow key draw as a drag does, and stop at the edge. */
function drawsByArrow(event: KeyboardEvent): boolean {
  const pen = penInHand();
  const cursor = selection.cursor.peek();
  const target = pen && event.shiftKey ? movedTo(event, cursor, pen.size) : null;
  if (!pen || target === null) {
    stroke = undefined;
    return false;
  }
  const wraps = event.key.startsWith("Arrow") && wayTo(pen.size, cursor, target).length > 1;
  if (wraps) return true;
  if (stroke?.at !== cursor || stroke.pen.tool !== pen.tool) stroke = new Stroke(pen, cursor);
  stroke.moveTo(target);
  moveTo(target);
  return true;
}

function typesNumber(event: KeyboardEvent): boolean {
  if (!takesNumber(tool.peek())) return false;
  const figure = digitKey(event)?.digit;
  if (figure === undefined && !["Backspace", "Delete"].includes(event.key)) return false;
  if (event.repeat) return true;
  if (figure !== undefined) writeFigure(figure);
  else if (event.key === "Delete" || heldRule.peek()?.value === undefined) removeSome();
  else eraseFigure();
  return true;
}
