import type { BriefView } from "../protocol.gen";
import { cellCentre, type Point } from "./geometry";
import { at, borderOf } from "./paths";

interface ThumbnailProps {
  puzzle: string;
  size: number;
  brief?: BriefView;
}

/** The pattern of a puzzle line's givens and rules, by which a puzzle can be known again in a list. */
export function Thumbnail({ puzzle, size, brief }: ThumbnailProps) {
  const squares = [...puzzle.slice(0, size * size)].map((mark, cell) =>
    mark === "." ? "" : `M${at(cellCentre(size, cell))}m-.4 -.4h.8v.8h-.8z`,
  );
  const { areas = [], lines = [], dots = [] } = brief ?? {};
  const line = (cells: number[]) => `M${cells.map((cell) => at(cellCentre(size, cell))).join("L")}`;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={squares.join("")} />
      <path class="areas" d={areas.map((cells) => borderOf(size, cells, 0)).join("")} />
      <path class="lines" d={lines.map(line).join("")} />
      <path class="dots" d={dots.map((cells) => `M${at(middle(size, cells))}h0`).join("")} />
    </svg>
  );
}

/** The point in the middle of some cells. */
function middle(size: number, cells: number[]): Point {
  const centres = cells.map((cell) => cellCentre(size, cell));
  const mean = (axis: keyof Point) =>
    centres.reduce((sum, point) => sum + point[axis], 0) / cells.length;
  return { x: mean("x"), y: mean("y") };
}
