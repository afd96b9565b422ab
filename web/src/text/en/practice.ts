import { placeOf } from "../../board/geometry";
import type { Exercise, Marking } from "../../protocol.gen";
import { board } from "./board";
import { format, plural } from "./format";

export const practice = {
  detail: (found: number) => (found > 0 ? `Practice: ${format.number(found)} found` : "Practice"),
  task({ step, easier }: Exercise): string {
    const mark = step.effect.place ? "the digit that it places" : "the notes that it removes";
    return `Find the pattern, and mark ${mark}.${easier ? " Pass over the easier steps." : ""}`;
  },
  how: "Choose a cell, then a digit. When you are done, choose Check.",
  claims: { remove: "Remove", place: "Place" },
  check: "Check",
  clue: "Clue",
  show: "Answer",
  skip: "Skip",
  next: "Try another",
  marked: (count: number) => `${plural(count, "mark")} made.`,
  noCandidate: (digit: number) => `${digit} is not possible there.`,
  markFirst: "Mark something first: choose a cell, then a digit.",
  right: "That's right!",
  answer: "One answer",
  verdict({ mark, faults = [] }: Marking, size: number): string {
    const [fault] = faults;
    const first =
      fault && `Your mark on the ${fault.digit} in ${board.place(placeOf(size, fault.cell))}`;
    return {
      right: practice.right,
      partial: "Right so far, but the same pattern does more.",
      unrelated: `${first} is correct, but does not come from this technique.`,
      false: `${first} is wrong.`,
    }[mark];
  },
};
