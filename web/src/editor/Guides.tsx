// What the board shows only to a setter: the rule in hand, those with a flaw, and the places for outside clues.

import { cellCentre, noteArea, type Shape } from "../board/geometry";
import type { DraftRule, DrawShape } from "../protocol.gen";
import { classes } from "../ui/classes";
import { cellsOf, type Draft } from "./draft";
import { type Slot, slotsOf } from "./figures";
import { anchor, held } from "./hand";
import { reportOf, toolOf } from "./sketch";

/** For a board's overlay. */
export function Guides({ current: { size, rules } }: { current: Draft }) {
  const guides = rules.map((rule, index) => {
    const { flaw, unfinished } = reportOf(index) ?? {};
    const inHand = index === held.value?.index;
    const look = classes("guide", flaw && (inHand && unfinished ? "unfinished" : "flawed"));
    const open = inHand && !!held.value?.open;
    return (flaw || inHand) && <Guide key={index} {...{ size, rule, look, open }} drawn={!flaw} />;
  });
  return (
    <>
      {guides}
      {anchor.value !== null && <Ring size={size} cell={anchor.value} />}
    </>
  );
}

interface GuideProps {
  size: number;
  rule: DraftRule;
  look: string;
  /** The next press adds to it. */
  open: boolean;
  /** The engine has drawn it. */
  drawn: boolean;
}

function Guide({ size, rule, look, open, drawn }: GuideProps) {
  const figure = toolOf(rule.rule)?.figure;
  const isLine = figure === "path" || figure === "arrow";
  const centres = cellsOf(rule).map((cell) => cellCentre(size, cell));
  const tip = rule.cells.at(-1);
  return (
    <g class={look}>
      {centres.map(({ x, y }, place) => (
        <rect key={place} x={x - 0.42} y={y - 0.42} width={0.84} height={0.84} rx={0.1} />
      ))}
      {isLine && !drawn && <polyline points={centres.map(({ x, y }) => `${x},${y}`).join(" ")} />}
      {isLine && open && tip !== undefined && <Ring size={size} cell={tip} />}
    </g>
  );
}

/** Marks the cell from which the next press goes on. */
function Ring({ size, cell }: { size: number; cell: number }) {
  const { x, y } = cellCentre(size, cell);
  return <circle class="guide-ring" cx={x} cy={y} r={0.3} />;
}

/** A layout with room round its grid, and a small arrow at each place where a clue can stand. */
export function withSlots(layout: Shape, figure: "line" | "diagonal"): Shape {
  const { size, marks } = layout;
  const drawing = marks?.drawing;
  const atLeastOne = (margin = 0) => Math.max(margin, 1);
  const { top, right, bottom, left } = drawing?.margins ?? {};
  const clues = (drawing?.shapes ?? []).flatMap(({ kind, at }) =>
    kind === "text" && at ? at : [],
  );
  const isFree = ({ at }: Slot) => clues.every(({ x, y }) => Math.hypot(x - at.x, y - at.y) > 0.42);
  return {
    ...layout,
    marks: {
      labelled: [],
      spoken: [],
      ...marks,
      drawing: {
        width: size,
        height: size,
        noteArea: noteArea(undefined, false),
        ...drawing,
        margins: {
          top: atLeastOne(top),
          right: atLeastOne(right),
          bottom: atLeastOne(bottom),
          left: atLeastOne(left),
        },
        shapes: [...slotsOf(size, figure).filter(isFree).map(arrowAt), ...(drawing?.shapes ?? [])],
      },
    },
  };
}

function arrowAt({ at, step }: Slot): DrawShape {
  const halfLength = 0.15;
  const barb = 0.1;
  const length = Math.hypot(step.rows, step.columns);
  const [across, down] = [step.columns / length, step.rows / length];
  const point = (forward: number, sideways = 0) =>
    `${at.x + forward * across - sideways * down} ${at.y + forward * down + sideways * across}`;
  const tip = point(halfLength);
  const head = `M${point(halfLength - barb, barb)}L${tip}L${point(halfLength - barb, -barb)}`;
  return {
    kind: "path",
    layer: "over",
    constraint: -1,
    path: `M${point(-halfLength)}L${tip}${head}`,
    stroke: "faint",
    width: 0.03,
    cap: "round",
  };
}
