// What came of a command, in words.
import { gameAlphabet } from "../engine/alphabet";
import type { Code, Message } from "../protocol.gen";
import { catalogue, t } from ".";
import { symbolForm } from "./board";
import { markAsEnglish } from "./untranslated";

/** The engine's messages for what the page finds by itself, or the server before it reads a request. */
const unworded: Partial<Record<Code, string>> = {
  cancelled: "message.cancelled",
  forbidden: "message.forbidden",
  given: "message.given",
  stale: "message.stale",
  "too-large": "message.tooLarge",
};

export function wordMessage({ code, text, aside, count = 0 }: Message): string {
  if (text) return aside ? `${text} (${markAsEnglish(aside)})` : text;
  const id = unworded[code];
  if (!id) return t("noEngine.failed");
  return catalogue.value.say({ id, args: { count } }, [symbolForm(gameAlphabet.value)]);
}

/** Says that a clash must be mended before anything else is entered. */
export function wordBlocked(clash: string): string {
  return catalogue.value.say({ id: "message.blocked", args: { clash } });
}
