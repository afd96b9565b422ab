import { focusBoard } from "../board/Board";
import { screen } from "../stage/screen";
import { closeDialog, dialog, openDialog } from "../ui/Dialog";

/** Returns to a place that was left. */
export type WayBack = () => void;

/** The way back to the screen and dialog that are on show. They are drawn anew from their props. */
export function here(): WayBack {
  const place = screen.peek();
  const opened = dialog.peek();
  return () => {
    closeDialog();
    screen.value = place;
    if (opened) openDialog(opened);
    else focusBoard();
  };
}
