import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The width in which a row's number can still be read, in pixels. */
const leastRuler = 11;

/**
 * Sizes cells and lines to the room, in whole device pixels so that all lines look alike.
 * With `rulers`, it leaves room above and to the left for the numbers of the columns and rows.
 */
export function useFit(room: RefObject<HTMLElement | null>, size: number, rulers: boolean): void {
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const fit = () => {
      const scale = devicePixelRatio;
      const { width, height } = element.getBoundingClientRect();
      const thin = Math.max(1, Math.floor(scale));
      const side = Math.min(width, height);
      // Among very large cells, the usual heavy lines would not stand out.
      const weight = side / size > 100 ? 2 : 1;
      const thick = thin + 2 * weight * Math.max(1, Math.round(scale));
      const ruler = rulers ? Math.round(Math.max(leastRuler, side / 45) * scale) : 0;
      const cell = Math.floor((side * scale - ruler - 2 * thick) / size);
      for (const [name, pixels] of Object.entries({ thin, thick, ruler, cell })) {
        // Browsers round a border down, so a hair more keeps 1/3 px from becoming nothing.
        element.style.setProperty(`--${name}`, `${pixels / scale + 0.0001}px`);
      }
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [room, size, rulers]);
}
