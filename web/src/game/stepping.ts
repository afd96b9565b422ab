import { signal } from "@preact/signals";
import { send, state, waiting } from "../engine/client";
import type { GameView } from "../protocol.gen";
import { remark, report } from "./feedback";

/**
 * A run of mouse steps on one cell. It stays in the page until it ends, and is then one move, so
 * the digits passed on the way are never judged. It is drawn until that move is answered.
 */
export const run = signal<{ cell: number; digit: number; ended?: boolean } | null>(null);

/** On the last empty cell nothing else is left to do, so a short rest ends the run. */
const lastRest = 900;
let restTimer = 0;

const buttons = { left: 0, middle: 1, right: 2 };

/** Steps a cell up with the left button and down with the right; the middle one empties it. */
export function step(game: GameView, cell: number, button: number): void {
  const { digit: entered = 0, steps = [] } = game.cells[cell] ?? {};
  if (run.peek()?.cell !== cell) endRun();
  const from = run.peek()?.cell === cell ? (run.peek()?.digit ?? 0) : entered;
  const higher = steps.find((digit) => digit > from);
  const lower = steps.findLast((digit) => digit < (from || Infinity));
  const digit = { [buttons.left]: higher, [buttons.right]: lower }[button] ?? 0;
  run.value = { cell, digit };
  remark.value = null;

  clearTimeout(restTimer);
  if (button === buttons.middle) endRun();
  else restTimer = window.setTimeout(endRunIfLast, lastRest);
}

function endRunIfLast(): void {
  const game = state.peek()?.game;
  const current = run.peek();
  if (!game || !current) return;
  const isLast = game.cells.every(({ digit }, cell) => digit || cell === current.cell);
  if (isLast && game.remaining[current.digit - 1]) endRun();
  // The move before may be what makes this cell the last.
  else if (waiting.peek() > 0) restTimer = window.setTimeout(endRunIfLast, lastRest);
}

/** Whether a run is under way on one of these cells. */
export function isStepping(cells: number[]): boolean {
  const current = run.peek();
  return !!current && !current.ended && cells.includes(current.cell);
}

/** Gives up the run with nothing entered, and returns whether there was one. */
export function dropRun(): boolean {
  const underWay = !!run.peek() && !run.peek()?.ended;
  if (underWay) run.value = null;
  return underWay;
}

/** Enters the digit that the run has reached, if there is a run. */
export function endRun(deliver = send): void {
  const current = run.peek();
  if (!current || current.ended) return;
  const ended = { ...current, ended: true };
  run.value = ended;
  void deliver({ type: "enter", cells: [ended.cell], digit: ended.digit, stepped: true }).then(
    (reply) => {
      if (run.peek() === ended) run.value = null;
      report(reply);
    },
  );
}
