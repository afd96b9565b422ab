import { focusBoard } from "../board/Board";
import { Keypad } from "../board/Keypad";
import { type DigitKey, keyName } from "../board/keys";
import { settings } from "../engine/settings";
import { Proof } from "../explain/Proof";
import { RulesTool } from "../explain/Rules";
import type { Exercise, Marking, Reason, Technique } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { showScreen } from "../stage/screen";
import { Words } from "../stage/Words";
import { paragraph, type Throughout, t } from "../text";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { RemarkCard } from "../ui/RemarkCard";
import { Tool } from "../ui/Tool";
import { Attempt, type Mode } from "./attempt";
import { cellsOf, DrawnBoard, here, request, type WayBack } from "./common";
import { wordFault } from "./faults";

const otherClaim = { remove: "place", place: "remove" } as const;

interface Round {
  attempt: Attempt;
  back: WayBack;
  /** How many exercises of the technique the player had answered rightly before this one. */
  found: number;
}

/** Opens a fresh position in which the player is to find a technique. */
export async function showPractice(technique: Technique, back = here()): Promise<void> {
  const { exercise, practice } = await request({ type: "exercise", technique });
  if (!exercise) return;
  const found = practice?.[technique] ?? 0;
  showScreen(
    <Practice key={exercise.position} {...{ back, found }} attempt={new Attempt(exercise)} />,
  );
  announce(wordTask(exercise));
  focusBoard();
}

function Practice({ attempt, back, found }: Round) {
  const { lesson, layout } = attempt.exercise;
  const outcome = attempt.outcome.value;
  const total = found + Number(attempt.right.value);
  const next = () => void showPractice(lesson.technique, back);
  const mode = attempt.mode.value;
  const highlighted = attempt.highlighted.value;
  const toggleHighlighting = () =>
    attempt.choose(mode === "highlight" ? attempt.wanted : "highlight");
  const modeTool = (own: Mode) => ({
    label: t(`practice.modes.${own}`),
    pressed: mode === own,
    onClick: own === "highlight" ? toggleHighlighting : () => attempt.choose(own),
  });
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
      f: toggleHighlighting,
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
          {!outcome && <Tool icon="close" {...modeTool("remove")} />}
          {!outcome && <Tool icon="plus" {...modeTool("place")} />}
          {!outcome && <Tool icon="eye" class="highlighter" {...modeTool("highlight")} />}
          {!outcome && (
            <Tool icon="check" label={t("practice.check")} onClick={() => attempt.check()} />
          )}
          {!outcome && (
            <Tool
              icon="hint"
              label={attempt.told.value === "nothing" ? t("practice.clue") : t("practice.show")}
              onClick={() => attempt.tellMore()}
            />
          )}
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

function wordTask({ step, easier, oneCell }: Exercise): string {
  const removal = oneCell ? "removeFromOneCell" : "remove";
  const task = step.effect.place && !oneCell ? "place" : removal;
  return paragraph(t(`practice.task.${task}`), easier && t("practice.task.passOver"));
}

/** A player who has hints name cells in words gets them here too. */
function shownForms(): Throughout[] {
  return settings.value?.cellsInWords ? ["spoken"] : [];
}

/** The latest thing to say of an unfinished attempt. */
function Task({ attempt }: { attempt: Attempt }) {
  const { exercise } = attempt;
  const marking = attempt.marking.value;
  const reason = attempt.reason.value;
  if (attempt.nudge.value)
    return <RemarkCard text={attempt.nudge.value.word(...shownForms())} tone="plain" />;
  if (marking && reason) return <Fault {...{ attempt, marking, reason }} />;
  if (attempt.mode.value === "highlight")
    return <p class="guidance">{t("practice.highlighting")}</p>;
  if (marking) return <RemarkCard text={t("practice.partial")} tone="plain" />;
  if (attempt.told.value === "where") return <RemarkCard text={exercise.step.look} tone="plain" />;
  const unmarked = exercise.layout.statements?.filter((statement) => statement.unmarked) ?? [];
  return (
    <div class="guidance">
      <p class="lead">{wordTask(exercise)}</p>
      {unmarked.map(({ name, text }) => (
        <p key={name}>{text}</p>
      ))}
      <p class="optional">{exercise.lesson.reminder}</p>
      <p class="optional">
        {t("practice.how")} {t("practice.howToHighlight")}
      </p>
    </div>
  );
}

/** Why a mark is at fault. On a phone it takes the place of the keys, so it has its own buttons. */
function Fault(props: { attempt: Attempt; marking: Marking; reason: Reason }) {
  const { attempt, marking, reason } = props;
  const [verdict, why] = wordFault(marking, reason, attempt.size, ...shownForms());
  const more = (marking.faults?.length ?? 1) - 1;
  const leave = (action: () => void) => () => {
    action();
    focusBoard();
  };
  return (
    <div class="card fault" data-mark={marking.mark}>
      <p class="lead">{verdict}</p>
      <p>{why}</p>
      {more > 0 && <small>{t("practice.moreFaults", { count: more })}</small>}
      <div class="fault-buttons">
        <Button onClick={leave(() => attempt.dismiss())}>{t("common.close")}</Button>
        <Button look="primary" onClick={leave(() => attempt.unmark())}>
          {t("practice.unmark")}
        </Button>
      </div>
    </div>
  );
}
