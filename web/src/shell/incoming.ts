import { begin } from "../game/begin";
import { contentOf, openFile, openText } from "../game/open";
import { go } from "../stage/go";
import { screen } from "../stage/screen";
import { dialog } from "../ui/Dialog";

/** Opens the puzzles that come to the page from outside: by link, by paste and by drop. */
export function acceptPuzzles(): void {
  followLink();
  addEventListener("hashchange", followLink);

  document.addEventListener("paste", (event) => {
    const { text, file } = contentOf(event.clipboardData);
    // Other screens and dialogs have their own use for text, but none for a file.
    if (file) void openFile(file);
    else if (text && !dialog.value && !screen.value && !isField(event.target)) void openText(text);
  });

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && isField(event.target)) return;
    event.preventDefault();
    const text = event.dataTransfer?.getData("text/plain");
    if (file) void openFile(file);
    else if (text?.trim()) void openText(text);
  });
}

/** "ninefold play --player NAME" begins the fragment with that player's id. */
const linkedPlayer = /^#player=([\w-]+)&?(.*)/;

/** Returns the id of the player whom the address names, and takes it out so that they can be changed. */
export function takeLinkedPlayer(): string | undefined {
  const [, id, rest] = location.hash.match(linkedPlayer) ?? [];
  if (id)
    history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
  return id;
}

/**
 * A shared link holds its puzzle in the fragment, which goes so that a reload keeps the game.
 * "ninefold play PICTURE" puts "scan" there.
 */
function followLink(): void {
  const puzzle = location.hash.slice(1);
  if (!puzzle) return;
  if (linkedPlayer.test(location.hash)) {
    location.reload();
    return;
  }
  history.replaceState(null, "", location.pathname + location.search);
  if (puzzle === "scan") go("startingScan");
  else void begin({ type: "play", ...partsOf(puzzle) });
}

/** The setter's words may follow the puzzle line, as in "LINE&title=Monday&author=Ann". */
function partsOf(fragment: string) {
  const start = fragment.search(/&(title|author|rulesText)=/);
  if (start < 0) return { puzzle: decoded(fragment) };
  const words = new URLSearchParams(fragment.slice(start));
  return {
    puzzle: decoded(fragment.slice(0, start)),
    title: words.get("title") ?? undefined,
    author: words.get("author") ?? undefined,
    rulesText: words.get("rulesText") ?? undefined,
  };
}

/** A link that was cut short within an escape is passed on, for the engine to say what is wrong. */
function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
