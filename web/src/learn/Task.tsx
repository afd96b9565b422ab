import { focusBoard } from "../board/Board";
import { settings } from "../engine/settings";
import type { Exercise, Marking, Reason } from "../protocol.gen";
import { paragraph, type Throughout, t } from "../text";
import { Button } from "../ui/Button";
import { RemarkCard } from "../ui/RemarkCard";
import type { Attempt } from "./attempt";
import { wordFault } from "./faults";

export function wordTask({ step, easier, oneCell }: Exercise): string {
  const removal = oneCell ? "removeFromOneCell" : "remove";
  const task = step.effect.place && !oneCell ? "place" : removal;
  return paragraph(t(`practice.task.${task}`), easier && t("practice.task.passOver"));
}

/** A player who has hints name cells in words gets them here too. */
function shownForms(): Throughout[] {
  return settings.value?.cellsInWords ? ["spoken"] : [];
}

/** The latest thing to say of an unfinished attempt. */
export function Task({ attempt }: { attempt: Attempt }) {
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
