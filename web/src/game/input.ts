// What the player has selected (cells, a mode, a key), and the moves that follow from it.
import { batch, computed, signal } from "@preact/signals";
import type { Mode } from "../board/Keypad";
import { Selection } from "../board/selection";
import { gameAlphabet } from "../engine/alphabet";
import { gameId, send, state } from "../engine/client";
import { settings } from "../engine/settings";
import type { Command, Reply } from "../protocol.gen";
import { t } from "../text";
import { digitName, symbolForm } from "../text/board";
import { announce } from "../ui/Announcer";
import { nudge, remark, report } from "./feedback";
import { dropRun, endRun, isStepping, run } from "./stepping";

export const selection = new Selection();
export const mode = signal<Mode>("digit");
/** Presses add to the selection: several cells without a key or a drag. */
export const multiSelect = signal(false);
/** The key chosen in digit-first play; 0 is Erase. */
export const armed = signal<number | null>(null);
/** A digit that the player asked to see everywhere, by pressing it with no cell to put it in. */
export const highlighted = signal<number | null>(null);
/** The note that colour mode paints; 0 paints the whole cell. */
export const paintedNote = signal(0);

export const digitFirst = computed(() => settings.value?.inputOrder === "digit-first");
const expert = computed(() => !!settings.value?.expertTools);
export const modes = computed<Mode[]>(() =>
  expert.value ? ["digit", "corner", "centre", "colour"] : ["digit", "corner"],
);

/** Sends a command that changes the game, and tells the player what came of it. */
export async function act(command: Command, spokenPrefix?: string): Promise<Reply> {
  endRun();
  const reply = await send(command);
  report(reply, spokenPrefix);
  return reply;
}

export const undo = () => act({ type: "undo" }, t("play.undone"));
export const redo = () => act({ type: "redo" }, t("play.redone"));

/**
 * Makes a move, and selects the cell that it changed, to show where that is. Keys do not do this:
 * a typist's next key may be on its way to the cell that is selected now.
 */
export async function moveAndSelect(move: () => Promise<Reply>): Promise<void> {
  const selected = selection.cells.peek();
  const before = state.peek()?.game;
  const after = (await move()).state?.game;
  if (!before || !after || selection.cells.peek() !== selected || selected.length > 1) return;
  const entered = after.changed.filter((i) => after.cells[i]?.digit !== before.cells[i]?.digit);
  const [cell, other] = entered.length > 0 ? entered : after.changed;
  if (cell !== undefined && other === undefined) selection.select(cell);
}

export function setMode(wanted: Mode): void {
  if (!modes.peek().includes(wanted)) return;
  // The click that stepped the cell was meant to select it.
  dropRun();
  mode.value = wanted;
  remark.value = null;
  announce(t(`keypad.label.${wanted}`));
}

export function cycleMode(): void {
  const all = modes.peek();
  setMode(all[(all.indexOf(mode.peek()) + 1) % all.length] ?? "digit");
}

/** The kind of note that a long press or Fill in notes writes. */
export function noteKind(): "corner" | "centre" {
  return mode.peek() === "centre" ? "centre" : "corner";
}

export function toggleMultiSelect(): void {
  multiSelect.value = !multiSelect.value;
  if (!multiSelect.value) selection.clear();
}

/** A key of the keypad or keyboard was pressed; 0 is Erase. */
export function pressKey(digit: number, as: Mode = mode.peek()): void {
  const cells = selection.cells.peek();
  if (digitFirst.peek() && as === mode.peek() && !isStepping(cells)) arm(digit);
  else if (digit > 0 && as !== "colour" && cells.every(isGiven)) toggleHighlight(digit);
  else write(cells, digit, as);
}

/** Writes a digit, a note or a colour in cells; 0 erases. */
export function write(cells: number[], digit: number, as: Mode = mode.peek()): void {
  // What is typed takes the place of a digit that the mouse has stepped to in the same cell.
  const replaces = isStepping(cells) && dropRun();
  if (cells.length === 0) nudge(t("play.chooseCell"));
  else if (replaces && as === "digit") void act({ type: "enter", cells, digit, stepped: true });
  else void act(commandFor(as === "digit" ? cellsToFill(cells) : cells, digit, as));
}

/** Without expert tools, several cells are selected only to be added up. A digit ends that, and goes in the last. */
function cellsToFill(cells: number[]): number[] {
  const last = cells.at(-1);
  if (expert.peek() || !multiSelect.peek() || last === undefined) return cells;
  multiSelect.value = false;
  selection.select(last);
  return [last];
}

function commandFor(cells: number[], digit: number, as: Mode): Command {
  if (as === "colour") {
    return { type: "colour", cells, colour: digit, digit: paintedNote.peek() || undefined };
  }
  if (digit === 0) return { type: "erase", cells };
  return as === "digit"
    ? { type: "enter", cells, digit }
    : { type: "note", cells, digit, kind: as };
}

export function isGiven(cell: number): boolean {
  return !!state.peek()?.game.cells[cell]?.given;
}

function arm(digit: number): void {
  armed.value = armed.peek() === digit ? null : digit;
  remark.value = null;
  announce(armedText());
}

/** What to do next in digit-first play. */
export function armedText(): string {
  const digit = armed.value;
  if (digit === null) return t("play.unarmed", {}, symbolForm(gameAlphabet.value));
  return digit === 0
    ? t("play.armedToErase")
    : t("play.armed", { digit: digitName(digit, gameAlphabet.value) });
}

function toggleHighlight(digit: number): void {
  const cell = selection.cells.peek()[0];
  highlighted.value = highlighted.peek() === digit ? null : digit;
  if (cell !== undefined) report({ error: { code: "given", cell } });
  else if (highlighted.peek())
    nudge(t("play.highlighted", { digit: digitName(digit, gameAlphabet.value) }));
  else remark.value = null;
}

/** Lets go of the cells and of any digit. */
export function deselect(): void {
  batch(() => {
    selection.clear();
    armed.value = null;
    remark.value = null;
  });
}

// What was selected under another game, or other settings, is dropped.
computed(() => [gameId.value, expert.value, digitFirst.value].join()).subscribe(() => {
  mode.value = "digit";
  multiSelect.value = false;
  armed.value = null;
  paintedNote.value = 0;
});
gameId.subscribe(() => {
  selection.reset();
  remark.value = null;
  run.value = null;
});
selection.cells.subscribe(() => {
  highlighted.value = null;
  if (remark.peek()?.passing) remark.value = null;
});
