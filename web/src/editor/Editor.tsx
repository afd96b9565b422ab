import { useLayoutEffect } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { settings } from "../engine/settings";
import { RuleList } from "../explain/Rules";
import { contentOf } from "../game/open";
import type { Sketch } from "../protocol.gen";
import { Stage, StageHead } from "../stage/Stage";
import { backToGame, showScreen } from "../stage/screen";
import { t } from "../text";
import { gridName } from "../text/terms";
import { classes } from "../ui/classes";
import { dialog, openDialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import { Advice } from "./Advice";
import { DraftBoard } from "./DraftBoard";
import { type Draft, draft, selection } from "./draft";
import { mode } from "./hand";
import { pasteOrComplain, restoreDraft } from "./load";
import { More } from "./More";
import { Pads } from "./Pads";
import { keepReviewing } from "./review";
import { sketched } from "./sketch";
import { EditorTools } from "./Tools";

/** Shows the editor on a puzzle line, or else with the puzzle that was last in it. */
export async function showEditor(puzzle?: string): Promise<void> {
  if (!draft.peek()) await restoreDraft();
  if (puzzle) await pasteOrComplain(puzzle);
  selection.select(0);
  showScreen(<Editor />);
  focusBoard();
}

function Editor() {
  useLayoutEffect(keepReviewing, []);
  usePaste();
  if (!draft.value || !sketched.value) {
    const head = <StageHead title={t("editor.title")} back={backToGame} />;
    return <Stage head={head} board={null} coach={<Advice />} />;
  }
  const { of, sketch } = sketched.value;
  // After Undo has brought back another size, the last grid stays until this one is sketched.
  const current = of.size === draft.value.size ? draft.value : of;
  const { title } = current.about;
  // Other symbols would come and go as rules about sums are drawn, so only these are followed.
  const lettered = settings.value?.lettersPastNine && mode.value !== "regions";
  return (
    <Stage
      alphabet={lettered ? sketch.layout.alphabets?.digits : undefined}
      head={
        <StageHead
          title={title || t("editor.title")}
          detail={t("terms.gridAndGivens", {
            grid: gridName(sketch.layout),
            count: current.digits.filter(Boolean).length,
          })}
          back={backToGame}
        >
          <Tool icon="menu" label={t("editor.more")} onClick={() => openDialog(<More />)} />
          <PrintedRules {...{ current, sketch }} />
        </StageHead>
      }
      board={<DraftBoard {...{ current, sketch }} />}
      coach={<Advice />}
      keypad={<Pads current={current} />}
      tools={<EditorTools current={current} />}
    />
  );
}

/** Shows on paper only. */
function PrintedRules({ current: { about }, sketch }: { current: Draft; sketch: Sketch }) {
  return (
    <div class={classes("printed-rule", !about.title && "untitled")}>
      {about.author && <p>{t("rules.by", { author: about.author })}</p>}
      <RuleList statements={sketch.layout.statements ?? []} />
      {about.rulesText && <p class="own-words">{about.rulesText}</p>}
    </div>
  );
}

function usePaste(): void {
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const { text } = contentOf(event.clipboardData);
      if (text && !dialog.peek()) void pasteOrComplain(text);
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, []);
}
