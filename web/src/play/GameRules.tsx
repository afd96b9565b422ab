import { gameAlphabet } from "../engine/alphabet";
import { state } from "../engine/client";
import { RulesDialog } from "../explain/Rules";
import { phrase, t } from "../text";

/** The rules of the game in hand. */
export function GameRules() {
  if (!state.value) return null;
  const { layout, origin, rulesText, estimated, level } = state.value.game;
  return (
    <RulesDialog
      layout={layout}
      alphabet={gameAlphabet.value}
      title={origin.title}
      author={origin.author}
      ownWords={rulesText}
      footnote={
        estimated ? t("terms.estimate", { level: phrase(`terms.levels.${level}`) }) : undefined
      }
    />
  );
}
