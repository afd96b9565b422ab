import type { HouseKind } from "../protocol.gen";

/** Something to say, in no language yet, as a Message is in internal/words. */
export interface Phrase {
  /** The path to its wordings in a catalogue. */
  id: string;
  args: Record<string, Value>;
  /** That of the house which it names. */
  kind?: HouseKind;
}

/** What fills a gap. A string stands as it is, and a number is written as the language does. */
export type Value = string | number | Phrase | Value[];

export function isPhrase(value: Value | undefined): value is Phrase {
  return typeof value === "object" && !Array.isArray(value);
}

/** The kind of house that a phrase names, or else that of the first house among its arguments. */
export function kindOf({ kind, args }: Phrase): HouseKind | undefined {
  const firsts = Object.values(args).map((value) => (Array.isArray(value) ? value[0] : value));
  return kind ?? firsts.filter(isPhrase).find((phrase) => phrase.kind)?.kind;
}

/** The argument "count", or else the length of the first list, or else 1. */
export function numberOf({ args }: Phrase): number {
  if (typeof args.count === "number") return args.count;
  return Object.values(args).find(Array.isArray)?.length ?? 1;
}
