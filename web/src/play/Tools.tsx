import {
  armed,
  cycleMode,
  digitFirst,
  mode,
  modes,
  moveAndSelect,
  multiSelect,
  pressKey,
  redo,
  setMode,
  toggleMultiSelect,
  undo,
} from "../game/input";
import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { HistoryTools, Tool } from "../ui/Tool";
import { askHint } from "./hinting";
import type { PlayProps } from "./props";

const modeIcons = { digit: "grid", corner: "pencil", centre: "pencil", colour: "paint" } as const;

export function Tools({ game, settings }: PlayProps) {
  const onDesk = arrangement.value === "desk";
  return (
    <>
      <HistoryTools
        undo={game.canUndo && (() => moveAndSelect(undo))}
        redo={game.canRedo && (() => moveAndSelect(redo))}
      />
      {onDesk && (
        <Tool
          icon="erase"
          label={t("tools.erase")}
          pressed={digitFirst.value ? armed.value === 0 : undefined}
          onClick={() => pressKey(0)}
        />
      )}
      {!settings.expertTools && (
        <Tool
          icon="pencil"
          label={t("tools.notes")}
          pressed={mode.value === "corner"}
          onClick={cycleMode}
        />
      )}
      {settings.expertTools && !onDesk && (
        <Tool
          repeats
          icon={modeIcons[mode.value]}
          label={t(`tools.modes.${mode.value}`)}
          pressed={mode.value !== "digit"}
          onClick={cycleMode}
        />
      )}
      {settings.expertTools && (
        <Tool
          icon="several"
          label={t("tools.several")}
          pressed={multiSelect.value}
          onClick={toggleMultiSelect}
        />
      )}
      <Tool icon="hint" label={t("tools.hint")} onClick={askHint} />
    </>
  );
}

/** An expert's four modes side by side. Where there is no room, one tool cycles through them. */
export function Modes() {
  if (arrangement.value !== "desk") return null;
  return (
    <fieldset class="modes" aria-label={t("tools.mode")}>
      {modes.value.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={mode.value === each}
          onClick={() => setMode(each)}
        >
          {t(`tools.modes.${each}`)}
        </button>
      ))}
    </fieldset>
  );
}
