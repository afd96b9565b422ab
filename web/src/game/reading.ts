// The board read out, for a player who cannot take it in at a glance.
import { state } from "../engine/client";
import type { GameView, HouseKind } from "../protocol.gen";
import { t } from "../text";
import { say } from "./feedback";
import { selection } from "./input";

/** Reads the houses of these kinds that hold the cursor. */
export function readHouses(...kinds: HouseKind[]): void {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  const readings = game.layout.houses
    .filter(({ kind, cells }) => kinds.includes(kind) && cells.includes(selection.cursor.peek()))
    .map((house) =>
      t.play.houseReading(
        house,
        house.cells.map((cell) => game.cells[cell]?.digit),
      ),
    );
  say(readings.join(" ") || t.play.noSuchHouse);
}

/** Reads how many cells are empty, and how many of each digit remain. */
export function readSummary(): void {
  const game = state.peek()?.game;
  if (!game || game.clock.paused) return;
  say(`${t.play.toGo(emptyCells(game))}. ${t.play.remaining(game.remaining)}`);
}

export function emptyCells(game: GameView): number {
  return game.cells.filter((cell) => !cell.digit).length;
}
