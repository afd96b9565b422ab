// The puzzle being typed in. It lives in the page; the engine only judges it.

import { batch, signal } from "@preact/signals";
import { Selection } from "../board/selection";
import type { GridKind } from "../engine/cells";
import { work } from "../engine/client";
import { wordMessage } from "../game/feedback";
import type { EditCommand, Editor, LayoutView, Reply } from "../protocol.gen";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { readLocal, writeLocal } from "../ui/localStore";

export interface Draft {
  layout: LayoutView;
  /**
   * The number of each cell's region, or 0 for none. They may be half drawn, and newer than
   * `layout`. Other kinds of grid keep them unused, for a return to the jigsaw.
   */
  regions?: string;
  digits: number[];
}

export const draft = signal<Draft | null>(null);
export const selection = new Selection();
export const past = signal<Draft[]>([]);
export const future = signal<Draft[]>([]);

/** The engine's latest verdict on the draft. */
export const verdict = signal<Editor | null>(null);
/** Why the last thing asked of the engine failed. */
export const problem = signal("");
/** The draft has changed since that verdict. */
export const judging = signal(false);

let underWay: AbortController | undefined;

type Question = Omit<EditCommand, "type">;

/** Asks the engine, and gives up the question before. The reply is empty if this one is given up too. */
async function ask(command: Question): Promise<Reply> {
  underWay?.abort();
  const request = new AbortController();
  underWay = request;
  judging.value = true;
  const reply = await work({ type: "edit", ...command }, request.signal);
  if (request.signal.aborted) return {};
  const { editor = null, error } = reply;
  batch(() => {
    judging.value = false;
    verdict.value = editor;
    problem.value = error ? wordMessage(error) : "";
  });
  announce(editor ? wordVerdict(editor).join(" ") : problem.peek());
  return reply;
}

function question({ layout, regions, digits }: Draft): Question {
  return { variant: layout.variant, size: layout.size, regions, drawn: true, digits };
}

function record(next: Draft): void {
  const current = draft.peek();
  // What changes nothing must leave Undo and Redo as they are.
  if (current && JSON.stringify(question(current)) === JSON.stringify(question(next))) return;
  batch(() => {
    if (current) past.value = [...past.peek(), current];
    future.value = [];
    show(next);
  });
}

function show(next: Draft): void {
  if (next.layout.size !== draft.peek()?.layout.size) selection.reset();
  draft.value = next;
  writeLocal("draft", question(next));
}

/** Brings back the draft of the last visit, or else begins an empty one. */
export async function restoreDraft(): Promise<void> {
  const { variant, size, regions, digits } = readLocal<EditCommand>("draft");
  // Only a draft that makes no sense is let go. One that the engine failed to judge stays stored.
  for (const stored of [{ variant, size, regions, digits }, { variant, size, digits }, {}]) {
    const error = await load({ ...stored, drawn: true }, stored.regions);
    if (error?.code !== "bad-request") return;
  }
}

/**
 * Replaces the draft by the engine's answer: an empty grid, a pasted one or a completed one.
 * If there is an error instead, it is returned, and the draft and its verdict stay.
 */
export async function load(command: Question, spareRegions = draft.peek()?.regions) {
  const { editor, error } = await ask(command);
  const current = draft.peek();
  if (editor) {
    const { layout, digits, regions = spareRegions } = editor;
    record({ layout, regions, digits });
  } else if (error && current) {
    const { editor: again } = await ask(question(current));
    if (again) complain(wordMessage(error));
  }
  return error;
}

function complain(text: string): void {
  problem.value = text;
  announce(text);
}

/** Changes the kind of grid, and keeps the digits and the regions wherever they fit it. */
export async function changeGrid({ variant, size }: GridKind): Promise<void> {
  const { digits, regions } = draft.peek() ?? {};
  const fits = (list?: { length: number }) => list?.length === size * size;
  await load({
    variant,
    size,
    drawn: true,
    digits: fits(digits) ? digits : undefined,
    regions: fits(regions) ? regions : undefined,
  });
}

/** Has the engine make up other regions for a jigsaw. */
export async function newRegions(): Promise<void> {
  const current = draft.peek();
  if (current) await load({ ...question(current), regions: undefined });
}

export async function addGivens(): Promise<void> {
  const current = draft.peek();
  if (current) await load({ ...question(current), complete: true });
}

function change(edit: (current: Draft) => Partial<Draft>, last?: number): void {
  const current = draft.peek();
  if (!current) return;
  const next = { ...current, ...edit(current) };
  record(next);
  void ask({ ...question(next), last });
}

/** Puts a digit in a cell, or takes it out if it is there; 0 erases. */
export function setDigit(cell: number, digit: number): void {
  change(({ digits }) => ({ digits: digits.with(cell, digits[cell] === digit ? 0 : digit) }), cell);
}

export function clearDigits(): void {
  change(({ digits }) => ({ digits: digits.map(() => 0) }));
}

export function clearRegions(): void {
  change(({ digits }) => ({ regions: "0".repeat(digits.length) }));
}

/** Each cell's region, from 0, or -1 for a cell in none. */
export function regionsOf({ layout, regions }: Draft): number[] {
  if (!regions || layout.variant !== "jigsaw") return layout.regions;
  return [...regions].map((label) => Number(label) - 1);
}

/** Moves cells into a jigsaw's region, numbered from 1, or with 0 out of any. */
export function setRegion(cells: number[], region: number): void {
  change((current) => ({
    regions: regionsOf(current)
      .map((old, cell) => (cells.includes(cell) ? region : old + 1))
      .join(""),
  }));
}

function travel(from: typeof past, to: typeof past): void {
  const current = draft.peek();
  const next = from.peek().at(-1);
  if (!current || !next) return;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), current];
    show(next);
  });
  void ask(question(next));
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** A verdict as a headline and a sentence. */
export function wordVerdict(editor: Editor): [string, string] {
  const [headline, sentence] = wordSolutions(editor);
  return [headline, editor.puzzles ? `${sentence} ${t.editor.firstOf(editor.puzzles)}` : sentence];
}

function wordSolutions(editor: Editor): [string, string] {
  const words = t.editor;
  const [clash] = editor.clashes;
  if (editor.uneven) return [words.uneven, words.unevenDetail(editor)];
  if (editor.badRegions) return [words.badRegions, words.badRegionsDetail];
  if (clash)
    return [words.clash, t.messages.clash({ code: "clash", ...clash }, editor.layout.size)];
  if (editor.solutions === "none") return [words.none, words.noneDetail(editor.deadEnds.length)];
  if (editor.solutions === "many") return [words.many, words.manyDetail];
  return [words.one, words.rated(editor)];
}
