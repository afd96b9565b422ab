// The card that says how many solutions the draft has, and what can be done next.
import { focusBoard } from "../board/Board";
import type { Editor } from "../protocol.gen";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { RemarkCard } from "../ui/RemarkCard";
import { anchor, held } from "./hand";
import { addGivens, givenUp, judge, searchLonger, seeking, showsCandidates } from "./review";
import { reportOf } from "./sketch";
import { play, toggleCandidates, walkThrough } from "./uses";
import { verdictTones, wordVerdict } from "./verdictWords";

/** Where there is room for one card only, `step` takes the place of whatever is not bad news. */
export function Verdict({ step }: { step?: string }) {
  const verdict = judge.verdict.value;
  if (givenUp.value.includes("count")) {
    return (
      <RemarkCard
        class="verdict"
        tone="plain"
        headline={t("editor.unknown")}
        text={t("editor.unknownDetail")}
      >
        <SearchLonger />
      </RemarkCard>
    );
  }
  if (judge.problem.value)
    return <RemarkCard class="verdict" tone="bad" headline="" text={judge.problem.value} />;
  if (!verdict)
    return <RemarkCard class="verdict" tone="plain" headline={t("editor.checking")} text={step} />;

  const [headline, sentence] = wordVerdict(verdict);
  const drawing = !!held.value?.open || anchor.value !== null;
  // A clue that waits for its number is no fault while it is in hand.
  const waits = reportOf(held.value?.index ?? -1)?.unfinished && verdict.clashes.length === 0;
  if (waits)
    return <RemarkCard class="verdict" tone="plain" headline={headline} text={step ?? sentence} />;
  const tone = verdictTones[verdict.solutions];
  if (step && verdict.solutions !== "none" && (drawing || verdict.solutions === "many")) {
    return (
      <RemarkCard
        class="verdict"
        tone={tone}
        headline={headline}
        text={progress(verdict) ?? step}
      />
    );
  }
  return (
    <RemarkCard
      class="verdict"
      tone={tone}
      headline={headline}
      text={progress(verdict) ?? sentence}
    >
      <VerdictButtons verdict={verdict} />
    </RemarkCard>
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

function SearchLonger() {
  const search = () => {
    focusBoard();
    searchLonger();
  };
  return <Button onClick={search}>{t("editor.searchLonger")}</Button>;
}

/** The button goes once it is pressed, so the board takes the focus. */
export function AddGivens() {
  const add = () => {
    focusBoard();
    void addGivens();
  };
  return <Button onClick={add}>{t("editor.addGivens")}</Button>;
}
