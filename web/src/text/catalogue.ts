import { createInstance, type FormatterModule, type i18n } from "i18next";
import { english } from "./english.gen";
import { isPhrase, type Phrase, type Value } from "./phrase";
import { type Texts, Wordings } from "./wordings";

export const englishWordings = new Wordings("en", english);

/** The forms in force for a gap. */
interface Forms {
  /** Those that the gap, or the phrase that has it, was asked for. */
  asked: string[];
  /** Those of the whole text: "spoken", "letters" or "shapes". */
  throughout: string[];
}

/** One language's way of saying things. What it lacks is said in English. */
export class Catalogue {
  /** For Intl. Our English is British. */
  readonly locale: string;
  readonly numbers: Intl.NumberFormat;
  readonly #wordings: Wordings;
  readonly #lists: Record<"and" | "or", Intl.ListFormat>;
  /** An instance of i18next fills one text at a time, so a phrase within a phrase takes another. */
  readonly #idle: i18n[] = [];
  /** What has been said, by the phrase and its forms: a board says the same of its cells again and again. */
  readonly #said = new Map<string, string>();

  constructor(
    readonly language: string,
    readonly texts: Texts,
  ) {
    this.locale = language === "en" ? "en-GB" : language;
    this.numbers = new Intl.NumberFormat(this.locale);
    this.#wordings = language === "en" ? englishWordings : new Wordings(language, texts);
    this.#lists = {
      and: new Intl.ListFormat(this.locale),
      or: new Intl.ListFormat(this.locale, { type: "disjunction" }),
    };
  }

  /** A text that ends like a sentence starts with a capital, unless a cell's name comes first. */
  say(phrase: Phrase, throughout: string[] = []): string {
    const text = this.#phrase(phrase, { asked: [], throughout });
    const isSentence = /[.?!:]$/.test(text) && !this.#startsWithName(text, phrase);
    return isSentence ? this.capitalised(text) : text;
  }

  capitalised(text: string): string {
    return text.charAt(0).toLocaleUpperCase(this.locale) + text.slice(1);
  }

  /** Whether a text starts with what must stay as it is: r4c7, or the name of a file or a player. */
  #startsWithName(text: string, { args }: Phrase): boolean {
    const given = Object.values(args).flat();
    const isVerbatim = given.some((arg) => arg && typeof arg === "string" && text.startsWith(arg));
    return isVerbatim || /^\p{Ll}\d/u.test(text);
  }

  #phrase(phrase: Phrase, forms: Forms): string {
    const question = JSON.stringify([phrase, forms]);
    const said = this.#said.get(question) ?? this.#fill(phrase, forms);
    this.#said.set(question, said);
    return said;
  }

  #fill(phrase: Phrase, forms: Forms): string {
    const all = [...forms.asked, ...forms.throughout];
    const own = this.#wordings.choose(phrase, all);
    const key = own ?? englishWordings.choose(phrase, all) ?? phrase.id;
    const instance = this.#idle.pop() ?? this.#newInstance();
    const lng = own ? this.language : "en";
    const text = instance.t(key, { lng, replace: phrase.args, nest: false, forms });
    this.#idle.push(instance);
    return text;
  }

  #newInstance(): i18n {
    const formatter: FormatterModule = {
      type: "formatter",
      init() {},
      add() {},
      addCached() {},
      format: (value, written = "", _, options) => this.#gap(value, written, options?.forms),
    };
    const instance = createInstance().use(formatter);
    void instance.init({
      lng: this.language,
      fallbackLng: "en",
      resources: { en: { translation: english }, [this.language]: { translation: this.texts } },
      initAsync: false,
      nsSeparator: false,
      interpolation: { alwaysFormat: true, escapeValue: false },
    });
    return instance;
  }

  /** Fills {{name, form, form}}. `written` is what follows the name. */
  #gap(value: Value, written: string, outer: Forms): string {
    const named = written.split(",").map((form) => form.trim());
    const asked = named.flatMap((form) => (form === "inherit" ? outer.asked : form));
    const handedOn = asked.filter((form) => form !== "capital");
    const text = this.#value(value, { ...outer, asked: handedOn });
    return asked.includes("capital") ? this.capitalised(text) : text;
  }

  #value(value: Value, forms: Forms): string {
    if (isPhrase(value)) return this.#phrase(value, forms);
    if (typeof value === "number") return this.numbers.format(value);
    if (!Array.isArray(value)) return value;
    const items = value.map((item) => this.#value(item, forms));
    return this.#join(items, forms);
  }

  #join(items: string[], forms: Forms): string {
    const { asked } = forms;
    if (asked.includes("or")) return this.#lists.or.format(items);
    // Intl knows only "and" and "or". The catalogue has the rest, such as "nor" and "comma".
    const isOwn = (form: string) =>
      this.#wordings.hasForm("list.end", form) || englishWordings.hasForm("list.end", form);
    if (items.length === 0 || !asked.some(isOwn)) return this.#lists.and.format(items);
    // Each joint is worded once, with its gaps left open, and not for every cell's notes anew.
    const args = { list: "{list}", item: "{item}" };
    const middle = this.#phrase({ id: "list.middle", args }, forms);
    const end = this.#phrase({ id: "list.end", args }, forms);
    return items.reduce((list, item, i) => {
      const joint = i < items.length - 1 ? middle : end;
      return joint.replace(/{list}|{item}/g, (gap) => (gap === args.list ? list : item));
    });
  }
}
