import { focusBoard } from "../board/Board";
import { state } from "../engine/client";
import { useReply } from "../engine/useReply";
import type { Exercise, Technique } from "../protocol.gen";
import { announce } from "../shell/Announcer";
import { Stage, StageHead } from "../shell/Stage";
import { showScreen } from "../shell/screen";
import { t } from "../text";
import { Tool } from "../ui/Tool";
import { showPractice } from "./Practice";
import { Proof } from "./Proof";
import { Reminder } from "./Reminder";
import { cellsOf, DrawnBoard, here, study, type WayBack, Words } from "./Study";

/** Shows a technique's lesson, with a fresh example. */
export async function showLesson(technique: Technique, back: WayBack = here()): Promise<void> {
  const { exercise } = await study({ type: "exercise", technique });
  if (!exercise) return;
  showScreen(<LessonPage exercise={exercise} back={back} />);
  announce(`${exercise.lesson.title}. ${exercise.lesson.reminder}`);
  focusBoard();
}

function LessonPage({ exercise, back }: { exercise: Exercise; back: WayBack }) {
  const { lesson, layout, step } = exercise;
  const { technique } = lesson;
  const [{ lessons = [] }] = useReply({ type: "lessons" });
  const place = lessons.findIndex((other) => other.technique === technique);
  const neighbour = (way: number) => {
    const other = lessons[place + way];
    return { unavailable: !other, onClick: () => other && showLesson(other.technique, back) };
  };
  const words = t.learn;
  return (
    <Stage
      head={<StageHead title={lesson.title} detail={lesson.family} back={back} />}
      board={<DrawnBoard layout={layout} cells={cellsOf(exercise)} marks={step.marks} />}
      coach={
        <Words about={technique}>
          <Reminder text={lesson.reminder} />
          {state.value?.game.layout.variant === "jigsaw" && <small>{words.onJigsaw}</small>}
          {lesson.idea.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <h2>{words.example}</h2>
          <Proof size={layout.size} step={step} />
          <h2>{words.spotting}</h2>
          <p>{lesson.spotting}</p>
        </Words>
      }
      tools={
        <>
          <Tool icon="back" label={words.easier} {...neighbour(-1)} />
          <Tool icon="next" label={words.harder} {...neighbour(1)} />
          <Tool icon="restart" label={words.another} onClick={() => showLesson(technique, back)} />
          <Tool icon="pencil" label={words.practise} onClick={() => showPractice(technique)} />
        </>
      }
    />
  );
}
