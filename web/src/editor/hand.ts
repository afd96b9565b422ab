// What the setter has in hand: a tool, and the rule that is being drawn or changed.

import { batch, computed, signal } from "@preact/signals";
import type { DraftRule, Rule } from "../protocol.gen";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { addRule, draft, removeRule, replaceRule } from "./draft";
import { nameOf, toolOf } from "./sketch";

/** What a press on the board is for: a given, a jigsaw's region, picking any rule, or drawing one kind. */
export type Mode = "digits" | "regions" | "pick" | Rule;

export const mode = signal<Mode>("digits");
export const isForRules = computed(() => mode.value !== "digits" && mode.value !== "regions");
export const tool = computed(() => toolOf(mode.value));

interface Held {
  /** Its place among the draft's rules. */
  index: number;
  /** The next press adds a cell to it. One that was only picked gives way to its fellows. */
  open?: "drawn" | "picked";
  /** Set once a figure of its number is typed, so that the next one joins that. */
  typing?: object;
}

export const held = signal<Held | null>(null);
export const heldRule = computed(() => draft.value?.rules[held.value?.index ?? -1]);

/** The first cell of a figure that needs two. It is not in the draft yet. */
export const anchor = signal<number | null>(null);

export function release(): void {
  batch(() => {
    held.value = null;
    anchor.value = null;
  });
}

export function setMode(next: Mode): void {
  release();
  mode.value = next;
}

/** Puts down the tool, for another draft. One that only has other regions may go on with those. */
export function putToolDown({ keepRegions = false } = {}): void {
  setMode(keepRegions && mode.peek() === "regions" ? "regions" : "digits");
}

/** Takes up a rule with its tool. */
export function hold(index: number, open?: Held["open"]): void {
  const rule = draft.peek()?.rules[index];
  if (!rule) return;
  batch(() => {
    mode.value = rule.rule;
    held.value = { index, open };
    anchor.value = null;
  });
}

export function addAndHold(rule: DraftRule, open?: Held["open"], gesture?: object): void {
  batch(() => hold(addRule(rule, gesture), open));
}

export function changeHeld(edit: (rule: DraftRule) => DraftRule, gesture?: object): void {
  const index = held.peek()?.index;
  const rule = heldRule.peek();
  if (index !== undefined && rule) replaceRule(index, edit(rule), gesture);
}

export function remove(index: number, gesture?: object): void {
  announce(t("editor.removed", { name: nameOf(index) }));
  batch(() => {
    release();
    removeRule(index, gesture);
  });
}

/** Runs Undo or Redo. The rule stays in hand if it is the only one that changes. */
export function travel(way?: () => void): (() => void) | undefined {
  if (!way) return undefined;
  return () =>
    batch(() => {
      const before = draft.peek()?.rules ?? [];
      const kept = held.peek();
      way();
      const after = draft.peek()?.rules ?? [];
      const inPlace =
        before.length === after.length &&
        after.every(
          (rule, index) =>
            rule === before[index] || (index === kept?.index && rule.rule === mode.peek()),
        );
      release();
      if (kept && inPlace) hold(kept.index, kept.open);
    });
}
