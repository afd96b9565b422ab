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

/**
 * A shared link holds its puzzle in the fragment, which goes so that a reload keeps the game.
 * "ninefold play PICTURE" puts "scan" there.
 */
function followLink(): void {
  const puzzle = location.hash.slice(1);
  if (!puzzle) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (puzzle === "scan") go("startingScan");
  else void begin({ type: "play", puzzle: decoded(puzzle) });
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
