import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board, focusBoard } from "../board/Board";
import type { CellContent } from "../board/Cell";
import { GridChoice } from "../board/GridChoice";
import type { Shape } from "../board/geometry";
import { Keypad } from "../board/Keypad";
import { historyKey, writingKey } from "../board/keys";
import type { GridKind } from "../engine/cells";
import { wordMessage } from "../game/feedback";
import { contentOf } from "../game/open";
import { go } from "../stage/go";
import { Stage, StageHead } from "../stage/Stage";
import { backToGame, showScreen } from "../stage/screen";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { closeDialog, Dialog, dialog, openDialog } from "../ui/Dialog";
import { Problem, PuzzleField } from "../ui/fields";
import { HistoryTools, Tool } from "../ui/Tool";
import {
  addGivens,
  changeGrid,
  clearDigits,
  clearRegions,
  type Draft,
  draft,
  edits,
  judge,
  load,
  newRegions,
  regionsOf,
  restoreDraft,
  selection,
  setDigit,
  setRegion,
} from "./draft";
import { verdictTones, wordVerdict } from "./judge";

const words = t.editor;
const { verdict, problem } = judge;

/** The keys put the selected cells into a jigsaw's regions, and not digits into the cells. */
const drawing = signal(false);

/** Shows the editor on a puzzle line, or else with the puzzle that was last in it. */
export async function showEditor(puzzle?: string): Promise<void> {
  if (!draft.peek()) await restoreDraft();
  if (puzzle) await paste(puzzle);
  selection.select(0);
  showScreen(<Editor />);
  focusBoard();
}

/** Takes a puzzle in any format, and shows its digits. Returns the error, if it cannot be read. */
async function paste(text: string) {
  const error = await load({ text });
  if (!error) drawing.value = false;
  return error;
}

function Editor() {
  usePaste();
  const current = draft.value;
  const drawsRegions = drawing.value && current?.layout.variant === "jigsaw";
  const detail = current ? words.detail(current) : undefined;
  const head = <StageHead title={words.title} detail={detail} back={backToGame} />;
  if (!current) return <Stage head={head} board={null} coach={<Verdict />} />;

  const press = (digit: number) => {
    const cells = selection.cells.peek();
    if (cells.length === 0 || digit > current.layout.size) return;
    if (!drawsRegions) setDigit(selection.cursor.peek(), digit);
    else setRegion(cells, digit);
  };
  return (
    <Stage
      head={head}
      board={
        <Board
          main
          label={words.board}
          layout={shapeOf(current)}
          cells={drawsRegions ? regionCells(current) : judge.cells(current.digits)}
          selection={selection}
          multiple={drawsRegions}
          onKey={(event) => onKey(event, current, press)}
        />
      }
      coach={<Verdict drawsRegions={drawsRegions} />}
      keypad={<Keypad size={current.layout.size} onPress={press} />}
      tools={<EditorTools {...{ current, drawsRegions }} onErase={() => press(0)} />}
    />
  );
}

function usePaste(): void {
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const { text } = contentOf(event.clipboardData);
      if (text && !dialog.peek()) void paste(text);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
}

function onKey(event: KeyboardEvent, current: Draft, press: (digit: number) => void): boolean {
  const history = historyKey(event);
  const key = writingKey(event);
  if (history) edits[history]?.();
  else if (key && key.modifier !== "control") press(key.digit);
  else if (event.key === " ") {
    selection.select((selection.cursor.peek() + 1) % current.digits.length);
    focusBoard();
  } else return false;
  return true;
}

/** Redrawn regions show at once; their names for a screen reader follow with the verdict. */
function shapeOf(current: Draft): Shape {
  const judged = verdict.value?.layout;
  const layout = judged && !judge.busy.value ? judged : current.layout;
  return { ...layout, regions: regionsOf(current) };
}

function regionCells(current: Draft): CellContent[] {
  return regionsOf(current).map((region) => ({ digit: region + 1, colour: region + 1 }));
}

