import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { classes } from "../ui/classes";
import { Cell, type CellContent, describeCell, shows } from "./Cell";
import {
  digitsOf,
  noteGrid,
  type Outline,
  outlinesOf,
  regionNumbers,
  type Shape,
} from "./geometry";
import { Selection } from "./selection";
import { type BoardInput, useBoardInput } from "./useBoardInput";
import { useFit } from "./useFit";

interface BoardProps extends BoardInput {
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
}

/** Any position on any layout. It fills the width of its parent, or a Stage's place for it. */
export function Board(props: BoardProps) {
  const { layout, cells, tinted = [], highlight, overlay, cover } = props;
  const { size } = layout;
  const room = useRef<HTMLDivElement>(null);
  const ownSelection = useMemo(() => new Selection(), []);
  const selection = props.selection ?? ownSelection;
  const handlers = useBoardInput(room, size, selection, props);
  const outlines = outlinesOf(layout);
  const notes = noteGrid(size);
  const numbered = cover ? undefined : regionNumbers(layout, outlines, cells);
  // Without a desk's margins the rulers take room, so they always stand: the board must not move.
  const rulersInside = arrangement.value !== "desk";
  useFit(room, size, rulersInside);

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
        name={[describeCell(size, cell, content), ...unusualHouses(layout, cell, outline)].join(
          ", ",
        )}
        selected={selection.cells.value.includes(cell)}
        tabStop={cell === Math.min(selection.cursor.value, size * size - 1)}
        tinted={tinted.includes(cell)}
        highlight={highlight && shows(content, highlight) ? highlight : undefined}
      />
    );
  };

  return (
    <div class="board-room" ref={room} data-main={props.main ? "" : undefined}>
      <div
        class={classes("board", props.won && "won")}
        style={{ "--size": size, "--note-rows": notes.rows, "--note-columns": notes.columns }}
      >
        {(rulersInside || (overlay && !cover)) && <Rulers size={size} />}
        <div class="board-frame">
          <div
            role="grid"
            aria-label={props.label ?? t.board.label}
            aria-multiselectable={props.multiple}
            inert={!!cover}
            data-counts-presses
            {...handlers}
          >
            {digitsOf(size).map((row) => (
              // Unnamed, a row would be called by all of its cells, on each move up or down.
              <div role="row" class="board-row" aria-label={t.board.row(row)} key={row}>
                {digitsOf(size).map((column) => cellAt((row - 1) * size + column - 1))}
              </div>
            ))}
          </div>
          {overlay && !cover && (
            <svg class="board-overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
              {overlay}
            </svg>
          )}
          {cover && <div class="board-cover">{cover}</div>}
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

/** The houses that a listener cannot work out from the row and column. */
function unusualHouses({ houses }: Shape, cell: number, { extras }: Outline): string[] {
  const regions = houses.filter(({ kind, cells }) => kind === "region" && cells.includes(cell));
  return [...regions, ...extras].map(t.board.house);
}

/** Gives the focus to the screen's main board, once what is being drawn has been drawn. */
export function focusBoard(): void {
  setTimeout(() => {
    document.querySelector<HTMLElement>('[data-main] .cell[tabindex="0"]')?.focus();
  });
}
