import { t } from "../text";
import { arrangement } from "../ui/appearance";
import { openDialog } from "../ui/Dialog";
import { HistoryTools, Tool } from "../ui/Tool";
import { ChangeGrid } from "./ChangeGrid";
import { ChangeRule } from "./ChangeRule";
import { clearDigits, clearRegions, type Draft, edits } from "./draft";
import { held, isForRules, mode, remove, setMode, travel } from "./hand";
import { write } from "./input";
import { openRules } from "./RulesDialog";
import { judge } from "./review";
import { walkThrough } from "./uses";

export function EditorTools({ current }: { current: Draft }) {
  return (
    <>
      <HistoryTools undo={travel(edits.undo)} redo={travel(edits.redo)} />
      {isForRules.value ? <RuleTools /> : <DigitTools current={current} />}
      <Tool icon="rules" label={t("editor.rules")} onClick={openRules} />
    </>
  );
}

function DigitTools({ current }: { current: Draft }) {
  const onDesk = arrangement.value === "desk";
  const drawsRegions = mode.value === "regions" && current.jigsaw;
  const toggleRegions = () => setMode(drawsRegions ? "digits" : "regions");
  return (
    <>
      {onDesk && <Tool icon="erase" label={t("tools.erase")} onClick={() => write(0)} />}
      <Tool
        icon="trash"
        label={t("editor.clear")}
        onClick={drawsRegions ? clearRegions : clearDigits}
      />
      {current.jigsaw && (
        <Tool
          icon="paint"
          label={t("editor.regions")}
          pressed={drawsRegions}
          onClick={toggleRegions}
        />
      )}
      {!onDesk && !current.jigsaw && (
        <Tool icon="steps" label={t("walkthrough.brief")} onClick={!!judge.puzzle && walkThrough} />
      )}
      <Tool
        icon="grid"
        label={t("editor.grid")}
        onClick={() => openDialog(<ChangeGrid current={current} />)}
      />
    </>
  );
}

function RuleTools() {
  const inHand = held.value;
  const change = inHand && (() => openDialog(<ChangeRule index={inHand.index} />));
  return (
    <>
      <Tool icon="settings" label={t("editor.change")} onClick={change ?? false} />
      <Tool
        icon="trash"
        label={t("editor.remove")}
        onClick={!!inHand && (() => remove(inHand.index))}
      />
      <Tool icon="pencil" label={t("editor.digits")} onClick={() => setMode("digits")} />
    </>
  );
}
