import { computed, signal } from "@preact/signals";
import { send, state } from "../engine/client";
import { rememberPlayer } from "../engine/player";
import type { PlayerView } from "../protocol.gen";
import { t } from "../text";
import { endRun } from "./stepping";

/** False where the games last only as long as the page, which a change of player loads afresh. */
export const canChangePlayer = signal(true);

/** Gives each player who has no name a number in its place. */
export function named(players: PlayerView[]): PlayerView[] {
  return players.map(({ id, name }, index) => ({
    id,
    name: name || t("players.unnamed", { number: index + 1 }),
  }));
}

/** Everyone in the household, oldest first. */
export const players = computed(() => named(state.value?.players ?? []));

/** The name of the one who is playing, unless they play alone. */
export const playingName = computed(() => {
  if (players.value.length < 2) return undefined;
  return players.value.find(({ id }) => id === state.value?.player)?.name;
});

/** Hands this tab to another player, once the moves so far are saved and the clock is stopped. */
export async function changePlayer(id: string): Promise<void> {
  endRun();
  await send({ type: "tick", visible: false });
  rememberPlayer(id);
  location.reload();
}
