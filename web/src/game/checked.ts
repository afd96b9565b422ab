// What Check has found. The player has paid for it, so it stays on the board while it is true.
import { computed, signal } from "@preact/signals";
import { state } from "../engine/client";
import type { GameView } from "../protocol.gen";
import { readLocal, writeLocal } from "../ui/localStore";

/** The game's id, its digits at the time (0 for none), and the cells found wrong. */
const lastCheck = signal(readLocal<{ game: string; digits: number[]; wrong: number[] }>("check"));

export function rememberCheck(game: GameView, wrong: number[]): void {
  lastCheck.value = { game: game.id, digits: game.cells.map(({ digit = 0 }) => digit), wrong };
  writeLocal("check", lastCheck.value);
}

/** The cells that still hold an entry which the last Check called wrong. */
export const foundWrong = computed(() => {
  const now = state.value?.game;
  const { game, digits = [], wrong = [] } = lastCheck.value;
  if (!now || now.id !== game) return [];
  const stands = (cell: number) => now.cells[cell]?.digit === digits[cell];
  // With several solutions, an entry may be wrong only beside the others that stood then.
  if (now.manySolutions && digits.some((digit, cell) => digit && !stands(cell))) return [];
  return wrong.filter(stands);
});
