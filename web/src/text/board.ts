// The things on a board, as arguments of messages. Their wordings are shared with the engine.
import { type Alphabet, numbers, symbolOf } from "../engine/alphabet";
import { placeOf } from "../engine/cells";
import type { Candidate, HouseKind, HouseView } from "../protocol.gen";
import { catalogue, type NameIn, phrase, type Throughout } from ".";
import type { english } from "./english.gen";
import type { Phrase } from "./phrase";

/** "r4c7", or in the form "spoken", "row 4, column 7". */
export function cellName(size: number, cell: number): Phrase {
  return { id: "cell", args: placeOf(size, cell) };
}

export function kindName(kind: HouseKind): Phrase {
  return { id: "kind", args: {}, kind };
}

export function houseName({ kind, number }: HouseView): Phrase {
  return { id: "house", args: { kind: kindName(kind), count: number }, kind };
}

/** What a digit is shown as. */
export function symbolForm(alphabet: Alphabet, digit = 1): Throughout {
  const { text, outline } = symbolOf(alphabet, digit);
  if (outline) return "shapes";
  return text >= "A" ? "letters" : "digits";
}

/** A digit as a number, a letter or a shape. */
export function digitName(digit: number, alphabet = numbers): Phrase {
  const form = symbolForm(alphabet, digit);
  if (form === "digits") return { id: "digit", args: { count: digit } };
  if (form === "shapes") {
    return { id: "shape", args: { name: { id: "shapeName", args: { count: digit } } } };
  }
  const letter = symbolOf(alphabet, digit).text;
  const placeInAlphabet = letter.charCodeAt(0) - "A".charCodeAt(0) + 1;
  return { id: "letter", args: { letter, count: placeInAlphabet } };
}

/** "5 in r4c7" */
export function candidateName(size: number, { cell, digit }: Candidate): Phrase {
  return { id: "digitsIn", args: { digits: digitName(digit), place: cellName(size, cell) } };
}

const colours: NameIn<"board.colours">[] = [
  "orange",
  "skyBlue",
  "green",
  "yellow",
  "blue",
  "red",
  "pink",
  "grey",
  "violet",
];

export const colourCount = colours.length;

/** One of the colours that a cell or a note can be painted, from 1. */
export function colourName(number: number): Phrase | string {
  const colour = colours[number - 1];
  return colour ? phrase(`board.colours.${colour}`) : "";
}

/** What a mark of a drawing means, as the legend has it. */
export function markMeaning(mark: keyof typeof english.marks): string {
  return catalogue.value.say({ id: `marks.${mark}`, args: {} });
}
