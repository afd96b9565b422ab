import { useState } from "preact/hooks";
import { work } from "../engine/client";
import { player as playing } from "../engine/player";
import type { PlayerView } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { eraseLocal } from "../ui/localStore";
import { saveFiles } from "./download";

/** Asks before a player is removed, and offers a backup first. */
export function RemovePlayer({ player, onDone }: { player: PlayerView; onDone: () => void }) {
  const [busy, setBusy] = useState(false);
  const [saved, setSaved] = useState("");
  const [problem, setProblem] = useState("");

  const backUp = async () => {
    if (busy) return;
    setBusy(true);
    const { error, text, warns } = await saveFiles("backup");
    // A backup that leaves out games must not look like one that is safe to rely on.
    const warning = warns ? text : "";
    setProblem(error ? wordMessage(error) : warning);
    setSaved(warns ? "" : text);
    setBusy(false);
  };
  const remove = async () => {
    setBusy(true);
    const { error } = await work({ type: "removePlayer", player: player.id });
    if (error) {
      setProblem(wordMessage(error));
      setBusy(false);
      return;
    }
    eraseLocal(player.id);
    if (player.id === playing.peek()) location.reload();
    else onDone();
  };

  const actions = (
    <>
      <Button onClick={onDone}>{t("common.cancel")}</Button>
      <Button look="primary" disabled={busy} onClick={remove}>
        {t("players.remove")}
      </Button>
    </>
  );
  const title = t("players.removeTitle", { name: player.name });
  return (
    <Dialog title={title} width="narrow" actions={actions}>
      <p>{t("players.removeText")}</p>
      <div class="stack">
        <div class="buttons">
          <Button icon="save" onClick={backUp}>
            {t("settings.saveBackup")}
          </Button>
        </div>
        <p class="outcome" role="status">
          {saved}
        </p>
        {problem && <Problem>{problem}</Problem>}
      </div>
    </Dialog>
  );
}
