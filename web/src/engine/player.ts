// Who is playing in this tab. The page is loaded afresh for another player, so nothing of
// one player's is ever on show, or in the queue of commands, when another is playing.
import { signal } from "@preact/signals";

/** The id of the player whom every household begins with. */
export const firstPlayer = "first";

const storageKey = "ninefold-player";

/** The player of this tab before it was loaded, or else the last one on this device. */
export const rememberedPlayer = recall();

/** The id of the one who is playing, once that is known. */
export const player = signal<string | undefined>(undefined);

/** The engine has said that this tab's player is removed. */
export const playerRemoved = signal(false);

function recall(): string | undefined {
  try {
    return sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Notes the player for this tab's next load and for new tabs, and returns whether the browser let it. */
export function rememberPlayer(id: string): boolean {
  try {
    sessionStorage.setItem(storageKey, id);
    localStorage.setItem(storageKey, id);
  } catch {
    // The page asks who is playing at each visit, then.
  }
  return recall() === id;
}
