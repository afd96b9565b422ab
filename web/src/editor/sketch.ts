// The draft as the engine draws it, and what can be set on its grid. Neither takes a search.

import { computed, signal } from "@preact/signals";
import { send } from "../engine/client";
import { language } from "../engine/language";
import type { Palette, Rule, RuleReport, RuleTool, Sketch } from "../protocol.gen";
import { type Draft, draft } from "./draft";

/** The latest sketch, and the draft that it shows. That is behind the present one for a moment after a change. */
export const sketched = signal<{ of: Draft; sketch: Sketch } | null>(null);

language.subscribe(() => {
  sketched.value = null;
});

export const palette = signal<Palette | null>(null);

const grid = computed(
  () => draft.value && `${draft.value.size} ${draft.value.jigsaw} ${language.value}`,
);
grid.subscribe(async (asked) => {
  const { size, jigsaw } = draft.peek() ?? {};
  if (!size) return;
  const reply = await send({ type: "palette", size, jigsaw });
  if (reply.palette && grid.peek() === asked) palette.value = reply.palette;
});

export function toolOf(rule: Rule | string | undefined): RuleTool | undefined {
  return palette.value?.tools.find((tool) => tool.rule === rule);
}

/** What the engine says of one of the draft's rules, once it has seen it. */
export function reportOf(index: number): RuleReport | undefined {
  const { of, sketch } = sketched.value ?? {};
  const seen = of?.rules[index]?.rule === draft.value?.rules[index]?.rule;
  return seen ? sketch?.reports[index] : undefined;
}

/** A rule's name, as in "The 15 cage at r1c1". */
export function nameOf(index: number): string {
  return reportOf(index)?.name ?? toolOf(draft.value?.rules[index]?.rule)?.name ?? "";
}
