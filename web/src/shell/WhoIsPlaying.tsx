import { signal } from "@preact/signals";
import { send } from "../engine/client";
import { player, playerRemoved, rememberedPlayer, rememberPlayer } from "../engine/player";
import { changePlayer, named } from "../game/players";
import type { PlayerView } from "../protocol.gen";
import { t } from "../text";
import { Banners } from "../ui/Banners";
import { Item } from "../ui/Button";
import { closeDialog } from "../ui/Dialog";
import { eraseLocal, localOwner } from "../ui/localStore";
import { takeLinkedPlayer } from "./incoming";

interface Question {
  players: PlayerView[];
  answer: (id: string) => void;
}

/** While this is asked, no game is on show. */
export const whoIsPlaying = signal<Question | null>(null);

/** Finds out who is playing, by asking if need be. Then it calls `begin`, or loads the page afresh for them. */
export async function identifyPlayer(begin: () => void): Promise<void> {
  const expected = takeLinkedPlayer() ?? rememberedPlayer;
  const { players } = await send({ type: "players" });
  playerRemoved.subscribe((removed) => removed && askAfterRemoval());
  if (!players) {
    // The game's first command will meet the same trouble, and report it.
    player.value = expected;
    return begin();
  }
  const answer = (id: string) => {
    if (rememberPlayer(id) && id !== localOwner) return location.reload();
    player.value = id;
    whoIsPlaying.value = null;
    begin();
  };
  const known = players.length === 1 ? players[0] : players.find(({ id }) => id === expected);
  if (known) answer(known.id);
  else whoIsPlaying.value = { players, answer };
}

/** It asks even if one player is left, or the next keys pressed would go into that player's game. */
async function askAfterRemoval(): Promise<void> {
  eraseLocal(localOwner);
  const { players = [] } = await send({ type: "players" });
  closeDialog();
  whoIsPlaying.value = { players, answer: changePlayer };
}

const focus = (heading: HTMLElement | null) => heading?.focus();

export function WhoIsPlaying({ players, answer }: Question) {
  return (
    <main class="who-is-playing">
      <Banners />
      <h1 tabIndex={-1} ref={focus}>
        {t("players.who")}
      </h1>
      {playerRemoved.value && <p role="alert">{t("players.removedElsewhere")}</p>}
      <ul class="list card">
        {named(players).map(({ id, name }) => (
          <li key={id}>
            <Item icon="person" label={name} onClick={() => answer(id)} />
          </li>
        ))}
      </ul>
    </main>
  );
}
