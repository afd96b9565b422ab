import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import type { CellContent } from "../board/Cell";
import { keyName } from "../board/keys";
import { foundWrong } from "../game/checked";
import { remark } from "../game/feedback";
import {
  armed,
  digitFirst,
  highlighted,
  isGiven,
  mode,
  multiSelect,
  paintedNote,
  selection,
  write,
} from "../game/input";
import { endRun, run, step } from "../game/stepping";
import type { GameView, Settings } from "../protocol.gen";
import { t } from "../text";
import { Button } from "../ui/Button";
import { hintCells, hintFocus, hintMarks, hintRules } from "./hintOnBoard";
import { togglePause } from "./pause";
import type { PlayProps } from "./props";
import { highestWith, onGameKey, onGameWrite } from "./shortcuts";

/** The game's board: the state with the page's marks on it, and what the mouse does there. */
export function PlayBoard({ game, settings }: PlayProps) {
  const hovered = useRef<number | null>(null);
  const playing = game.status === "playing";
  const stepping = playing && settings.mouseSteps && mode.value === "digit" && armed.value === null;

  const onPress = (cell: number, event: PointerEvent) => {
    const digit = armed.peek();
    if (!playing || (isGiven(cell) && mode.peek() !== "colour")) return;
    if (digit !== null) write([cell], digit);
    else if (stepping && event.pointerType === "mouse") step(game, cell, event.button);
  };
  const onPressAgain = (cell: number, event: PointerEvent, count: number) => {
    const lone = game.cells[cell]?.lone;
    if (stepping && event.pointerType === "mouse") onPress(cell, event);
    else if (count === 2 && lone && armed.peek() === null) write([cell], lone, "digit");
  };
  const onHover = (cell: number | null) => {
    hovered.current = cell;
    if (cell !== run.peek()?.cell) endRun();
  };
  const selectHovered = () => {
    const cell = settings.hoverTyping ? hovered.current : null;
    if (cell !== null && !selection.cells.peek().includes(cell)) selection.select(cell);
  };

  return (
    <Board
      main
      layout={game.layout}
      cells={hintCells(markedCells(game, settings))}
      selection={selection}
      tinted={playing ? tintedCells(game, settings) : []}
      highlight={playing ? highlightedDigit(game, settings) : undefined}
      overlay={hintMarks(game)}
      focus={selection.cells.value.length === 0 ? hintFocus() : undefined}
      litRules={hintRules()}
      brokenRules={brokenRules(game)}
      cover={game.clock.paused && <Paused />}
      won={game.status === "solved"}
      multiple={
        (settings.expertTools || multiSelect.value) && !(digitFirst.value && armed.value !== null)
      }
      multiSelect={multiSelect.value}
      allButtons={stepping}
      onKey={(event) => onGameKey(event, game, settings)}
      onWrite={onGameWrite}
      onWriteStart={selectHovered}
      highestWith={(modifier) => highestWith(modifier, game.layout.size, settings)}
      onPress={onPress}
      onPressAgain={onPressAgain}
      onHover={onHover}
    />
  );
}

function markedCells(game: GameView, settings: Settings): CellContent[] {
  const about = remark.value?.about;
  const selected = selection.cells.value;
  return game.cells.map((view, cell) => ({
    ...view,
    candidates:
      settings.candidates === "all" || selected.includes(cell) ? view.candidates : undefined,
    clash:
      view.clash ||
      (about?.code === "refused" &&
        about.cell !== cell &&
        (about.cells ?? [about.peer]).includes(cell)),
    refused: about?.code === "refused" && about.cell === cell,
    wrong: view.wrong || foundWrong.value.includes(cell),
    ...(run.value?.cell === cell && { digit: run.value.digit, unsettled: true }),
  }));
}

/** The constraints that entries break, and the one that a refused digit would have broken. */
function brokenRules({ clashes }: GameView): number[] {
  const about = remark.value?.about;
  const broken = about?.code === "refused" ? [...clashes, about] : clashes;
  return broken.flatMap(({ breach }) => breach?.constraint ?? []);
}

/** The house whose rule was just broken, or else the peers of the one selected cell. */
function tintedCells(game: GameView, settings: Settings): number[] {
  const about = remark.value?.about;
  const [cell, other] = selection.cells.value;
  if (about?.house && about.cell === cell) return about.house.cells;
  if (about?.breach && about.cell === cell) return about.breach.cells;
  if (cell === undefined || other !== undefined || !settings.highlightPeers) return [];
  return game.layout.peers[cell] ?? [];
}

function highlightedDigit(game: GameView, settings: Settings): number | undefined {
  if (mode.value === "colour") return paintedNote.value || undefined;
  if (highlighted.value) return highlighted.value;
  if (!settings.highlightDigits) return undefined;
  const [cell, other] = selection.cells.value;
  const selected = cell !== undefined && other === undefined ? game.cells[cell] : undefined;
  return armed.value || selected?.digit;
}

function Paused() {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.querySelector("button")?.focus(), []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (keyName(event) === "p" && !event.ctrlKey && !event.metaKey && !event.repeat)
      void togglePause();
  };
  return (
    <div class="paused" ref={place}>
      <h2>{t("play.paused")}</h2>
      <p class="quiet">{t("play.pausedDetail")}</p>
      <Button look="primary" icon="play" onClick={togglePause} onKeyDown={onKeyDown}>
        {t("play.continue")}
      </Button>
    </div>
  );
}
