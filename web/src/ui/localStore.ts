// What this browser alone keeps between visits, for each player. None of it is a game, so if the
// browser refuses storage, the page does without.
import { firstPlayer, rememberedPlayer } from "../engine/player";

const names = ["look", "language", "check", "draft", "scan"] as const;
type Name = (typeof names)[number];

/** The player whose things the page has read on loading. */
export const localOwner = rememberedPlayer ?? firstPlayer;

/** The first player's keys are those from before there were players. */
function keyOf(name: Name, owner: string): string {
  return owner === firstPlayer ? `ninefold-${name}` : `ninefold-${owner}.${name}`;
}

/** What was last written under a name, which another version of the page may have done. */
export function readLocal<T>(name: Name): Partial<T> {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name, localOwner)) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function writeLocal(name: Name, value: object): void {
  try {
    localStorage.setItem(keyOf(name, localOwner), JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}

/** Erases what a removed player has left in this browser. */
export function eraseLocal(owner: string): void {
  try {
    for (const name of names) localStorage.removeItem(keyOf(name, owner));
  } catch {
    // Nothing was kept, then.
  }
}
