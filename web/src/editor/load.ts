// Drafts that come from the engine: a stored one, a pasted one, or one on another grid.

import { batch, signal } from "@preact/signals";
import { work } from "../engine/client";
import { sendLongWork } from "../game/longWork";
import type { About, Message, Reply, Variant } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { announce } from "../ui/Announcer";
import { readLocal } from "../ui/localStore";
import { type Draft, draft, question, record, type StoredDraft } from "./draft";
import { putToolDown } from "./hand";
import type { Question } from "./judge";
import { palette, sketched } from "./sketch";

/** What came of the last load, until the draft changes or it is closed. */
export const news = signal<{ text: string; failed?: boolean } | null>(null);
draft.subscribe(() => {
  news.value = null;
});

/** Replaces the draft by the one sketched. If there is an error instead, it is returned and the draft stays. */
function take({ sketch, error }: Reply, kept: Partial<Draft>): Message | undefined {
  if (!sketch) return error;
  const next: Draft = {
    size: sketch.layout.size,
    jigsaw: !!sketch.regions,
    regions: sketch.regions ?? kept.regions,
    digits: sketch.digits,
    rules: sketch.rules,
    about: sketch.about ?? kept.about ?? {},
  };
  batch(() => {
    putToolDown({ keepRegions: !sketch.about });
    sketched.value = { of: next, sketch };
    record(next);
  });
}

function tell(text: string, failed?: boolean): void {
  news.value = { text, failed };
  announce(text);
}

function tellOf(error?: Message): void {
  if (error && error.code !== "cancelled") tell(wordMessage(error), true);
}

/** Brings back the draft of the last visit, or else begins an empty one. */
export async function restoreDraft(): Promise<void> {
  const { variant, size, regions, digits, rules, about } = readLocal<StoredDraft>("draft");
  // Only what makes no sense is let go. A draft that the engine failed to sketch stays stored.
  const attempts: Question[] = [
    { variant, size, regions, digits, rules },
    { variant, size, digits, rules },
    { variant, size, regions, digits },
    { variant, size, digits },
    {},
  ];
  for (const attempt of attempts) {
    const reply = await work({ type: "sketch", ...attempt, drawn: true });
    const error = take(reply, { regions: attempt.regions, about: wordsOf(about) });
    if (!["bad-request", "grid-too-large"].includes(error?.code ?? "")) return tellOf(error);
  }
}

function wordsOf(stored?: About): About {
  const texts = Object.entries(stored ?? {}).filter(([, text]) => typeof text === "string");
  return Object.fromEntries(texts);
}

/** Takes a puzzle in any format. Returns why, if it cannot be read. */
export async function paste(text: string): Promise<string | undefined> {
  const reply = await work({ type: "sketch", text });
  const error = take(reply, { regions: draft.peek()?.regions });
  if (error) return wordMessage(error);
  const { puzzles, notices = [] } = reply.sketch ?? {};
  const remarks = [
    puzzles && t("editor.firstOf", { count: puzzles }),
    notices.length && t("open.remarks", { remarks: notices }),
  ];
  if (remarks.some(Boolean)) tell(remarks.filter(Boolean).join(" "));
}

export async function pasteOrComplain(text: string): Promise<void> {
  const refusal = await paste(text);
  if (refusal) tell(refusal, true);
}

/** The named variant whose rules the draft has, whatever else it has. */
export function variantOf({ jigsaw, rules }: Draft): Variant {
  const named = palette.value?.named.findLast(
    (grid) =>
      grid.rules.length && grid.rules.every((own) => rules.some(({ rule }) => rule === own)),
  );
  return jigsaw ? "jigsaw" : (named?.variant ?? "classic");
}

/** Changes the kind of grid. What lies in the cells is kept if the size stays. */
export async function changeGrid(variant: Variant, size: number): Promise<void> {
  const current = draft.peek();
  if (!current) return;
  const before = variantOf(current);
  const dropped = palette.peek()?.named.find((grid) => grid.variant === before)?.rules ?? [];
  const sameSize = size === current.size;
  if (sameSize && variant === before) return;
  const regions = current.regions?.length === size * size ? current.regions : undefined;
  const rules = current.rules.filter(
    ({ rule, cells }) => !dropped.includes(rule) && (sameSize || cells.length === 0),
  );
  await load({ variant, size, regions, rules, digits: sameSize ? current.digits : undefined });
}

/** Has the engine make up other regions for a jigsaw. */
export async function newRegions(): Promise<void> {
  const current = draft.peek();
  if (current) await load({ ...question(current), regions: undefined });
}

async function load(wanted: Question): Promise<void> {
  const reply = await sendLongWork({ type: "sketch", ...wanted, drawn: true });
  tellOf(take(reply, draft.peek() ?? {}));
}
