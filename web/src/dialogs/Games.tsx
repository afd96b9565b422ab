import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { gameId, send } from "../engine/client";
import { listed } from "../engine/settings";
import { useReply } from "../engine/useReply";
import { begin } from "../game/begin";
import { reportTrouble } from "../game/feedback";
import type { GameItem } from "../protocol.gen";
import { type NameIn, t, texts } from "../text";
import { format } from "../text/format";
import { difficultyName, puzzleName } from "../text/terms";
import { Button } from "../ui/Button";
import { Confirm, Dialog, openDialog } from "../ui/Dialog";
import { Refusal } from "../ui/Refusal";
import { Tabs } from "../ui/Tabs";

type Tab = NameIn<"games.tabs">;

const pageLength = 50;

/** The stored games, to resume or delete. */
export function Games({ first = "unfinished" }: { first?: Tab }) {
  const [tab, setTab] = useState(first);
  const [limit, setLimit] = useState(pageLength);
  const { games, error } = useReply({ type: "games", finished: tab === "finished", limit });
  const tabs = <Tabs labels={texts("games.tabs")} value={tab} onChange={setTab} />;
  return (
    <Dialog title={t("menu.games")} tabs={tabs}>
      <Refusal error={error} />
      {games?.items.length === 0 && <p class="nothing">{t("games.none")}</p>}
      <ul class="list">
        {games?.items.map((game) => (
          <StoredGame key={game.id} game={game} tab={tab} />
        ))}
      </ul>
      {games?.more && (
        <Button onClick={() => setLimit(limit + pageLength)}>{t("games.more")}</Button>
      )}
    </Dialog>
  );
}

function detailOf({ id, status, entries, blanks, elapsed, played }: GameItem): string {
  const facts = [
    status === "revealed"
      ? t("games.revealed")
      : t("games.filled", { count: entries, all: blanks }),
    listed.value.times && format.duration(elapsed),
    id === gameId.value ? t("games.onShow") : format.date(played),
  ];
  return facts.filter(Boolean).join(" · ");
}

function StoredGame({ game, tab }: { game: GameItem; tab: Tab }) {
  const kind = { ...game, title: game.brief?.title };
  const name = `${difficultyName(game)} · ${puzzleName(kind, game.origin)}`;
  const backToList = () => openDialog(<Games first={tab} />);
  const remove = async () => {
    if (!reportTrouble(await send({ type: "delete", game: game.id }))) backToList();
  };
  const confirmRemove = () =>
    openDialog(
      <Confirm
        title={t("games.deleteTitle")}
        text={t("games.deleteText", { name })}
        action={t("common.delete")}
        onConfirm={remove}
        onCancel={backToList}
      />,
    );
  return (
    <li>
      <button type="button" class="item" onClick={() => begin({ type: "resume", game: game.id })}>
        <Thumbnail puzzle={game.puzzle} size={game.size} brief={game.brief} />
        <span>
          <strong>{name}</strong> <small>{detailOf(game)}</small>
        </span>
      </button>
      <Button look="plain" aria-label={t("games.deleteNamed", { name })} onClick={confirmRemove}>
        {t("common.delete")}
      </Button>
    </li>
  );
}
