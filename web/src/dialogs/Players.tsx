import { state } from "../engine/client";
import { canChangePlayer, changePlayer, players, playingName } from "../game/players";
import type { PlayerView } from "../protocol.gen";
import { t } from "../text";
import { Button, Item } from "../ui/Button";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { AddPlayer, RenamePlayer } from "./PlayerName";
import { RemovePlayer } from "./RemovePlayer";

/** Someone who is left alone has no list to return to. */
function showPlayers(): void {
  if (playingName.peek()) openDialog(<Players />);
  else closeDialog();
}

const addPlayer = () => openDialog(<AddPlayer onDone={showPlayers} />);

/** The way to the other players, or to adding one. */
export function PlayersButton() {
  if (!canChangePlayer.value) return null;
  return (
    <div class="buttons">
      <Button icon="person" onClick={playingName.value ? showPlayers : addPlayer}>
        {playingName.value ? t("players.title") : t("players.add")}
      </Button>
    </div>
  );
}

/** The first line of the menu, where there are several players. */
export function ChangePlayerItem() {
  const name = playingName.value;
  if (!name || !canChangePlayer.value) return null;
  return (
    <div class="change-player">
      <Item
        icon="person"
        label={t("players.change")}
        detail={t("players.playingNow", { name })}
        onClick={showPlayers}
      />
    </div>
  );
}

function Players() {
  const add = (
    <Button icon="plus" onClick={addPlayer}>
      {t("players.add")}
    </Button>
  );
  return (
    <Dialog title={t("players.title")} actions={add}>
      <ul class="list players">
        {players.value.map((player) => (
          <PlayerLine key={player.id} player={player} />
        ))}
      </ul>
    </Dialog>
  );
}

function PlayerLine({ player }: { player: PlayerView }) {
  const { id, name } = player;
  const playing = id === state.value?.player;
  const rename = () => openDialog(<RenamePlayer player={player} onDone={showPlayers} />);
  const remove = () => openDialog(<RemovePlayer player={player} onDone={showPlayers} />);
  return (
    <li>
      <Item
        icon={playing ? "check" : "person"}
        label={name}
        detail={playing ? t("players.playing") : undefined}
        onClick={playing ? closeDialog : () => changePlayer(id)}
      />
      <div class="buttons">
        <Button look="plain" aria-label={t("players.renameNamed", { name })} onClick={rename}>
          {t("players.rename")}
        </Button>
        {players.value.length > 1 && (
          <Button look="plain" aria-label={t("players.removeNamed", { name })} onClick={remove}>
            {t("players.remove")}
          </Button>
        )}
      </div>
    </li>
  );
}
