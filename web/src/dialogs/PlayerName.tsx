// The dialogs that ask for a player's name.
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { send, state } from "../engine/client";
import { playingName } from "../game/players";
import type { Command, PlayerView } from "../protocol.gen";
import { t } from "../text";
import { wordMessage } from "../text/messages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, NameInput, Problem } from "../ui/fields";

/** Keyboards differ in whether é is one character or two, and the engine compares characters. */
const composed = (name: string) => name.normalize("NFC");

/** Someone who has played alone gives their own name too. */
export function AddPlayer({ onDone }: { onDone: () => void }) {
  const [alone] = useState(!playingName.value);
  const [ownName, setOwnName] = useState(nameSoFar);
  const [name, setName] = useState("");
  const command: Command = {
    type: "addPlayer",
    name: composed(name),
    ownName: alone ? composed(ownName) : undefined,
  };
  return (
    <NameDialog
      title={t("players.add")}
      action={t("players.addAction")}
      command={command}
      onDone={onDone}
    >
      {alone && (
        <>
          <p>{t("players.intro")}</p>
          <Field label={t("players.ownName")}>
            <NameInput name={ownName} onChange={setOwnName} autofocus={!nameSoFar()} />
          </Field>
        </>
      )}
      <Field label={t("players.newName")}>
        <NameInput name={name} onChange={setName} autofocus />
      </Field>
    </NameDialog>
  );
}

/** What someone who plays alone was called among others, or else on their scores. */
function nameSoFar(): string {
  const { players = [], settings } = state.peek() ?? {};
  const signed = settings?.player === t("finish.someone") ? "" : settings?.player;
  return players[0]?.name || signed || "";
}

export function RenamePlayer({ player, onDone }: { player: PlayerView; onDone: () => void }) {
  const [name, setName] = useState(player.name);
  return (
    <NameDialog
      title={t("players.renameNamed", { name: player.name })}
      action={t("common.save")}
      command={{ type: "renamePlayer", player: player.id, name: composed(name) }}
      onDone={onDone}
    >
      <Field label={t("players.name")}>
        <NameInput name={name} onChange={setName} autofocus />
      </Field>
    </NameDialog>
  );
}

interface NameDialogProps {
  title: string;
  action: string;
  command: Command;
  /** Called once the command is carried out, and on Cancel. */
  onDone: () => void;
  children: ComponentChildren;
}

function NameDialog({ title, action, command, onDone, children }: NameDialogProps) {
  const formId = useId();
  const sending = useRef(false);
  const [problem, setProblem] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    const { error } = await send(command);
    sending.current = false;
    if (error) setProblem(wordMessage(error));
    else onDone();
  };
  const actions = (
    <>
      <Button onClick={onDone}>{t("common.cancel")}</Button>
      <Button look="primary" type="submit" form={formId}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} width="narrow" actions={actions}>
      <form id={formId} class="stack" onSubmit={submit} onInput={() => setProblem("")}>
        {children}
        {problem && <Problem>{problem}</Problem>}
      </form>
    </Dialog>
  );
}
