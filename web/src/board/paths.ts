// SVG paths on the board, in which one unit is one cell.
import { cellCentre, type Point } from "./geometry";

/** A point, as a path has it. */
export const at = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`;

/**
 * The outline of any set of cells, drawn `inset` within their border so that the board's own lines
 * stay in view: each side that has no cell of the set beyond it.
 */
export function borderOf(size: number, cells: number[], inset: number): string {
  const places = cells.map((cell) => cellCentre(size, cell));
  const holds = (x: number, y: number) => places.some((place) => place.x === x && place.y === y);
  const side = ({ x, y }: Point, [outX, outY]: Direction) => {
    if (holds(x + outX, y + outY)) return "";
    const end = ([alongX, alongY]: Direction) => {
      const goesOn = holds(x + alongX, y + alongY);
      const turnsOut = goesOn && holds(x + alongX + outX, y + alongY + outY);
      const reach = 0.5 + (turnsOut ? inset : goesOn ? 0 : -inset);
      const out = 0.5 - inset;
      return at({ x: x + alongX * reach + outX * out, y: y + alongY * reach + outY * out });
    };
    return `M${end([outY, outX])}L${end([-outY, -outX])}`;
  };
  return places.flatMap((place) => directions.map((out) => side(place, out))).join("");
}

type Direction = [x: number, y: number];
const directions: Direction[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
