import type { OpenFileCommand } from "../engine/transport";
import { go } from "../stage/go";
import { t } from "../text";
import { begin } from "./begin";
import { wordMessage } from "./feedback";

/** The engine's limits, in megabytes. The page need not choke on reading a file that is past them. */
const limits = { games: 256, puzzles: 8 };

export function openText(text: string): Promise<void> {
  return begin({ type: "open", text });
}

/** Sends a file as bytes, since the engine knows more encodings than the page. */
export async function openFile(file: File): Promise<void> {
  let command: OpenFileCommand;
  try {
    const limit = await limitFor(file);
    if (file.size > limit << 20) {
      return go("open", wordMessage({ code: "too-large", count: limit }));
    }
    // It is read now, since a file that failed while it was sent would pass for a lost connection.
    command = { type: "open", name: file.name, file: new Blob([await file.arrayBuffer()]) };
  } catch {
    return go("open", t.open.unreadable(file.name));
  }
  return begin(command);
}

/** The larger limit is for a file that may be ours. In UTF-16, a NUL follows each of its letters. */
async function limitFor(file: File): Promise<number> {
  const head = await file.slice(0, limits.puzzles << 20).text();
  return head.replaceAll("\0", "").includes("ninefold-") ? limits.games : limits.puzzles;
}
