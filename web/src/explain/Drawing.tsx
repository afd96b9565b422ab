// A step on the board. Each role has a colour, and a shape that tells it without the colour.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { NotePlacesContext } from "../board/Board";
import type { CellContent } from "../board/Cell";
import { cellCentre, type NotePlaces, noteCentre, type Point } from "../board/geometry";
import { borderOf } from "../board/paths";
import { useAlphabet } from "../board/symbols";
import { numbers, symbolOf } from "../engine/alphabet";
import type { LinkMark, Marks, Role } from "../protocol.gen";
import { classes } from "../ui/classes";
import { spokenMarks } from "./meanings";
import { pointed } from "./pointing";
import { arrowOf, badgeRadius, badgeScale, groupLine, sightLine } from "./shapes";

/** With more links than this, they are drawn finer. */
const manyLinks = 14;

/** How far outlines keep from the cells' edges, where a region's border may run. */
const usualInset = 0.08;

/** Cages have their lines there, so among them outlines run further out, and leave those in sight. */
const insetAmongCages = 0.026;

/** The cells as they stand under a drawing: tinted, and without the notes that it draws itself. */
export function underDrawing(
  cells: CellContent[],
  marks: Marks,
  alphabet = numbers,
): CellContent[] {
  return cells.map((content, cell) => {
    const role = marks.cells?.find((mark) => mark.cell === cell)?.role;
    const house = marks.houses?.find((mark) => mark.cells.includes(cell))?.role;
    const drawn = marks.candidates?.filter((mark) => mark.cell === cell) ?? [];
    const remark = spokenMarks(role, drawn, marks, alphabet);
    const marked = { ...content, role: role ?? house, remark };
    if (drawn.length === 0) return marked;
    // Badges stand in the fixed places, so centre notes move to theirs.
    const notes = [...(content.corner ?? []), ...(content.centre ?? [])];
    const corner = [...new Set(notes.length > 0 ? notes : content.candidates)].sort(
      (a, b) => a - b,
    );
    const drawnOver = drawn.map((mark) => mark.digit);
    // A wrong entry that the reasoning takes for an empty cell makes way.
    return {
      ...marked,
      digit: undefined,
      corner,
      centre: undefined,
      candidates: undefined,
      drawnOver,
    };
  });
}

/** The cell that matters most in a drawing: the one pointed at, or else the one that changes. */
export function focusOf({ houses = [], cells = [], candidates = [] }: Marks): number | undefined {
  const marks = [...candidates, ...cells];
  const changed = marks.find(({ role }) => role === "place" || role === "remove");
  const house = houses[0]?.cells ?? [];
  return pointed.value.cells?.[0] ?? (changed ?? marks[0])?.cell ?? house[house.length >> 1];
}

/** The overlay of a Board whose cells have been through underDrawing. */
export function Drawing({ size, marks }: { size: number; marks: Marks }) {
  const { houses = [], cells = [], candidates = [], links = [], sights = [] } = marks;
  const board = useContext(NotePlacesContext);
  const hasCages = board.marks?.drawing.shapes.some(({ stroke }) => stroke === "cage");
  const inset = hasCages ? insetAmongCages : usualInset;
  const groups = links.flatMap(({ from, to }) => [from, to]).filter((end) => end.cells.length > 1);
  return (
    <g class={classes("drawing", links.length > manyLinks && "crowded")}>
      {houses.map(({ name, cells, role }) => (
        <path key={name} class="house-mark" data-role={role} d={borderOf(size, cells, inset)} />
      ))}
      {cells.map(({ cell, role }) => (
        <Frame key={cell} role={role} centre={cellCentre(size, cell)} inset={inset} />
      ))}
      <path
        class="pointed-mark"
        d={pointed.value.cells?.map((c) => borderOf(size, [c], inset)).join("")}
      />
      <path class="group-mark" d={groups.map((group) => groupLine(board, group)).join("")} />
      <path class="sight-mark" d={sights.map((sight) => sightLine(board, sight)).join("")} />
      {links.map((link) => (
        <Arrow key={JSON.stringify(link)} board={board} link={link} />
      ))}
      {candidates.map(({ cell, digit, role }) => (
        <Badge
          key={`${cell} ${digit}`}
          {...{ role, digit }}
          centre={noteCentre(board, cell, digit)}
          scale={badgeScale(board, cell)}
        />
      ))}
    </g>
  );
}

interface ShapeProps {
  role: Role;
  centre: Point;
}

export function Frame({ role, centre, inset = usualInset }: ShapeProps & { inset?: number }) {
  const { x, y } = centre;
  const mark = { class: "cell-mark", "data-role": role };
  if (role === "blocker") return <circle {...mark} cx={x} cy={y} r={0.41} />;
  const side = 1 - 2 * inset;
  return <rect {...mark} x={x - side / 2} y={y - side / 2} width={side} height={side} rx={0.07} />;
}

export function Badge(props: ShapeProps & { digit: number; scale?: number }) {
  const { role, centre, digit, scale = 1 } = props;
  const { text, outline } = symbolOf(useAlphabet(), digit);
  const r = badgeRadius;
  const square = { x: -r * 0.92, y: -r * 0.92, width: r * 1.84, height: r * 1.84, rx: r * 0.2 };
  const hexagon = <path d="M-.16 0l.08-.14h.16l.08 .14l-.08 .14h-.16z" />;
  const shapes: Partial<Record<Role, VNode>> = {
    first: hexagon,
    known: hexagon,
    second: <rect {...square} />,
    off: <rect {...square} />,
    both: (
      <>
        <rect class="halo" {...square} transform="scale(1.2)" />
        <circle r={r * 0.92} />
      </>
    ),
    extra: <rect {...square} transform="rotate(45) scale(0.94)" />,
  };
  return (
    <g
      class="candidate-mark"
      data-role={role}
      transform={`translate(${centre.x} ${centre.y}) scale(${scale})`}
    >
      {role === "place" && <circle class="halo" r={r * 1.35} />}
      {shapes[role] ?? <circle r={r} />}
      {outline ? (
        <path class="symbol" d={outline} transform="scale(0.32) translate(-0.5 -0.5)" />
      ) : (
        // Browsers lay out very small type badly, so it is set large and scaled down.
        <text transform={text.length > 1 ? "scale(0.0082 0.009)" : "scale(0.01)"} y={9}>
          {text}
        </text>
      )}
      {role === "remove" && <path class="stroke" d={`M${-r} ${r}L${r} ${-r}`} />}
    </g>
  );
}

function Arrow({ board, link }: { board: NotePlaces; link: LinkMark }) {
  const { curve, head } = arrowOf(board, link);
  return (
    <g class={classes("link-mark", !link.strong && "weak")}>
      <path d={curve} />
      <path class="head" d={head} />
    </g>
  );
}
