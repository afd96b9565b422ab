import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { state } from "../engine/client";
import { useReply } from "../engine/useReply";
import { begin } from "../game/begin";
import type { CollectionItem, Level } from "../protocol.gen";
import { t, texts } from "../text";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Choice, optionsOf } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Refusal";
import { Section } from "../ui/Section";

function progressOf({ finished, started }: CollectionItem) {
  if (finished) return "finished";
  return started ? "started" : "untouched";
}

/** The numbered puzzles of each level, with those that are finished ticked. */
export function Collection({ actions }: { actions: ComponentChildren }) {
  const { collection, error } = useReply({ type: "collection" });
  const [level, setLevel] = useState<Level>(state.value?.game.level ?? "easy");
  const items = collection?.items.filter((item) => item.level === level) ?? [];
  const finished = items.filter((item) => item.finished).length;
  return (
    <Dialog title={t("newGame.collection.label")} width="wide" actions={actions}>
      <Refusal error={error} />
      <Choice
        label={t("terms.level")}
        options={optionsOf(texts("terms.levels"))}
        value={level}
        onChange={setLevel}
      />
      <Section title={t("newGame.finishedOf", { count: finished, all: items.length })}>
        <div class="collection">
          {items.map((item) => (
            <button
              key={item.number}
              type="button"
              class={classes("option", item.finished && "finished")}
              aria-label={t(`newGame.collectionItem.${progressOf(item)}`, { number: item.number })}
              onClick={() => begin({ type: "playCollection", level, number: item.number })}
            >
              {item.number}
              {(item.finished || item.started) && (
                <Icon name={item.finished ? "check" : "pencil"} />
              )}
            </button>
          ))}
        </div>
      </Section>
    </Dialog>
  );
}
