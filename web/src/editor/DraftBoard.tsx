import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import type { CellContent } from "../board/Cell";
import type { Shape } from "../board/geometry";
import type { Sketch } from "../protocol.gen";
import { t } from "../text";
import { colourCount } from "../text/board";
import { cellsOf, type Draft, regionsOf, selection } from "./draft";
import { takesNumber } from "./entries";
import { Guides, withSlots } from "./Guides";
import { anchor, held, heldRule, mode, tool } from "./hand";
import { onKey, write } from "./input";
import { judgedCells } from "./judge";
import { added, judge, showsCandidates } from "./review";
import { reportOf } from "./sketch";
import { usePointer } from "./usePointer";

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
    colour: region && ((region - 1) % colourCount) + 1,
  }));
}

function digitCells({ digits }: Draft, { clashes }: Sketch): CellContent[] {
  const { deadEnds, candidates } = judge.verdict.value ?? {};

  const filled = added.value?.digits === digits ? added.value.cells : [];
  const inHand = heldRule.value ? cellsOf(heldRule.value) : [anchor.value];
  return judgedCells(digits, { clashes, deadEnds }).map((content, cell) => ({
    ...content,
    given: content.given && !filled.includes(cell),
    candidates: showsCandidates.value && !content.digit ? candidates?.[cell] : undefined,
    remark: inHand.includes(cell) ? t("editor.inHand") : undefined,
  }));
}
