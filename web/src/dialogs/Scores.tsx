import { useState } from "preact/hooks";
import type { GridKind } from "../engine/cells";
import { gameId, state } from "../engine/client";
import { listed } from "../engine/settings";
import { useReply } from "../engine/useReply";
import type { Level, ScoreRow } from "../protocol.gen";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { optionsOf, Select } from "../ui/fields";

const keyOf = ({ variant, size }: GridKind) => `${variant} ${size}`;

/** The high-score tables, starting with that of the game on show. */
export function Scores() {
  const { game, offers = [] } = state.value ?? {};
  const own: GridKind = game?.layout ?? { variant: "classic", size: 9 };
  const [level, setLevel] = useState<Level>(game?.level ?? "easy");
  const [key, setKey] = useState(keyOf(own));
  const kinds = new Map([...offers, own].map((kind) => [keyOf(kind), kind]));
  const { variant, size } = kinds.get(key) ?? own;
  const { scores } = useReply({ type: "scores", level, variant, size });
  const grids = [...kinds].map(([value, kind]) => ({ value, label: t.terms.grid(kind) }));
  return (
    <Dialog title={t.menu.highScores}>
      <div class="pair">
        <Select
          label={t.terms.level}
          options={optionsOf(t.terms.levels)}
          value={level}
          onChange={setLevel}
        />
        <Select label={t.newGame.grid} options={grids} value={key} onChange={setKey} />
      </div>
      {scores?.rows.length === 0 && <p class="nothing">{t.scores.none}</p>}
      {!!scores?.rows.length && <ScoreTable rows={scores.rows} />}
    </Dialog>
  );
}

function ScoreTable({ rows }: { rows: ScoreRow[] }) {
  const { times, scores } = listed.value;
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{t.scores.rank}</th>
          <th scope="col">{t.scores.name}</th>
          {times && (
            <th scope="col" class="number">
              {t.terms.time}
            </th>
          )}
          {scores && (
            <th scope="col" class="number">
              {t.terms.score}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.game} aria-current={row.game === gameId.value}>
            <td>{row.rank}</td>
            <td class="name">
              <bdi>{row.player || t.finish.someone}</bdi> <small>{t.scores.detail(row)}</small>
            </td>
            {times && <td class="number">{t.format.duration(row.elapsed)}</td>}
            {scores && <td class="number">{t.format.number(row.points)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
