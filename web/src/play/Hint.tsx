import { focusBoard } from "../board/Board";
import { Proof } from "../explain/Proof";
import { Reminder } from "../explain/Reminder";
import { StepTitle } from "../explain/StepTitle";
import type { Explanation } from "../protocol.gen";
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
