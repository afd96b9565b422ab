// A puzzle's rules in words, each beside a sample of its mark.
import { RuleSample } from "../board/RuleShapes";
import { type Alphabet, numbers } from "../engine/alphabet";
import type { LayoutView, StatementView } from "../protocol.gen";
import { t } from "../text";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog, openDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Section";
import { Tool } from "../ui/Tool";

interface RuleListProps {
  statements: StatementView[];
  alphabet?: Alphabet;
  /** For the little room beside a board. */
  brief?: boolean;
}

/** The rules that no mark shows come first, where they cannot be scrolled out of sight. */
export function RuleList({ statements, alphabet = numbers, brief }: RuleListProps) {
  const rank = ({ rule, unmarked }: StatementView) => (unmarked ? 1 : rule ? 2 : 0);
  const inAlphabet = (statement: StatementView) =>
    alphabet.statements?.find(({ name }) => name === statement.name) ?? statement;
  return (
    <ul class={classes("rule-list", brief && "brief")} aria-label={t("rules.title")}>
      {statements
        .map(inAlphabet)
        .toSorted((a, b) => rank(a) - rank(b))
        .map((statement) => (
          <li key={statement.name} class={classes(statement.unmarked && "unmarked")}>
            <Sample {...statement} />
            <p>
              <strong>{statement.name}</strong>
              {statement.unmarked && !statement.sample && <em>{t("rules.unmarked")}</em>}
              <span>{statement.text}</span>
            </p>
          </li>
        ))}
    </ul>
  );
}

function Sample({ sample, unmarked }: StatementView) {
  if (sample) return <RuleSample drawing={sample} />;
  return <Icon name={unmarked ? "warning" : "grid"} />;
}

/** A button that names the rules which no mark shows, or else points to the setter's own words. */
export function UnmarkedRules(props: { statements: StatementView[]; onClick: () => void }) {
  const names = props.statements.filter(({ unmarked }) => unmarked).map(({ name }) => name);
  return (
    <div class="unmarked-rules">
      <Button look="plain" icon="warning" onClick={props.onClick}>
        {names.length > 0 ? t("rules.alsoApply", { names }) : t("rules.hasOwnWords")}
      </Button>
    </div>
  );
}

interface RulesProps {
  layout: Pick<LayoutView, "title" | "statements">;
  alphabet?: Alphabet;
  /** What an imported puzzle says of itself. */
  title?: string;
  author?: string;
  ownWords?: string;
  footnote?: string;
}

export function RulesDialog({ layout, alphabet, title, author, ownWords, footnote }: RulesProps) {
  return (
    <Dialog title={t("rules.title")}>
      <div class="rules-heading">
        <h3>{title || layout.title}</h3>
        {author && <p class="quiet">{t("rules.by", { author })}</p>}
      </div>
      <RuleList statements={layout.statements ?? []} alphabet={alphabet} />
      {ownWords && (
        <Section title={t("rules.ownWords")}>
          <p class="own-words">{ownWords}</p>
          <p class="quiet">{t("rules.ownWordsDetail")}</p>
        </Section>
      )}
      {footnote && <p class="quiet">{footnote}</p>}
    </Dialog>
  );
}

/** For a StageHead. It is there only if the layout has a rule beyond rows, columns and boxes. */
export function RulesTool({ layout }: Pick<RulesProps, "layout">) {
  if ((layout.statements?.length ?? 0) < 2) return null;
  const open = () => openDialog(<RulesDialog layout={layout} />);
  return <Tool icon="rules" label={t("rules.title")} onClick={open} />;
}
