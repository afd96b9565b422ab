import { Prose } from "../ui/Prose";
// The words beside the editor's board: what to do with the tool in hand, and the verdict.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { UnmarkedRules } from "../explain/Rules";
import type { Editor } from "../protocol.gen";
import { t, texts } from "../text";
import { announce } from "../ui/Announcer";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { openDialog } from "../ui/Dialog";
import { cellsOf, draft } from "./draft";
import { anchor, held, heldRule, mode, tool } from "./hand";
import { news } from "./load";
import { PasteDraft } from "./PasteDraft";
import { openGridRules } from "./RulesDialog";
import { addGivens, givenUp, judge, searchLonger, seeking, showsCandidates } from "./review";
import { nameOf, reportOf, sketched } from "./sketch";
import { play, toggleCandidates, walkThrough } from "./uses";
import { verdictTones, wordUneven, wordVerdict } from "./verdictWords";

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

/** Where there is room for one card only, `step` takes the place of whatever is not bad news. */
function Verdict({ step }: { step?: string }) {
  const verdict = judge.verdict.value;
  if (givenUp.value.includes("count")) {
    return (
      <Card tone="plain" headline={t("editor.unknown")} sentence={t("editor.unknownDetail")}>
        <SearchLonger />
      </Card>
    );
  }
  if (judge.problem.value) return <Card tone="bad" headline="" sentence={judge.problem.value} />;
  if (!verdict) return <Card tone="checking" headline={t("editor.checking")} sentence={step} />;

  const [headline, sentence] = wordVerdict(verdict);
  const drawing = !!held.value?.open || anchor.value !== null;
  // A clue that waits for its number is no fault while it is in hand.
  const waits = reportOf(held.value?.index ?? -1)?.unfinished && verdict.clashes.length === 0;
  if (waits) return <Card tone="plain" headline={headline} sentence={step ?? sentence} />;
  const tone = verdictTones[verdict.solutions];
  if (step && verdict.solutions !== "none" && (drawing || verdict.solutions === "many")) {
    return <Card tone={tone} headline={headline} sentence={progress(verdict) ?? step} />;
  }
  return (
    <Card tone={tone} headline={headline} sentence={progress(verdict) ?? sentence}>
      <VerdictButtons verdict={verdict} />
    </Card>
  );
}

/** How the search for more than the count is going, if it has not ended well. */
function progress({ solutions }: Editor): string | undefined {
  const [failed] = givenUp.value;
  if (seeking.value === "candidates") return t("editor.seekingCandidates");
  if (seeking.value === "details")
    return solutions === "one" ? t("editor.seekingLevel") : t("editor.seekingCause");
  if (failed === "candidates") return t("editor.noCandidates");
  return failed && solutions === "one" ? t("editor.noLevel") : undefined;
}

function VerdictButtons({ verdict: { solutions, layout } }: { verdict: Editor }) {
  const onDesk = arrangement.value === "desk";
  const offersCandidates = onDesk && (showsCandidates.value || layout.variant === "custom");
  if (solutions === "none") return null;
  return (
    <>
      {solutions === "one" && (
        <Button look="primary" icon="play" aria-disabled={!judge.puzzle} onClick={play}>
          {t("editor.play")}
        </Button>
      )}
      {solutions === "one" && onDesk && (
        <Button aria-disabled={!judge.puzzle} onClick={walkThrough}>
          {t("walkthrough.title")}
        </Button>
      )}
      {givenUp.value.length > 0 && <SearchLonger />}
      {solutions === "many" && givenUp.value.length === 0 && <AddGivens />}
      {offersCandidates && (solutions === "many" || showsCandidates.value) && (
        <Button aria-pressed={showsCandidates.value} onClick={toggleCandidates}>
          {t("editor.candidates")}
        </Button>
      )}
    </>
  );
}

interface CardProps {
  tone: string;
  headline: string;
  sentence?: string;
  children?: ComponentChildren;
}

function Card({ tone, headline, sentence, children }: CardProps) {
  return (
    <div class={classes("remark verdict", tone)}>
      <p>
        <strong>{headline}</strong> <Prose>{sentence}</Prose>
      </p>
      {children}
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
    <div class={classes("remark", news.value.failed && "bad")}>
      <p>
        <Prose>{news.value.text}</Prose>
      </p>
      {draft.value && <Button onClick={close}>{t("common.close")}</Button>}
    </div>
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

function SearchLonger() {
  const search = () => {
    focusBoard();
    searchLonger();
  };
  return <Button onClick={search}>{t("editor.searchLonger")}</Button>;
}

/** The button goes once it is pressed, so the board takes the focus. */
function AddGivens() {
  const add = () => {
    focusBoard();
    void addGivens();
  };
  return <Button onClick={add}>{t("editor.addGivens")}</Button>;
}
