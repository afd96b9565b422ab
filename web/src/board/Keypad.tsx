import { useRef } from "preact/hooks";
import { placeOf } from "../engine/cells";
import { settings } from "../engine/settings";
import { t } from "../text";
import { colourCount, colourName, digitName } from "../text/board";
import { arrangement } from "../ui/appearance";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { ActionKey } from "./ActionKey";
import { digitsOf, noteGrid } from "./geometry";
import { glyph, useAlphabet } from "./symbols";

/** What a digit key writes. */
export type Mode = "digit" | "corner" | "centre" | "colour";

interface KeypadProps {
  size: number;
  mode?: Mode;
  /** How many of each digit are still to be placed, digit 1 first. */
  remaining?: number[];
  showRemaining?: boolean;
  /** The key that is held down in digit-first play; 0 is Erase. Null if none is. */
  armed?: number | null;
  /** A key was pressed; 0 is Erase. */
  onPress: (digit: number) => void;
  /** A finger has rested on a key. */
  onLongPress?: (digit: number) => void;
}

/** How the keys, Erase among them, stand where there is no desk. None is too narrow for a finger. */
export function keyStrip(size: number): { rows: number; columns: number } {
  const keys = size + 1;
  if (size <= 6) return { rows: 1, columns: keys };
  const rows = keys > 12 ? 3 : 2;
  return { rows, columns: Math.max(5, Math.ceil(keys / rows)) };
}

/** The digit keys. Erase is among them, except on a desk, where it belongs with the tools. */
export function Keypad(props: KeypadProps) {
  const { size, mode = "digit", armed } = props;
  const onDesk = arrangement.value === "desk";
  const { rows, columns } = noteGrid(size);
  const count = mode === "colour" ? Math.min(size, colourCount) : size;
  const strip = keyStrip(size);
  return (
    <fieldset
      class="keypad"
      aria-label={t(`keypad.label.${mode}`)}
      data-mode={mode}
      data-size={size}
      data-counting={props.showRemaining && mode === "digit" ? "" : undefined}
      style={{
        "--columns": columns,
        "--strip": strip.columns,
        "--strip-rows": strip.rows,
        "--desk-rows": rows,
      }}
    >
      {(onDesk ? deskOrder(size) : digitsOf(size))
        .filter((digit) => digit <= count)
        .map((digit) => (
          <Key key={digit} digit={digit} {...props} />
        ))}
      {!onDesk && (
        <ActionKey
          icon="erase"
          label={t("tools.erase")}
          pressed={armed === undefined ? undefined : armed === 0}
          onClick={() => props.onPress(0)}
        />
      )}
    </fieldset>
  );
}

function deskOrder(size: number): number[] {
  const shape = settings.value?.keypadShape;
  const columns = shape === "calculator" ? noteGrid(size).columns : 1;
  const rowOf = (digit: number) => placeOf(columns, digit - 1).row;
  const upwards = shape === "calculator" || shape === "column-up";
  return upwards ? digitsOf(size).sort((a, b) => rowOf(b) - rowOf(a)) : digitsOf(size);
}

function Key({ digit, mode = "digit", armed, ...props }: KeypadProps & { digit: number }) {
  const press = usePress(
    () => props.onPress(digit),
    props.onLongPress && (() => props.onLongPress?.(digit)),
  );
  const alphabet = useAlphabet();
  const left = mode === "colour" ? undefined : props.remaining?.[digit - 1];
  const finished = left !== undefined && left <= 0;
  const counted = left !== undefined && !finished && props.showRemaining;
  return (
    <button
      type="button"
      class={classes("key", finished && "finished")}
      aria-label={
        mode === "colour"
          ? t("keypad.colour", { number: digit, colour: colourName(digit) })
          : t("board.entry", { digit: digitName(digit, alphabet) })
      }
      aria-description={
        finished ? t("keypad.finished") : counted ? t("keypad.left", { count: left }) : undefined
      }
      aria-pressed={armed === undefined ? undefined : armed === digit}
      data-paint={mode === "colour" ? digit : undefined}
      {...press}
    >
      <span class="key-digit">{mode === "colour" ? digit : glyph(alphabet, digit)}</span>
      {mode === "colour" && <span class="paint-shape" />}
      {counted && <span class="key-count" data-count={t("keypad.left", { count: left })} />}
      {finished && <Icon name="check" />}
    </button>
  );
}

const longPress = 500;
/** How far a resting finger may wander, in pixels. */
const slack = 10;

/** Tells a press from a long press, which only a finger makes. */
function usePress(onPress: () => void, onLongPress?: () => void) {
  const touch = useRef({ timer: 0, x: 0, y: 0, held: false }).current;
  const release = () => clearTimeout(touch.timer);
  return {
    onPointerDown: (event: PointerEvent) => {
      touch.held = false;
      if (event.pointerType !== "touch" || !onLongPress) return;
      touch.x = event.clientX;
      touch.y = event.clientY;
      touch.timer = window.setTimeout(() => {
        touch.held = true;
        onLongPress();
      }, longPress);
    },
    onPointerMove: (event: PointerEvent) => {
      if (Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > slack) release();
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    onClick: (event: MouseEvent) => {
      if (!(touch.held && event.detail > 0)) onPress();
    },
  };
}
