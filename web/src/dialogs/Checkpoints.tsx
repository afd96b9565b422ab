import { useState } from "preact/hooks";
import { state } from "../engine/client";
import { listed } from "../engine/settings";
import { act } from "../game/input";
import { t } from "../text";
import { Button, Item } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";

export function Checkpoints() {
  const [name, setName] = useState("");
  const words = t.checkpoints;
  const set = (event: Event) => {
    event.preventDefault();
    closeDialog();
    void act({ type: "checkpoint", name: name.trim() });
  };
  const returnTo = (checkpoint: number) => {
    closeDialog();
    void act({ type: "returnTo", checkpoint }, words.returned);
  };
  const drop = (checkpoint: number) => {
    // The button is about to go, and would take the focus with it.
    document.querySelector<HTMLElement>("dialog h2")?.focus();
    void act({ type: "dropCheckpoint", checkpoint }, words.dropped);
  };
  return (
    <Dialog title={t.menu.checkpoints}>
      <p>{words.intro}</p>
      <form class="inline-form" onSubmit={set}>
        <Field label={words.name}>
          <input
            value={name}
            maxLength={40}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" look="primary">
          {words.set}
        </Button>
      </form>
      <ul class="list">
        {state.value?.game.checkpoints.map((checkpoint) => (
          <li key={checkpoint.id}>
            <Item
              icon="flag"
              label={words.returnTo(checkpoint)}
              detail={words.detail(checkpoint, listed.value.times)}
              onClick={() => returnTo(checkpoint.id)}
            />
            <Button
              look="plain"
              aria-label={`${t.common.delete} ${words.nameOf(checkpoint)}`}
              onClick={() => drop(checkpoint.id)}
            >
              {t.common.delete}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
