import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Proof, spokenStep } from "../explain/Proof";
import { RulesTool } from "../explain/Rules";
import { StepTitle } from "../explain/StepTitle";
import type { CellView, LayoutView, Scene, Walkthrough as WholePath } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { showScreen } from "../stage/screen";
import { Words } from "../stage/Words";
import { t, texts } from "../text";
import { format } from "../text/format";
import { announce } from "../ui/Announcer";
import { Confirm, openDialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import { Bars } from "./Bars";
import { DrawnBoard } from "./DrawnBoard";
import { here, type WayBack } from "./wayBack";
import { requestWorded, useWorded, type Worded } from "./worded";

/** Steps to go through one by one. */
interface Path {
  title: string;
  layout: LayoutView;
  scenes: Scene[];
  /** What follows the last step. */
  end?: { cells: CellView[]; text: string };
}

/** Walks through a puzzle line, or else the puzzle of the game. It asks before it costs a hint. */
export async function showWalkthrough(puzzle?: string, warn = true): Promise<void> {
  const back = here();
  const command = { type: "walkthrough", puzzle, warn } as const;
  const walkthrough = await requestWorded(command, (reply) => reply.walkthrough);
  if (!walkthrough) return;
  if (walkthrough.value.withheld) {
    const goOn = () => void showWalkthrough(puzzle, false);
    return openDialog(<Confirm {...texts("walkthrough.confirm")} onConfirm={goOn} />);
  }
  showPath(walkthrough, pathOf, back);
}

function pathOf({ layout, scenes, end: cells, unfinished, stuck }: WholePath): Path {
  const cutShort = stuck ? t("walkthrough.stuck") : t("walkthrough.unfinished");
  const end = { cells, text: unfinished ? cutShort : wordEnd(scenes) };
  return { title: t("walkthrough.title"), layout, scenes, end };
}

/** Goes through the steps that `pathIn` finds in a reply. */
export function showPath<T>(source: Worded<T>, pathIn: (source: T) => Path, back = here()): void {
  showScreen(<Walkthrough {...{ source, pathIn, back }} place={signal(0)} />);
}

interface WalkthroughProps<T> {
  source: Worded<T>;
  pathIn: (source: T) => Path;
  /** The scene on show. It outlasts a visit to a lesson. */
  place: Signal<number>;
  back: WayBack;
}

function Walkthrough<T>({ source, pathIn, place, back }: WalkthroughProps<T>) {
  const { title, layout, scenes, end } = pathIn(useWorded(source));
  const last = end ? scenes.length : scenes.length - 1;
  const scene = scenes[place.value];
  const go = (to: number) => {
    const step = scenes[to]?.step;
    place.value = to;
    announce(step ? spokenStep(step) : (end?.text ?? ""));
  };
  const move = (to: number) => to >= 0 && to <= last && to !== place.value && (() => go(to));
  const hard = scenes.findIndex(({ single }, i) => i > place.value && !single);
  const nextHard = hard < 0 ? last : hard;
  const detail = scene
    ? t("walkthrough.place", { number: place.value + 1, total: scenes.length })
    : t("walkthrough.finished");
  return (
    <Stage
      head={
        <StageHead title={title} detail={detail} back={back}>
          <RulesTool layout={layout} />
        </StageHead>
      }
      board={
        <DrawnBoard layout={layout} cells={(scene ?? end)?.cells ?? []} marks={scene?.step.marks} />
      }
      coach={
        <>
          {end && <Difficulty scenes={scenes} place={place.value} detail={detail} go={go} />}
          <Words about={scene}>
            {scene ? (
              <>
                <StepTitle step={scene.step} />
                <p class="quiet optional">{scene.step.reminder}</p>
                <Proof size={layout.size} step={scene.step} />
              </>
            ) : (
              <p class="lead">{end?.text}</p>
            )}
          </Words>
        </>
      }
      tools={
        <>
          {end && <Tool icon="rewind" label={t("walkthrough.first")} onClick={move(0)} />}
          <Tool repeats icon="back" label={t("learn.previous")} onClick={move(place.value - 1)} />
          <Tool repeats icon="next" label={t("learn.next")} onClick={move(place.value + 1)} />
          {end && (
            <Tool repeats icon="forward" label={t("walkthrough.skip")} onClick={move(nextHard)} />
          )}
        </>
      }
    />
  );
}

interface DifficultyProps {
  scenes: Scene[];
  place: number;
  detail: string;
  go: (to: number) => void;
}

/** The rating of each step as a bar, under a slider that moves along the path. */
function Difficulty({ scenes, place, detail, go }: DifficultyProps) {
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus(), []);
  const bars = [...scenes.map(({ step }) => step), undefined].map((step, i) => ({
    value: step?.rating ?? 0,
    kind: i === place ? "current" : i < place ? "past" : undefined,
  }));
  const step = scenes[place]?.step;
  return (
    <label class="difficulty">
      <span>
        {t("walkthrough.difficulty")}{" "}
        <b class="figure">{step && format.rating(step.rating ?? 0)}</b>
      </span>
      <Bars bars={bars} least={4} />
      <input
        ref={slider}
        type="range"
        max={scenes.length}
        value={place}
        aria-valuetext={detail}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function wordEnd(scenes: Scene[]): string {
  const steps = scenes.map(({ step }) => step);
  const [hardest] = steps.sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  if (!hardest) return t("walkthrough.nothingToSolve");
  return t("walkthrough.solved", { count: scenes.length, technique: hardest.title });
}
