import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { send } from "../engine/client";
import { report, reportTrouble } from "../game/feedback";
import type { GameView, Reply } from "../protocol.gen";
import { go } from "../stage/go";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Field, NameInput } from "../ui/fields";

/** The id of the game whose name is stored, but still open to change. */
export const naming = signal<string | null>(null);

interface NameFormProps {
  game: GameView;
  lastName: string;
  justWon: boolean;
}

/** The name for the high scores. It is stored as it is typed, so no way of leaving can lose it. */
export function NameForm({ game, lastName, justWon }: NameFormProps) {
  const [name, setName] = useState(game.player ?? lastName);
  const store = (text: string): Promise<Reply> => {
    naming.value = game.id;
    return send({ type: "sign", name: text.trim() });
  };
  // The name that stands ready counts too. An old game that is only looked at stays as it was.
  useLayoutEffect(() => {
    if (justWon && name) void store(name).then(reportTrouble);
  }, [justWon]);

  const onInput = (text: string) => {
    setName(text);
    void store(text).then(reportTrouble);
  };
  const finish = async (event: Event) => {
    event.preventDefault();
    // With only a mouse, the name can be left as it is.
    const reply = await store(name.trim() || t("finish.someone"));
    if (reply.error) return report(reply);
    naming.value = null;
    // This form is gone by the time the dialog closes, and cannot take the focus back.
    document.querySelector<HTMLElement>(".finish .primary")?.focus();
    go("scores");
  };
  return (
    <form class="inline-form" onSubmit={finish}>
      <Field label={t("finish.name")}>
        <NameInput name={name} placeholder={t("finish.yourName")} onChange={onInput} />
      </Field>
      <Button type="submit">{t("common.save")}</Button>
    </form>
  );
}
