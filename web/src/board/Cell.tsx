import { Component } from "preact";
import { placeOf } from "../engine/cells";
import type { CellView, Role, ScanReason } from "../protocol.gen";
import { t } from "../text";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { digitsOf, type Outline } from "./geometry";

/** What a cell shows: the engine's view of it, and the marks that the page adds. */
export interface CellContent extends CellView {
  /** Notes drawn struck through, as eliminations. */
  struck?: number[];
  /** The digit is being stepped to, and is not entered yet. */
  unsettled?: boolean;
  /** A digit has just been refused here. */
  refused?: boolean;
  /** In the editor: the grid has no solution, and the fault shows here. */
  deadEnd?: boolean;
  /** Why the scanner is not sure of this cell. */
  doubt?: ScanReason;
  /** The part that the cell plays in a drawn step, which tints it. */
  role?: Role;
  /** Notes whose places are left empty, since the drawing has them. */
  drawnOver?: number[];
  /** More words for a screen reader, such as the part that the cell plays in a hint. */
  remark?: string;
}

interface CellProps {
  cell: number;
  size: number;
  content: CellContent;
  outline: Outline;
  /** The number of its region, if this is the cell that shows it. */
  regionNumber?: number;
  name: string;
  selected: boolean;
  tabStop: boolean;
  tinted: boolean;
  /** The digit to pick out, as an entry or a note. */
  highlight?: number;
}

/** Every state is new in whole, but a move changes few cells; only those are drawn again. */
export class Cell extends Component<CellProps> {
  override shouldComponentUpdate(next: CellProps): boolean {
    return JSON.stringify(next) !== JSON.stringify(this.props);
  }

  override render() {
    return drawCell(this.props);
  }
}

/** Whether a cell shows a digit, as an entry or as a note of any kind. */
export function shows(content: CellContent, digit: number): boolean {
  const { corner, centre, candidates, struck } = content;
  return [content.digit, corner, centre, candidates, struck].flat().includes(digit);
}

function drawCell(props: CellProps) {
  const { cell, size, content, outline, highlight } = props;
  const { row, column } = placeOf(size, cell);
  const diagonals = outline.extras.filter(({ kind }) => kind === "diagonal");
  const written = diagonals.length > 0 && digitsOf(size).some((digit) => shows(content, digit));
  return (
    <div
      role="gridcell"
      class={classes(
        "cell",
        content.given && "given",
        content.clash && "clash",
        (content.wrong || content.deadEnd) && "wrong",
        content.unsettled && "unsettled",
        content.refused && "refused",
        outline.extras.length > 0 && "extra",
        props.tinted && "peer",
        !!content.digit && content.digit === highlight && "match",
      )}
      style={{ "--wave": row + column }}
      tabIndex={props.tabStop ? 0 : -1}
      aria-label={props.name}
      aria-selected={props.selected}
      aria-readonly={content.given}
      data-cell={cell}
      data-top={outline.top}
      data-right={outline.right}
      data-bottom={outline.bottom}
      data-left={outline.left}
      data-paint={content.colour || undefined}
      data-role={content.role}
      data-doubt={content.doubt}
    >
      {diagonals.map(({ number, cells }) => (
        <span
          key={number}
          class={classes("cell-diagonal", !cells.includes(0) && "rising", written && "crossing")}
        />
      ))}
      {content.digit ? (
        <span class="cell-digit" aria-hidden="true">
          {content.digit}
        </span>
      ) : (
        <Notes size={size} content={content} highlight={highlight} />
      )}
      {!!content.colour && <span class="paint-shape" />}
      {content.doubt && (
        <span class="doubt-mark">
          <Icon name={content.doubt === "handwritten" ? "pencil" : "question"} />
        </span>
      )}
      {props.regionNumber && (
        <span class="region-number" aria-hidden="true">
          {props.regionNumber}
        </span>
      )}
      <span class="cell-ring" />
    </div>
  );
}

function Notes({ size, content, highlight }: Pick<CellProps, "size" | "content" | "highlight">) {
  const { corner = [], centre = [], candidates = [], noteColours = [], struck = [] } = content;
  const note = (digit: number) => (
    <span
      key={digit}
      class={classes("note", digit === highlight && "match", struck.includes(digit) && "struck")}
      data-paint={noteColours[digit - 1] || undefined}
    >
      {digit}
      {!!noteColours[digit - 1] && <span class="paint-shape" />}
    </span>
  );

  // A long run of centre notes would be too small on one line.
  if (centre.length > 5 && corner.length === 0) {
    const half = Math.ceil(centre.length / 2);
    return (
      <span class="cell-notes stacked" aria-hidden="true" style={{ "--count": half }}>
        <span class="note-line centre">{centre.slice(0, half).map(note)}</span>
        <span class="note-line centre">{centre.slice(half).map(note)}</span>
      </span>
    );
  }

  // Centre notes take the middle line, so corner notes leave their fixed places for the other two.
  if (centre.length > 0) {
    const above = Math.max(2, Math.ceil(corner.length / 2));
    return (
      <span class="cell-notes ringed" aria-hidden="true" style={{ "--count": centre.length }}>
        <span class="note-line">{corner.slice(0, above).map(note)}</span>
        <span class="note-line centre">{centre.map(note)}</span>
        <span class="note-line">{corner.slice(above).map(note)}</span>
      </span>
    );
  }

  const noted = corner.length > 0 ? corner : candidates;
  const shown = (digit: number) =>
    !content.drawnOver?.includes(digit) &&
    (noted.includes(digit) || struck.includes(digit) || !!noteColours[digit - 1]);
  if (!digitsOf(size).some(shown)) return null;
  return (
    <span class={classes("cell-notes", noted === candidates && "possible")} aria-hidden="true">
      {digitsOf(size).map((digit) => (shown(digit) ? note(digit) : <span key={digit} />))}
    </span>
  );
}

/** A cell in words: "row 4, column 7, empty, notes 2 5". */
export function describeCell(size: number, cell: number, content: CellContent): string {
  const words = t.board;
  const { digit, corner, centre, candidates, struck, colour, noteColours = [] } = content;
  const listed = (phrase: (digits: string) => string, digits?: number[]) =>
    !digit && !!digits?.length && phrase(digits.join(" "));
  return [
    words.place(placeOf(size, cell)),
    digit ? (content.given ? words.given(digit) : digit) : words.empty,
    content.clash && words.clash,
    content.wrong && words.wrong,
    content.deadEnd && words.deadEnd,
    content.doubt && words.doubts[content.doubt],
    listed(words.notes, corner),
    listed(words.centreNotes, centre),
    listed(words.possible, candidates),
    listed(words.struck, struck),
    colour && words.colour(colour),
    ...noteColours.map((paint, i) => !digit && paint > 0 && words.noteColour(i + 1, paint)),
    content.remark,
  ]
    .filter(Boolean)
    .join(", ");
}
