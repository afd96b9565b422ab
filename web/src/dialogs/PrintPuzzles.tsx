// New puzzles as a PDF, for a class or a journey.

import { signal } from "@preact/signals";
import { useEffect, useId, useState } from "preact/hooks";
import { classicRecipe, RecipeChoice, useChoices } from "../board/RecipeChoice";
import { transport } from "../engine/client";
import { language } from "../engine/language";
import type { PrintOrder, PrintReport, Recipe } from "../protocol.gen";
import { t, texts } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Field, optionsOf, Problem, Select, Toggle } from "../ui/fields";
import { offerFile } from "../ui/offerFile";

/** The printer's limit. */
const mostPuzzles = 200;

/** Until a title is typed, it is the usual one of the language in use. */
type Wishes = Omit<PrintOrder, "seed" | "title" | keyof Recipe> & {
  recipe: Recipe;
  title?: string;
};

/** They outlast the dialog, since a teacher often wants one more sheet like the last. */
const wishes = signal<Wishes>({
  count: 4,
  recipe: classicRecipe,
  level: "easy",
  paper: /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4",
  perPage: 0,
  symbols: "numbers",
  solutions: true,
  nameAndDate: false,
  largePrint: false,
});

function choose(change: Partial<Wishes>): void {
  wishes.value = { ...wishes.value, ...change };
}

/** An order that is being filled. */
interface Run {
  count: number;
  made: number;
  request: AbortController;
}

export function PrintPuzzles() {
  const [run, setRun] = useState<Run>();
  const [outcome, setOutcome] = useState<{ done?: string; problem?: string }>({});
  const form = useId();
  useEffect(() => () => run?.request.abort(), [run?.request]);

  const { count, recipe } = wishes.value;
  const choices = useChoices(recipe);
  const levels = choices?.levels ?? [];
  const level = levels.includes(wishes.value.level) ? wishes.value.level : levels[0];

  async function start(event: Event) {
    event.preventDefault();
    if (run || !level) return;
    const request = new AbortController();
    setOutcome({});
    setRun({ count, made: 0, request });
    const progress = (made: number) => setRun({ count, made, request });
    const last = await fill({ ...wishes.value, level }, progress, request.signal);
    setRun(undefined);
    if (!request.signal.aborted) setOutcome(deliver(last));
  }

  function cancel(event: Event) {
    if (!run) return;
    event.preventDefault();
    run.request.abort();
  }

  const actions = (
    <>
      <div class="print-status">
        {run && (
          <progress aria-label={t("printPuzzles.working")} value={run.made} max={run.count} />
        )}
        {run && (
          <p>
            {run.made < run.count
              ? t("printPuzzles.progress", { number: run.made + 1, total: run.count })
              : t("printPuzzles.layingOut")}
          </p>
        )}
        <p role="status">{outcome.done}</p>
        {outcome.problem && <Problem>{outcome.problem}</Problem>}
      </div>
      {/* One button serves for both, so that it keeps the focus. */}
      <Button
        type="submit"
        form={form}
        look={run ? undefined : "primary"}
        icon={run ? undefined : "print"}
        disabled={!run && !level}
        onClick={cancel}
      >
        {run ? t("common.cancel") : t("printPuzzles.make")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("printPuzzles.title")} width="wide" actions={actions}>
      <form id={form} class="print-order" onSubmit={start}>
        <RecipeChoice value={recipe} choices={choices} onChange={(recipe) => choose({ recipe })} />
        <Choice
          class="level-choice"
          label={t("terms.level")}
          options={optionsOf(texts("terms.levels")).filter(({ value }) => levels.includes(value))}
          value={level}
          onChange={(level) => choose({ level })}
        />
        <PageChoices />
      </form>
    </Dialog>
  );
}

function PageChoices() {
  const { count, perPage, symbols, paper, title = t("printPuzzles.usualTitle") } = wishes.value;
  const perPageOptions = [0, 1, 2, 4, 6].map((value) => ({
    value,
    label: value ? String(value) : t("printPuzzles.asManyAsFit"),
  }));
  const toggle = (name: "solutions" | "nameAndDate" | "largePrint") => (
    <Toggle
      label={t(`printPuzzles.${name}`)}
      checked={wishes.value[name]}
      onChange={(checked) => choose({ [name]: checked })}
    />
  );
  return (
    <div class="print-fields">
      <Field label={t("printPuzzles.count")}>
        <input
          type="number"
          required
          min={1}
          max={mostPuzzles}
          defaultValue={count || undefined}
          onInput={(event) => choose({ count: event.currentTarget.valueAsNumber })}
        />
      </Field>
      <Select
        label={t("printPuzzles.perPage")}
        options={perPageOptions}
        value={perPage}
        onChange={(perPage) => choose({ perPage })}
      />
      <Select
        label={t("printPuzzles.symbols")}
        options={optionsOf(texts("printPuzzles.symbolNames"))}
        value={symbols}
        onChange={(symbols) => choose({ symbols })}
      />
      <Select
        label={t("printPuzzles.paper")}
        options={optionsOf(texts("printPuzzles.papers"))}
        value={paper}
        onChange={(paper) => choose({ paper })}
      />
      <Field label={t("printPuzzles.heading")}>
        <input
          maxLength={120}
          value={title}
          onInput={(event) => choose({ title: event.currentTarget.value })}
        />
      </Field>
      {toggle("solutions")}
      {toggle("nameAndDate")}
      {toggle("largePrint")}
    </div>
  );
}

/** Returns the printer's last report, or nothing if it gave no answer. */
async function fill(
  { recipe, title = t("printPuzzles.usualTitle"), ...wanted }: Wishes,
  progress: (made: number) => void,
  abort: AbortSignal,
): Promise<PrintReport | undefined> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  let last: PrintReport | undefined;
  const hear = (report: PrintReport) => {
    if (report.pdf || report.failure) last = report;
    else progress(report.made);
  };
  const order = { ...recipe, ...wanted, title, seed, language: language.peek() };
  await transport.print(order, hear, abort).catch(() => {});
  return last;
}

/** Downloads the PDF if there is one, and says what came of the order. */
function deliver(report?: PrintReport): { done?: string; problem?: string } {
  if (report?.failure) return { problem: t(`printPuzzles.failures.${report.failure}`) };
  if (!report?.pdf) return { problem: t("printPuzzles.noAnswer") };
  const bytes = Uint8Array.from(atob(report.pdf), (char) => char.charCodeAt(0));
  offerFile(t("printPuzzles.fileName"), new Blob([bytes], { type: "application/pdf" }));
  return {
    done: t("printPuzzles.done", { file: t("printPuzzles.fileName"), count: report.pages ?? 0 }),
    problem: report.hardToRead ? t("printPuzzles.hardToRead") : undefined,
  };
}
