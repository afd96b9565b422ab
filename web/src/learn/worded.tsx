// The engine words a lesson or a walkthrough in one language, and the page may change to another.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { state, work } from "../engine/client";
import { language } from "../engine/language";
import { sendLongWork } from "../game/longWork";
import type { Command, Reply, Technique } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { Dialog, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";

/** A part of a reply that stays on show. */
export interface Worded<T> {
  readonly value: T;
  /** Asks for the same again, if the language has changed. */
  reword(): Promise<void>;
}

/** Asks for long work, and keeps a part of the reply. If it fails, that is shown. */
export async function requestWorded<T>(
  command: Command,
  partOf: (reply: Reply) => T | undefined,
): Promise<Worded<T> | undefined> {
  let wordedIn = language.peek();
  const first = partOf(await request(command));
  if (!first) return undefined;
  const current = signal(first);
  const board = boardNow();
  return {
    get value() {
      return current.value;
    },
    async reword() {
      const wanted = language.peek();
      // After another tab's move, the answer might be another, and cost a hint.
      if (wanted === wordedIn || boardNow() !== board) return;
      const again = partOf(await work(command));
      if (!again || wanted !== language.peek()) return;
      wordedIn = wanted;
      current.value = again;
    },
  };
}

/** Asks for long work. If it fails, that is shown, and the reply is empty. */
async function request(command: Command): Promise<Reply> {
  const reply = await sendLongWork(command);
  if (reply.error && reply.error.code !== "cancelled") {
    openDialog(
      <Dialog title={t("learn.failed")} width="narrow">
        <Problem>{wordMessage(reply.error)}</Problem>
      </Dialog>,
    );
  }
  return reply.error ? {} : reply;
}

function boardNow(): string {
  const game = state.peek()?.game;
  return JSON.stringify([game?.id, game?.cells]);
}

/** Keeps a part of a reply in the language in use, for as long as a component shows it. */
export function useWorded<T>(worded: Worded<T>): T {
  useEffect(() => void worded.reword(), [worded, language.value]);
  return worded.value;
}

/** Asks for a fresh exercise. Its seed brings the same one again. */
export function exerciseCommand(technique: Technique): Command {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { type: "exercise", technique, seed };
}
