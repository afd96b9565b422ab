import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import type { CellContent } from "../board/Cell";
import type { Shape } from "../board/geometry";
import type { Sketch } from "../protocol.gen";
import { t } from "../text";
import { cellsOf, type Draft, regionsOf, selection } from "./draft";
import { takesNumber } from "./entries";
import { Guides, withSlots } from "./Guides";
import { anchor, held, heldRule, mode, tool } from "./hand";
import { onKey, write } from "./input";
import { added, judge, showsCandidates } from "./review";
import { reportOf } from "./sketch";
import { usePointer } from "./usePointer";

/** The number of colours that a cell can be painted. */
const paints = 9;

/** The draft on the board. Its digits show at once, and its rules as soon as they are sketched. */
export function DraftBoard({ current, sketch }: { current: Draft; sketch: Sketch }) {
  const onPointerDown = usePointer();
  const drawsRegions = mode.value === "regions" && current.jigsaw;
  const figure = tool.value?.figure;
  const layout: Shape = useMemo(
    () =>
      figure === "line" || figure === "diagonal" ? withSlots(sketch.layout, figure) : sketch.layout,
    [sketch.layout, figure],
  );
  const lit = reportOf(held.value?.index ?? -1)?.constraint;
  const breached = sketch.clashes.flatMap(({ breach }) => breach?.constraint ?? []);
  return (
    <div class="draft-board" data-drawing={figure} onPointerDown={onPointerDown}>
      <Board
        main
        label={t("editor.board")}
        layout={layout}
        cells={drawsRegions ? regionCells(current) : digitCells(current, sketch)}
        selection={selection}
        multiple={drawsRegions}
        litRules={lit === undefined ? [] : [lit]}
        brokenRules={[...breached, ...(judge.verdict.value?.unmet ?? [])]}
        overlay={(figure || !sketch.sound) && <Guides current={current} />}
        onWrite={takesNumber(tool.value) ? undefined : ({ digit }) => write(digit)}
        onKey={onKey}
      />
    </div>
  );
}

function regionCells(current: Draft): CellContent[] {
  return regionsOf(current).map((region) => ({
    digit: region,
    colour: region && ((region - 1) % paints) + 1,
  }));
}

function digitCells({ digits }: Draft, sketch: Sketch): CellContent[] {
  const { deadEnds = [], candidates } = judge.verdict.value ?? {};
  const clashing = new Set(sketch.clashes.flatMap(({ cells }) => cells));
  const filled = added.value?.digits === digits ? added.value.cells : [];
  const inHand = heldRule.value ? cellsOf(heldRule.value) : [anchor.value];
  return digits.map((digit, cell) => ({
    digit,
    given: digit > 0 && !filled.includes(cell),
    clash: digit > 0 && clashing.has(cell),
    deadEnd: deadEnds.includes(cell),
    candidates: showsCandidates.value && !digit ? candidates?.[cell] : undefined,
    remark: inHand.includes(cell) ? t("editor.inHand") : undefined,
  }));
}
