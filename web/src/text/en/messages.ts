import { type Alphabet, symbolOf } from "../../engine/alphabet";
import { placeOf } from "../../engine/cells";
import type { Code, Message } from "../../protocol.gen";
import { board } from "./board";
import { breach } from "./breaches";
import { capital, plural } from "./format";
import { symbols } from "./symbols";

/** `size` and `alphabet` are those of the board. */
type Wording = (message: Message, size: number, alphabet: Alphabet) => string;

const where = (size: number, cell = 0) => board.place(placeOf(size, cell));
const houseOf = ({ house }: Message) => (house ? board.house(house) : "");
const digitOf = ({ digit = 0 }: Message, alphabet: Alphabet) => symbolOf(alphabet, digit);
const clash: Wording = (m, size, alphabet) =>
  m.breach
    ? breach(m.breach, m.cells ?? [], size, alphabet)
    : `${capital(houseOf(m))} has ${symbols.plain(digitOf(m, alphabet))} twice.`;
const because = ({ detail }: Message) => (detail ? `: ${detail.replace(/\.$/, "")}.` : ".");

/** The words for each of the engine's messages. */
export const messages: Record<Code, Wording> = {
  refused: (m, size, alphabet) =>
    m.breach
      ? `The ${symbols.bare(digitOf(m, alphabet))} cannot go there. ${clash(m, size, alphabet)}`
      : `${capital(houseOf(m))} already has ${symbols.a(digitOf(m, alphabet))}.`,
  clash,
  blocked: (m, size, alphabet) => `${clash(m, size, alphabet)} Mend that first.`,
  wrong: (m, size, alphabet) =>
    `The ${symbols.bare(digitOf(m, alphabet))} in ${where(size, m.cell)} is not the solution's ${symbols.kind(symbolOf(alphabet, 1))}.`,
  "full-wrong": () => "All filled, but something is wrong.",
  solved: () => "Solved! Well done.",
  solvable: () => "So far, so good: this can still be solved.",
  unsolvable: ({ cells = [] }) =>
    cells.length === 0
      ? "These entries cannot all stand."
      : `${plural(cells.length, "entry is", "entries are")} wrong.`,
  "not-unique": () => "This puzzle has several solutions, so no one path leads through it.",
  "went-back": ({ count = 0 }) => `Went back ${plural(count, "move")}. It can be solved from here.`,
  "no-change": () => "There was nothing to change.",
  loaded: ({ behind, forks }) => {
    if (forks)
      return "This game was played differently here and in the file. Both are in My games.";
    if (behind) return "You have played on since that file was saved. Here is the later board.";
    return "The saved game is loaded.";
  },
  restored: ({ count = 0, forks }) =>
    `The backup is restored: ${plural(count, "game")} added or updated.` +
    (forks
      ? ` ${plural(forks, "game was", "games were")} played differently here: both versions are in My games.`
      : ""),
  "left-out": ({ count = 0 }) => `The backup leaves out ${plural(count, "damaged game")}.`,
  oversized: ({ count }) =>
    `The backup is over ${count} MB, so it comes in several files. Keep them all, and restore each.`,
  exited: () => "Your game is saved.",
  checkpoint: () => "Checkpoint set. Return to it from the menu.",
  given: (_, __, alphabet) =>
    `That ${symbols.kind(symbolOf(alphabet, 1))} is a given, and cannot change.`,
  protected: () => "Entries are protected. Erase this one first.",
  paused: () => "The game is paused.",
  finished: () => "This puzzle is complete.",
  stale: () => "This game moved on in another window, so your move was not made.",
  "no-such-game": () => "That game has been deleted. Here is another.",
  "no-such-player": () => "That player has been removed.",
  "no-name": () => "Type a name.",
  "name-taken": () => "Another player has that name.",
  "too-many-players": ({ count }) => `There can be at most ${count} players.`,
  "bad-file": (m) => `That cannot be read as a puzzle${because(m)}`,
  "newer-file": () => "That file was saved by a newer Ninefold. Update this one to open it.",
  "too-large": ({ count }) => `That is too large to open: the limit is ${count} MB.`,
  "grid-too-large": ({ count }) =>
    `That puzzle is ${count}×${count}, and the game goes up to 16×16. The ninefold command can solve and print it.`,
  "too-hard": ({ count }) =>
    `The solver could not work this puzzle out in ${count} seconds, so it gave up.`,
  "no-solution": () => "That puzzle has no solution. A digit may have been copied wrongly.",
  "many-solutions": () =>
    "That puzzle has more than one solution, so logic alone cannot finish it. " +
    "You can play it anyway, without a score.",
  unavailable: (m) => `No such puzzle could be made${because(m)}`,
  cancelled: () => "Cancelled.",
  "storage-full": () =>
    "The disk is full, so that was not saved. Earlier moves are safe. Free some space and try again.",
  "storage-broken": (m) => `The saved games are damaged, and have been left untouched${because(m)}`,
  "storage-failed": (m) => `The game could not be read or saved${because(m)}`,
  "storage-lost": () =>
    "The browser has cut this page off from its saved games. Earlier moves are safe. Reload to go on.",
  "storage-blocked": () =>
    "The saved games cannot be opened yet. Close any other Ninefold tab or window to go on.",
  "bad-request": (m) => `Ninefold could not do that${because(m)}`,
  forbidden: () => "This page has no key to the game. Open the address that Ninefold printed.",
  internal: (m) => `Something went wrong in Ninefold${because(m)}`,
};
