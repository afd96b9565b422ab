// Writes src/text/english.gen.ts from the catalogues in internal/words: the English that the page
// carries, the languages that it offers, and a type by which tsc checks every key and argument.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";

const catalogueFolder = join(import.meta.dirname, "../internal/words");

/** The page's own group, and the engine's messages that it shares. */
const used = [
  ...["page", "message", "marks", "list", "gender", "kind", "house", "cell"],
  ...["digit", "digitsIn", "letter", "shape", "shapeName"],
];

/** The tags that make a wording depend on the argument "count". */
const byCount = /^(zero|one|two|few|many|other)$/;

export async function languageTags() {
  const files = await readdir(catalogueFolder);
  return files.filter((file) => file.endsWith(".json")).map((file) => basename(file, ".json"));
}

export async function readCatalogue(tag) {
  return JSON.parse(await readFile(join(catalogueFolder, `${tag}.json`), "utf8"));
}

/** Adds the names of the arguments of each message in a group to `found`, by the message's key. */
function collectArguments(group, prefix, found) {
  for (const [name, text] of Object.entries(group)) {
    if (typeof text !== "string") {
      collectArguments(text, `${prefix}${name}.`, found);
      continue;
    }
    const [id, ...tags] = name.split("_");
    const names = found.get(prefix + id) ?? new Set();
    for (const [, gap] of text.matchAll(/{{\s*(\w+)/g)) names.add(gap);
    if (tags.some((tag) => byCount.test(tag))) names.add("count");
    found.set(prefix + id, names);
  }
  return found;
}

export async function writeEnglish() {
  const whole = await readCatalogue("en");
  const entries = Object.entries(whole).filter(([key]) => used.includes(key.split("_")[0]));
  const members = [...collectArguments(whole.page, "", new Map())].map(([key, names]) => {
    const union = [...names].map((name) => `"${name}"`).join(" | ");
    return `  "${key}": ${union || "never"};`;
  });
  const source = `// Made by words.js from internal/words. Do not edit or commit it.
export const languages = ${JSON.stringify(await languageTags())};

/** The names of the arguments of each message of the group "page". */
export interface ArgumentNames {
${members.join("\n")}
}

export const english = ${JSON.stringify(Object.fromEntries(entries), null, 2)};
`;
  await writeFile(join(import.meta.dirname, "src/text/english.gen.ts"), source);
}

if (process.argv[1] === import.meta.filename) await writeEnglish();
