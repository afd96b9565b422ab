import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pressCount } from "../ui/doubleClicks";
import { digitKey, historyKey, letterKey, movedTo } from "./keys";
import { cellOf, cellWellInside } from "./pointer";
import type { Selection } from "./selection";
import type { Typing, Writing } from "./useTyping";
import { zoomByKey } from "./zoom";

/** What a board leaves to its owner. Selecting and moving about are its own business. */
export interface BoardInput extends Writing {
  /** The screen's main board also takes the keys pressed while nothing has the focus. */
  main?: boolean;
  /** Dragging, Ctrl+click and Shift+arrow select several cells. */
  multiple?: boolean;
  /** Every press adds a cell to the selection, or takes it out. */
  multiSelect?: boolean;
  /** The right and middle buttons are the owner's, not the browser's. */
  allButtons?: boolean;
  /** Hears every key that does not write, before the board moves by it, and returns whether it has used it. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** A cell was pressed, and is now the only one selected. */
  onPress?: (cell: number, event: PointerEvent) => void;
  /** It was pressed again at once. `count` is 2 for a double click or tap, and goes on rising. */
  onPressAgain?: (cell: number, event: PointerEvent, count: number) => void;
  /** The mouse is over a cell, or with null has left the board. */
  onHover?: (cell: number | null) => void;
}

/** What the input needs to know of its board. */
interface BoardState {
  size: number;
  selection: Selection;
  typing: Typing;
  /** A finger may be starting to pan or pinch, so its press counts only once it is lifted. */
  tapsOnly: boolean;
}

/** Returns the event handlers of a board's grid. */
export function useBoardInput(
  room: RefObject<HTMLElement | null>,
  { size, selection, typing, tapsOnly }: BoardState,
  input: BoardInput,
) {
  const gesture = useRef({ dragging: false, focusing: false }).current;
  const mousePress = useRef<PointerEvent | null>(null);
  const tap = useRef<PointerEvent | null>(null);

  const focusCursor = () => {
    gesture.focusing = true;
    const cursor = `[data-cell="${selection.cursor.peek()}"]`;
    // A zoomed board scrolls by itself, and less abruptly.
    room.current?.querySelector<HTMLElement>(cursor)?.focus({ preventScroll: size > 9 });
    gesture.focusing = false;
  };

  const navigate = (event: KeyboardEvent): boolean => {
    const anySelected = selection.cells.peek().length > 0;
    if (event.key === "Escape" && !event.altKey && !event.ctrlKey && !event.metaKey) {
      selection.clear();
      // In a dialog, Escape must go on to close it.
      return !!input.main;
    }
    const target = movedTo(event, selection.cursor.peek(), size);
    if (target === null) return false;
    if (!anySelected) selection.select(selection.cursor.peek());
    else if (input.multiple && (event.shiftKey || input.multiSelect)) selection.add(target);
    else selection.select(target);
    focusCursor();
    return true;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const used =
      typing.follow(event) ||
      typing.write(event) ||
      input.onKey?.(event) ||
      navigate(event) ||
      (!!input.main && zoomByKey(event));
    if (used) event.preventDefault();
  };

  useLayoutEffect(() => {
    if (!input.main) return;
    const onStrayKey = (event: KeyboardEvent) => {
      if (document.querySelector("dialog") || event.defaultPrevented) return;
      // A focused button has no use for digits and Undo.
      const writes = digitKey(event) || typing.waiting || letterKey(event, typing.alphabet);
      const spare = event.target instanceof HTMLButtonElement && (writes || historyKey(event));
      if (spare || event.target === document.body) onKeyDown(event);
    };
    document.addEventListener("keydown", onStrayKey);
    return () => document.removeEventListener("keydown", onStrayKey);
  });

  const press = (event: PointerEvent) => {
    const cell = cellOf(event.target);
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    const adds = !!input.multiple && (modified || !!input.multiSelect);
    if (cell === null || !event.isPrimary || !(event.button === 0 || adds || input.allButtons))
      return;
    gesture.dragging = adds || (!!input.multiple && !input.allButtons);
    if (pressCount() > 1) {
      if (!adds) input.onPressAgain?.(cell, event, pressCount());
    } else if (adds) selection.toggle(cell);
    else {
      selection.select(cell);
      input.onPress?.(cell, event);
    }
    focusCursor();
  };

  // A mouse's press waits for its mousedown, which tells whether it is half of a double click.
  const onPointerDown = (event: PointerEvent) => {
    mousePress.current = event.pointerType === "mouse" ? event : null;
    // A second finger makes a pinch of the first one's tap.
    tap.current = !mousePress.current && tapsOnly && event.isPrimary ? event : null;
    if (!mousePress.current && !tapsOnly) press(event);
  };
  const onPointerUp = (event: PointerEvent) => {
    if (tap.current?.pointerId === event.pointerId && !hasStrayed(tap.current, event)) {
      press(tap.current);
    }
    tap.current = null;
  };
  const onMouseDown = (event: MouseEvent) => {
    event.preventDefault();
    if (mousePress.current) press(mousePress.current);
    mousePress.current = null;
  };

  const onPointerMove = (event: PointerEvent) => {
    if (event.pointerType === "mouse") input.onHover?.(cellOf(event.target));
    gesture.dragging &&= event.buttons === 1;
    const cell = gesture.dragging ? cellWellInside(event) : null;
    if (cell !== null && cell !== selection.cursor.peek()) {
      selection.add(cell);
      focusCursor();
    }
  };

  // Stops autoscroll and the paste that Linux makes on a middle click.
  const claimButton = (event: MouseEvent) => {
    if (input.allButtons && event.button !== 0) event.preventDefault();
  };

  return {
    onKeyDown,
    onPointerDown,
    onPointerUp,
    onPointerMove,
    onPointerLeave: () => {
      gesture.dragging = false;
      input.onHover?.(null);
    },
    onMouseDown,
    onMouseUp: claimButton,
    onAuxClick: claimButton,
    onContextMenu: (event: MouseEvent) => {
      // A Mac sends Ctrl+click as a right click.
      if (input.allButtons || (input.multiple && event.ctrlKey)) event.preventDefault();
    },
    // Tab and a screen reader's cursor arrive by focus alone.
    onFocusIn: (event: FocusEvent) => {
      const cell = cellOf(event.target);
      if (gesture.focusing || cell === null || selection.cells.peek().includes(cell)) return;
      typing.finish();
      if ((event.target as Element).matches(":focus-visible")) selection.select(cell);
    },
  };
}

/** Whether a finger has moved too far for a tap. */
function hasStrayed(down: PointerEvent, up: PointerEvent): boolean {
  const slack = 12;
  return Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) > slack;
}
