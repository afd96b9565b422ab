// A killer's sums and combinations in words.
import { gameSymbol } from "../engine/alphabet";
import type { KillerSums, KillerWays } from "../protocol.gen";
import { paragraph, t } from "../text";

/** The sums of so many cells. */
export interface Answer extends KillerSums {
  count: number;
}

/** The most combinations that are read out. */
const mostRead = 12;

/** What a cage's empty cells must make, and in how many ways they can. */
export function wordOutlook({ sum, left, empty, open, tooMany }: KillerWays): string {
  const reached = sum - left;
  if (empty === 0 && left === 0) return t("killer.outlook.complete", { sum });
  if (empty === 0) return t("killer.outlook.full", { sum, reached });
  if (left <= 0) return t("killer.outlook.over", { sum, reached });
  const needs = t("killer.outlook.needs", { sum, left, count: empty });
  if (tooMany) return paragraph(needs, t("killer.outlook.tooMany"));
  if (open.length === 0) return paragraph(needs, t("killer.outlook.noWay"));
  return paragraph(needs, t("killer.outlook.ways", { count: open.length }));
}

export function wordTotal({ count, total: { least, most } }: Answer): string {
  if (least === most) return t("killer.total", { count, sum: least });
  return t("killer.totalBetween", { count, least, most });
}

function wordCage(cage: KillerWays): string {
  const symbolsOf = (digits: number[]) => digits.map((digit) => gameSymbol(digit).text).join(" ");
  const ways = cage.open.slice(0, mostRead).map(symbolsOf);
  if (ways.length === 0) return wordOutlook(cage);
  const count = cage.open.length - ways.length;
  const list =
    count > 0 ? t("killer.readWaysAndMore", { ways, count }) : t("killer.readWays", { ways });
  return paragraph(wordOutlook(cage), list);
}

/** All that is known of the selected cells, for a listener. */
export function wordReading(sums: Answer): string {
  const reading = paragraph(sums.count > 1 && wordTotal(sums), ...sums.cages.map(wordCage));
  return reading || t("killer.noCage");
}
