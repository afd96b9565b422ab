// Drawing cell by cell: what one press does with each figure. Space presses the cursor's cell.

import { cellCentre, type Point } from "../board/geometry";
import type { DraftRule, Figure, RuleTool } from "../protocol.gen";
import { cellsOf, draft, replaceRule } from "./draft";
import {
  alignment,
  isCornerOfGrid,
  lineThrough,
  neighbourAt,
  runTo,
  shareAnEdge,
  squareAt,
} from "./figures";
import { addAndHold, anchor, changeHeld, held, heldRule, hold, release, remove } from "./hand";

/** A tool on a grid. */
export interface Pen {
  tool: RuleTool;
  size: number;
}

type Press = (pen: Pen, cell: number, point: Point) => void;

const presses: Record<Figure, Press | undefined> = {
  none: undefined,
  set: pressSet,
  cell: pressMark,
  path: pressPath,
  arrow: pressPath,
  pair: pressPair,
  corner: (pen, _, point) => placeClue(pen, squareAt(pen.size, point)),
  line: pressOutsideClue,
  diagonal: pressOutsideClue,
};

export function press(pen: Pen, cell: number, point = cellCentre(pen.size, cell)): void {
  presses[pen.tool.figure]?.(pen, cell, point);
}

/** The index of the newest rule of the pen's kind that passes a test, or -1. */
export function find({ tool }: Pen, test: (rule: DraftRule) => boolean): number {
  return draft.peek()?.rules.findLastIndex((rule) => rule.rule === tool.rule && test(rule)) ?? -1;
}

export function newRule({ tool }: Pen, cells: number[]): DraftRule {
  return { rule: tool.rule, value: tool.value, cells };
}

/** Takes a cell out of a rule, and removes a rule that has no other. */
function takeOut(index: number, cell: number): void {
  const rule = draft.peek()?.rules[index];
  const cells = rule?.cells.filter((other) => other !== cell) ?? [];
  if (rule && cells.length > 0) replaceRule(index, { ...rule, cells });
  else remove(index);
}

function pressSet(pen: Pen, cell: number): void {
  const { index = -1, open } = held.peek() ?? {};
  const owner = find(pen, ({ cells }) => cells.includes(cell));
  if (open && heldRule.peek()?.cells.includes(cell)) takeOut(index, cell);
  else if (open === "drawn" || (open && owner < 0)) {
    changeHeld((rule) => ({ ...rule, cells: [...rule.cells, cell] }));
  } else if (owner >= 0) hold(owner, "picked");
  else addAndHold(newRule(pen, [cell]), "drawn");
}

function pressMark(pen: Pen, cell: number): void {
  const owner = find(pen, ({ cells }) => cells.includes(cell));
  if (owner < 0) addAndHold(newRule(pen, [cell]));
  else {
    release();
    takeOut(owner, cell);
  }
}

function pressPath(pen: Pen, cell: number): void {
  const tip = held.peek()?.open ? heldRule.peek()?.cells.at(-1) : undefined;
  const start = anchor.peek();
  if (tip === cell) shorten();
  else if (tip !== undefined) lengthen(runTo(pen.size, tip, cell));
  else if (start === cell) release();
  else if (start !== null) startPath(pen, start, runTo(pen.size, start, cell), "drawn");
  else {
    const ending = find(pen, ({ cells }) => cells.at(-1) === cell);
    if (ending >= 0) hold(ending, "picked");
    else anchorAt(cell);
  }
}

function anchorAt(cell: number): void {
  release();
  anchor.value = cell;
}

/** An arrow that starts in another's pill shares the whole of it. */
export function startPath(
  pen: Pen,
  start: number,
  rest: number[],
  open?: "drawn",
  gesture?: object,
): void {
  if (pen.tool.figure !== "arrow") {
    addAndHold(newRule(pen, [start, ...rest]), open, gesture);
    return;
  }
  const fellow = draft.peek()?.rules[find(pen, ({ circle }) => !!circle?.includes(start))];
  const circle = fellow?.circle ?? [start];
  const cells = rest.filter((cell) => !circle.includes(cell));
  if (cells.length > 0) addAndHold({ ...newRule(pen, cells), circle }, open, gesture);
  else anchorAt(rest.at(-1) ?? start);
}

export function lengthen(more: number[], gesture?: object): void {
  changeHeld((rule) => ({ ...rule, cells: [...rule.cells, ...more] }), gesture);
}

/** Takes the tip off the line in hand. A line of two cells becomes its first cell again. */
export function shorten(gesture?: object): void {
  const rule = heldRule.peek();
  if (!rule) return;
  const [start = 0] = cellsOf(rule);
  if (rule.cells.length > (rule.circle?.length ? 1 : 2)) {
    changeHeld(() => ({ ...rule, cells: rule.cells.slice(0, -1) }), gesture);
  } else {
    remove(held.peek()?.index ?? -1, gesture);
    anchorAt(start);
  }
}

/** A press on an edge marks it at once. Otherwise it takes the two cells, one after the other. */
function pressPair(pen: Pen, cell: number, point: Point): void {
  const first = anchor.peek();
  const across = neighbourAt(pen.size, cell, point);
  if (first !== null && shareAnEdge(pen.size, first, cell)) togglePair(pen, [first, cell]);
  else if (across !== undefined) togglePair(pen, [cell, across]);
  else if (first === cell) release();
  else anchorAt(cell);
}

export function findPair(pen: Pen, pair: number[]): number {
  return find(pen, ({ cells }) => pair.every((cell) => cells.includes(cell)));
}

/** A sign that points the other way is turned round. */
export function togglePair(pen: Pen, pair: number[], gesture?: object): void {
  const index = findPair(pen, pair);
  const turns = pen.tool.directed && draft.peek()?.rules[index]?.cells[0] !== pair[0];
  if (index < 0) addAndHold(newRule(pen, pair), undefined, gesture);
  else if (!turns) remove(index);
  else {
    replaceRule(index, newRule(pen, pair), gesture);
    hold(index);
  }
}

/** Two cells give the clue's line and its direction. The diagonal of one cell takes that cell twice. */
function pressOutsideClue(pen: Pen, cell: number): void {
  const { size, tool } = pen;
  const first = anchor.peek();
  if (first === cell && tool.figure === "diagonal" && isCornerOfGrid(size, cell)) {
    placeClue(pen, [cell]);
  } else if (first === cell) release();
  else if (first !== null && alignment(size, first, cell) === tool.figure) {
    placeClue(pen, lineThrough(size, first, cell));
  } else anchorAt(cell);
}

/** Places a clue whose number or digits are typed next, or picks the one that is there. */
export function placeClue(pen: Pen, cells: number[]): void {
  const order = (list: number[]) => (pen.tool.figure === "corner" ? list.toSorted() : list).join();
  const index = find(pen, (rule) => order(rule.cells) === order(cells));
  const { value, digits } = heldRule.peek() ?? {};
  const isEmptyInHand = index === held.peek()?.index && value === undefined && !digits?.length;
  if (index < 0) addAndHold(newRule(pen, cells));
  else if (isEmptyInHand) remove(index);
  else hold(index);
}
