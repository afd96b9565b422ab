// The geometry of a drawn step, as SVG paths in which one unit is one cell.

import { type NotePlaces, noteArea, noteCentre, noteGrid, type Point } from "../board/geometry";
import { at } from "../board/paths";
import type { LinkEnd, LinkMark } from "../protocol.gen";

/** Half the width of the badge around a candidate. */
export const badgeRadius = 0.155;

/** How much smaller badges are where the notes stand closer than on a plain 9x9 board. */
export function badgeScale({ size, marks }: NotePlaces, cell = -1): number {
  // Smaller ones could not be read, so they overlap a little instead.
  const least = size > 9 ? 0.87 : 0.75;
  const { width, height } = noteArea(marks, !!marks?.labelled.includes(cell));
  const { rows, columns } = noteGrid(size);
  const pitch = Math.min(width / columns, height / rows);
  return Math.max(least, Math.min(1, pitch / 0.3));
}

const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

/** The point that lies `length` from `a`, on the way to `b`. */
function towards(a: Point, b: Point, length: number): Point {
  const share = length / distance(a, b);
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The point that lies `length` to one side of `point`, looking from `a` to `b`. */
function aside(point: Point, a: Point, b: Point, length: number): Point {
  const share = length / distance(a, b);
  return { x: point.x + (b.y - a.y) * share, y: point.y - (b.x - a.x) * share };
}

function placesOf(board: NotePlaces, { cells, digit }: LinkEnd): Point[] {
  return cells.map((cell) => noteCentre(board, cell, digit));
}

/** A line through the candidates of a grouped node. */
export function groupLine(board: NotePlaces, group: LinkEnd): string {
  return `M${placesOf(board, group).map(at).join("L")}`;
}

/** A straight line between two candidates' badges. */
export function sightLine(board: NotePlaces, { from, to }: LinkMark): string {
  const radius = badgeRadius * badgeScale(board);
  const [a, b] = [...placesOf(board, from), ...placesOf(board, to)];
  return a && b ? `M${at(towards(a, b, radius))}L${at(towards(b, a, radius))}` : "";
}

/** A link's curve and arrowhead. It bends, or it would run through the notes between its ends. */
export function arrowOf(
  board: NotePlaces,
  { from, to }: LinkMark,
): { curve: string; head: string } {
  const { a, b, length } = placesOf(board, from)
    .flatMap((a) => placesOf(board, to).map((b) => ({ a, b, length: distance(a, b) })))
    .reduce((nearest, pair) => (pair.length < nearest.length ? pair : nearest));
  if (length === 0) return { curve: "", head: "" };

  // Two notes of one cell may touch, and leave room for an arrow only beside them.
  const bend = length < 0.5 ? 0.42 : Math.min(0.12 + length * 0.09, 0.55);
  const middle = towards(a, b, length / 2);
  const { size } = board;
  const onBoard = ({ x, y }: Point) => Math.min(x, y, size - x, size - y) > 0;
  const usual = aside(middle, a, b, bend);
  const control = onBoard(usual) ? usual : aside(middle, a, b, -bend);

  const radius = badgeRadius * badgeScale(board);
  const headLength = length < 0.5 ? 0.1 : 0.15;
  const tip = towards(b, control, radius);
  const neck = towards(b, control, radius + headLength);
  const [left, right] = [1, -1].map((way) => at(aside(neck, control, b, way * headLength * 0.45)));
  return {
    curve: `M${at(towards(a, control, radius))}Q${at(control)} ${at(neck)}`,
    head: `M${at(tip)}L${left}L${right}z`,
  };
}
