// The page's words: the group "page" of the catalogues in internal/words.
import { signal } from "@preact/signals";
import { Catalogue, englishWordings } from "./catalogue";
import { type ArgumentNames, english } from "./english.gen";
import type { Phrase, Value } from "./phrase";

export const englishCatalogue = new Catalogue("en", english);

/** That of the language in use. A component that says anything is drawn again when it changes. */
export const catalogue = signal(englishCatalogue);

export type Key = keyof ArgumentNames;

/** A form that holds for a whole text: it is for a screen reader, or its digits are not shown as such. */
export type Throughout = "spoken" | "digits" | "letters" | "shapes";

type Arguments<K extends Key> = {
  [Name in ArgumentNames[K]]: Name extends "count" ? number : Value;
};

/** What follows a key in a call. Only a message without arguments may go without. */
type Rest<K extends Key> = [ArgumentNames[K]] extends [never]
  ? [args?: Record<string, never>, ...throughout: Throughout[]]
  : [args: Arguments<K>, ...throughout: Throughout[]];

/** Says a message: t("menu.help"), or t("games.deleteText", { name }). */
export function t<K extends Key>(key: K, ...[args = {}, ...throughout]: Rest<K>): string {
  return catalogue.value.say({ id: `page.${key}`, args }, throughout);
}

/** The key of a message without arguments. */
type PlainKey = { [K in Key]: [ArgumentNames[K]] extends [never] ? K : never }[Key];

/** Whether there is such a message. The caller knows that it would have no arguments. */
export function isPlainKey(key: string): key is PlainKey {
  return englishWordings.ids.includes(`page.${key}`);
}

/** A message to stand in a gap of another, which can then ask for a case of it. */
export function phrase<K extends Key>(key: K, ...[args = {}]: Rest<K>): Phrase {
  return { id: `page.${key}`, args };
}

type GroupOf<K> = K extends `${infer Head}.${infer Tail}`
  ? Head | `${Head}.${GroupOf<Tail>}`
  : never;

/** The names of the messages that lie directly in a group. */
export type NameIn<Group extends string, K = Key> = K extends `${Group}.${infer Name}`
  ? Exclude<Name, `${string}.${string}`>
  : never;

/** The names of the groups that lie directly in a group. */
export type GroupIn<Group extends string> = NameIn<Group, GroupOf<Key>>;

/** Says every message of a group, in the order of the English: the labels of some tabs, say. */
export function texts<Group extends GroupOf<Key>>(group: Group): Record<NameIn<Group>, string> {
  const prefix = `page.${group}.`;
  const names = englishWordings.ids
    .filter((id) => id.startsWith(prefix))
    .map((id) => id.slice(prefix.length))
    .filter((name) => !name.includes("."));
  const said = names.map((name) => [name, catalogue.value.say({ id: prefix + name, args: {} })]);
  return Object.fromEntries(said);
}

/** Puts sentences one after another, and leaves out those that do not apply. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
