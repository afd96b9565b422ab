import { computed } from "@preact/signals";
import type { AlphabetView, LayoutView, SymbolView } from "../protocol.gen";
import { state } from "./client";
import { settings } from "./settings";

/** How a board's digits are shown. One that has no symbol is written as a number. */
export type Alphabet = Partial<AlphabetView>;

export const numbers: Alphabet = {};

export function symbolOf({ symbols }: Alphabet, digit: number): SymbolView {
  return symbols?.[digit - 1] ?? { text: String(digit) };
}

/** The symbols that the player has chosen, as far as the engine offers them for a layout. */
function alphabetFor({ alphabets = {} }: Pick<LayoutView, "alphabets">): Alphabet {
  const { symbols = "digits", lettersPastNine } = settings.value ?? {};
  const chosen = symbols === "digits" ? undefined : alphabets[symbols];
  // The engine's "digits" are 1 to 9 and then letters.
  return chosen ?? (lettersPastNine ? alphabets.digits : undefined) ?? numbers;
}

/** That of the game in hand. */
export const gameAlphabet = computed(() => alphabetFor(state.value?.game.layout ?? {}));

export const gameSymbol = (digit: number) => symbolOf(gameAlphabet.value, digit);
