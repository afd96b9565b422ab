import { t } from "../text";
import { Item } from "../ui/Button";
import { closing, Dialog, openDialog } from "../ui/Dialog";
import { AboutDraft } from "./AboutDraft";
import { clearAll, draft } from "./draft";
import { putToolDown } from "./hand";
import { PasteDraft } from "./PasteDraft";
import { judge, showsCandidates } from "./review";
import { ShareDraft } from "./ShareDraft";
import { sketched } from "./sketch";
import { printDraft, toggleCandidates, walkThrough } from "./uses";

/** The editor's menu. */
export function More() {
  const current = draft.value;
  if (!current) return null;
  const sound = !!sketched.value?.sketch.sound;
  const unsound = sound ? undefined : t("editor.mendFirst");
  const startAfresh = () => {
    putToolDown();
    clearAll();
  };
  return (
    <Dialog title={t("editor.more")} width="narrow">
      <div>
        <Item
          icon="notes"
          label={showsCandidates.value ? t("editor.hideCandidates") : t("editor.showCandidates")}
          detail={t("editor.candidatesDetail")}
          onClick={closing(toggleCandidates)}
        />
        <Item
          icon="pencil"
          label={t("editor.about.heading")}
          onClick={() => openDialog(<AboutDraft />)}
        />
        <Item
          icon="steps"
          label={t("walkthrough.title")}
          detail={judge.puzzle ? undefined : t("editor.needsOneSolution")}
          disabled={!judge.puzzle}
          onClick={closing(walkThrough)}
        />
        <Item
          icon="share"
          label={t("menu.share")}
          detail={unsound}
          disabled={!sound}
          onClick={() => openDialog(<ShareDraft current={current} />)}
        />
        <Item
          icon="print"
          label={t("menu.print")}
          detail={unsound}
          disabled={!sound}
          onClick={printDraft}
        />
        <Item
          icon="folder"
          label={t("editor.paste")}
          detail={t("editor.pasteDetail")}
          onClick={() => openDialog(<PasteDraft />)}
        />
        <Item
          icon="trash"
          label={t("editor.startAfresh")}
          detail={t("editor.startAfreshDetail")}
          onClick={closing(startAfresh)}
        />
      </div>
    </Dialog>
  );
}
