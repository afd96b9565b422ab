// Choosing the kind of puzzle to make: its shape, its size and its rules.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { state } from "../engine/client";
import { useReply } from "../engine/useReply";
import type { Choices, GenerateKind, Recipe } from "../protocol.gen";
import { t, texts } from "../text";
import { gridName } from "../text/terms";
import { classes } from "../ui/classes";
import { Choice, optionsOf, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { KindSketch, Sketch } from "./Sketch";

/** "Killer", "16×16", or "Thermo + Arrow + Jigsaw 6×6". */
function recipeName({ variant, size, with: chosen = [] }: Recipe): string {
  const isUsualGrid = variant === "classic" && size === 9;
  const grid = isUsualGrid && chosen.length > 0 ? [] : [gridName({ variant, size })];
  return [...chosen.map((kind) => t(`recipe.kinds.${kind}`)), ...grid].join(" + ");
}

export const classicRecipe: Recipe = { variant: "classic", size: 9 };

/** The levels that a recipe can reach, and what it can be mixed with, once the engine has said. */
export function useChoices(recipe: Recipe): Choices | undefined {
  return useReply({ type: "choices", ...recipe }).choices;
}

interface RecipeChoiceProps {
  value: Recipe;
  /** From useChoices. What it lacks cannot be chosen. */
  choices: Choices | undefined;
  onChange: (recipe: Recipe) => void;
}

/** The usual kinds as tiles, and every other one step further. */
export function RecipeChoice(props: RecipeChoiceProps) {
  const [expanded, setExpanded] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  // On a small screen, what it opens would otherwise lie out of sight.
  useLayoutEffect(() => {
    if (expanded) toggle.current?.scrollIntoView({ block: "start" });
  }, [expanded]);
  const name = recipeName(props.value);
  const tiles = usualRecipes().map(tileOf);
  const chosen = tiles.find((tile) => tile.label === name);
  return (
    <div class="recipe-choice">
      <Choice
        class="grid-choice"
        label={t("newGame.grid")}
        options={tiles}
        value={chosen?.value}
        onChange={props.onChange}
      />
      <button
        ref={toggle}
        type="button"
        class={classes("item", !chosen && "chosen")}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      >
        <Icon name="next" />
        <span>
          {t("recipe.more")} <small>{chosen ? t("recipe.moreDetail") : name}</small>
        </span>
      </button>
      {expanded && <Mixer {...props} />}
    </div>
  );
}

function usualRecipes(): Recipe[] {
  const offers = state.value?.offers.map(({ variant, size }) => ({ variant, size })) ?? [];
  const killer: Recipe = { ...classicRecipe, with: ["killer"] };
  return [...offers.slice(0, 1), killer, ...offers.slice(1), { ...classicRecipe, size: 16 }];
}

function tileOf(recipe: Recipe) {
  const [kind] = recipe.with ?? [];
  const picture = kind ? <KindSketch kind={kind} /> : <Sketch {...recipe} />;
  return { value: recipe, label: recipeName(recipe), picture };
}

function Mixer({ value, choices, onChange }: RecipeChoiceProps) {
  const { variants = [value.variant], sizes = [value.size] } = choices ?? {};
  const kinds = optionsOf(texts("recipe.kinds"));
  const has = (kind: GenerateKind) => value.with?.includes(kind) ?? false;
  const toggle = (toggled: GenerateKind) => {
    const chosen = kinds.map((kind) => kind.value).filter((k) => has(k) !== (k === toggled));
    onChange({ ...value, with: chosen });
  };
  return (
    <>
      <div class="pair">
        <Select
          label={t("recipe.shape")}
          options={variants.map((v) => ({ value: v, label: t(`terms.variants.${v}`) }))}
          value={value.variant}
          onChange={(variant) => onChange({ ...value, variant })}
        />
        <Select
          label={t("recipe.size")}
          options={sizes.map((size) => ({ value: size, label: t("terms.size", { size }) }))}
          value={value.size}
          onChange={(size) => onChange({ ...value, size })}
        />
      </div>
      <fieldset class="choice kind-choice">
        <legend>{t("recipe.rules")}</legend>
        <div class="choice-options">
          {kinds.map(({ value: kind, label }) => (
            <label class="option" key={kind}>
              <KindSketch kind={kind} />
              <span>{label}</span>
              <input
                type="checkbox"
                checked={has(kind)}
                disabled={!has(kind) && choices?.kinds.includes(kind) === false}
                onChange={() => toggle(kind)}
              />
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
