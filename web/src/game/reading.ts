// The board read out, for a player who cannot take it in at a glance.
import { gameAlphabet } from "../engine/alphabet";
import { state } from "../engine/client";
import type { GameView, HouseKind } from "../protocol.gen";
import { paragraph, phrase, t } from "../text";
import { digitName, houseName, symbolForm } from "../text/board";
import { say } from "./feedback";
import { selection } from "./input";

/** Reads the houses of these kinds that hold the cursor. */
export function readHouses(...kinds: HouseKind[]): void {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  const alphabet = gameAlphabet.peek();
  const readings = game.layout.houses
    .filter(({ kind, cells }) => kinds.includes(kind) && cells.includes(selection.cursor.peek()))
    .map((house) => {
      const digits = house.cells.map((cell) => {
        const digit = game.cells[cell]?.digit;
        return digit ? digitName(digit, alphabet) : phrase("play.blankInReading");
      });
      return t("play.houseReading", { house: houseName(house), count: house.number, digits });
    });
  say(readings.join(" ") || t("play.noSuchHouse"));
}

/** Reads the cages, lines, dots and clues that touch the cursor. */
export function readMarks(): void {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  const marks = gameAlphabet.peek().marks ?? game.layout.marks;
  const phrases = marks?.spoken[selection.cursor.peek()] ?? [];
  say(phrases.length > 0 ? t("play.marksReading", { marks: phrases }) : t("play.noMarks"));
}

/** Reads how many cells are empty, and how many of each digit remain. */
export function readSummary(): void {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  const alphabet = gameAlphabet.peek();
  const counts = game.remaining.map((count, i) => {
    const digit = digitName(i + 1, alphabet);
    return count > 0 && t("play.remaining", { digit, count }, symbolForm(alphabet, i + 1));
  });
  say(paragraph(t("play.toGoReading", { count: emptyCells(game) }), ...counts));
}

export function emptyCells(game: GameView): number {
  return game.cells.filter((cell) => !cell.digit).length;
}
