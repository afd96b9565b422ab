import { useLayoutEffect, useState } from "preact/hooks";
import { gameId, state } from "../engine/client";
import { listed } from "../engine/settings";
import { useReply } from "../engine/useReply";
import type { GridKind, Level, ScoreRow } from "../protocol.gen";
import { t, texts } from "../text";
import { format } from "../text/format";
import { gridName } from "../text/terms";
import { Dialog } from "../ui/Dialog";
import { optionsOf, Select } from "../ui/fields";
import { Refusal } from "../ui/Refusal";

/** Only a custom kind goes by its title. */
function kindOf({ variant, size, title }: GridKind): GridKind {
  return variant === "custom" ? { variant, size, title } : { variant, size };
}

/** The high-score tables, starting with that of the game on show. */
export function Scores() {
  const { game, offers = [] } = state.value ?? {};
  const own = kindOf(game?.layout ?? { variant: "classic", size: 9 });
  const [level, setLevel] = useState<Level>(game?.level ?? "easy");
  const [name, setName] = useState(gridName(own));
  // A table is asked for by its English title. The game has only its title in the player's
  // language, so that gives way once a reply has listed the same kind.
  const [customKinds, setCustomKinds] = useState<GridKind[]>([]);
  const known = [...offers, ...customKinds];
  const kinds = new Map(known.map((other) => [gridName(other), kindOf(other)]));
  if (!kinds.has(gridName(own))) kinds.set(gridName(own), own);
  const { scores, error } = useReply({ type: "scores", level, ...(kinds.get(name) ?? own) });
  useLayoutEffect(() => setCustomKinds(scores?.customKinds ?? []), [scores]);
  const grids = [...kinds.keys()].map((value) => ({ value, label: value }));
  return (
    <Dialog title={t("menu.highScores")}>
      <div class="pair">
        <Select
          label={t("terms.level")}
          options={optionsOf(texts("terms.levels"))}
          value={level}
          onChange={setLevel}
        />
        <Select label={t("newGame.grid")} options={grids} value={name} onChange={setName} />
      </div>
      <Refusal error={error} />
      {scores?.rows.length === 0 && <p class="nothing">{t("scores.none")}</p>}
      {!!scores?.rows.length && <ScoreTable rows={scores.rows} />}
    </Dialog>
  );
}

function detailOf({ finished, assisted }: ScoreRow): string {
  const date = format.date(finished);
  return assisted ? t("scores.assisted", { date }) : date;
}

function ScoreTable({ rows }: { rows: ScoreRow[] }) {
  const { times, scores } = listed.value;
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{t("scores.rank")}</th>
          <th scope="col">{t("scores.name")}</th>
          {times && (
            <th scope="col" class="number">
              {t("terms.time")}
            </th>
          )}
          {scores && (
            <th scope="col" class="number">
              {t("terms.score")}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.game} aria-current={row.game === gameId.value}>
            <td>{row.rank}</td>
            <td class="name">
              <bdi>{row.player || t("finish.someone")}</bdi> <small>{detailOf(row)}</small>
            </td>
            {times && <td class="number">{format.duration(row.elapsed)}</td>}
            {scores && <td class="number">{format.number(row.points)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
