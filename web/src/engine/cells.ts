// The engine numbers cells from 0, row by row.
import type { Offer } from "../protocol.gen";

/** A cell's row and column, from 1, as a player counts them. */
export function placeOf(size: number, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
}

/** A kind of grid: its rules and its size. */
export type GridKind = Pick<Offer, "variant" | "size">;
