// The names of kinds of puzzle, which many screens show.
import type { GameItem, GridKind, Origin } from "../protocol.gen";
import { t } from ".";
import { format } from "./format";

export function gridName({ variant, size, title, shownTitle }: GridKind): string {
  if (variant === "custom" && title) return shownTitle ?? title;
  const name = t(`terms.variants.${variant}`);
  if (size === 9) return name;
  if (variant === "classic") return t("terms.size", { size });
  return t("terms.variantAndSize", { variant: name, size });
}

/** A puzzle with several solutions has no true level. */
export function difficultyName(game: Pick<GameItem, "level" | "manySolutions">): string {
  return game.manySolutions ? t("terms.severalSolutions") : t(`terms.levels.${game.level}`);
}

/** A puzzle's kind and where it came from. */
export function puzzleName(kind: GridKind, origin: Origin): string {
  const { date, number, givens, title, author } = origin;
  const grid = gridName(kind);
  if (date) return t("terms.puzzle.daily", { date: format.day(date) });
  if (number) return t("terms.puzzle.collection", { number });
  if (givens) return t("terms.gridAndGivens", { grid, count: givens });
  if (title && author) return t("terms.puzzle.titledByAuthor", { grid, title, author });
  if (author) return t("terms.puzzle.byAuthor", { grid, author });
  return title ? t("terms.puzzle.titled", { grid, title }) : grid;
}
