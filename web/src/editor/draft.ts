// The puzzle being typed in. It lives in the page; the engine only judges it.

import { computed } from "@preact/signals";
import { Selection } from "../board/selection";
import type { GridKind } from "../engine/cells";

import { wordMessage } from "../game/feedback";
import type { EditCommand, LayoutView, Reply } from "../protocol.gen";
import { announce } from "../ui/Announcer";
import { readLocal, writeLocal } from "../ui/localStore";
import { History } from "./history";
import { Judge, type Question, wordVerdict } from "./judge";

export interface Draft {
  layout: LayoutView;
  /**
   * The number of each cell's region, or 0 for none. They may be half drawn, and newer than
   * `layout`. Other kinds of grid keep them unused, for a return to the jigsaw.
   */
  regions?: string;
  digits: number[];
}

export const edits = new History<Draft>((restored) => void ask(question(restored)));
export const draft = edits.present;
export const selection = new Selection();
export const judge = new Judge();

computed(() => draft.value?.layout.size).subscribe(() => selection.reset());
draft.subscribe((current) => current && writeLocal("draft", question(current)));

/** Asks the engine, and has its answer spoken. */
async function ask(command: Question): Promise<Reply> {
  const reply = await judge.ask(command);
  if (reply.editor) announce(wordVerdict(reply.editor).join(" "));
  else if (reply.error) announce(wordMessage(reply.error));
  return reply;
}

function question({ layout, regions, digits }: Draft): Question {
  return { variant: layout.variant, size: layout.size, regions, drawn: true, digits };
}

function record(next: Draft): void {
  const current = draft.peek();
  // What changes nothing must leave Undo and Redo as they are.
  if (current && JSON.stringify(question(current)) === JSON.stringify(question(next))) return;
  edits.record(next);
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
  judge.problem.value = text;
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
