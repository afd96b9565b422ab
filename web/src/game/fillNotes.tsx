import { state } from "../engine/client";
import { t } from "../text";
import { Confirm, closeDialog, dialog, openDialog } from "../ui/Dialog";
import { act, mode } from "./input";

/** Fills in the notes, then calls `after`. Where that will be charged, it asks first. */
export function fillNotes(after?: () => void): void {
  const kind = mode.peek() === "centre" ? "centre" : "corner";
  const fill = () => void act({ type: "fillNotes", kind }).then(after);
  const now = state.peek();
  if (now?.game.candidatesCost) {
    const { candidatesCost } = now.game;
    const words = t.menu.confirmFillNotes(now.settings.showScore ? candidatesCost : undefined);
    openDialog(<Confirm mild {...words} onConfirm={fill} />);
    return;
  }
  if (dialog.peek()) closeDialog();
  fill();
}
