// The engine numbers cells from 0, row by row.

/** A cell's row and column, from 1, as a player counts them. */
export function placeOf(size: number, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
}
