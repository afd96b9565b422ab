import { batch, computed, signal } from "@preact/signals";
import { Selection } from "../board/selection";
import { aloud, spokenStep } from "../explain/Proof";
import type { Candidate, Exercise, Marking, Marks } from "../protocol.gen";
import { paragraph, type Throughout, t } from "../text";
import { cellName, digitName } from "../text/board";
import { announce } from "../ui/Announcer";
import { wordFault } from "./faults";
import { requestWorded, type Worded } from "./worded";

/** What a player can claim of a candidate. */
type Claim = "remove" | "place";

/** What the digit keys do. */
export type Mode = Claim | "highlight";

/** Why a key did nothing, and the filled cell to blame if there is one. */
interface Nudge {
  word: (...forms: Throughout[]) => string;
  blocker?: number;
}

interface Claimed extends Candidate {
  role: Claim;
}

const same = (a: Candidate, b: Candidate) => a.cell === b.cell && a.digit === b.digit;

/** A player's go at one exercise. The engine alone judges the answer. */
export class Attempt {
  readonly selection = new Selection();
  readonly mode = signal<Mode>("remove");
  /** The digit that is picked out all over the board, or 0. */
  readonly highlighted = signal(0);
  readonly answer = signal<Claimed[]>([]);
  readonly marking = signal<Marking | null>(null);
  /** How much the player has asked to be told. */
  readonly told = signal<"nothing" | "where" | "all">("nothing");
  readonly nudge = signal<Nudge | null>(null);
  readonly right = computed(() => this.marking.value?.mark === "right");

  /** The engine's answer to the last check, which has the words of a right step. */
  #lastChecked?: Worded<Marking>;

  /** Why the first faulty mark is at fault. */
  readonly reason = computed(() => this.marking.value?.reasons?.[0]);

  /** The worked step, once the player has found one or given up. */
  readonly outcome = computed(() => {
    if (this.right.value) return this.#lastChecked?.value.step;
    return this.told.value === "all" ? this.exercise.step : undefined;
  });

  readonly marks = computed<Marks>(() => {
    if (this.outcome.value) return this.outcome.value.marks;
    const reason = this.reason.value;
    const clue = this.told.value === "where" ? this.exercise.step.focus : {};
    const { cells = [], candidates = [], ...rest } = reason?.marks ?? clue;
    // The player's other marks must not hide what a reason draws.
    const isDrawn = (own: Claimed) =>
      !!reason && !same(own, reason) && candidates.some((mark) => same(own, mark));
    const answer = this.answer.value.filter((own) => !isDrawn(own));
    const blocker = this.nudge.value?.blocker;
    return {
      ...rest,
      cells:
        blocker === undefined
          ? cells
          : [...cells.filter(({ cell }) => cell !== blocker), { cell: blocker, role: "blocker" }],
      candidates: [
        ...candidates.filter((mark) => !answer.some((own) => same(own, mark))),
        ...answer,
      ],
    };
  });

  constructor(readonly posed: Worded<Exercise>) {
    this.mode.value = this.wanted;
  }

  get exercise(): Exercise {
    return this.posed.value;
  }

  /** Has the exercise, and the step that the player found, put in the language in use. */
  reword(): void {
    void this.posed.reword();
    if (this.right.peek()) void this.#lastChecked?.reword();
  }

  get size(): number {
    return this.exercise.layout.size;
  }

  /** The kind of mark that the exercise asks for. */
  get wanted(): Claim {
    return this.exercise.step.effect.place ? "place" : "remove";
  }

  choose(mode: Mode): void {
    this.mode.value = mode;
    this.nudge.value = null;
    announce(mode === "highlight" ? t("practice.highlighting") : t(`practice.modes.${mode}`));
  }

  toggleHighlighting(): void {
    this.choose(this.mode.peek() === "highlight" ? this.wanted : "highlight");
  }

  /** A digit key, or 0 for Erase. Where there is no empty cell to mark, it highlights. */
  press(digit: number): void {
    if (this.outcome.peek()) return;
    const mode = this.mode.peek();
    const cells = this.selection.cells.peek().filter((cell) => !this.exercise.cells[cell]?.digit);
    if (mode === "highlight" || cells.length === 0) this.highlight(digit);
    else this.#mark(cells, digit, mode);
  }

