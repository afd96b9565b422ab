import type { Editor } from "../protocol.gen";
import { phrase, t } from "../text";
import { format } from "../text/format";

export const verdictTones = { none: "bad", one: "good", many: "plain" } as const;

/** A verdict as a headline and a sentence. */
export function wordVerdict(editor: Editor): [string, string] {
  const [clash] = editor.clashes;
  const flawed = editor.reports.find(({ flaw }) => flaw);
  if (editor.uneven) return [t("editor.uneven"), wordUneven(editor)];
  if (editor.badRegions) return [t("editor.badRegions"), t("editor.badRegionsDetail")];
  if (clash) return [t("editor.none"), clash.text ?? ""];
  if (flawed?.flaw)
    return [flawed.unfinished ? t("editor.unfinished") : t("editor.flawed"), flawed.flaw];
  if (editor.solutions === "none") return [t("editor.none"), wordDeadEnd(editor)];
  if (editor.solutions === "one") return [t("editor.one"), wordLevel(editor)];
  return [
    t("editor.many"),
    editor.layout.marks ? t("editor.manyWithRules") : t("editor.manyDetail"),
  ];
}

/** Says how large a region must be, and names up to two that are not. */
export function wordUneven({ uneven = [], layout }: Editor): string {
  const regions = uneven
    .filter(({ cells }) => cells > 0)
    .slice(0, 2)
    .map(({ region, cells }) => phrase("editor.regionHas", { number: region, count: cells }));
  if (regions.length === 0) return t("editor.regionsNeed", { count: layout.size });
  return t("editor.regionsNeedButHave", { count: layout.size, regions });
}

function wordLevel(editor: Editor): string {
  if (!editor.level) return "";
  const { technique } = editor;
  const level = phrase(`terms.levels.${editor.level}`);
  const rating = ratingOf(editor);
  if (rating && technique) return t("editor.rated.withTechnique", { level, rating, technique });
  if (rating) return t("editor.rated.withoutTechnique", { level, rating });
  if (technique) return t("editor.rated.levelAndTechnique", { level, technique });
  return t("editor.rated.level", { level });
}

function ratingOf({ rating, atLeast, layout }: Editor) {
  if (!rating) return undefined;
  const figure = { rating: format.rating(rating) };
  if (layout.variant === "custom") {
    return phrase(atLeast ? "editor.rated.estimatedAtLeast" : "editor.rated.estimated", figure);
  }
  return phrase(atLeast ? "editor.rated.atLeast" : "editor.rated.exactly", figure);
}

function wordDeadEnd({ badRules, unmet = [], reports, deadEnds, layout }: Editor): string {
  const culprit = reports.find(({ constraint = -1 }) => unmet.includes(constraint));
  if (culprit) return t("editor.unmet", { name: culprit.name });
  if (badRules) return t("editor.badRules");
  if (deadEnds.length > 0) return t("editor.markedDeadEnd");
  return layout.variant === "custom" ? "" : t("editor.deadEnd");
}
