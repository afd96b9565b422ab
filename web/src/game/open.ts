import type { OpenFileCommand } from "../engine/transport";
import { go } from "../stage/go";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { begin } from "./begin";

/** The engine's limits, in megabytes. The page need not choke on reading a file that is past them. */
const limits = { games: 256, puzzles: 8 };

export function openText(text: string): Promise<void> {
  return begin({ type: "open", text });
}

/** Sends a file as bytes, since the engine knows more encodings than the page. */
export async function openFile(file: File): Promise<void> {
  let command: OpenFileCommand;
  try {
    if (await isPicture(file)) return go("scan", file);
    const limit = await limitFor(file);
    if (file.size > limit << 20) {
      return go("open", wordMessage({ code: "too-large", count: limit }));
    }
    // It is read now, since a file that failed while it was sent would pass for a lost connection.
    command = { type: "open", name: file.name, file: new Blob([await file.arrayBuffer()]) };
  } catch {
    return go("open", t("open.unreadable", { file: file.name }));
  }
  return begin(command);
}

/** A browser tells a file's type by its name, so one that has lost its ending is known by its first bytes. */
async function isPicture(file: File): Promise<boolean> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  return file.type.startsWith("image/") || /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s.test(head);
}

/**
 * What was pasted. A spreadsheet offers a picture of the cells beside their text, and a
 * file manager offers a file's name beside the file.
 */
export function contentOf(data: DataTransfer | null): { text?: string; file?: File } {
  const file = data?.files[0];
  const text = data?.getData("text/plain") ?? "";
  const namesFile = !!file && (text.trim().endsWith(file.name) || text.startsWith("file:"));
  return text.trim() && !namesFile ? { text } : { file };
}

/** The larger limit is for a file that may be ours. In UTF-16, a NUL follows each of its letters. */
async function limitFor(file: File): Promise<number> {
  const head = await file.slice(0, limits.puzzles << 20).text();
  return head.replaceAll("\0", "").includes("ninefold-") ? limits.games : limits.puzzles;
}
