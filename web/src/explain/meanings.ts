// What the marks of a drawing mean, for its legend and for a listener.
import type { Alphabet } from "../engine/alphabet";
import type { CandidateMark, LinkMark, Marks, Role } from "../protocol.gen";
import { t } from "../text";
import { digitName, markMeaning } from "../text/board";

/** What a role means. The engine says so for its own drawing, to which the page may have added marks. */
export function roleMeaning(role: Role, { meanings }: Marks): string {
  return meanings?.[role] ?? markMeaning(role);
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
