// Has each change of the draft drawn at once, and then judged by a search that the next change cancels.

import { batch, computed, signal } from "@preact/signals";
import { send } from "../engine/client";
import { language } from "../engine/language";
import type { Reply, Sketch } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { announce } from "../ui/Announcer";
import { type Draft, draft, isDrawn, lastTyped, question, record } from "./draft";
import { Judge, type Question } from "./judge";
import { sketched } from "./sketch";
import { wordVerdict } from "./verdictWords";

export const judge = new Judge();

export const showsCandidates = signal(false);

/** What is still being looked for, once the solutions are counted. */
export const seeking = signal<"candidates" | "details" | null>(null);
/** What the search has given up on. */
export const givenUp = signal<("count" | "candidates" | "details")[]>([]);

/** The digits as Add givens left them, and the cells that it filled. */
export const added = signal<{ digits: number[]; cells: number[] } | null>(null);

/** A search under rules waits so many milliseconds, as a drag or a sum's next figure would only cancel it. */
const settling = 120;
/** A plain grid is judged within so many milliseconds. Its card is left meanwhile, or it would blink at each digit. */
const blink = 100;

const asked = computed(
  () => draft.value && JSON.stringify([question(draft.value), language.value]),
);

/** Reviews the draft and each change of it, until the function that it returns is called. */
export function keepReviewing(): () => void {
  const stop = asked.subscribe(() => void review());
  return () => {
    stop();
    judge.giveUp();
    judge.verdict.value = null;
  };
}

/** Drops all that is known of the draft's solutions. The signal tells of the next change. */
function forget(current: Draft): AbortSignal {
  const wasPlain = judge.verdict.peek()?.layout.variant !== "custom";
  const changed = judge.giveUp();
  const dropVerdict = () => {
    if (judge.busy.peek()) judge.verdict.value = null;
  };
  batch(() => {
    seeking.value = null;
    givenUp.value = [];
    judge.problem.value = "";
    if (wasPlain && !current.rules.some(isDrawn)) setTimeout(dropVerdict, blink);
    else dropVerdict();
  });
  return changed;
}

/** Searches again for what was given up on, with far more time. */
export function searchLonger(): void {
  void review({ patient: true });
}

async function review({ patient = false } = {}): Promise<void> {
  const current = draft.peek();
  if (!current) return;
  const changed = forget(current);
  const { sketch, error } = await sketchOf(current, changed);
  if (changed.aborted) return;
  if (error) judge.conclude(null, wordMessage(error));
  else if (sketch?.sound) {
    const whole = { ...question(current), last: lastTyped(current), patient };
    return search(whole, sketch, changed);
  } else if (sketch) judge.conclude({ ...sketch, solutions: "none", deadEnds: [], added: [] });
  speak();
}

let sketching: Promise<unknown> = Promise.resolve();

/** Sketches are asked for one at a time, so that those of a quick drag do not pile up. */
function sketchOf(current: Draft, changed: AbortSignal): Promise<Reply> {
  const reply = sketching.then(async (): Promise<Reply> => {
    if (changed.aborted) return {};
    const known = sketched.peek();
    if (known?.of === current) return { sketch: known.sketch };
    const answer = await send({ type: "sketch", ...question(current) });
    if (answer.sketch) sketched.value = { of: current, sketch: answer.sketch };
    return answer;
  });
  sketching = reply;
  return reply;
}

/** Under rules, rating and blaming can take far longer than counting, so the count comes first. */
async function search(whole: Question, sketch: Sketch, changed: AbortSignal): Promise<void> {
  const brief = sketch.layout.variant === "custom";
  if (brief) await new Promise((resume) => setTimeout(resume, settling));
  if (changed.aborted) return;
  const { editor, error } = await judge.ask({ ...whole, brief });
  if (error?.code === "too-hard") givenUp.value = ["count"];
  if (editor || error) speak();
  if (!editor) return;

  const outdated = judge.nextChange;
  const seek = async (what: "candidates" | "details") => {
    seeking.value = what;
    const candidates = what === "candidates";
    const reply = await judge.askMore({ ...whole, brief: candidates, candidates });
    if (outdated.aborted) return;
    if (reply.error) givenUp.value = [...givenUp.peek(), what];
    seeking.value = null;
  };
  if (showsCandidates.peek() && editor.solutions !== "none") await seek("candidates");
  if (!brief || editor.solutions === "many" || outdated.aborted) return;
  await seek("details");
  if (!outdated.aborted) speak();
}

function speak(): void {
  const verdict = judge.verdict.peek();
  announce(verdict ? wordVerdict(verdict).join(" ") : judge.problem.peek());
}

export function showCandidates(shown: boolean): void {
  showsCandidates.value = shown;
  const isKnown = !!judge.verdict.peek()?.candidates;
  if (shown ? !isKnown : seeking.peek() === "candidates") void review();
}

/** Has the engine add givens until one solution is left. Any change meanwhile cancels that. */
export async function addGivens(): Promise<void> {
  const current = draft.peek();
  if (!current) return;
  forget(current);
  announce(t("editor.checking"));
  const { editor, error } = await judge.ask({ ...question(current), complete: true, brief: true });
  if (error) speak();
  if (!editor) return;
  added.value = { digits: editor.digits, cells: editor.added };
  if (editor.added.length === 0) return review();
  record({ ...(draft.peek() ?? current), digits: editor.digits });
}
