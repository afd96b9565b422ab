import type { GameView, Settings } from "../protocol.gen";

/** What the parts of the game's screen are drawn from. */
export interface PlayProps {
  game: GameView;
  settings: Settings;
}
