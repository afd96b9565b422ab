// What Check has found. The player has paid for it, so it stays on the board while it is true.
import { computed, signal } from "@preact/signals";
import { state } from "../engine/client";
import type { GameView } from "../protocol.gen";

const lastCheck = signal<{ game: GameView; wrong: number[] } | null>(null);

export function rememberCheck(game: GameView, wrong: number[]): void {
  lastCheck.value = { game, wrong };
}

/** The cells that still hold an entry which the last Check called wrong. */
export const foundWrong = computed(() => {
  const now = state.value?.game;
  const check = lastCheck.value;
  if (!now || now.id !== check?.game.id) return [];
  const before = check.game.cells;
  const stands = (cell: number) => now.cells[cell]?.digit === before[cell]?.digit;
  // With several solutions, an entry may be wrong only beside the others that stood then.
  if (now.manySolutions && before.some(({ digit }, cell) => digit && !stands(cell))) return [];
  return check.wrong.filter(stands);
});
