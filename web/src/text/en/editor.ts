import type { Editor } from "../../protocol.gen";
import { plural } from "./format";
import { terms } from "./terms";

export const editor = {
  title: "Enter a puzzle",
  board: "Puzzle being entered",
  detail: ({ layout, digits }: Pick<Editor, "layout" | "digits">) =>
    `${terms.grid(layout)}, ${terms.givens(digits.filter(Boolean).length)}`,
  start: "Put in the given digits. Space moves on a cell.",
  paste: "Paste a puzzle",
  pasteHere: "Its text, in any format",
  usePuzzle: "Use this puzzle",
  firstOf: (count: number) => `It is the first of ${plural(count, "puzzle")} pasted.`,
  drawing: "Choose cells, then their region's number.",
  clear: "Clear",
  uneven: "Regions unfinished.",
  unevenDetail({ uneven = [], layout }: Editor): string {
    const named = uneven.filter(({ cells }) => cells > 0).slice(0, 2);
    const sizes = named.map(({ region, cells }) => `region ${region} has ${cells}`).join(", ");
    return `Each needs ${plural(layout.size, "cell")}${sizes ? `: ${sizes}` : ""}.`;
  },
  badRegions: "These regions have no solution,",
  badRegionsDetail: "whatever the digits. Redraw them.",
  newRegions: "New regions",
  regions: "Regions",
  changeGrid: "Change the grid",
  useGrid: "Use this grid",
  clash: "No solution.",
  none: "No solution.",
  noneDetail: (marked: number) =>
    marked > 0 ? "The marked cells are a dead end." : "These digits are a dead end.",
  many: "Many solutions.",
  manyDetail: "It needs more givens.",
  addGivens: "Add givens",
  one: "One solution.",
  rated({ level, rating, atLeast, technique }: Editor): string {
    if (!level) return "";
    const rated = rating ? `, rated ${atLeast ? "at least " : ""}${rating.toFixed(1)}` : "";
    return `${terms.levels[level]}${rated}${technique ? ` (${technique})` : ""}.`;
  },
  play: "Play",
};
