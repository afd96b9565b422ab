import { useState } from "preact/hooks";
import { classicRecipe, RecipeChoice, useChoices } from "../board/RecipeChoice";
import { state } from "../engine/client";
import { useReply } from "../engine/useReply";
import { begin } from "../game/begin";
import { go } from "../stage/go";
import { t, texts } from "../text";
import { format } from "../text/format";
import { Button, Item } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog, openDialog } from "../ui/Dialog";
import { optionsOf } from "../ui/fields";
import { Section } from "../ui/Section";
import { Collection } from "./Collection";
import { Games } from "./Games";
import { Open } from "./Open";

/** Choosing a level starts the game, so the usual way to a new one is two clicks. */
export function NewGame() {
  const [recipe, setRecipe] = useState(state.value?.game.recipe ?? classicRecipe);
  const choices = useChoices(recipe);
  const { statistics } = useReply({ type: "statistics" });
  const dailyDone = statistics?.dailies.includes(today());
  return (
    <Dialog title={t("menu.newGame")} width="wide">
      <div class="from-paper">
        <Item
          icon="camera"
          label={t("scan.title")}
          detail={t("scan.detail")}
          onClick={() => go("scanner")}
        />
      </div>
      <RecipeChoice value={recipe} choices={choices} onChange={setRecipe} />
      <fieldset class="choice level-choice">
        <legend>{t("newGame.level")}</legend>
        <div class="choice-options">
          {optionsOf(texts("terms.levels")).map(({ value: level, label }, rank) => (
            <button
              key={level}
              type="button"
              class="option level"
              disabled={choices?.levels.includes(level) === false}
              onClick={() => begin({ type: "new", level, ...recipe })}
            >
              <Pips count={rank + 1} />
              {label}
            </button>
          ))}
        </div>
      </fieldset>
      <Section title={t("newGame.more")}>
        <div class="item-columns">
          <Item
            icon={dailyDone ? "check" : "calendar"}
            label={t("newGame.daily")}
            detail={dailyDone ? t("newGame.dailyDone") : format.day(today())}
            onClick={() => begin({ type: "daily", date: today() })}
          />
          <Item
            icon="book"
            {...texts("newGame.collection")}
            onClick={() => openDialog(<Collection actions={<BackToNewGame />} />)}
          />
          <Item
            icon="grid"
            {...texts("newGame.byGivens")}
            onClick={() => openDialog(<ByGivens />)}
          />
          <Item icon="stack" {...texts("newGame.resume")} onClick={() => openDialog(<Games />)} />
          <Item icon="folder" {...texts("newGame.open")} onClick={() => openDialog(<Open />)} />
          <Item icon="pencil" {...texts("newGame.editor")} onClick={() => go("editor")} />
        </div>
      </Section>
    </Dialog>
  );
}

function Pips({ count }: { count: number }) {
  return (
    <span class="pips" aria-hidden="true">
      {[1, 2, 3, 4, 5].map((pip) => (
        <i key={pip} class={classes(pip <= count && "on")} />
      ))}
    </span>
  );
}

/** The player's own calendar date, which is not always the date in Greenwich. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function BackToNewGame() {
  return (
    <Button icon="back" onClick={() => openDialog(<NewGame />)}>
      {t("common.back")}
    </Button>
  );
}

function ByGivens() {
  return (
    <Dialog title={t("newGame.byGivens.label")} width="narrow" actions={<BackToNewGame />}>
      <p>{t("newGame.givensDetail")}</p>
      <div class="choice-options">
        {state.value?.givenCounts.map((givens) => (
          <Button key={givens} onClick={() => begin({ type: "new", givens })}>
            {t("terms.givens", { count: givens })}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
