import { useEffect } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { type DigitKey, keyName } from "../board/keys";
import { language } from "../engine/language";
import { Proof } from "../explain/Proof";
import { RulesTool } from "../explain/Rules";
import type { Technique } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { showScreen } from "../stage/screen";
import { Words } from "../stage/Words";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { RemarkCard } from "../ui/RemarkCard";
import { Tool } from "../ui/Tool";
import { Attempt, type Mode } from "./attempt";
import { cellsOf, DrawnBoard } from "./DrawnBoard";
import { Task, wordTask } from "./Task";
import { here, type WayBack } from "./wayBack";
import { exerciseCommand, requestWorded } from "./worded";

const otherClaim = { remove: "place", place: "remove" } as const;

interface Round {
  attempt: Attempt;
  back: WayBack;
  /** How many exercises of the technique the player had answered rightly before this one. */
  found: number;
}

/** Opens a fresh position in which the player is to find a technique. */
export async function showPractice(technique: Technique, back = here()): Promise<void> {
  let found: number | undefined;
  const posed = await requestWorded(exerciseCommand(technique), ({ exercise, practice }) => {
    // A later reply may count this exercise too.
    found ??= practice?.[technique] ?? 0;
    return exercise;
  });
  if (!posed) return;
  showScreen(
    <Practice
      key={posed.value.position}
      attempt={new Attempt(posed)}
      back={back}
      found={found ?? 0}
    />,
  );
  announce(wordTask(posed.value));
  focusBoard();
}

function Practice({ attempt, back, found }: Round) {
  useEffect(() => attempt.reword(), [attempt, language.value]);
  const { lesson, layout } = attempt.exercise;
  const outcome = attempt.outcome.value;
  const total = found + Number(attempt.right.value);
  const next = () => void showPractice(lesson.technique, back);
  const mode = attempt.mode.value;
  const highlighted = attempt.highlighted.value;
  const onCellPress = (cell: number) => {
    const digit = attempt.exercise.cells[cell]?.digit;
    if (digit && digit !== highlighted && mode === "highlight") attempt.highlight(digit);
  };

  const onWrite = ({ digit, modifier }: DigitKey) =>
    modifier ? attempt.highlight(digit) : attempt.press(digit);

  const onKey = (event: KeyboardEvent): boolean => {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const actions: Record<string, () => void> = {
      Enter: outcome ? next : () => void attempt.check(),
      " ": () => attempt.choose(mode === "highlight" ? attempt.wanted : otherClaim[mode]),
      f: () => attempt.toggleHighlighting(),
      h: () => !outcome && attempt.tellMore(),
    };
    if (attempt.reason.peek()) actions.Escape = () => attempt.dismiss();
    const action = actions[keyName(event)];
    if (action && !event.repeat) action();
    return !!action;
  };

  return (
    <Stage
      head={
        <StageHead
          title={lesson.title}
          detail={total > 0 ? t("practice.titleWithFound", { count: total }) : t("practice.title")}
          back={back}
        >
          <RulesTool layout={layout} />
        </StageHead>
      }
      board={
        <DrawnBoard
          layout={layout}
          cells={cellsOf(attempt.exercise)}
          marks={attempt.marks.value}
          selection={outcome ? undefined : attempt.selection}
          multiple={!outcome}
          highlight={outcome ? undefined : highlighted}
          onKey={onKey}
          onWrite={onWrite}
          onPress={onCellPress}
        />
      }
      coach={
        outcome ? (
          <Words about={outcome}>
            {attempt.right.value ? (
              <RemarkCard text={t("practice.right")} tone="good" />
            ) : (
              <h2>{t("practice.answer")}</h2>
            )}
            <Proof size={layout.size} step={outcome} />
          </Words>
        ) : (
          <Task attempt={attempt} />
        )
      }
      expanded={!!attempt.reason.value}
      keypad={
        !outcome && (
          <Keypad
            size={layout.size}
            armed={mode === "highlight" ? highlighted || null : undefined}
            onPress={(digit) => attempt.press(digit)}
            onLongPress={(digit) => attempt.highlight(digit)}
          />
        )
      }
      tools={
        <>
          {!outcome && <AnswerTools attempt={attempt} />}
          <Tool
            icon="next"
            label={outcome ? t("practice.next") : t("practice.skip")}
            onClick={next}
          />
        </>
      }
    />
  );
}

function AnswerTools({ attempt }: { attempt: Attempt }) {
  const modeTool = (mode: Mode) => ({
    label: t(`practice.modes.${mode}`),
    pressed: attempt.mode.value === mode,
    onClick: () => (mode === "highlight" ? attempt.toggleHighlighting() : attempt.choose(mode)),
  });
  return (
    <>
      <Tool icon="close" {...modeTool("remove")} />
      <Tool icon="plus" {...modeTool("place")} />
      <Tool icon="eye" class="highlighter" {...modeTool("highlight")} />
      <Tool icon="check" label={t("practice.check")} onClick={() => attempt.check()} />
      <Tool
        icon="hint"
        label={attempt.told.value === "nothing" ? t("practice.clue") : t("practice.show")}
        onClick={() => attempt.tellMore()}
      />
    </>
  );
}
