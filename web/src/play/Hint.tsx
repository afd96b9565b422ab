// The hint on show, beside the board and on it.
import type { ComponentChildren } from "preact";
import { focusBoard } from "../board/Board";
import type { CellContent } from "../board/Cell";
import { gameAlphabet } from "../engine/alphabet";
import { Drawing, focusOf, underDrawing } from "../explain/Drawing";
import { Proof } from "../explain/Proof";
import { pointed } from "../explain/pointing";
import { Reminder } from "../explain/Reminder";
import { StepTitle } from "../explain/StepTitle";
import type { Explanation, GameView, Marks } from "../protocol.gen";
import { Words } from "../stage/Words";
import { t } from "../text";
import { Button } from "../ui/Button";
import {
  advance,
  askWhy,
  changesBoard,
  closeHint,
  following,
  type HintStage,
  hintExpanded,
  recall,
  type Shown,
  shown,
  shownStep,
  skipToLast,
  thinking,
} from "./hinting";

function dismiss(): void {
  closeHint();
  focusBoard();
}

export function HintPanel({ size }: { size: number }) {
  const now = shown.value;
  const step = shownStep.value;
  if (thinking.value || !now || !step) {
    return (
      <div class="remark hint-thinking">
        <p>{t("hint.thinking")}</p>
        <Button onClick={dismiss}>{t("common.cancel")}</Button>
      </div>
    );
  }
  const { hint, index, stage } = now;
  const part =
    hint.steps.length > 1
      ? t("hint.part", { number: index + 1, total: hint.steps.length })
      : undefined;
  const stepsLeft = hint.steps.length - 1 - index;
  const wrongCell = stage === "proof" && !now.why ? hint.effect.erase?.[0] : undefined;
  return (
    <div class="hint">
      <Words about={now}>
        {stage !== "look" && <StepTitle step={step} part={part} />}
        <StageWords size={size} stage={stage} step={step} />
        {hint.warning && stage !== "look" && <small>{hint.warning}</small>}
      </Words>
      <div class="hint-buttons">
        <Button look="plain" onClick={dismiss}>
          {t("common.close")}
        </Button>
        {stepsLeft > 1 && hintExpanded.value && (
          <Button aria-label={t("hint.skipInFull")} onClick={skipToLast}>
            {t("hint.skip")}
          </Button>
        )}
        {wrongCell !== undefined && <WhyButton brief cell={wrongCell} />}
        {stage === "proof" && step.ruledOut && (
          <Button aria-label={t("hint.recall")} onClick={() => recall().then(focusBoard)}>
            {t("hint.whyBrief")}
          </Button>
        )}
        {changesBoard(hint) && (
          <Button look="primary" onClick={advance}>
            {nextLabel(now)}
          </Button>
        )}
      </div>
    </div>
  );
}

function StageWords({ size, stage, step }: { size: number; stage: HintStage; step: Explanation }) {
  if (stage === "proof" && step.reasoning.length > 0) return <Proof size={size} step={step} />;
  return stage === "name" ? <Reminder {...step} /> : <p class="lead">{step.look}</p>;
}

function nextLabel(now: Shown): string {
  if (following(now)) return t(`hint.more.${now.stage}`);
  return now.hint.effect.erase ? t("hint.erase") : t("hint.apply");
}

export function WhyButton({ cell, brief }: { cell: number; brief?: boolean }) {
  return (
    <Button aria-label={t("hint.why")} onClick={() => askWhy(cell).then(focusBoard)}>
      {brief ? t("hint.whyBrief") : t("hint.why")}
    </Button>
  );
}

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
