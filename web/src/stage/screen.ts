import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { focusBoard } from "../board/Board";
import { connection } from "../engine/client";
import { closeDialog } from "../ui/Dialog";

/** What stands in place of the game: the editor, say. The clock stops meanwhile. */
export const screen = signal<VNode | null>(null);

/** Marks the one entry in the browser's history that stands for every screen but the game. */
const away = "away";

/** Lets the browser's Back, or a phone's gesture for it, lead to the game and not off the page. */
export function followHistory(): void {
  addEventListener("popstate", () => {
    if (screen.peek() && connection.peek() !== "closed") showGame();
  });
}

export function showScreen(content: VNode): void {
  closeDialog();
  screen.value = content;
  if (history.state !== away) history.pushState(away, "");
}

export function showGame(): void {
  closeDialog();
  screen.value = null;
}

/** Shows the game, ready for typing. */
export function backToGame(): void {
  showGame();
  focusBoard();
}
