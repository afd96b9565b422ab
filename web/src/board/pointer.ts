// Which cell a mouse, a finger or a pen is on.

/** The cell that an element is, or lies in. */
export function cellOf(target: EventTarget | null): number | null {
  const number = (target as Element | null)?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return number === undefined ? null : Number(number);
}

/** The cell whose middle the pointer is near, so that a diagonal drag spares its neighbours. */
export function cellWellInside({ clientX, clientY }: PointerEvent): number | null {
  const element = document.elementFromPoint(clientX, clientY)?.closest("[data-cell]");
  if (!element) return null;
  const { x, y, width } = element.getBoundingClientRect();
  const distance = Math.hypot(clientX - x - width / 2, clientY - y - width / 2);
  return distance < width * 0.45 ? cellOf(element) : null;
}
