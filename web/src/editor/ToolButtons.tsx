import { focusBoard } from "../board/Board";
import { RuleSample } from "../board/RuleShapes";
import type { RuleTool } from "../protocol.gen";
import { t } from "../text";
import { announce } from "../ui/Announcer";
import { closeDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { type Draft, isDrawn } from "./draft";
import { mode, setMode } from "./hand";
import { palette } from "./sketch";

/** Takes up the tool for a kind of rule, or with none that for picking. */
function choose(tool?: RuleTool): void {
  closeDialog();
  setMode(tool?.rule ?? "pick");
  const step =
    tool && tool.figure !== "none"
      ? t(`editor.steps.first.${tool.figure}`)
      : t("editor.steps.pick");
  announce(`${step} ${t("editor.steps.byKeyboard")}`);
  focusBoard();
}

export function ToolButton({ tool }: { tool?: RuleTool }) {
  return (
    <button
      type="button"
      class="tool rule-tool"
      title={tool?.misfit ?? tool?.meaning}
      aria-pressed={mode.value === (tool?.rule ?? "pick")}
      aria-disabled={!!tool?.misfit || undefined}
      onClick={tool?.misfit ? undefined : () => choose(tool)}
    >
      {tool?.sample ? <RuleSample drawing={tool.sample} /> : <Icon name="pointer" />}
      <span>{tool?.name ?? t("editor.pick")}</span>
    </button>
  );
}

/** The tools for the kinds that the draft has, one press away. */
export function QuickTools({ current }: { current: Draft }) {
  const room = 4;
  const latest = [...current.rules.filter(isDrawn).map(({ rule }) => rule), mode.value];
  const kinds = [...new Set(latest.toReversed())].filter(
    (kind) => kind !== "digits" && kind !== "pick" && kind !== "regions",
  );
  const shown =
    palette.value?.tools.filter(({ rule }) => kinds.slice(0, room).includes(rule)) ?? [];
  return (
    <fieldset class="quick-tools" aria-label={t("editor.quickTools")}>
      <ToolButton />
      {shown.map((tool) => (
        <ToolButton key={tool.rule} tool={tool} />
      ))}
    </fieldset>
  );
}
