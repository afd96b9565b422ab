// Saved games and backups, as files for the browser to download.
import { work } from "../engine/client";
import { report, say } from "../game/feedback";
import type { Message } from "../protocol.gen";
import { paragraph, t } from "../text";
import { wordMessage } from "../text/messages";
import { closeDialog } from "../ui/Dialog";
import { offerFile } from "../ui/offerFile";

/** Saves the game on show or a backup, and says beside the board how that went. */
export async function download(type: "save" | "backup"): Promise<void> {
  closeDialog();
  const { error, text, warns } = await saveFiles(type);
  if (error) report({ error });
  else say(text, warns ? "bad" : "good");
}

/** Hands the game on show, or a backup of everything, to the browser as downloads. */
export async function saveFiles(
  type: "save" | "backup",
): Promise<{ text: string; warns?: boolean; error?: Message }> {
  const names: string[] = [];
  const warnings = new Set<string>();
  let from: string | undefined;
  do {
    const reply = await work(type === "backup" ? { type, from } : { type });
    if (!reply.file) return { text: "", error: reply.error };
    offerFile(reply.file.name, new Blob([reply.file.text], { type: "application/json" }));
    names.push(reply.file.name);
    if (reply.notice) warnings.add(wordMessage(reply.notice));
    from = reply.rest;
  } while (from);
  return {
    text: paragraph(t("share.saved", { files: names }), ...warnings),
    warns: warnings.size > 0,
  };
}
