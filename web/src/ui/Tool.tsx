import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** An unavailable tool keeps the focus, which a disabled button would drop. */
  unavailable?: boolean;
  /** It is pressed in a row on purpose: see ui/doubleClicks.ts. */
  repeats?: boolean;
  class?: string;
}

/** A button beside the board: a picture above its label. */
export function Tool({ icon, label, onClick, pressed, unavailable, repeats, ...rest }: ToolProps) {
  return (
    <button
      type="button"
      class={classes("tool", rest.class)}
      aria-pressed={pressed}
      aria-disabled={unavailable || undefined}
      data-repeats={repeats ? "" : undefined}
      onClick={unavailable ? undefined : onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
