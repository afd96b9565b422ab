import { Component } from "preact";
import { type Alphabet, numbers } from "../engine/alphabet";
import { placeOf } from "../engine/cells";
import type { Role, ScanReason } from "../protocol.gen";
import { t } from "../text";
import { cellName, colourName, digitName } from "../text/board";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { digitsOf, type Outline } from "./geometry";
import { Notes, type NotesContent } from "./Notes";
import { glyph } from "./symbols";

/** What a cell shows: the engine's view of it, and the marks that the page adds. */
export interface CellContent extends NotesContent {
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
  /** What a screen reader hears after the cell's content: its unusual houses and its marks. */
  surroundings: string;
  selected: boolean;
  tabStop: boolean;
  tinted: boolean;
  /** The digit to pick out, as an entry or a note. */
  highlight?: number;
  /** A 1 has been typed, and waits for a second figure. */
  typing: boolean;
  alphabet: Alphabet;
}

/** Every state is new in whole, but a move changes few cells; only those are drawn again. */
export class Cell extends Component<CellProps> {
  #drawn = "";

  override shouldComponentUpdate(next: CellProps): boolean {
    const { alphabet, outline } = this.props;
    return next.alphabet !== alphabet || next.outline !== outline || summary(next) !== this.#drawn;
  }

  override render() {
    this.#drawn = summary(this.props);
    return drawCell(this.props);
  }
}

/** The props that are new objects after every move, in a form that can be compared. */
function summary(props: CellProps): string {
  return JSON.stringify({ ...props, alphabet: undefined, outline: undefined });
}

/** Whether a cell shows a digit, as an entry or as a note of any kind. */
export function shows(content: CellContent, digit: number): boolean {
  const { corner, centre, candidates, struck } = content;
  const notes = [corner, centre, candidates, struck];
  return content.digit === digit || notes.some((digits) => digits?.includes(digit));
}

function drawCell(props: CellProps) {
  const { cell, size, content, outline, highlight, alphabet } = props;
  const { row, column } = placeOf(size, cell);
  const name = [describeCell(size, cell, content, alphabet), props.surroundings];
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
        outline.labelled && "labelled",
        props.tinted && "peer",
        !!content.digit && content.digit === highlight && "match",
      )}
      style={{ "--wave": row + column }}
      tabIndex={props.tabStop ? 0 : -1}
      aria-label={name.filter(Boolean).join(", ")}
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
          {glyph(alphabet, content.digit)}
        </span>
      ) : (
        <Notes size={size} content={content} highlight={highlight} alphabet={alphabet} />
      )}
      {props.typing && (
        <span class="cell-typing" aria-hidden="true">
          {glyph(alphabet, 1)}
        </span>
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

/** A cell in words: "row 4, column 7, empty, notes 2 5". */
export function describeCell(
  size: number,
  cell: number,
  content: CellContent,
  alphabet = numbers,
): string {
  const name = (digit: number) => digitName(digit, alphabet);
  const { digit, corner, centre, candidates, struck, colour, noteColours = [] } = content;
  const listed = (kind: "notes" | "centreNotes" | "possible" | "struck", digits?: number[]) =>
    !digit && !!digits?.length && t(`board.${kind}`, { digits: digits.map(name) });
  return [
    t("board.cell", { cell: cellName(size, cell) }),
    digit
      ? t(content.given ? "board.given" : "board.entry", { digit: name(digit) })
      : t("board.empty"),
    content.clash && t("board.clash"),
    content.wrong && t("board.wrong"),
    content.deadEnd && t("board.deadEnd"),
    content.doubt && t(`board.doubts.${content.doubt}`),
    listed("notes", corner),
    listed("centreNotes", centre),
    listed("possible", candidates),
    listed("struck", struck),
    colour && t("board.cellColour", { colour: colourName(colour) }),
    ...noteColours.map(
      (paint, i) =>
        !digit &&
        paint > 0 &&
        t("board.noteColour", { digit: name(i + 1), colour: colourName(paint) }),
    ),
    content.remark,
  ]
    .filter(Boolean)
    .join(", ");
}
