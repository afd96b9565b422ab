import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../board/geometry";
import { cellOf, cellWellInside } from "../board/pointer";
import { pressCount } from "../ui/doubleClicks";
import { selection } from "./draft";
import { nearestSlot, slotsOf } from "./figures";
import { penInHand, pressCell } from "./input";
import { placeClue } from "./presses";
import { Stroke } from "./stroke";

/** A pointer that is down on the board. */
interface Contact {
  id: number;
  point: Point;
  cell: number | null;
  stroke?: Stroke;
}

/**
 * Follows a mouse, finger or pen over the board, and returns the handler of its pointerdown. A press
 * counts when it is lifted, as only then is it known to be no drag, pan or pinch.
 */
export function usePointer() {
  const contact = useRef<Contact | null>(null);

  useLayoutEffect(() => {
    const onMove = (event: PointerEvent) => {
      const stroke = contact.current?.id === event.pointerId && contact.current.stroke;
      if (!stroke) return;
      const cell = cellWellInside(event);
      if (cell === null || cell === stroke.at) return;
      stroke.moveTo(cell);
      selection.select(cell);
    };
    const onUp = (event: PointerEvent) => {
      const lifted = contact.current;
      contact.current = null;
      if (lifted?.id === event.pointerId && !lifted.stroke?.begun && pressCount() === 1)
        press(lifted);
    };
    const onCancel = () => {
      contact.current = null;
    };
    const listening = new AbortController();
    addEventListener("pointermove", onMove, listening);
    addEventListener("pointerup", onUp, listening);
    addEventListener("pointercancel", onCancel, listening);
    return () => listening.abort();
  }, []);

  return (event: PointerEvent) => {
    // A second finger makes a pinch of the first.
    contact.current = null;
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    // By the point alone, a zoomed board's scroll bar would pass for the cell behind it.
    const cell = cellOf(event.target);
    const pen = penInHand();
    const stroke = pen && cell !== null ? new Stroke(pen, cell) : undefined;
    contact.current = { id: event.pointerId, point, cell, stroke };
  };
}

function press({ cell, point }: Contact): void {
  if (cell === null) pressOutside(point);
  else pressCell(cell, point);
}

function pressOutside(point: Point): void {
  const pen = penInHand();
  const figure = pen?.tool.figure;
  if (!pen || (figure !== "line" && figure !== "diagonal")) return;
  const slot = nearestSlot(slotsOf(pen.size, figure), point);
  if (slot) placeClue(pen, slot.cells);
}

/** Where the pointer is, in cells from the grid's top left corner. */
function pointOf({ clientX, clientY }: PointerEvent): Point {
  const box = document.querySelector('[data-main] [data-cell="0"]')?.getBoundingClientRect();
  const { x = 0, y = 0, width = 1, height = 1 } = box ?? {};
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}
