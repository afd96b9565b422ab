import { useState } from "preact/hooks";
import { state } from "../engine/client";
import { listed } from "../engine/settings";
import { act } from "../game/input";
import type { CheckpointView } from "../protocol.gen";
import { t } from "../text";
import { format } from "../text/format";
import { Button, Item } from "../ui/Button";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";

function labelOf(action: "returnTo" | "delete", { id, name }: CheckpointView): string {
  if (name) return t(`checkpoints.${action}Named`, { name });
  return t(`checkpoints.${action}Numbered`, { number: id });
}

function detailOf({ entries: count, elapsed }: CheckpointView): string {
  if (!listed.value.times) return t("checkpoints.filled", { count });
  return t("checkpoints.filledAt", { count, time: format.duration(elapsed) });
}

export function Checkpoints() {
  const [name, setName] = useState("");
  const set = (event: Event) => {
    event.preventDefault();
    closeDialog();
    void act({ type: "checkpoint", name: name.trim() });
  };
  const returnTo = (checkpoint: number) => {
    closeDialog();
    void act({ type: "returnTo", checkpoint }, t("checkpoints.returned"));
  };
  const drop = (checkpoint: number) => {
    // The button is about to go, and would take the focus with it.
    document.querySelector<HTMLElement>("dialog h2")?.focus();
    void act({ type: "dropCheckpoint", checkpoint }, t("checkpoints.dropped"));
  };
  return (
    <Dialog title={t("menu.checkpoints")}>
      <p>{t("checkpoints.intro")}</p>
      <form class="inline-form" onSubmit={set}>
        <Field label={t("checkpoints.name")}>
          <input
            value={name}
            maxLength={40}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" look="primary">
          {t("checkpoints.set")}
        </Button>
      </form>
      <ul class="list">
        {state.value?.game.checkpoints.map((checkpoint) => (
          <li key={checkpoint.id}>
            <Item
              icon="flag"
              label={labelOf("returnTo", checkpoint)}
              detail={detailOf(checkpoint)}
              onClick={() => returnTo(checkpoint.id)}
            />
            <Button
              look="plain"
              aria-label={labelOf("delete", checkpoint)}
              onClick={() => drop(checkpoint.id)}
            >
              {t("common.delete")}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
