// Chooses among the wordings of a message, by the grammar in internal/words/message.go.
import { kindOf, numberOf, type Phrase } from "./phrase";

/** A catalogue as its file has it, or one of its groups. */
export interface Texts {
  [key: string]: string | Texts;
}

interface Wording {
  /** Its whole key, such as digit_a_8. */
  key: string;
  tags: string[];
}

/** What each kind of tag adds to a wording's fit. Each outweighs all those below it. */
const weights = { form: 256, kind: 64, gender: 16, number: 4, plural: 1 };

/** The wordings of every message of one language. */
export class Wordings {
  readonly #byId = new Map<string, Wording[]>();
  readonly #genders: Texts;
  readonly #plurals: Intl.PluralRules;

  constructor(
    readonly language: string,
    texts: Texts,
  ) {
    this.#genders = typeof texts.gender === "object" ? texts.gender : {};
    this.#plurals = new Intl.PluralRules(language);
    this.#add("", texts);
  }

  get ids(): string[] {
    return [...this.#byId.keys()];
  }

  /** Whether a message has a wording for a form. */
  hasForm(id: string, form: string): boolean {
    return !!this.#byId.get(id)?.some(({ tags }) => tags.includes(form));
  }

  /** The key of the wording that fits best, among those whose tags all apply. */
  choose(phrase: Phrase, forms: string[]): string | undefined {
    const wordings = this.#byId.get(phrase.id) ?? [];
    const fits = wordings.map(({ tags }) =>
      tags.reduce((fit, tag) => fit + this.#weigh(tag, phrase, forms), 0),
    );
    const best = Math.max(...fits);
    return best < 0 ? undefined : wordings[fits.indexOf(best)]?.key;
  }

  #weigh(tag: string, phrase: Phrase, forms: string[]): number {
    if (forms.includes(tag)) return weights.form;
    const kind = kindOf(phrase);
    if (tag === kind) return weights.kind;
    if (kind && tag === this.#genders[kind]) return weights.gender;
    const number = numberOf(phrase);
    if (tag === String(number)) return weights.number;
    if (tag === this.#plurals.select(number)) return weights.plural;
    return tag === "other" ? 0 : Number.NEGATIVE_INFINITY;
  }

  #add(prefix: string, group: Texts): void {
    for (const [name, text] of Object.entries(group)) {
      if (typeof text !== "string") {
        this.#add(`${prefix}${name}.`, text);
        continue;
      }
      const [stem, ...tags] = name.split("_");
      const id = prefix + stem;
      const wordings = [...(this.#byId.get(id) ?? []), { key: prefix + name, tags }];
      // Of two that fit as well, the engine takes the first in alphabetical order.
      wordings.sort((a, b) => (a.key < b.key ? -1 : 1));
      this.#byId.set(id, wordings);
    }
  }
}
