import type { ComponentProps } from "preact";
import { Board } from "../board/Board";
import { Drawing, focusOf, underDrawing } from "../explain/Drawing";
import { pointed } from "../explain/pointing";
import type { CellView, Exercise, Marks } from "../protocol.gen";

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
