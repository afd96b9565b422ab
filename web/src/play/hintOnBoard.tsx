// What the hint on show draws on the board.
import type { ComponentChildren } from "preact";
import type { CellContent } from "../board/Cell";
import { gameAlphabet } from "../engine/alphabet";
import { Drawing, focusOf, underDrawing } from "../explain/Drawing";
import { pointed } from "../explain/pointing";
import type { GameView, Marks } from "../protocol.gen";
import { shown, shownStep } from "./hinting";

function shownMarks(): Marks | undefined {
  if (shown.value?.stage !== "proof") return shownStep.value?.focus;
  return pointed.value.marks ?? shownStep.value?.marks;
}

/**
 * The cells as the board is to show them under the hint. Impossible notes, and what its earlier
 * steps removed, are struck through. Where it speaks of candidates that differ from the player's
 * notes, they take the notes' place, so that the words are true of what is on show.
 */
export function hintCells(cells: CellContent[]): CellContent[] {
  const marks = shownMarks();
  if (!shown.value || !marks) return cells;
  const { hint, index } = shown.value;
  const earlier = hint.steps.slice(0, index).flatMap(({ effect }) => effect.remove ?? []);
  const removed = [...(hint.impossible ?? []), ...earlier];
  const prepared = cells.map((content, cell) => {
    const struck = removed.filter((c) => c.cell === cell).map((c) => c.digit);
    const candidates = concerns(marks, cell) ? hint.candidates?.[cell] : undefined;
    if (!candidates) return { ...content, struck };
    const noted = [...(content.corner ?? []), ...(content.centre ?? [])];
    const crossedOff = shownStep.value?.effect.remove?.filter((c) => c.cell === cell) ?? [];
    const agree =
      noted.every((digit) => candidates.includes(digit) || struck.includes(digit)) &&
      candidates.every(
        (digit) => noted.includes(digit) || crossedOff.some((c) => c.digit === digit),
      );
    return {
      ...content,
      struck,
      candidates,
      ...(!agree && { corner: undefined, centre: undefined }),
    };
  });
  return underDrawing(prepared, marks, gameAlphabet.value);
}

/** Whether a drawing marks a cell. One that marks none is about the whole board. */
function concerns({ houses = [], cells = [], candidates = [] }: Marks, cell: number): boolean {
  const marked = [
    ...houses.flatMap((house) => house.cells),
    ...[...cells, ...candidates].map((mark) => mark.cell),
  ];
  return marked.length === 0 || marked.includes(cell);
}

/** The constraints that the hint is about. */
export function hintRules(): number[] | undefined {
  return shownMarks()?.rules;
}

/** The cell that a zoomed board should show of the hint. */
export function hintFocus(): number | undefined {
  const marks = shownMarks();
  return marks && focusOf(marks);
}

/** The hint's drawing over the board. */
export function hintMarks({ layout }: GameView): ComponentChildren {
  const marks = shownMarks();
  return marks && <Drawing size={layout.size} marks={marks} />;
}
