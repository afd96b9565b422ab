import { computed, signal } from "@preact/signals";
import type { Command, GameView, Reply, Request, State } from "../protocol.gen";
import { language } from "./language";
import { player, playerRemoved } from "./player";
import type { Delivery, Transport } from "./transport";

/** The latest state from the engine, and when it came by performance.now(). */
export const received = signal<{ state: State; at: number } | null>(null);
export const state = computed(() => received.value?.state ?? null);
export const gameId = computed(() => state.value?.game.id);

export const connection = signal<"open" | "lost" | "closed">("open");

/** How many queued commands have not been answered. */
export const waiting = signal(0);

export let transport: Transport;
let queue: Promise<unknown> = Promise.resolve();
let staleReplies = 0;

export function connect(edition: Transport): void {
  transport = edition;
}

/** Sends a command after all those before it, so that fast typing loses nothing. */
export function send(command: Command): Promise<Reply> {
  const meantFor = gameId.peek();
  const staleBefore = staleReplies;
  waiting.value++;
  const reply = queue.then(async (): Promise<Reply> => {
    // A move made on a board that has since been replaced must not land on the new one.
    const replaced = staleReplies > staleBefore || (meantFor && meantFor !== gameId.peek());
    if (replaced && "cells" in command) return { error: { code: "stale" } };
    const answer = await deliver(stamp(command), "quick");
    if (answer.error?.code === "stale") staleReplies++;
    return answer;
  });
  queue = reply.finally(() => waiting.value--);
  return reply;
}

/** Sends long work beside the queue, once the moves before it are made. `abort` cancels it. */
export async function work(command: Command, abort?: AbortSignal): Promise<Reply> {
  await queue;
  if (abort?.aborted) return { error: { code: "cancelled" } };
  const request = stamp(command);
  const cancel = () => deliver(stamp({ type: "cancel", request: request.id }), "quick");
  abort?.addEventListener("abort", cancel);
  const reply = await deliver(request, "long");
  abort?.removeEventListener("abort", cancel);
  return reply;
}

/** Sends a command at once from a page that may be closing, when the queue would be too late. */
export function sendKeepalive(command: Command): Promise<Reply> {
  return deliver(stamp(command), "keepalive");
}

function stamp(command: Command): Request {
  const game = state.peek()?.game;
  // Unlike randomUUID, this works on a tablet that reaches the game by plain HTTP.
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return {
    id,
    player: player.peek(),
    game: game?.id,
    revision: game?.revision,
    layoutKey: game?.layoutKey,
    language: language.peek(),
    command,
  };
}

/** Repeats a request until it is answered. Its id keeps the engine from applying it twice. */
async function deliver(request: Request, delivery: Delivery): Promise<Reply> {
  const known = state.peek()?.game;
  for (let pause = 100; connection.peek() !== "closed"; pause = Math.min(pause * 2, 1000)) {
    const reply = await transport.send(request, delivery).catch(() => null);
    if (reply) {
      if (connection.peek() === "lost") connection.value = "open";
      if (reply.error?.code === "no-such-player" && !reply.state) playerRemoved.value = true;
      if (reply.state) player.value ??= reply.state.player;
      if (reply.state && known) restoreLayout(reply.state.game, known);
      if (reply.state && isNewer(reply.state, request)) {
        received.value = { state: reply.state, at: performance.now() };
      }
      return reply;
    }
    if (delivery === "keepalive") break;
    if (connection.peek() === "open") connection.value = "lost";
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return { error: { code: "cancelled" } };
}

/** The engine sends a layout once, and leaves it out while a request has its key. */
function restoreLayout(game: GameView, known: GameView): void {
  const { layoutKey, puzzle, layout, recipe, rulesText } = known;
  if (game.layoutKey === layoutKey) Object.assign(game, { puzzle, layout, recipe, rulesText });
}

/** Replies can overtake each other; an older one must not bring back an older board. */
function isNewer({ game }: State, request: Request): boolean {
  const shown = state.peek()?.game;
  if (!shown) return true;
  if (game.id === shown.id) return game.revision >= shown.revision;
  return game.id !== request.game;
}
