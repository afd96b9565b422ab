import { state } from "../engine/client";
import { t } from "../text";
import { Confirm, closeDialog, dialog, openDialog } from "../ui/Dialog";
import { act, noteKind } from "./input";

/** Fills in the notes, then calls `after`. Where that will be charged, it asks first. */
export function fillNotes(after?: () => void): void {
  const fill = () => void act({ type: "fillNotes", kind: noteKind() }).then(after);
  const now = state.peek();
  if (now?.game.candidatesCost) {
    const text = now.settings.showScore
      ? t("menu.confirmFillNotes.textWithCost", { count: now.game.candidatesCost })
      : t("menu.confirmFillNotes.text");
    openDialog(
      <Confirm
        mild
        title={t("menu.confirmFillNotes.title")}
        text={text}
        action={t("menu.confirmFillNotes.action")}
        onConfirm={fill}
      />,
    );
    return;
  }
  if (dialog.peek()) closeDialog();
  fill();
}
