// What the marks of a drawing mean, for its legend and for a listener.
import type { Alphabet } from "../engine/alphabet";
import type { CandidateMark, LinkMark, Marks, Role } from "../protocol.gen";
import { t } from "../text";
import { digitName, markMeaning } from "../text/board";

/** What a role means, which can depend on the rest of the drawing. */
export function roleMeaning(role: Role, marks: Marks): string {
  const { cases, candidates = [] } = marks;
  const has = (other: Role) => candidates.some((mark) => mark.role === other);
  const hasSecond =
    has("second") || (!cases && marks.cells?.some((mark) => mark.role === "second"));
  if (role === "first" && !hasSecond) return markMeaning(cases ? "on" : "involved");
  if (role === "first" && cases) return markMeaning("oneCase");
  if (role === "second" && cases) return markMeaning("otherCase");
  if (role === "off" && (cases || has("on"))) return markMeaning("takenAsFalse");
  if (role === "cover" && onlyJoins(marks)) return t("drawing.joinsChain");
  return markMeaning(role);
}

/** Whether a chain passes through the cover houses and removes nothing there, as a kite does. */
function onlyJoins({ houses = [], candidates = [], links = [] }: Marks): boolean {
  const covered = houses.filter(({ role }) => role === "cover").flatMap(({ cells }) => cells);
  const removed = candidates.filter(({ role }) => role === "remove");
  return (
    links.length > 0 && removed.length > 0 && !removed.some(({ cell }) => covered.includes(cell))
  );
}

export function linkMeaning({ strong, forces }: LinkMark): string {
  if (forces) return markMeaning("forcing");
  return markMeaning(strong ? "strong" : "weak");
}

/** What a screen reader adds to the name of a marked cell. */
export function spokenMarks(
  role: Role | undefined,
  candidates: CandidateMark[],
  all: Marks,
  alphabet: Alphabet,
): string {
  if (role && candidates.length === 0) {
    return t("drawing.spokenCell", { meaning: roleMeaning(role, all) });
  }
  const notes = candidates.map(({ digit, role }) =>
    t("drawing.spokenNote", { digit: digitName(digit, alphabet), meaning: roleMeaning(role, all) }),
  );
  return notes.join(", ");
}