  /** Picks out a digit, or stops if it is picked out already. */
  highlight(digit: number): void {
    const { cells, bare } = this.exercise;
    const next = digit === this.highlighted.peek() ? 0 : digit;
    this.highlighted.value = next;
    const noted = cells.flatMap(({ corner }, cell) =>
      !bare && corner?.includes(next) ? cellName(this.size, cell) : [],
    );
    const where = noted.length > 0 && t("practice.notedIn", { cells: noted }, "spoken");
    if (next) announce(paragraph(t("practice.highlighted", { digit: digitName(next) }), where));
    else announce(t("practice.unhighlighted"));
  }

  /** Marks a digit in some cells, or unmarks it if all have the mark; 0 clears them. */
  #mark(cells: number[], digit: number, role: Claim): void {
    const answer = this.answer.peek();
    const pressed = cells
      .filter((cell) => this.exercise.cells[cell]?.corner?.includes(digit))
      .map((cell) => ({ cell, digit, role }));
    if (digit === 0) this.#change(answer.filter(({ cell }) => !cells.includes(cell)));
    else if (pressed.length === 0) this.#refuse(this.#whyImpossible(cells[0] ?? 0, digit));
    else {
      const marked = pressed.every((c) => answer.some((own) => same(own, c) && own.role === role));
      // A cell takes one digit, so a second placement there replaces the first.
      const replaced = (own: Claimed) =>
        pressed.some((c) => same(own, c) || (own.cell === c.cell && own.role === "place"));
      this.#change([...answer.filter((own) => !replaced(own)), ...(marked ? [] : pressed)]);
    }
  }

  #whyImpossible(cell: number, digit: number): Nudge {
    const { blockers, cells } = this.exercise;
    const blocker = blockers[cell]?.find((peer) => cells[peer]?.digit === digit);
    const mark = { digit: digitName(digit), cell: cellName(this.size, cell) };
    if (blocker === undefined)
      return { word: (...forms) => t("practice.noCandidate", mark, ...forms) };
    const args = { ...mark, blocker: cellName(this.size, blocker) };
    return { word: (...forms) => t("practice.blocked", args, ...forms), blocker };
  }

  async check(): Promise<void> {
    const answer = this.answer.peek();
    if (answer.length === 0) return this.#refuse({ word: () => t("practice.markFirst") });
    const claimed = (claim: Claim) =>
      answer.filter(({ role }) => role === claim).map(({ cell, digit }) => ({ cell, digit }));
    const { position } = this.exercise;
    const marks = { remove: claimed("remove"), place: claimed("place") };
    const checked = await requestWorded(
      { type: "mark", position, ...marks },
      (reply) => reply.marking,
    );
    if (!checked || answer !== this.answer.peek()) return;
    this.#lastChecked = checked;
    this.#tell(checked.value);
  }

  /** Takes off the mark that is being explained, and goes on to the next fault. */
  unmark(): void {
    const marking = this.marking.peek();
    const [reason, ...reasons] = marking?.reasons ?? [];
    if (!marking || !reason) return;
    batch(() => {
      this.#change(this.answer.peek().filter((own) => !same(own, reason)));
      if (reasons.length > 0) this.#tell({ ...marking, reasons, faults: marking.faults?.slice(1) });
    });
  }

  /** Puts a reason away, and leaves the marks as they are. */
  dismiss(): void {
    this.marking.value = null;
  }

  #tell(marking: Marking): void {
    this.nudge.value = null;
    this.marking.value = marking;
    const reason = this.reason.peek();
    if (reason) announce(wordFault(marking, reason, this.size, "spoken").join(" "));
    else if (this.right.peek() && marking.step)
      announce(`${t("practice.right")} ${spokenStep(marking.step)}`);
    else announce(t("practice.partial"));
  }

  /** Tells where to look, and the next time the answer. */
  tellMore(): void {
    const { step } = this.exercise;
    const first = this.told.peek() === "nothing";
    batch(() => {
      this.told.value = first ? "where" : "all";
      this.marking.value = null;
      this.nudge.value = null;
    });
    announce(first ? aloud(step.lines.look) : spokenStep(step));
  }

  #change(answer: Claimed[]): void {
    batch(() => {
      this.answer.value = answer;
      this.marking.value = null;
      this.nudge.value = null;
    });
    announce(t("practice.marked", { count: answer.length }));
  }

  #refuse(nudge: Nudge): void {
    batch(() => {
      this.marking.value = null;
      this.nudge.value = nudge;
    });
    announce(nudge.word("spoken"));
  }
}
