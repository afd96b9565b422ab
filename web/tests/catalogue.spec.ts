// The page's half of the catalogue, without a browser. internal/words tests the translations.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Catalogue, englishWordings } from "../src/text/catalogue";
import type { Phrase } from "../src/text/phrase";
import { root } from "./support/setup";

function source(): string {
  const folder = join(root, "web/src");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const written = files.filter((file) => /(?<!\.gen)\.tsx?$/.test(file));
  return written.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

/**
 * The keys that no code can say. It says one by name, with its group by texts("group"), or by a
 * template such as `terms.levels.${level}`. tsc finds the opposite: a key that the catalogue lacks.
 */
function unused(keys: string[], code: string): string[] {
  const patterns = [
    ...code.matchAll(/(texts\()?["`]([a-zA-Z]+(?:\.(?:[\w-]|\$\{.*?\})+)+)["`]/g),
  ].map(([, wholeGroup, key = ""]) => {
    const pattern = key.replace(/\$\{.*?\}|\./g, (part) => (part === "." ? "\\." : "[\\w-]+"));
    return new RegExp(`^${pattern}${wholeGroup ? "\\.[\\w-]+" : ""}$`);
  });
  return keys.filter((key) => !patterns.some((pattern) => pattern.test(key)));
}

test("the page uses every message of its group @once", () => {
  const ids = englishWordings.ids.filter((id) => id.startsWith("page."));
  const keys = ids.map((id) => id.slice("page.".length));
  expect(unused([...keys, "menu.dance"], source())).toEqual(["menu.dance"]);
});

const polish = new Catalogue("pl", {
  gender: { row: "masculine", column: "feminine" },
  kind_row: "wiersz",
  kind_row_locative: "wierszu",
  kind_column: "kolumna",
  kind_column_locative: "kolumnie",
  house: "{{kind, inherit}} {{count}}",
  cell: "w{{row}}k{{column}}",
  list: { middle_nor: "{{list}}, {{item}}", end_nor: "{{list}} ani {{item}}" },
  inside: "w {{houses, locative}}",
  inNone: "ani w {{houses, locative, nor}}",
  inAny: "w {{houses, locative, or}}",
  full: "{{house}} jest pełny.",
  full_feminine: "{{house}} jest pełna.",
  empty: "{{cell}} jest puste.",
  cells_one: "{{count}} pole",
  cells_few: "{{count}} pola",
  cells_many: "{{count}} pól",
  cells_0: "brak pól",
  pick: "cyfra",
  pick_shapes: "kształt",
  byline: "{{title}}, {{author}}: {{house}}.",
});

function house(kind: "row" | "column", count: number): Phrase {
  return { id: "house", args: { kind: { id: "kind", args: {}, kind }, count }, kind };
}

test.describe("the page follows the engine's grammar", { tag: "@once" }, () => {
  const say = (id: string, args: Phrase["args"] = {}) => polish.say({ id, args });

  test("a number chooses its own wording, or its plural category's", () => {
    const said = [0, 1, 2, 5, 22, 12345].map((count) => say("cells", { count }));
    expect(said).toEqual(["brak pól", "1 pole", "2 pola", "5 pól", "22 pola", "12\u00a0345 pól"]);
  });

  test("a case reaches every item of a list", () => {
    const houses = [house("row", 4), house("column", 7)];
    expect(say("inside", { houses })).toBe("w wierszu 4 i kolumnie 7");
    expect(say("inAny", { houses })).toBe("w wierszu 4 lub kolumnie 7");
    expect(say("inNone", { houses })).toBe("ani w wierszu 4 ani kolumnie 7");
  });

  test("a sentence agrees with its house, and has a capital unless a cell is first", () => {
    expect(say("full", { house: house("row", 4) })).toBe("Wiersz 4 jest pełny.");
    expect(say("full", { house: house("column", 7) })).toBe("Kolumna 7 jest pełna.");
    const cell = { id: "cell", args: { row: 4, column: 7 } };
    expect(say("empty", { cell })).toBe("w4k7 jest puste.");
  });

  test("shapes have their wordings", () => {
    expect(polish.say({ id: "pick", args: {} }, ["shapes"])).toBe("kształt");
    expect(polish.say({ id: "pick", args: {} }, ["digits"])).toBe("cyfra");
  });

  test("what a translation lacks is said in English", () => {
    expect(say("page.play.toGo", { count: 5 })).toBe("5 cells to go");
  });

  test("a user's text stays as it was typed", () => {
    const title = "my {{author}} {{- house}} $t(pick) $& <b>";
    const said = say("byline", { title, author: "{{title}}", house: house("row", 4) });
    expect(said).toBe(`${title}, {{title}}: wiersz 4.`);
  });
});
