import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { dialog } from "./Dialog";
import { Prose } from "./Prose";

/** The last announcement, and the dialog that was open for it. */
const spoken = signal({ text: "", count: 0, over: null as VNode | null });

/** Has a screen reader say something when it is next silent. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1, over: dialog.peek() };
}

/**
 * A live region: the page's, or a dialog's own, since a modal dialog silences all that lies behind it.
 * Each text is a new element, so the same words are spoken again.
 */
export function Announcer({ inDialog }: { inDialog?: boolean }) {
  const { text, count, over } = spoken.value;
  const speaks = inDialog ? over === dialog.peek() : over === null;
  return (
    <div class="visually-hidden" role="status" aria-live="polite">
      {speaks && (
        <p key={count}>
          <Prose>{text}</Prose>
        </p>
      )}
    </div>
  );
}
