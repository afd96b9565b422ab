// What the screens for learning share: the way in and out, the board and the words.
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, focusBoard } from "../board/Board";
import { patiently } from "../dialogs/patiently";
import { wordMessage } from "../play/feedback";
import type { CellView, Command, Exercise, Marks, Reply } from "../protocol.gen";
import { screen } from "../shell/screen";
import { t } from "../text";
import { closeDialog, Dialog, dialog, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { Drawing, underDrawing } from "./Drawing";
import { pointed } from "./pointing";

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
export async function study(command: Command): Promise<Reply> {
  const reply = await patiently(command);
  if (reply.error && reply.error.code !== "cancelled") {
    openDialog(
      <Dialog title={t.learn.failed} width="narrow">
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
  return <Board main {...rest} cells={underDrawing(cells, marks)} overlay={overlay} />;
}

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
