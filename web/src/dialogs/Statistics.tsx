import { listed } from "../engine/settings";
import { useReply } from "../engine/useReply";
import type { Statistics as Figures, StatisticsRow } from "../protocol.gen";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { Facts } from "../ui/Facts";

const words = t.statistics;
const { number, duration } = t.format;

export function Statistics() {
  const { statistics } = useReply({ type: "statistics" });
  return (
    <Dialog title={t.menu.statistics} width="wide">
      {statistics && <Totals {...statistics} />}
      {!!statistics?.rows.length && <ByLevel rows={statistics.rows} />}
    </Dialog>
  );
}

function Totals({ total, dailies, bestStreak }: Figures) {
  const facts = {
    [words.played]: number(total.played),
    [words.won]: number(total.won),
    [words.flawless]: number(total.flawless),
    ...(listed.value.times && { [words.totalTime]: duration(total.totalTime) }),
    [words.dailies]: number(dailies.length),
    [words.bestStreak]: words.days(bestStreak),
  };
  return <Facts facts={facts} />;
}

function ByLevel({ rows }: { rows: StatisticsRow[] }) {
  const { times, scores } = listed.value;
  const headings = [words.won, times && words.bestTime, scores && words.bestScore];
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{t.terms.level}</th>
          {headings.filter(Boolean).map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ level, tally, ...kind }) => (
          <tr key={level + t.terms.grid(kind)}>
            <th scope="row">
              {t.terms.levels[level]} <small>{t.terms.grid(kind)}</small>
            </th>
            <td class="number">{words.wonOf(tally.won, tally.played)}</td>
            {times && (
              <td class="number">
                {tally.won ? duration(tally.bestTime) : words.nothing}{" "}
                {tally.won > 1 && <small>{words.average(tally.averageTime)}</small>}
              </td>
            )}
            {scores && (
              <td class="number">{tally.won ? number(tally.bestPoints) : words.nothing}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
