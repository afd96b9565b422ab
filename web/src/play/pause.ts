import { focusBoard } from "../board/Board";
import { state } from "../engine/client";
import { act } from "../game/input";
import { t } from "../text";

export async function togglePause(): Promise<void> {
  // A win has stopped the clock for good.
  if (state.peek()?.game.won) return;
  const paused = !state.peek()?.game.clock.paused;
  await act({ type: "pause", paused }, paused ? t("play.paused") : t("play.resumed"));
  if (!paused) focusBoard();
}
