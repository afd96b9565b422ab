import { type ComponentChildren, createContext } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../text";
import { houseName } from "../text/board";
import { arrangement } from "../ui/appearance";
import { classes } from "../ui/classes";
import { boardStyle } from "./boardStyle";
import { Cell, type CellContent, shows } from "./Cell";
import {
  digitsOf,
  type NotePlaces,
  type Outline,
  outlinesOf,
  regionNumbers,
  type Shape,
} from "./geometry";
import { hasDarkLines, type RuleEmphasis, RuleLayer } from "./RuleShapes";
import { Selection } from "./selection";
import { useAlphabet } from "./symbols";
import { type BoardInput, useBoardInput } from "./useBoardInput";
import { useFit } from "./useFit";
import { useTyping } from "./useTyping";
import { mainSize, useZoom, zoom, zoomable } from "./zoom";

interface BoardProps extends BoardInput, RuleEmphasis {
  layout: Shape;
  cells: CellContent[];
  label?: string;
  /** Without one, the board keeps a selection of its own, for reading it by keyboard. */
  selection?: Selection;
  /** Cells to shade, such as the peers of the selected one. */
  tinted?: number[];
  /** The digit to pick out everywhere, notes included. */
  highlight?: number;
  /** SVG shapes drawn over the cells. One unit is one cell: see cellCentre and noteCentre. */
  overlay?: ComponentChildren;
  /** Hides the cells, from screen readers too, and stands in their place. */
  cover?: ComponentChildren;
  won?: boolean;
  /** The cell that a zoomed board keeps in view, if not the selection's cursor. */
  focus?: number;
}

/** Tells what is drawn in an overlay where the notes stand. */
export const NotePlacesContext = createContext<NotePlaces>({ size: 9 });

/** Any position on any layout. It fills the width of its parent, or a Stage's place for it. */
export function Board(props: BoardProps) {
  const { layout, cells, tinted = [], highlight, overlay, cover } = props;
  const { size } = layout;
  const room = useRef<HTMLDivElement>(null);
  const ownSelection = useMemo(() => new Selection(), []);
  const selection = props.selection ?? ownSelection;
  const alphabet = useAlphabet();
  const marks = alphabet.marks ?? layout.marks;
  const typing = useTyping(size, alphabet, props);
  const canZoom = !!props.main && zoomable.value && !cover;
  const factor = canZoom ? zoom.value : 1;
  const tapsOnly = canZoom && (factor > 1 || !props.multiple);
  const handlers = useBoardInput(room, { size, selection, typing, tapsOnly }, props);
  const outlines = useMemo(() => outlinesOf(layout), [layout]);
  const surroundings = useMemo(
    () => outlines.map((outline, cell) => surroundingsOf(layout, marks, cell, outline).join(", ")),
    [layout, marks, outlines],
  );
  const numbered = cover ? undefined : regionNumbers(layout, outlines, cells);
  // Without a desk's margins the rulers take room, so they always stand: the board must not move.
  const rulersInside = arrangement.value !== "desk" || factor > 1;
  useFit(room, { size, margins: marks?.drawing.margins, rulers: rulersInside, zoom: factor });
  useZoom(room, canZoom, props.focus ?? selection.cursor.value);
  useLayoutEffect(() => {
    if (props.main) mainSize.value = size;
  }, [props.main, size]);

  // A drawing may have thousands of shapes, and seldom changes.
  const { litRules, brokenRules } = props;
  const [under, over] = useMemo(
    () =>
      (["under", "over"] as const).map(
        (layer) =>
          marks && <RuleLayer drawing={marks.drawing} {...{ layer, litRules, brokenRules }} />,
      ),
    [marks, litRules?.join(), brokenRules?.join()],
  );
  const selected = new Set(selection.cells.value);
  const unmarked = layout.statements?.filter((statement) => statement.unmarked) ?? [];

  const cellAt = (cell: number) => {
    const content = cover ? {} : (cells[cell] ?? {});
    const outline = outlines[cell] ?? { extras: [] };
    return (
      <Cell
        key={cell}
        cell={cell}
        size={size}
        content={content}
        outline={outline}
        regionNumber={numbered?.get(cell)}
        surroundings={surroundings[cell] ?? ""}
        selected={selected.has(cell)}
        typing={typing.waiting && selected.has(cell) && !content.given}
        alphabet={alphabet}
        tabStop={cell === Math.min(selection.cursor.value, size * size - 1)}
        tinted={tinted.includes(cell)}
        highlight={highlight && shows(content, highlight) ? highlight : undefined}
      />
    );
  };

  return (
    <div
      class="board-room"
      ref={room}
      data-main={props.main ? "" : undefined}
      data-zoom={canZoom ? (factor > 1 ? "in" : "out") : undefined}
    >
      <div
        class={classes(
          "board",
          props.won && "won",
          marks && "marked",
          marks && hasDarkLines(marks.drawing) && "dark-lines",
          size > 9 && "large",
          rulersInside && "rulers-inside",
        )}
        style={boardStyle(size, marks)}
      >
        {(rulersInside || (overlay && !cover)) && <Rulers size={size} />}
        <div class="board-body">
          <div class="board-frame">
            {!cover && under}
            <div
              role="grid"
              aria-label={props.label ?? t("board.label")}
              aria-description={unmarked.map(({ text }) => text).join(" ") || undefined}
              aria-multiselectable={props.multiple}
              inert={!!cover}
              data-counts-presses
              {...handlers}
            >
              {digitsOf(size).map((row) => (
                // Unnamed, a row would be called by all of its cells, on each move up or down.
                <div
                  role="row"
                  class="board-row"
                  aria-label={t("board.row", { number: row })}
                  key={row}
                >
                  {digitsOf(size).map((column) => cellAt((row - 1) * size + column - 1))}
                </div>
              ))}
            </div>
            {overlay && !cover && (
              <svg class="board-overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
                <NotePlacesContext.Provider value={layout}>{overlay}</NotePlacesContext.Provider>
              </svg>
            )}
            {cover && <div class="board-cover">{cover}</div>}
          </div>
          {!cover && over}
        </div>
      </div>
    </div>
  );
}

/** The numbers of the rows and columns, by which hints and messages name cells. */
export function Rulers({ size }: { size: number }) {
  const numbers = digitsOf(size).map((number) => <span key={number}>{number}</span>);
  return (
    <div class="rulers" aria-hidden="true">
      <div class="columns-ruler">{numbers}</div>
      <div class="rows-ruler">{numbers}</div>
    </div>
  );
}

/** The houses that a listener cannot work out from the row and column, and the marks of rules. */
function surroundingsOf(
  { houses }: Shape,
  marks: Shape["marks"],
  cell: number,
  { extras }: Outline,
): string[] {
  const regions = houses.filter(
    ({ kind, cells }) => ["region", "group"].includes(kind) && cells.includes(cell),
  );
  const names = [...regions, ...extras].map((house) =>
    t("board.house", { house: houseName(house), count: house.number }),
  );
  return [...names, ...(marks?.spoken[cell] ?? [])];
}

/** Gives the focus to the screen's main board, once what is being drawn has been drawn. */
export function focusBoard(): void {
  setTimeout(() => {
    document.querySelector<HTMLElement>('[data-main] .cell[tabindex="0"]')?.focus();
  });
}
