// A scanned puzzle while the player checks it. It is kept apart from the editor's own draft.
import { computed } from "@preact/signals";
import { Selection } from "../board/selection";
import type { ScannedGrid } from "../protocol.gen";
import { readLocal, writeLocal } from "../ui/localStore";
import { History } from "./history";
import { Judge } from "./judge";

export const edits = new History<ScannedGrid>(({ digits }) => void judge.ask({ digits }));
export const scanned = edits.present;
export const selection = new Selection();
export const judge = new Judge();

// A phone may drop the page while its camera or another app is in front.
const { digits, entries, doubts, picture } = readLocal<ScannedGrid>("scan");
if (digits && entries && doubts && picture) edits.record({ digits, entries, doubts, picture });
scanned.subscribe((grid) => grid && writeLocal("scan", grid));

/**
 * The cells that the player must look at before play. Handwriting is only marked: it is left out,
 * and the verdict tells whether the puzzle is whole without it.
 */
export const unsettled = computed(() =>
  (scanned.value?.doubts ?? []).flatMap(({ cell, reason }) =>
    reason === "handwritten" ? [] : cell,
  ),
);

/** Takes the player's word for the given that a cell holds; 0 empties it, of an entry too. */
export async function settle(cell: number, digit: number): Promise<void> {
  const grid = scanned.peek();
  if (!grid) return;
  const doubts = grid.doubts.filter((doubt) => doubt.cell !== cell);
  const same = grid.digits[cell] === digit && !grid.entries[cell];
  if (same && doubts.length === grid.doubts.length) return;
  const digits = grid.digits.with(cell, digit);
  edits.record({ ...grid, digits, entries: grid.entries.with(cell, 0), doubts });
  await judge.ask({ digits });
}
