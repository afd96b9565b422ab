// The parts of a drawn rule, in words.
import type { DraftRule } from "../protocol.gen";
import { t } from "../text";
import { cellName } from "../text/board";
import { cellsOf } from "./draft";

export function wordCells(size: number, rule: DraftRule): string {
  return t("editor.cellList", { cells: cellsOf(rule).map((cell) => cellName(size, cell)) });
}

/** What an arrow starts from: a circle, or a pill of several cells. */
export function wordCircle(length: number): string {
  return length === 1 ? t("editor.circle") : t("editor.pill", { count: length });
}
