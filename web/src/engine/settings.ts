import { computed, signal } from "@preact/signals";
import type { Reply, Settings } from "../protocol.gen";
import { send, state } from "./client";

/** Changes that are sent but not answered yet. They show at once, or a switch would flick back. */
const unanswered = signal<Partial<Settings>[]>([]);

/** The player's settings; null until the first state has come. */
export const settings = computed<Settings | null>(
  () => state.value && Object.assign({ ...state.value.settings }, ...unanswered.value),
);

/** Changes settings. A preset among them first sets those that the player has not chosen by hand. */
export async function changeSettings(wanted: Partial<Settings>): Promise<Reply> {
  const { preset, ...change } = wanted;
  unanswered.value = [...unanswered.value, wanted];
  const reply = await send({ type: "settings", preset, keepOwn: true, change });
  unanswered.value = unanswered.value.filter((other) => other !== wanted);
  return reply;
}

/**
 * Whether lists and tables give times and scores. Simple promises neither anywhere; in the other
 * styles, hiding them is only for the game in hand.
 */
export const listed = computed(() => {
  const { preset, showClock = true, showScore = true } = settings.value ?? {};
  return { times: showClock || preset !== "simple", scores: showScore || preset !== "simple" };
});
