import { useState } from "preact/hooks";
import { focusBoard } from "../board/Board";
import { t } from "../text";
import { Button } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Problem, PuzzleField } from "../ui/fields";
import { paste } from "./load";

/** Pasting for those who have no Ctrl+V: a text field has Paste in its own menu. */
export function PasteDraft() {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const apply = async () => {
    const why = await paste(text);
    // The text stays in its field to be mended, so the reason belongs beside it.
    if (why) return setRefusal(why);
    closeDialog();
    focusBoard();
  };
  const actions = (
    <Button look="primary" disabled={!text.trim()} onClick={apply}>
      {t("editor.usePuzzle")}
    </Button>
  );
  return (
    <Dialog title={t("editor.paste")} actions={actions}>
      <PuzzleField label={t("editor.pasteHere")} text={text} onChange={setText} />
      {refusal && <Problem>{refusal}</Problem>}
    </Dialog>
  );
}
