import { Board } from "../board/Board";
import { placeholderShape } from "../board/geometry";
import { Keypad } from "../board/Keypad";
import { gameAlphabet } from "../engine/alphabet";
import { state } from "../engine/client";
import { settings as currentSettings } from "../engine/settings";
import {
  armed,
  deselect,
  digitFirst,
  mode,
  noteKind,
  pressKey,
  selection,
  write,
} from "../game/input";
import { KillerAids } from "../killer/Aids";
import { hasCages } from "../killer/sums";
import { Stage } from "../stage/Stage";
import { t } from "../text";
import { Coach } from "./Coach";
import { Finish } from "./Finish";
import { Brand, Header } from "./Header";
import { hintExpanded } from "./hinting";
import { PlayBoard } from "./PlayBoard";
import type { PlayProps } from "./props";
import { Modes, Tools } from "./Tools";

/** The game's screen. After a win, the result takes the keypad's place and the board stays. */
export function Play() {
  if (!state.value || !currentSettings.value) return <Loading />;
  const props = { game: state.value.game, settings: currentSettings.value };
  const { game } = props;
  const over = game.status !== "playing";
  return (
    <Stage
      head={<Header {...props} />}
      board={<PlayBoard {...props} />}
      coach={over ? <Finish key={game.id} {...props} /> : <Coach {...props} />}
      expanded={hintExpanded.value}
      aids={hasCages.value && <KillerAids />}
      keypad={!over && <PlayKeypad {...props} />}
      tools={!over && <Tools {...props} />}
      alphabet={gameAlphabet.value}
      disabled={game.clock.paused}
      onBackdrop={deselect}
    />
  );
}

function PlayKeypad({ game, settings }: PlayProps) {
  return (
    <>
      {settings.expertTools && <Modes />}
      <Keypad
        size={game.layout.size}
        mode={mode.value}
        remaining={game.clock.paused ? undefined : game.remaining}
        showRemaining={settings.showRemaining}
        armed={digitFirst.value ? armed.value : undefined}
        onPress={(digit) => pressKey(digit)}
        onLongPress={(digit) => write(selection.cells.peek(), digit, noteKind())}
      />
    </>
  );
}

/** The same screen while the engine starts: an empty board where the real one will be. */
function Loading() {
  return (
    <Stage
      head={<Brand />}
      board={
        <div class="loading" inert>
          <Board layout={placeholderShape} cells={[]} />
        </div>
      }
      coach={<p class="guidance">{t("play.loading")}</p>}
      keypad={
        <div class="loading" inert>
          <Keypad size={9} onPress={deselect} />
        </div>
      }
      tools={<div class="tool" />}
    />
  );
}
