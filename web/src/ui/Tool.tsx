import { t } from "../text";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

type Action = (() => void) | false | undefined;

interface ToolProps {
  icon: IconName;
  label: string;
  /** For a screen reader, where the label leans on the picture. It contains the label. */
  name?: string;
  /** Without an action the tool is unavailable. It keeps the focus, which a disabled button would drop. */
  onClick: Action;
  pressed?: boolean;
  /** It is pressed in a row on purpose: see ui/doubleClicks.ts. */
  repeats?: boolean;
  class?: string;
}

/** A button beside the board: a picture above its label. */
export function Tool({ icon, label, name, onClick, pressed, repeats, ...rest }: ToolProps) {
  return (
    <button
      type="button"
      class={classes("tool", rest.class)}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={!onClick || undefined}
      data-repeats={repeats ? "" : undefined}
      onClick={onClick || undefined}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function HistoryTools({ undo, redo }: { undo: Action; redo: Action }) {
  return (
    <>
      <Tool repeats icon="undo" label={t("tools.undo")} onClick={undo} />
      <Tool repeats icon="redo" label={t("tools.redo")} onClick={redo} />
    </>
  );
}
