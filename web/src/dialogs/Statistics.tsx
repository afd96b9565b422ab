import { listed } from "../engine/settings";
import { useReply } from "../engine/useReply";
import type { Statistics as Figures, StatisticsRow } from "../protocol.gen";
import { t } from "../text";
import { format } from "../text/format";
import { gridName } from "../text/terms";
import { Dialog } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { Refusal } from "../ui/Refusal";

const { number, duration } = format;

/** Stands for a time or a score where no game is won. */
const nothing = "–";

export function Statistics() {
  const { statistics, error } = useReply({ type: "statistics" });
  return (
    <Dialog title={t("menu.statistics")} width="wide">
      <Refusal error={error} />
      {statistics && <Totals {...statistics} />}
      {!!statistics?.rows.length && <ByLevel rows={statistics.rows} />}
    </Dialog>
  );
}

function Totals({ total, dailies, bestStreak }: Figures) {
  const facts = {
    [t("statistics.played")]: number(total.played),
    [t("statistics.won")]: number(total.won),
    [t("statistics.flawless")]: number(total.flawless),
    ...(listed.value.times && { [t("statistics.totalTime")]: duration(total.totalTime) }),
    [t("statistics.dailies")]: number(dailies.length),
    [t("statistics.bestStreak")]: t("statistics.days", { count: bestStreak }),
  };
  return <Facts facts={facts} />;
}

function ByLevel({ rows }: { rows: StatisticsRow[] }) {
  const { times, scores } = listed.value;
  const headings = [
    t("statistics.won"),
    times && t("statistics.bestTime"),
    scores && t("statistics.bestScore"),
  ];
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{t("terms.level")}</th>
          {headings.filter(Boolean).map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ level, tally, ...kind }) => (
          <tr key={level + gridName(kind)}>
            <th scope="row">
              {t(`terms.levels.${level}`)} <small>{gridName(kind)}</small>
            </th>
            <td class="number">
              {t("statistics.wonOf", { won: tally.won, played: tally.played })}
            </td>
            {times && (
              <td class="number">
                {tally.won ? duration(tally.bestTime) : nothing}{" "}
                {tally.won > 1 && (
                  <small>{t("statistics.average", { time: duration(tally.averageTime) })}</small>
                )}
              </td>
            )}
            {scores && <td class="number">{tally.won ? number(tally.bestPoints) : nothing}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
