import { type DigitKey, historyKey, keyName, movedTo } from "../board/keys";
import { gameAlphabet } from "../engine/alphabet";
import { fillNotes } from "../game/fillNotes";
import {
  armed,
  cycleMode,
  deselect,
  mode,
  paintedNote,
  pressKey,
  redo,
  selection,
  setMode,
  undo,
  write,
} from "../game/input";
import { readHouses, readMarks, readSummary } from "../game/reading";
import { dropRun, endRun, isStepping } from "../game/stepping";
import { hasCages, readSums } from "../killer/sums";
import type { GameView, Settings } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { colourCount, digitName } from "../text/board";
import { announce } from "../ui/Announcer";
import { askHint, askWhy, closeHint, hintOpen } from "./hinting";
import { togglePause } from "./pause";

const plainKeys: Record<string, () => void> = {
  z: () => setMode("digit"),
  x: () => setMode("corner"),
  c: () => setMode("centre"),
  v: () => setMode("colour"),
  n: () => setMode(mode.peek() === "digit" ? "corner" : "digit"),
  " ": cycleMode,
  f: () => fillNotes(),
  h: askHint,
  w: askWhy,
  m: () => go("menu"),
  p: togglePause,
  "?": () => go("controls"),
  r: () => readHouses("row"),
  l: () => readHouses("column"),
  b: () => readHouses("box", "region"),
  d: () => readHouses("diagonal", "window", "group"),
  k: readMarks,
  u: () => go("rules"),
  s: readSummary,
  t: () => hasCages.peek() && readSums(),
  Escape: () => dropRun() || (hintOpen.peek() ? closeHint() : deselect()),
};

/** Acts on a key that does not write, and returns whether it was one of the game's. */
export function onGameKey(event: KeyboardEvent, game: GameView, settings: Settings): boolean {
  if (event.key === "Tab" || movedTo(event, 0, game.layout.size) !== null) endRun();
  const history = historyKey(event);
  if (history) {
    if (history === "redo") void redo();
    else if (!dropRun()) void undo();
    return true;
  }
  const action = shortcut(event, game, settings);
  if (action && !event.repeat) action();
  return !!action;
}

type Action = (() => void) | undefined;

/** The highest digit or colour that can be typed with a modifier. */
export function highestWith(modifier: DigitKey["modifier"], size: number, settings: Settings) {
  if (modifier === "control" && !settings.expertTools) return 0;
  return mode.peek() === "colour" && !modifier ? colourCount : size;
}

/** Acts on a digit that was typed on the board. */
export function onGameWrite({ digit, modifier }: DigitKey): void {
  if (digit === 0) write(selection.cells.peek(), 0);
  else if (!modifier) pressKey(digit);
  else if (mode.peek() === "colour" && modifier === "shift") choosePaintedNote(digit);
  else write(selection.cells.peek(), digit, modifier === "shift" ? "corner" : "centre");
}

function shortcut(event: KeyboardEvent, game: GameView, settings: Settings): Action {
  const name = keyName(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (name !== "a" || !settings.expertTools) return undefined;
    return () => {
      selection.cells.value = game.cells.map((_, cell) => cell);
    };
  }
  return name === "Enter" ? () => confirmCell(game) : plainKeys[name];
}

/** Enter does what a click does in digit-first play, and otherwise what a double click does. */
function confirmCell(game: GameView): void {
  const cell = selection.cursor.peek();
  const digit = armed.peek();
  const lone = game.cells[cell]?.lone;
  if (isStepping([cell])) endRun();
  else if (!selection.cells.peek().includes(cell)) selection.select(cell);
  else if (digit !== null) write(selection.cells.peek(), digit);
  else if (lone) write([cell], lone, "digit");
}

function choosePaintedNote(digit: number): void {
  paintedNote.value = paintedNote.peek() === digit ? 0 : digit;
  if (paintedNote.peek() === 0) announce(t("play.paintsCell"));
  else announce(t("play.paintsNote", { digit: digitName(digit, gameAlphabet.peek()) }));
}
