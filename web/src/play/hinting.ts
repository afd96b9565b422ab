// The hint on show, and how much of it has been given away.

import { computed, signal } from "@preact/signals";
import { focusBoard } from "../board/Board";
import { shows } from "../board/Cell";
import { gameId, state, work } from "../engine/client";
import { language } from "../engine/language";
import { aloud, spokenStep } from "../explain/Proof";
import { nudge, remark, report } from "../game/feedback";
import { act, selection } from "../game/input";
import { endRun } from "../game/stepping";
import type { CellView, Command, Explanation, Hint } from "../protocol.gen";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { arrangement } from "../ui/appearance";

/** Where to look; the technique's name; the drawing with its reasoning. */
export type HintStage = "look" | "name" | "proof";

export interface Shown {
  hint: Hint;
  /** Which of the hint's steps is being told. */
  index: number;
  stage: HintStage;
  /** The hint answers a "Why?", so it holds nothing back. */
  why: boolean;
  /** What asked for it. The same hint is not charged twice. */
  command: Command;
  /** The board when the hint was given. */
  cells: CellView[];
}

export const shown = signal<Shown | null>(null);
export const thinking = signal<AbortController | null>(null);
export const shownStep = computed(() => shown.value?.hint.steps[shown.value.index]);

/** The hint has the coach's place. */
export const hintOpen = computed(() => !!shown.value || !!thinking.value);

/** The hint takes room from the keys, but for its first line on a small screen. */
export const hintExpanded = computed(() => {
  const now = shown.value;
  return !!now && (now.stage !== "look" || now.index > 0 || arrangement.value === "desk");
});

const cells = computed(() => state.value?.game.cells ?? []);
const notesOf = (board: CellView[]) => JSON.stringify(board.map((c) => [c.corner, c.centre]));

export function closeHint(): void {
  thinking.peek()?.abort();
  thinking.value = null;
  shown.value = null;
}

// A hint is about one position. It stays while its notes are crossed off one by one.
computed(() => [gameId.value, cells.value.map(({ digit }) => digit)].join()).subscribe(closeHint);
computed(() => !!shown.value && followed(shown.value, cells.value)).subscribe((done) => {
  if (done) closeHint();
});

/** Whether the player has made by hand all the changes to notes that a hint is about. */
function followed({ hint, cells: before }: Shown, now: CellView[]): boolean {
  const effect = hint.steps.at(-1)?.effect ?? {};
  const noted = (board: CellView[], cell: number, digit: number) =>
    shows({ corner: board[cell]?.corner, centre: board[cell]?.centre }, digit);
  const changes = [...(effect.remove ?? []), ...(effect.restore ?? [])];
  const done = ({ cell, digit }: (typeof changes)[number]) =>
    noted(before, cell, digit) !== noted(now, cell, digit);
  return !effect.place && changes.length > 0 && changes.every(done);
}

/** The Hint button and the H key: a hint's first stage, or its next. */
export async function askHint(): Promise<void> {
  const last = shown.peek();
  if (last && notesOf(last.cells) === notesOf(cells.peek())) return advance();
  // Other notes may call for another hint. If it is still the same, it goes on where it was.
  const command: Command = { type: "hint" };
  const hint = await ask(command);
  if (!hint) return;
  if (hint.key !== last?.hint.key) return show(hint, command, false);
  shown.value = { ...last, cells: cells.peek() };
  advance();
}

/** Asks what is wrong with the entry in a cell: the selected one, unless another is named. */
export async function askWhy(cell = selection.cells.peek()[0]): Promise<void> {
  const content = cell === undefined ? undefined : cells.peek()[cell];
  if (cell === undefined || !content?.digit || content.given) return nudge(t("hint.chooseEntry"));
  await askForReasons({ type: "why", cell });
}

/** Goes back to the reasons for what the hint takes as ruled out. It is the same hint, and free. */
export async function recall(): Promise<void> {
  await askForReasons({ type: "hint", recall: true });
}

async function askForReasons(command: Command): Promise<void> {
  const hint = await ask(command);
  if (hint) show(hint, command, true);
}

/** Has the hint on show put into other words. It goes on where it was. */
async function reword(): Promise<void> {
  const before = shown.peek();
  if (!before) return;
  // Other notes may call for another hint, which nobody has asked to pay for.
  if (notesOf(before.cells) !== notesOf(cells.peek())) return closeHint();
  const { hint } = await work(before.command);
  const now = shown.peek();
  if (now?.hint.key !== before.hint.key) return;
  const isSame = hint?.key === now.hint.key && hint.steps.length === now.hint.steps.length;
  shown.value = isSame ? { ...now, hint } : null;
}

// A command must not be sent while the signals that it reads are still changing.
computed(() => [language.value, state.value?.settings.cellsInWords].join()).subscribe(() =>
  queueMicrotask(reword),
);

async function ask(command: Command): Promise<Hint | undefined> {
  if (thinking.peek()) return;
  endRun();
  const request = new AbortController();
  remark.value = null;
  thinking.value = request;
  const reply = await work(command, request.signal);
  if (request.signal.aborted) return;
  thinking.value = null;
  if (!reply.hint) report(reply);
  return reply.hint;
}

function show(hint: Hint, command: Command, why: boolean): void {
  // A hint with no reasoning says so at once, before the player hunts for some.
  const first = hint.kind === "trial" && hint.steps.length === 1 ? "name" : "look";
  const stage = why || !changesBoard(hint) ? "proof" : first;
  // The selection's highlights would compete with the hint's.
  selection.clear();
  tell({ hint, command, index: 0, stage, why, cells: cells.peek() });
}

export function changesBoard({ effect }: Hint): boolean {
  return Object.keys(effect).length > 0;
}

/** What follows the stage on show. Nothing does when the hint is ready to apply. */
export function following(now: Shown): Shown | undefined {
  if (now.stage !== "proof") return { ...now, stage: now.stage === "look" ? "name" : "proof" };
  const index = now.index + 1;
  if (index < now.hint.steps.length) return { ...now, index, stage: now.why ? "proof" : "look" };
  return undefined;
}

export function advance(): void {
  const now = shown.peek();
  if (!now) return;
  const next = following(now);
  if (next) tell(next);
  else apply(now.hint);
}

/** Passes over the removals of a long hint, to the step that they lead to. */
export function skipToLast(): void {
  const now = shown.peek();
  if (now) tell({ ...now, index: now.hint.steps.length - 1, stage: now.why ? "proof" : "look" });
  focusBoard();
}

function apply(hint: Hint): void {
  const { key, effect } = hint;
  const cell = effect.place?.[0]?.cell ?? effect.erase?.[0];
  closeHint();
  if (cell !== undefined) selection.select(cell);
  if (changesBoard(hint)) void act({ type: "applyHint", key, effect });
  focusBoard();
}

function tell(next: Shown): void {
  shown.value = next;
  const step = shownStep.peek();
  if (step) announce(spokenStage[next.stage](step));
}

const spokenStage: Record<HintStage, (step: Explanation) => string> = {
  look: ({ lines }) => aloud(lines.look),
  name: ({ title, reminder }) => `${title}. ${reminder}`,
  proof: (step) => (step.reasoning.length > 0 ? spokenStep(step) : `${step.title}. ${step.look}`),
};
