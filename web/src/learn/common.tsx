// What the screens for learning share: the way in and out, and the board.
import type { ComponentProps } from "preact";
import { Board, focusBoard } from "../board/Board";
import { Drawing, focusOf, underDrawing } from "../explain/Drawing";
import { pointed } from "../explain/pointing";
import { sendLongWork } from "../game/longWork";
import type { CellView, Command, Exercise, Marks, Reply } from "../protocol.gen";
import { screen } from "../stage/screen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { closeDialog, Dialog, dialog, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";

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

/** Asks for long work. If it fails, that is shown, and the reply is empty. */
export async function request(command: Command): Promise<Reply> {
  const reply = await sendLongWork(command);
  if (reply.error && reply.error.code !== "cancelled") {
    openDialog(
      <Dialog title={t("learn.failed")} width="narrow">
        <Problem>{wordMessage(reply.error)}</Problem>
      </Dialog>,
    );
  }
  return reply.error ? {} : reply;
}

/** An exercise's cells, without their notes if its technique needs none. */
export function cellsOf({ cells, bare }: Exercise): CellView[] {
  return bare ? cells.map(({ digit, given }) => ({ digit, given })) : cells;
}

type DrawnBoardProps = ComponentProps<typeof Board> & { marks?: Marks };

/** A screen's board, with a step drawn on it. */
export function DrawnBoard({ cells, marks: own = {}, ...rest }: DrawnBoardProps) {
  const marks = pointed.value.marks ?? own;
  const overlay = <Drawing size={rest.layout.size} marks={marks} />;
  return (
    <Board
      main
      {...rest}
      cells={underDrawing(cells, marks)}
      overlay={overlay}
      litRules={marks.rules}
      focus={focusOf(marks)}
    />
  );
}