function Verdict({ drawsRegions }: { drawsRegions?: boolean }) {
  const editor = verdict.value;
  if (!editor || problem.value) return <Trouble />;
  const [headline, sentence] = wordVerdict(editor);
  if (drawsRegions && !editor.badRegions) {
    return (
      <div class="guidance">
        <p>
          {words.drawing} {editor.uneven && sentence}
        </p>
      </div>
    );
  }
  if (editor.solutions === "many" && editor.digits.every((digit) => digit === 0)) return <Start />;

  const { solutions } = editor;
  return (
    <div class={classes("remark", verdictTones[solutions])}>
      <p>
        <strong>{headline}</strong> {sentence}
      </p>
      {solutions === "one" && (
        <Button
          look="primary"
          icon="play"
          aria-disabled={!judge.puzzle}
          onClick={() => judge.play()}
        >
          {words.play}
        </Button>
      )}
      {solutions === "one" && arrangement.value === "desk" && (
        <Button aria-disabled={!judge.puzzle} onClick={walkThrough}>
          {t.walkthrough.title}
        </Button>
      )}
      {solutions === "many" && <Button onClick={addGivens}>{words.addGivens}</Button>}
    </div>
  );
}

function walkThrough(): void {
  if (judge.puzzle) go("walkthrough", judge.puzzle);
}

/** Why the engine did not do as asked. Closing it brings back the verdict, if there is one. */
function Trouble() {
  const close = () => {
    problem.value = "";
    focusBoard();
  };
  return (
    <div class="remark bad">
      <p>{problem.value}</p>
      {verdict.value && <Button onClick={close}>{t.common.close}</Button>}
    </div>
  );
}

function Start() {
  return (
    <div class="guidance offering">
      <p>{words.start}</p>
      <div class="buttons">
        <Button onClick={() => openDialog(<PasteDraft />)}>{words.paste}</Button>
        <Button onClick={addGivens}>{words.addGivens}</Button>
      </div>
    </div>
  );
}

/** Pasting for those who have no Ctrl+V: a text field has Paste in its own menu. */
function PasteDraft() {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const apply = async () => {
    const error = await paste(text);
    // The text stays in its field to be mended, so the reason belongs beside it.
    problem.value = "";
    if (error) return setRefusal(wordMessage(error));
    closeDialog();
    focusBoard();
  };
  const actions = (
    <Button look="primary" disabled={!text.trim()} onClick={apply}>
      {words.usePuzzle}
    </Button>
  );
  return (
    <Dialog title={words.paste} actions={actions}>
      <PuzzleField label={words.pasteHere} text={text} onChange={setText} />
      {refusal && <Problem>{refusal}</Problem>}
    </Dialog>
  );
}

interface ToolsProps {
  current: Draft;
  drawsRegions: boolean;
  onErase: () => void;
}

function EditorTools({ current, drawsRegions, onErase }: ToolsProps) {
  const solvable = verdict.value?.solutions === "one";
  const toggleDrawing = () => {
    drawing.value = !drawing.value;
  };
  return (
    <>
      <HistoryTools undo={edits.undo} redo={edits.redo} />
      {arrangement.value === "desk" && (
        <Tool icon="erase" label={t.tools.erase} onClick={onErase} />
      )}
      <Tool icon="trash" label={words.clear} onClick={drawsRegions ? clearRegions : clearDigits} />
      {current.layout.variant === "jigsaw" && (
        <Tool icon="paint" label={words.regions} pressed={drawing.value} onClick={toggleDrawing} />
      )}
      <Tool
        icon="grid"
        label={t.newGame.grid}
        onClick={() => openDialog(<ChangeGrid current={current} />)}
      />
      {arrangement.value !== "desk" && (
        <Tool icon="steps" label={t.walkthrough.brief} onClick={solvable && walkThrough} />
      )}
    </>
  );
}

function ChangeGrid({ current }: { current: Draft }) {
  const { variant, size } = current.layout;
  const [kind, setKind] = useState<GridKind>({ variant, size });
  const apply = (change: () => Promise<void>) => () => {
    closeDialog();
    void change();
  };
  const actions = (
    <>
      {variant === "jigsaw" && kind.variant === "jigsaw" && (
        <Button onClick={apply(newRegions)}>{words.newRegions}</Button>
      )}
      <Button look="primary" onClick={apply(() => changeGrid(kind))}>
        {words.useGrid}
      </Button>
    </>
  );
  return (
    <Dialog title={words.changeGrid} width="wide" actions={actions}>
      <GridChoice value={kind} onChange={setKind} />
    </Dialog>
  );
}
