import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Words beside the board. A new `about` shows them from their start. */
export function Words({ about, children }: { about: unknown; children: ComponentChildren }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    card.current?.closest(".stage-coach")?.scrollTo(0, 0);
  }, [about]);
  return (
    <div class="card words" ref={card}>
      {children}
    </div>
  );
}
