import { focusBoard } from "../board/Board";
import { state } from "../engine/client";
import { useReply } from "../engine/useReply";
import { Proof } from "../explain/Proof";
import { Reminder } from "../explain/Reminder";
import { RulesTool } from "../explain/Rules";
import type { Exercise, Technique } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { showScreen } from "../stage/screen";
import { Words } from "../stage/Words";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { Tool } from "../ui/Tool";
import { cellsOf, DrawnBoard } from "./DrawnBoard";
import { showPractice } from "./Practice";
import { here, type WayBack } from "./wayBack";
import { exerciseCommand, requestWorded, useWorded, type Worded } from "./worded";

/** Shows a technique's lesson, with a fresh example. */
export async function showLesson(technique: Technique, back: WayBack = here()): Promise<void> {
  const example = await requestWorded(exerciseCommand(technique), (reply) => reply.exercise);
  if (!example) return;
  showScreen(<LessonPage example={example} back={back} />);
  const { title, reminder } = example.value.lesson;
  announce(`${title}. ${reminder}`);
  focusBoard();
}

function LessonPage({ example, back }: { example: Worded<Exercise>; back: WayBack }) {
  const exercise = useWorded(example);
  const { lesson, layout, step } = exercise;
  const { technique } = lesson;
  const { lessons = [] } = useReply({ type: "lessons", variants: true });
  const place = lessons.findIndex((other) => other.technique === technique);
  const neighbour = (way: number) => {
    const other = lessons[place + way];
    if (other?.forVariants !== lesson.forVariants) return undefined;
    return other && (() => showLesson(other.technique, back));
  };
  return (
    <Stage
      head={
        <StageHead title={lesson.title} detail={lesson.family} back={back}>
          <RulesTool layout={layout} />
        </StageHead>
      }
      board={<DrawnBoard layout={layout} cells={cellsOf(exercise)} marks={step.marks} />}
      coach={
        <Words about={technique}>
          <Reminder {...lesson} />
          {state.value?.game.layout.variant === "jigsaw" && <small>{t("learn.onJigsaw")}</small>}
          {lesson.idea.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <h2>{t("learn.example")}</h2>
          <Proof size={layout.size} step={step} />
          <h2>{t("learn.spotting")}</h2>
          <p>{lesson.spotting}</p>
        </Words>
      }
      tools={
        <>
          <Tool
            icon="back"
            label={lesson.forVariants ? t("learn.previous") : t("learn.easier")}
            onClick={neighbour(-1)}
          />
          <Tool
            icon="next"
            label={lesson.forVariants ? t("learn.next") : t("learn.harder")}
            onClick={neighbour(1)}
          />
          <Tool
            icon="restart"
            label={t("learn.another")}
            onClick={() => showLesson(technique, back)}
          />
          <Tool icon="pencil" label={t("learn.practise")} onClick={() => showPractice(technique)} />
        </>
      }
    />
  );
}
