// The words around the coach. Its sentences and lessons come from the engine's own catalogue.
import type { CandidateMark, Explanation, Role, Scene, StepList } from "../../protocol.gen";
import { plural } from "./format";

export const hint = {
  thinking: "Looking for the next step…",
  more: { look: "More", name: "Show me", proof: "Next step" },
  part: (number: number, count: number) => `${number} of ${count}`,
  skip: "Skip",
  skipInFull: "Skip to the last step",
  apply: "Apply",
  erase: "Erase it",
  why: "Why is this wrong?",
  whyBrief: "Why?",
  chooseEntry: "Choose one of your own digits first.",
};

const roles: Record<Role, string> = {
  base: "where to look",
  cover: "where it has an effect",
  core: "the pattern",
  extra: "extra or shared",
  first: "first group",
  second: "second group",
  blocker: "in the way",
  on: "taken as true",
  off: "ruled out",
  wrong: "the fault",
  remove: "to remove",
  place: "to place",
};

export const drawing = {
  roles,
  /** In place of "first group", where there is no second. */
  onlyGroup: "also involved",
  legend: "What the marks mean",
  link: (strong: boolean) => (strong ? "if not here, then there" : "if here, then not there"),
  naming: (name: string, place: string) => `${name} is ${place}.`,
  /** What a screen reader adds to the name of a marked cell. */
  spoken(role: Role | undefined, candidates: CandidateMark[]): string {
    const marks = candidates.map((mark) => `${mark.digit} ${roles[mark.role]}`);
    return marks.length > 0 || !role ? marks.join(", ") : `marked: ${roles[role]}`;
  },
};

export const learn = {
  group: "Learn",
  lessons: "Techniques",
  lessonsDetail: "Lessons and practice",
  lessonsIntro:
    "Each technique has a lesson with a worked example, and as much practice as you like. " +
    "The easiest come first.",
  techniques: (count: number) => plural(count, "technique"),
  glossary: [
    {
      word: /\bhouses?\b/,
      meaning: "A house is a row, column, box or other group that holds each digit once.",
    },
    { word: /\bcandidates?\b/, meaning: "A candidate is a digit that a cell can still hold." },
    {
      word: /\bsee(s|ing)?\b/,
      meaning: "Two cells see each other if they cannot hold the same digit.",
    },
  ],
  lesson: "Lesson",
  example: "On this board",
  spotting: "How to spot it",
  easier: "Easier",
  harder: "Harder",
  another: "Example",
  practise: "Practise",
  previous: "Previous",
  next: "Next",
  failed: "That cannot be shown",
};

export const walkthrough = {
  title: "Walkthrough",
  brief: "Steps",
  detail: "Every step to the end",
  confirm: {
    title: "Walk through this puzzle?",
    text: "It shows every step to the solution, and counts as a hint. Your board stays as it is.",
    action: "Show the steps",
  },
  place: (number: number, count: number) => `Step ${number} of ${count}`,
  finished: "The end",
  end(scenes: Scene[]): string {
    const [hardest] = scenes.map(({ step }) => step).sort((a, b) => ratingOf(b) - ratingOf(a));
    if (!hardest) return "Every cell is given, so there is nothing to solve.";
    return `Solved in ${plural(scenes.length, "step")}. The hardest was: ${hardest.title}.`;
  },
  unfinished: "The next step would take too long to find, so the walkthrough ends here.",
  first: "Start",
  skip: "Hard step",
  difficulty: "Difficulty",
  rating: (step: Explanation) => ratingOf(step).toFixed(1),
};

function ratingOf(step: Explanation): number {
  return step.rating ?? 0;
}

export const steps = {
  title: "Possible steps",
  detail: "All that works now",
  count: (list: StepList) => `${plural(list.steps.length, "step")}, easiest first`,
  wrong: (count: number) =>
    `${plural(count, "wrong entry is", "wrong entries are")} left off this board. ` +
    "Hint helps you to mend that.",
  none: "No technique has a step here.",
  omitted: (count: number) => `${plural(count, "more step")} of the same kinds are left out.`,
};
