import { type NameIn, t, texts } from "../text";
import { Section } from "../ui/Section";

type Shortcuts = Partial<Record<NameIn<"help.keyDoes">, string[]>>;

/** The keys for each action. A letter is the same in every language, but a key's name is not. */
function shortcuts(): Record<NameIn<"help.keySections">, Shortcuts> {
  const key = texts("help.keyNames");
  const ctrl = (other: string) => `${key.ctrl}+${other}`;
  const shift = (other: string) => `${key.shift}+${other}`;
  return {
    keyboard: {
      move: [key.arrows],
      firstOrLast: [ctrl(key.home), ctrl(key.end)],
      enter: ["1–9"],
      note: [shift("1–9")],
      switchMode: ["N", key.space],
      erase: [key.delete, "0"],
      place: [key.enter],
      undo: [ctrl("Z"), ctrl("Y")],
      deselect: [key.escape],
      fillNotes: ["F"],
      hint: ["H", "W"],
      rules: ["U"],
      pause: ["P", "M", "?"],
    },
    large: { twoFigures: ["1", "2"], letter: ["A–P"], fullStop: [".", "H"], zoom: ["+", "-"] },
    expert: {
      modes: ["Z", "X", "C", "V"],
      centreNote: [ctrl("1–9")],
      selectMore: [shift(key.arrows)],
      selectAll: [ctrl("A")],
      paintNote: [shift("1–9")],
    },
    reading: {
      house: ["R", "L", "B"],
      extraHouse: ["D"],
      marks: ["K"],
      sums: ["T"],
      remains: ["S"],
    },
  };
}

function entriesOf<Name extends string, T>(table: Partial<Record<Name, T>>): [Name, T][] {
  return Object.entries(table) as [Name, T][];
}

export function KeyHelp() {
  return entriesOf(shortcuts()).map(([section, rows]) => (
    <Section key={section} title={t(`help.keySections.${section}`)}>
      <dl class="keys">
        {entriesOf(rows).map(([action, keys]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`help.keyDoes.${action}`)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  ));
}
