// The sums of the selected cells, as the engine works them out.
import { computed, signal } from "@preact/signals";
import { send, state } from "../engine/client";
import { say } from "../game/feedback";
import { selection } from "../game/input";
import { announce } from "../ui/Announcer";
import type { Answer } from "./wording";
import { wordReading, wordTotal } from "./wording";

export const hasCages = computed(
  () =>
    !!state.value?.game.layout.statements?.some(({ rule }) => rule === "cage" || rule === "sum"),
);

/** Those of the selection. It lags a moment behind, and is null while nothing is selected. */
export const answer = signal<Answer | null>(null);

/** Changes whenever the answer may, and is empty while there is nothing to ask. */
const question = computed(() => {
  const game = state.value?.game;
  const cells = selection.cells.value;
  if (!hasCages.value || !game || game.clock.paused || cells.length === 0) return "";
  return [game.id, game.revision, ...cells].join();
});

async function ask(cells: number[]): Promise<Answer | null> {
  const { sums } = await send({ type: "sums", cells });
  return sums ? { ...sums, count: cells.length } : null;
}

let asking = false;

/** Asks one question at a time, so that a drag or a held arrow key does not hold up the moves. */
async function catchUp(): Promise<void> {
  if (asking) return;
  asking = true;
  let asked = "";
  let latest: Answer | null = null;
  while (asked !== question.peek()) {
    asked = question.peek();
    latest = asked ? await ask(selection.cells.peek()) : null;
  }
  asking = false;
  // Adding a cell to the selection has no other words, whereas a move has its own.
  const counted = answer.peek()?.count;
  if (latest && latest.count > 1 && latest.count !== counted) announce(wordTotal(latest));
  answer.value = latest;
}

// A command must not be sent while the signals that it reads are still changing.
question.subscribe(() => queueMicrotask(catchUp));

/** Reads the sum of the selected cells, and the ways to fill their cage. */
export async function readSums(): Promise<void> {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  const cells = selection.cells.peek();
  const sums = await ask(cells.length > 0 ? cells : [selection.cursor.peek()]);
  if (sums) say(wordReading(sums));
}
