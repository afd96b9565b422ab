// A game's review in words.
import type { Review, Slip, Stall, Stretch } from "../protocol.gen";
import { paragraph, t } from "../text";
import { cellName, digitName } from "../text/board";
import { format } from "../text/format";

/** The chart's caption, which explains only the kinds of bar that it has. */
export function wordChart(stretches: Stretch[]): string {
  return paragraph(
    t("review.chart.bars"),
    stretches.some(({ slips }) => slips > 0) && t("review.chart.mistake"),
    stretches.some(({ slips, hints }) => hints > 0 && slips === 0) && t("review.chart.hint"),
    stretches.some(({ again }) => again) && t("review.chart.again"),
    stretches.some(({ gaveUp }) => gaveUp) && t("review.chart.gaveUp"),
  );
}

/** Names a stall by its times, or without the clock by its place among the longest. */
export function wordStall({ took, start }: Stall, rank: number, timed: boolean): string {
  if (!timed) return rank === 0 ? t("review.longestPause") : t("review.otherPause");
  return t("review.stall", { duration: format.duration(took), start: format.duration(start) });
}

export function wordWayOn({ title: technique = "", wrong }: Stall): string {
  if (wrong) return t("review.wayOnAfterErasing", { count: wrong, technique });
  return t("review.wayOn", { technique });
}

export function wordSlip(slip: Slip, size: number, timed: boolean): string {
  const kind = slip.right ? "clashed" : "wrong";
  const entry = { digit: digitName(slip.digit), cell: cellName(size, slip.cell) };
  if (!timed) return t(`review.mistake.${kind}`, entry);
  return t(`review.mistake.${kind}At`, { ...entry, time: format.duration(slip.at) });
}

export function wordAdvice({ practise, untroubled, givenUp }: Review): string {
  const technique = practise.title;
  if (givenUp?.title) return t("review.advice.gaveUp", { technique });
  if (givenUp) return t("review.advice.gaveUpAtHardPoint", { technique });
  if (untroubled) return t("review.advice.untroubled", { technique });
  return t("review.advice.troubled", { technique });
}
