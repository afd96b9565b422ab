// The words beside the editor's board: what to do with the tool in hand, and the verdict.

import { useLayoutEffect } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { UnmarkedRules } from "../explain/Rules";
import { t, texts } from "../text";
import { announce } from "../ui/Announcer";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { openDialog } from "../ui/Dialog";
import { RemarkCard } from "../ui/RemarkCard";
import { cellsOf, draft } from "./draft";
import { anchor, held, heldRule, mode, tool } from "./hand";
import { news } from "./load";
import { PasteDraft } from "./PasteDraft";
import { openGridRules } from "./RulesDialog";
import { judge, showsCandidates } from "./review";
import { nameOf, sketched } from "./sketch";
import { AddGivens, Verdict } from "./Verdict";
import { wordUneven } from "./verdictWords";

export function Advice() {
  const verdict = judge.verdict.value;
  const current = draft.value;
  const step = nextStep();
  useSpokenStep(step);
  if (mode.value === "regions" && current?.jigsaw && !verdict?.badRegions && !news.value) {
    return (
      <div class="guidance">
        <p>
          {t("editor.drawing")} {verdict?.uneven && wordUneven(verdict)}
        </p>
      </div>
    );
  }
  const isBlank = current?.digits.every((digit) => digit === 0) && current.rules.length === 0;
  const untouched = isBlank && !step && !showsCandidates.value && !judge.problem.value;
  const onDesk = arrangement.value === "desk";
  const statements = sketched.value?.sketch.layout.statements ?? [];
  return (
    <>
      <News />
      {step && onDesk && <ToolCard step={step} />}
      {untouched && verdict?.solutions === "many" ? (
        <Start />
      ) : (
        current && <Verdict step={onDesk ? undefined : step} />
      )}
      {statements.some(({ unmarked }) => unmarked) && (
        <UnmarkedRules statements={statements} onClick={openGridRules} />
      )}
    </>
  );
}

/** What to do next with a tool for rules. */
function nextStep(): string | undefined {
  if (mode.value === "pick") return t("editor.steps.pick");
  if (!tool.value) return undefined;
  const { figure, entry, directed } = tool.value;
  if (figure === "none") return undefined;
  const secondSteps: Partial<Record<typeof figure, string>> = texts("editor.steps.second");
  if (anchor.value !== null) return secondSteps[figure];
  if (!held.value)
    return directed && figure === "pair"
      ? t("editor.steps.greaterFirst")
      : t(`editor.steps.first.${figure}`);
  const { value, digits } = heldRule.value ?? {};
  if (held.value.typing) return t("editor.steps.done", { name: nameOf(held.value.index) });
  const awaited = value === undefined && !digits?.length ? entry : undefined;
  if (held.value.open) return t(`editor.steps.goOn.${awaited ?? "none"}`);
  return awaited
    ? t(`editor.steps.type.${awaited}`)
    : t("editor.steps.done", { name: nameOf(held.value.index) });
}

/** A listener hears what each press has drawn, and what comes next. */
function useSpokenStep(step?: string): void {
  const rule = heldRule.value;
  const length = rule && held.value?.open ? t("editor.cells", { count: cellsOf(rule).length }) : "";
  const digits = rule?.digits?.join(" ") ?? "";
  const spoken = [length, digits, step].filter(Boolean).join(" ");
  useLayoutEffect(() => {
    // Removing a rule has its own words, and leads back to the first step.
    if (rule || anchor.peek() !== null) announce(spoken);
  }, [spoken]);
}

function ToolCard({ step }: { step: string }) {
  return (
    <div class="guidance tool-card">
      <p>
        <strong>{tool.value?.name ?? t("editor.pick")}</strong>{" "}
        {tool.value?.meaning ?? tool.value?.misfit}
      </p>
      <p class="next-step">{step}</p>
      <p class="by-keyboard">{t("editor.steps.byKeyboard")}</p>
    </div>
  );
}

/** What was left out of a pasted puzzle, or why the engine did not do as asked. */
function News() {
  if (!news.value) return null;
  const close = () => {
    news.value = null;
    focusBoard();
  };
  return (
    <RemarkCard text={news.value.text} tone={news.value.failed ? "bad" : "plain"}>
      {draft.value && <Button onClick={close}>{t("common.close")}</Button>}
    </RemarkCard>
  );
}

function Start() {
  return (
    <div class="guidance offering">
      <p>{t("editor.start")}</p>
      <div class="buttons">
        <Button onClick={() => openDialog(<PasteDraft />)}>{t("editor.paste")}</Button>
        <AddGivens />
      </div>
    </div>
  );
}
