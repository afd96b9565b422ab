// Every rule: the tools that draw one, those of the whole grid, and a list of what the draft has.

import { useState } from "preact/hooks";
import type { Figure } from "../protocol.gen";
import { type NameIn, t, texts } from "../text";
import { announce } from "../ui/Announcer";
import { Item } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { Section } from "../ui/Section";
import { Tabs } from "../ui/Tabs";
import { ChangeRule, takeUp } from "./ChangeRule";
import { cellsOf, draft, isDrawn, setGridRule } from "./draft";
import { release } from "./hand";
import { wordCells } from "./ruleWords";
import { nameOf, palette, reportOf } from "./sketch";
import { ToolButton } from "./ToolButtons";

type Tab = NameIn<"editor.tabs">;
type Family = NameIn<"editor.families">;

const families: Record<Figure, Family | undefined> = {
  none: undefined,
  set: "cells",
  cell: "cells",
  corner: "cells",
  path: "lines",
  arrow: "lines",
  pair: "edges",
  line: "outside",
  diagonal: "outside",
};

export function openRules(): void {
  openDialog(<RulesDialog first="draw" />);
}

export function openGridRules(): void {
  openDialog(<RulesDialog first="grid" />);
}

function RulesDialog({ first }: { first: Tab }) {
  const [tab, setTab] = useState(first);
  const tabs = <Tabs labels={texts("editor.tabs")} value={tab} onChange={setTab} />;
  return (
    <Dialog title={t("editor.rules")} width="wide" tabs={tabs}>
      {tab === "draw" && <DrawingTools />}
      {tab === "grid" && <GridRules />}
      {tab === "list" && <DrawnRules />}
    </Dialog>
  );
}

function DrawingTools() {
  const tools = palette.value?.tools ?? [];
  const section = (family: Family) => {
    const members = tools.filter(({ figure }) => families[figure] === family);
    return (
      <Section key={family} title={t(`editor.families.${family}`)}>
        <div class="rule-tools">
          {members.map((tool) => (
            <ToolButton key={tool.rule} tool={tool} />
          ))}
        </div>
        {members.map(
          ({ misfit }) =>
            misfit && (
              <p key={misfit} class="quiet">
                {misfit}
              </p>
            ),
        )}
      </Section>
    );
  };
  return <>{(Object.keys(texts("editor.families")) as Family[]).map(section)}</>;
}

function GridRules() {
  const tools = palette.value?.tools.filter(({ figure }) => figure === "none") ?? [];
  return (
    <div class="stack">
      {tools.map(({ rule, name, meaning, misfit }) => (
        <Toggle
          key={rule}
          label={name}
          detail={misfit ?? meaning}
          checked={!!draft.value?.rules.some((other) => other.rule === rule)}
          onChange={(applies) => {
            release();
            setGridRule(rule, applies);
          }}
        />
      ))}
    </div>
  );
}

function DrawnRules() {
  const rules = draft.value?.rules ?? [];
  const drawn = rules.flatMap((rule, index) => (isDrawn(rule) ? index : []));
  if (drawn.length === 0) return <p class="quiet">{t("editor.noneDrawn")}</p>;
  const flawedFirst = (a: number, b: number) =>
    Number(!reportOf(a)?.flaw) - Number(!reportOf(b)?.flaw);
  const back = () => openDialog(<RulesDialog first="list" />);
  const change = (index: number) => openDialog(<ChangeRule index={index} back={back} />);
  return <RuleItems indices={drawn.sort(flawedFirst)} onPick={change} />;
}

function RuleItems({ indices, onPick }: { indices: number[]; onPick: (index: number) => void }) {
  const { rules = [], size = 9 } = draft.value ?? {};
  return (
    <ul class="drawn-rules">
      {indices.map((index) => {
        const rule = rules[index];
        const flaw = reportOf(index)?.flaw;
        const detail = flaw ?? (rule && wordCells(size, rule));
        return (
          <li key={index}>
            <Item
              icon={flaw ? "warning" : undefined}
              label={nameOf(index)}
              detail={detail}
              onClick={() => onPick(index)}
            />
          </li>
        );
      })}
    </ul>
  );
}

/** Takes up the rule on a cell, and asks which if there are several. */
export function pickAmong(cell: number): void {
  const rules = draft.peek()?.rules ?? [];
  const indices = rules.flatMap((rule, index) => (cellsOf(rule).includes(cell) ? index : []));
  const [first, second] = indices;
  if (first === undefined) announce(t("editor.nothingThere"));
  else if (second === undefined) takeUp(first);
  else {
    openDialog(
      <Dialog title={t("editor.pickOne")} width="narrow">
        <RuleItems indices={indices} onPick={takeUp} />
      </Dialog>,
    );
  }
}
