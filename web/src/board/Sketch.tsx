// Small pictures of the kinds of puzzle, each on a 36 by 36 square.
import type { GenerateKind, GridKind, Variant } from "../protocol.gen";

/** The paths of a picture, by how they are painted, and a number or letters at some point. */
interface Strokes {
  lines?: string;
  dashed?: string;
  thick?: string;
  shading?: string;
  solid?: string;
  label?: [text: string, x: number, y: number];
}

/** The borders of the boxes, by the size of the grid. */
const boxes: Record<number, string> = {
  4: "M18 0v36M0 18h36",
  6: "M18 0v36M0 12h36M0 24h36",
  9: "M12 0v36M24 0v36M0 12h36M0 24h36",
  16: "M9 0v36M18 0v36M27 0v36M0 9h36M0 18h36M0 27h36",
};

/** What each variant shades, and any lines that it has in place of boxes. */
const variants: Record<Variant, Strokes> = {
  classic: {},
  custom: {},
  x: { shading: "M0 0h4l32 32v4h-4L0 4zM36 0v4L4 36H0v-4L32 0z" },
  windoku: { shading: "M4 4h12v12H4zM20 4h12v12H20zM4 20h12v12H4zM20 20h12v12H20z" },
  jigsaw: { lines: "M14 0v8h-4v12h4v16M26 0v14h-4v14h4v8M0 14h10v-2h16v-2h10M0 26h14v-2h22" },
};

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const kinds: Record<GenerateKind, Strokes> = {
  killer: { dashed: "M22 5h9v14H19v12H5V18", label: ["12", 11, 14] },
  thermo: { thick: "M10 26l8-16h11", solid: disc(10, 26, 6) },
  arrow: { lines: `${disc(10, 26, 6)}M14 22L29 7M21 7h8v8` },
  kropki: { lines: disc(11, 18, 4.5), solid: disc(25, 18, 5) },
  xv: { label: ["XV", 18, 23] },
  whisper: { thick: "M6 27l8-18l8 18l8-18" },
  renban: { thick: "M7 28h22v-9", label: ["345", 18, 14] },
  sandwich: { lines: "M0 20h36M12 20v16M24 20v16", label: ["15", 18, 15] },
  "little-killer": { lines: "M18 18l12 12M30 22v8h-8", label: ["9", 11, 16] },
  "odd-even": { shading: `${disc(11, 11, 7)}M19 19h13v13H19z` },
  "anti-knight": { lines: "M11 28V9h14", solid: disc(11, 28, 3.5) + disc(25, 9, 3.5) },
  "anti-king": { lines: "M7 7l22 22M29 7L7 29", solid: disc(18, 18, 5) },
  "non-consecutive": { lines: "M4 30L32 6", label: ["4 5", 18, 23] },
};

/** A small picture of a kind of grid. */
export function Sketch({ variant, size }: GridKind) {
  return <Picture lines={boxes[size]} {...variants[variant]} />;
}

/** A small picture of a kind of rule. */
export function KindSketch({ kind }: { kind: GenerateKind }) {
  return <Picture {...kinds[kind]} />;
}

function Picture({ lines, dashed, thick, shading, solid, label }: Strokes) {
  return (
    <svg class="sketch" viewBox="0 0 36 36" aria-hidden="true">
      <path class="shading" d={shading} />
      <path class="thick" d={thick} />
      <path class="dashed" d={dashed} />
      <path class="solid" d={solid} />
      <path d={lines} />
      {label && (
        <text x={label[1]} y={label[2]}>
          {label[0]}
        </text>
      )}
    </svg>
  );
}
