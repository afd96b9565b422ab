// The geometry of what a setter draws. Which rule takes which figure, the engine says.

import type { Point } from "../board/geometry";
import type { DraftRule } from "../protocol.gen";

/** A move to a cell that touches, by an edge or a corner: each part is -1, 0 or 1. */
export interface Step {
  rows: number;
  columns: number;
}

const rowOf = (size: number, cell: number) => Math.floor(cell / size);

function moved(size: number, cell: number, { rows, columns }: Step): number | undefined {
  const row = rowOf(size, cell) + rows;
  const column = (cell % size) + columns;
  const inside = row >= 0 && row < size && column >= 0 && column < size;
  return inside ? row * size + column : undefined;
}

function offset(size: number, from: number, to: number): Step {
  return { rows: rowOf(size, to) - rowOf(size, from), columns: (to % size) - (from % size) };
}

function stepTowards(size: number, from: number, to: number): Step {
  const { rows, columns } = offset(size, from, to);
  return { rows: Math.sign(rows), columns: Math.sign(columns) };
}

/** How two different cells lie: in one row or column, on one diagonal, or neither. */
export function alignment(size: number, a: number, b: number): "line" | "diagonal" | undefined {
  const { rows, columns } = offset(size, a, b);
  if (rows === 0 || columns === 0) return "line";
  return Math.abs(rows) === Math.abs(columns) ? "diagonal" : undefined;
}

export function shareAnEdge(size: number, a: number, b: number): boolean {
  const { rows, columns } = offset(size, a, b);
  return Math.abs(rows) + Math.abs(columns) === 1;
}

/** The cells after `from` on the shortest way to `to`, each touching the last. */
export function wayTo(size: number, from: number, to: number): number[] {
  const next = from === to ? undefined : moved(size, from, stepTowards(size, from, to));
  return next === undefined ? [] : [next, ...wayTo(size, next, to)];
}

/** What a press adds to a line: the whole run if it is straight or diagonal, and else a jump. */
export function runTo(size: number, from: number, to: number): number[] {
  return alignment(size, from, to) ? wayTo(size, from, to) : [to];
}

function ray(size: number, cell: number | undefined, step: Step): number[] {
  return cell === undefined ? [] : [cell, ...ray(size, moved(size, cell, step), step)];
}

/** The cells from edge to edge, through two that are aligned, in that direction. */
export function lineThrough(size: number, first: number, second: number): number[] {
  const start = ray(size, first, stepTowards(size, second, first)).at(-1);
  return ray(size, start, stepTowards(size, first, second));
}

export function isCornerOfGrid(size: number, cell: number): boolean {
  return [0, size - 1, size * (size - 1), size * size - 1].includes(cell);
}

/** A place for a clue outside the grid. */
export interface Slot {
  at: Point;
  step: Step;
  cells: number[];
}

/** Every such place, for rows and columns or for diagonals. Two diagonals share the room of one cell. */
export function slotsOf(size: number, figure: "line" | "diagonal"): Slot[] {
  const slots: Slot[] = [];
  const signs = [-1, 0, 1];
  const steps = signs.flatMap((rows) => signs.map((columns) => ({ rows, columns })));
  for (const step of steps) {
    if (Math.abs(step.rows) + Math.abs(step.columns) !== (figure === "line" ? 1 : 2)) continue;
    const back = { rows: -step.rows, columns: -step.columns };
    const reach = figure === "line" ? 1 : 0.78;
    for (let cell = 0; cell < size * size; cell++) {
      if (moved(size, cell, back) !== undefined) continue;
      const x = (cell % size) + 0.5 + back.columns * reach;
      const y = rowOf(size, cell) + 0.5 + back.rows * reach;
      slots.push({ at: { x, y }, step, cells: ray(size, cell, step) });
    }
  }
  return slots;
}

export function nearestSlot(slots: Slot[], { x, y }: Point): Slot | undefined {
  const distance = ({ at }: Slot) => Math.hypot(at.x - x, at.y - y);
  const [nearest] = slots.toSorted((a, b) => distance(a) - distance(b));
  return nearest && distance(nearest) < 0.75 ? nearest : undefined;
}

/** The cell across the edge that a point is close to. */
export function neighbourAt(size: number, cell: number, { x, y }: Point): number | undefined {
  const closeFromMiddle = 0.3;
  const across = (x % 1) - 0.5;
  const down = (y % 1) - 0.5;
  if (Math.max(Math.abs(across), Math.abs(down)) < closeFromMiddle) return undefined;
  const sideways = Math.abs(across) > Math.abs(down);
  const step = { rows: sideways ? 0 : Math.sign(down), columns: sideways ? Math.sign(across) : 0 };
  return moved(size, cell, step);
}

/** The four cells round the corner nearest to a point. From a cell's middle, that is its bottom right. */
export function squareAt(size: number, { x, y }: Point): number[] {
  const bias = 0.15;
  const before = (position: number) =>
    Math.min(Math.max(Math.round(position + bias), 1), size - 1) - 1;
  const first = before(y) * size + before(x);
  return [first, first + 1, first + size, first + size + 1];
}

/** An arrow's cells in the order in which it was drawn: the circle ends where the shaft leaves it. */
function pathOf(size: number, { circle = [], cells }: DraftRule): number[] {
  const [shaft = 0] = cells;
  const distance = (cell = 0) => Math.hypot(...Object.values(offset(size, cell, shaft)));
  const leavesAtStart = distance(circle[0]) < distance(circle.at(-1));
  return [...(leavesAtStart ? circle.toReversed() : circle), ...cells];
}

/** Makes a circle of the first cells of an arrow. A pill is read from the left, or from the top. */
export function withCircle(size: number, arrow: DraftRule, length: number): DraftRule {
  const path = pathOf(size, arrow);
  return {
    ...arrow,
    circle: path.slice(0, length).sort((a, b) => a - b),
    cells: path.slice(length),
  };
}

export function reversed(size: number, rule: DraftRule): DraftRule {
  const { circle = [] } = rule;
  const turned = { ...rule, circle: undefined, cells: pathOf(size, rule).toReversed() };
  return circle.length > 0 ? withCircle(size, turned, circle.length) : turned;
}
