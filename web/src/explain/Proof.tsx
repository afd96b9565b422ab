import { useEffect } from "preact/hooks";
import { placeOf } from "../engine/cells";
import { settings } from "../engine/settings";
import type { Explanation, Marks, Sentence } from "../protocol.gen";
import { t } from "../text";
import { cellName } from "../text/board";
import { classes } from "../ui/classes";
import { Legend } from "./Legend";
import { type Pointed, pointed } from "./pointing";

interface ProofProps {
  size: number;
  step: Explanation;
  /** The conclusion is on show already. */
  unconcluded?: boolean;
}

/** A step's reasoning and conclusion, and the key to its drawing. */
export function Proof({ size, step, unconcluded }: ProofProps) {
  useEffect(() => () => point({}), [step]);
  const { reasoning, conclusion } = step.lines;
  const [example] = [...reasoning, conclusion].flatMap(({ cells = [] }) => cells);
  return (
    <div class="proof">
      {reasoning.map((line, i) => (
        <Line key={`${i} ${line.text}`} line={line} marks={innerDrawing(reasoning, i)} />
      ))}
      {conclusion.text && !unconcluded && <Line line={conclusion} concludes />}
      <Legend marks={pointed.value.marks ?? step.marks} />
      {example !== undefined && !settings.value?.cellsInWords && (
        <small>
          {t("drawing.naming", { name: cellName(size, example), ...placeOf(size, example) })}
        </small>
      )}
    </div>
  );
}

/** The drawing of the inner proof that a line opens or lies in, if any. */
function innerDrawing(lines: Sentence[], index: number): Marks | undefined {
  const { inner, depth = 0 } = lines[index] ?? {};
  if (inner || depth === 0) return inner;
  const shallower = lines.slice(0, index).filter((line) => (line.depth ?? 0) < depth);
  return shallower.at(-1)?.inner;
}

function point(at: Pointed): void {
  pointed.value = at;
}

/** Pointing at a sentence, or touching it, picks out the cells that it names. */
function Line({ line, marks, concludes }: { line: Sentence; marks?: Marks; concludes?: boolean }) {
  return (
    <p
      class={classes("sentence", concludes && "conclusion")}
      style={{ "--depth": line.depth ?? 0 }}
      onPointerEnter={() => point({ cells: line.cells, marks })}
      onPointerLeave={(event) => event.pointerType === "mouse" && point({})}
    >
      {line.text}
    </p>
  );
}

/** A sentence for a screen reader, with the cells' names spelt out. */
export function aloud({ spoken, text }: Sentence): string {
  return spoken ?? text;
}

/** A whole step for a screen reader. */
export function spokenStep({ title, lines }: Explanation): string {
  return [`${title}.`, ...[...lines.reasoning, lines.conclusion].map(aloud)].join(" ");
}
