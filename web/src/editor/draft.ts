// The puzzle being set. It lives in the page; the engine only draws and judges it.

import { computed } from "@preact/signals";
import { Selection } from "../board/selection";
import type { About, DraftRule, Rule } from "../protocol.gen";
import { writeLocal } from "../ui/localStore";
import { History } from "./history";
import type { Question } from "./judge";

export interface Draft {
  size: number;
  jigsaw: boolean;
  /**
   * The number of each cell's region in base 36, or 0 for none. They may be half drawn. A grid
   * with boxes keeps them unused, for a return to the jigsaw.
   */
  regions?: string;
  digits: number[];
  rules: DraftRule[];
  about: About;
}

export const edits = new History<Draft>();
export const draft = edits.present;
export const selection = new Selection();

computed(() => draft.value?.size).subscribe(() => selection.reset());
draft.subscribe((current) => current && writeLocal("draft", stored(current)));

/** The draft as the engine takes it. */
export function question({ size, jigsaw, regions, digits, rules }: Draft): Question {
  return { variant: jigsaw ? "jigsaw" : "classic", size, regions, drawn: true, digits, rules };
}

/** The draft as the browser keeps it. The first release kept it so too, with no rules or words. */
export type StoredDraft = Question & { about?: About };

function stored(current: Draft): StoredDraft {
  return { ...question(current), about: current.about };
}

/**
 * Changes the draft. Changes in a row that name the same `gesture`, such as the steps of one drag,
 * are one step for Undo.
 */
export function change(edit: (current: Draft) => Partial<Draft>, gesture?: object): void {
  const current = draft.peek();
  if (current) record({ ...current, ...edit(current) }, gesture);
}

export function record(next: Draft, gesture?: object): void {
  const current = draft.peek();
  // What changes nothing must leave Undo and Redo as they are.
  if (current && JSON.stringify(stored(current)) === JSON.stringify(stored(next))) return;
  edits.record(next, gesture);
}

/** The cell that was typed in last, and the digits that this gave. */
let typed: { cell: number; digits: number[] } | undefined;

/** The cell whose digit is the newest, if the engine may blame a dead end on it. */
export function lastTyped(current: Draft): number | undefined {
  return typed?.digits === current.digits ? typed.cell : undefined;
}

/** Puts a digit in a cell, or takes it out if it is there; 0 erases. */
export function setDigit(cell: number, digit: number): void {
  change(({ digits }) => {
    typed = { cell, digits: digits.with(cell, digits[cell] === digit ? 0 : digit) };
    return { digits: typed.digits };
  });
}

export function clearDigits(): void {
  change(({ digits }) => ({ digits: digits.map(() => 0) }));
}

/** Keeps only the size and the regions. */
export function clearAll(): void {
  change(({ digits }) => ({ digits: digits.map(() => 0), rules: [], about: {} }));
}

export function clearRegions(): void {
  change(({ digits }) => ({ regions: "0".repeat(digits.length) }));
}

/** The number of each cell's region in a jigsaw, from 1, or 0 for a cell in none. */
export function regionsOf({ regions = "" }: Draft): number[] {
  return [...regions].map((label) => Number.parseInt(label, 36));
}

/** Moves cells into a jigsaw's region, numbered from 1, or with 0 out of any. */
export function setRegion(cells: number[], region: number): void {
  change((current) => ({
    regions: regionsOf(current)
      .map((old, cell) => (cells.includes(cell) ? region : old).toString(36).toUpperCase())
      .join(""),
  }));
}

/** Adds a rule, and returns its index. */
export function addRule(rule: DraftRule, gesture?: object): number {
  change(({ rules }) => ({ rules: [...rules, rule] }), gesture);
  return (draft.peek()?.rules.length ?? 0) - 1;
}

export function replaceRule(index: number, rule: DraftRule, gesture?: object): void {
  change(({ rules }) => ({ rules: rules.with(index, rule) }), gesture);
}

export function removeRule(index: number, gesture?: object): void {
  change(({ rules }) => ({ rules: rules.filter((_, other) => other !== index) }), gesture);
}

export function setGridRule(rule: Rule, applies: boolean): void {
  change(({ rules }) => {
    const others = rules.filter((other) => other.rule !== rule);
    return { rules: applies ? [...others, { rule, cells: [] }] : others };
  });
}

/** All the cells of a rule, an arrow's circle first. */
export function cellsOf({ circle = [], cells }: DraftRule): number[] {
  return [...circle, ...cells];
}

/** Whether a rule is drawn on cells, and is not one of the whole grid. */
export function isDrawn({ cells }: DraftRule): boolean {
  return cells.length > 0;
}
