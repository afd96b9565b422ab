import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { Proof, spokenStep } from "../explain/Proof";
import { RulesTool } from "../explain/Rules";
import { StepTitle } from "../explain/StepTitle";
import { act } from "../game/input";
import type { Explanation, StepList } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { backToGame, showScreen } from "../stage/screen";
import { Words } from "../stage/Words";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { Tool } from "../ui/Tool";
import { DrawnBoard } from "./DrawnBoard";
import { requestWorded, useWorded, type Worded } from "./worded";

/** Lists every step that the player's position allows. */
export async function showSteps(): Promise<void> {
  const steps = await requestWorded({ type: "steps" }, (reply) => reply.steps);
  if (!steps) return;
  showScreen(<Steps worded={steps} chosen={signal(0)} />);
  announce(t("steps.count", { count: steps.value.steps.length }));
  focusBoard();
}

function Steps({ worded, chosen }: { worded: Worded<StepList>; chosen: Signal<number> }) {
  const list = useWorded(worded);
  const { layout, cells, steps, key } = list;
  const step = steps[chosen.value];
  const choose = (wanted: Explanation) => {
    chosen.value = steps.indexOf(wanted);
    announce(spokenStep(wanted));
  };
  const move = (to?: Explanation) => to && (() => choose(to));
  const applies = !!step && list.wrong === 0;
  const apply = () => {
    backToGame();
    if (step) void act({ type: "applyHint", key, effect: step.effect });
  };
  const firsts = steps.filter((each, i) => each.technique !== steps[i - 1]?.technique);
  const harder = firsts.find((first) => steps.indexOf(first) > chosen.value);
  return (
    <Stage
      head={
        <StageHead
          title={t("steps.title")}
          detail={t("steps.count", { count: steps.length })}
          back={backToGame}
        >
          <RulesTool layout={layout} />
        </StageHead>
      }
      board={<DrawnBoard layout={layout} cells={cells} marks={step?.marks} />}
      coach={
        <Words about={list}>
          {list.wrong > 0 && <p class="problem">{t("steps.wrong", { count: list.wrong })}</p>}
          {steps.length === 0 && <p>{t("steps.none")}</p>}
          {firsts.map((first) => (
            <section key={first.technique}>
              <StepTitle step={first} />
              <ul class="step-list">
                {steps
                  .filter(({ technique }) => technique === first.technique)
                  .map((each) => (
                    <Entry
                      key={each}
                      size={layout.size}
                      step={each}
                      open={each === step}
                      {...{ choose }}
                    />
                  ))}
              </ul>
            </section>
          ))}
          {list.omitted > 0 && <p class="quiet">{t("steps.omitted", { count: list.omitted })}</p>}
        </Words>
      }
      tools={
        <>
          <Tool icon="back" label={t("learn.previous")} onClick={move(steps[chosen.value - 1])} />
          <Tool icon="next" label={t("learn.next")} onClick={move(steps[chosen.value + 1])} />
          <Tool icon="forward" label={t("learn.harder")} onClick={move(harder)} />
          <Tool icon="check" label={t("hint.apply")} onClick={applies && apply} />
        </>
      }
    />
  );
}

interface EntryProps {
  size: number;
  step: Explanation;
  open: boolean;
  choose: (step: Explanation) => void;
}

function Entry({ size, step, open, choose }: EntryProps) {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (open) item.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li ref={item}>
      <button type="button" class="item" aria-expanded={open} onClick={() => choose(step)}>
        {step.conclusion}
      </button>
      {open && <Proof size={size} step={step} unconcluded />}
    </li>
  );
}
