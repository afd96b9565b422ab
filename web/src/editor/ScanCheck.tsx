// The editor for a scanned puzzle: the board beside its picture, with the doubtful cells marked.

import { Board, focusBoard } from "../board/Board";
import { placeholderShape } from "../board/geometry";
import { Keypad } from "../board/Keypad";
import { historyKey } from "../board/keys";
import type { ScannedGrid } from "../protocol.gen";
import { go } from "../stage/go";
import { Stage, StageHead } from "../stage/Stage";
import { backToGame, showScreen } from "../stage/screen";
import { t } from "../text";
import { digitName } from "../text/board";
import { announce } from "../ui/Announcer";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { RemarkCard, type Tone } from "../ui/RemarkCard";
import { HistoryTools, Tool } from "../ui/Tool";
import { judgedCells } from "./judge";
import { Picture } from "./Picture";
import { edits, judge, scanned, selection, settle, unsettled } from "./scanned";
import { verdictTones, wordVerdict } from "./verdictWords";

/** Shows a grid that has been read, or else the last one, as it was left. */
export async function showScanCheck(grid?: ScannedGrid): Promise<void> {
  if (grid) edits.record(grid);
  selection.reset();
  judge.verdict.value = null;
  showScreen(<ScanCheck />);
  await moveOn(judge.ask({ digits: scanned.peek()?.digits }));
}

/** Goes to the next doubtful cell. After the last, it tells the verdict once that is `judged`. */
async function moveOn(judged?: Promise<unknown>): Promise<void> {
  const cells = unsettled.peek();
  const next = cells.find((cell) => cell >= selection.cursor.peek()) ?? cells[0];
  if (next !== undefined) {
    selection.select(next);
    focusBoard();
  } else {
    selection.clear();
    await judged;
    setTimeout(() => document.querySelector<HTMLElement>(".scan-advice .button")?.focus());
  }
  speak();
}

async function press(digit: number): Promise<void> {
  const [cell] = selection.cells.peek();
  if (cell === undefined) return announce(t("play.chooseCell"));
  await settle(cell, digit);
  speak();
}

function speak(): void {
  announce(advice().text.join(" "));
}

interface Advice {
  text: [headline: string, sentence: string];
  tone: Tone;
  /** The way on, by a button or by Enter. */
  action?: { label: string; run: () => void; waits?: boolean };
}

/** The one thing to do next: answer for a cell, go to the next doubtful one, correct, or play. */
function advice(): Advice {
  const { digits = [], entries = [], doubts = [] } = scanned.value ?? {};
  const [cell] = selection.cells.value;
  const left = unsettled.value;
  if (cell !== undefined && left.includes(cell)) {
    const digit = digits[cell] ?? 0;
    const run = () => moveOn(settle(cell, digit));
    const text: Advice["text"] =
      digit === 0
        ? [t("scan.isEmpty"), t("scan.isEmptyDetail")]
        : [t("scan.isDigit", { digit: digitName(digit) }), t("scan.isDigitDetail")];
    return { text, tone: "plain", action: { label: t("scan.yes"), run } };
  }
  if (left.length > 0) {
    const action = { label: t("scan.next"), run: () => moveOn() };
    const text: Advice["text"] = [
      t("scan.stillToCheck", { count: left.length }),
      t("scan.stillToCheckDetail"),
    ];
    return { text, tone: "plain", action };
  }

  const verdict = judge.verdict.value;
  if (judge.problem.value) return { text: ["", judge.problem.value], tone: "bad" };
  if (!verdict) return { text: ["", t("scan.judging")], tone: "plain" };
  const [headline] = wordVerdict(verdict);
  const tone = verdictTones[verdict.solutions];
  if (verdict.solutions === "none") return { text: [headline, t("scan.misread")], tone };
  if (verdict.solutions === "many") {
    const missing = doubts.length > 0 ? t("scan.missingAtPencil") : t("scan.missing");
    return { text: [headline, missing], tone };
  }
  const played = entries.some(Boolean) ? entries : undefined;
  const action = {
    label: t("editor.play"),
    run: () => judge.play({ entries: played }),
    waits: !judge.puzzle,
  };
  return {
    text: [headline, doubts.length > 0 ? t("scan.handwriting") : t("scan.ready")],
    tone,
    action,
  };
}

function onKey(event: KeyboardEvent): boolean {
  const history = historyKey(event);
  if (history) edits[history]?.();
  const confirms = event.key === "Enter";
  if (confirms && !event.repeat) advice().action?.run();
  return !!history || confirms;
}

function ScanCheck() {
  const grid = scanned.value;
  if (!grid) return null;
  const layout = judge.verdict.value?.layout ?? placeholderShape;
  const cells = judgedCells(grid.digits, judge.verdict.value ?? {}).map((content, cell) => ({
    ...content,
    digit: content.digit || grid.entries[cell],
    doubt: grid.doubts.find((doubt) => doubt.cell === cell)?.reason,
  }));
  const toCheck = unsettled.value.length;
  const read = cells.filter(({ digit }) => digit).length;
  const detail =
    toCheck > 0
      ? t("scan.cellsToCheck", { count: toCheck })
      : t("scan.digitsRead", { count: read });
  // Below the board, the keys wait for a cell, so that the whole picture shows meanwhile.
  const keyed = arrangement.value !== "below" || selection.cells.value.length > 0;
  const onDesk = arrangement.value === "desk";
  const retake = <Tool icon="camera" label={t("scan.retake")} onClick={() => go("scanner")} />;
  return (
    <Stage
      head={
        <StageHead title={t("scan.check")} detail={detail} back={backToGame}>
          {!onDesk && retake}
        </StageHead>
      }
      picture={<Picture grid={grid} size={layout.size} selection={selection} />}
      board={
        <Board
          main
          label={t("scan.board")}
          {...{ layout, cells, selection, onKey }}
          onWrite={({ digit }) => press(digit)}
        />
      }
      coach={<AdviceCard {...advice()} />}
      keypad={keyed && <Keypad size={layout.size} onPress={press} />}
      tools={
        onDesk && (
          <>
            <HistoryTools undo={edits.undo} redo={edits.redo} />
            <Tool icon="erase" label={t("tools.erase")} onClick={() => press(0)} />
            {retake}
          </>
        )
      }
      onBackdrop={() => selection.clear()}
    />
  );
}

function AdviceCard({ text: [headline, sentence], tone, action }: Advice) {
  return (
    <RemarkCard class="scan-advice" {...{ tone, headline }} text={sentence}>
      {action && (
        <Button look="primary" aria-disabled={action.waits} onClick={action.run}>
          {action.label}
        </Button>
      )}
    </RemarkCard>
  );
}
