import { useMemo, useState } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { digitsOf } from "../board/geometry";
import type { DraftRule, RuleTool } from "../protocol.gen";
import { t } from "../text";
import { Button } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Choice, Field, Problem, Select } from "../ui/fields";
import { cellsOf, draft, replaceRule, selection } from "./draft";
import { EntryPad } from "./EntryPad";
import { mostFigures, takesDigits, takesNumber, withDigit } from "./entries";
import { reversed, withCircle } from "./figures";
import { hold, release, remove } from "./hand";
import { wordCells, wordCircle } from "./ruleWords";
import { nameOf, palette, reportOf, toolOf } from "./sketch";

/** Takes a rule in hand on the board, where a set or a line can then gain and lose cells. */
export function takeUp(index: number): void {
  const rule = draft.peek()?.rules[index];
  const figure = toolOf(rule?.rule)?.figure ?? "";
  closeDialog();
  hold(index, ["set", "path", "arrow"].includes(figure) ? "picked" : undefined);
  selection.select(rule?.cells.at(-1) ?? 0);
  focusBoard();
}

/** All that can be changed of one rule, by plain controls. Each change is made at once. */
export function ChangeRule({ index, back = closeDialog }: { index: number; back?: () => void }) {
  const { rules = [], size = 9 } = draft.value ?? {};
  const rule = rules[index];
  const tool = toolOf(rule?.rule);
  if (!rule || !tool) return null;
  const replace = (next: DraftRule, gesture?: object) => replaceRule(index, next, gesture);
  const kinds =
    palette.value?.tools.filter(
      (other) => other === tool || (other.figure === tool.figure && !other.misfit),
    ) ?? [];
  const circles = digitsOf(tool.longestCircle ?? 0).filter(
    (length) => length < cellsOf(rule).length,
  );
  const flaw = reportOf(index)?.flaw;
  const actions = (
    <>
      <Button
        icon="trash"
        onClick={() => {
          back();
          remove(index);
        }}
      >
        {t("editor.remove")}
      </Button>
      <Button onClick={() => takeUp(index)}>{t("editor.redraw")}</Button>
      <Button look="primary" onClick={back}>
        {t("editor.done")}
      </Button>
    </>
  );
  return (
    <Dialog title={nameOf(index)} actions={actions}>
      <p>{wordCells(size, rule)}</p>
      {takesNumber(tool) && <NumberField key={rule.rule} rule={rule} onChange={replace} />}
      {takesDigits(tool) && (
        <div class="stack">
          <p role="status">
            {rule.digits?.length
              ? t("editor.digitList", { digits: rule.digits })
              : t("editor.noDigits")}
          </p>
          <EntryPad
            label={t("editor.itsDigits")}
            keys={digitsOf(size)}
            onPress={(digit) => replace(withDigit(rule, tool, digit))}
            onErase={() => replace(withDigit(rule, tool, 0))}
          />
        </div>
      )}
      {circles.length > 1 && (
        <Choice
          label={t("editor.circleLength")}
          options={circles.map((length) => ({
            value: length,
            label: wordCircle(length),
          }))}
          value={rule.circle?.length}
          onChange={(length) => replace(withCircle(size, rule, length))}
        />
      )}
      {kinds.length > 1 && (
        <Select
          label={t("editor.kind")}
          options={kinds.map((kind) => ({ value: kind, label: kind.name }))}
          value={tool}
          onChange={(kind) => {
            release();
            replace(asKind(rule, kind));
          }}
        />
      )}
      {tool.directed && (
        <div class="buttons">
          <Button icon="restart" onClick={() => replace(reversed(size, rule))}>
            {t("editor.reverse")}
          </Button>
        </div>
      )}
      {flaw && <Problem>{flaw}</Problem>}
    </Dialog>
  );
}

/** The same cells under another rule, with what that can use of the number and the digits. */
function asKind({ cells, value, digits }: DraftRule, kind: RuleTool): DraftRule {
  return {
    rule: kind.rule,
    value: takesNumber(kind) ? (value ?? kind.value) : undefined,
    digits: takesDigits(kind) ? digits : undefined,
    cells,
  };
}

interface NumberFieldProps {
  rule: DraftRule;
  onChange: (rule: DraftRule, gesture: object) => void;
}

function NumberField({ rule, onChange }: NumberFieldProps) {
  const [text, setText] = useState(`${rule.value ?? ""}`);
  const typing = useMemo(() => ({}), []);
  const onInput = (typed: string) => {
    setText(typed);
    const figures = figuresOf(typed);
    if (figures !== null)
      onChange({ ...rule, value: figures ? Number(figures) : undefined }, typing);
  };
  return (
    <>
      <Field label={t("editor.number")}>
        <input
          inputMode="numeric"
          autocomplete="off"
          value={text}
          aria-invalid={figuresOf(text) === null}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </Field>
      {figuresOf(text) === null && (
        <Problem>{t("editor.notANumber", { count: mostFigures })}</Problem>
      )}
    </>
  );
}

/** The figures of a whole number, also from a keyboard that types them full width; null if it is none. */
function figuresOf(text: string): string | null {
  const figures = text.normalize("NFKC").trim();
  return /^\d*$/.test(figures) && figures.length <= mostFigures ? figures : null;
}
