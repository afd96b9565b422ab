import { batch, signal } from "@preact/signals";
import type { CellContent } from "../board/Cell";
import { work } from "../engine/client";
import { begin } from "../game/begin";
import type { About, EditCommand, Editor, Reply } from "../protocol.gen";
import { wordMessage } from "../text/messages";

export type Question = Omit<EditCommand, "type">;

/** Asks the engine about a grid that keeps changing, and holds the latest answer. */
export class Judge {
  readonly verdict = signal<Editor | null>(null);
  /** Why the last question failed. */
  readonly problem = signal("");
  /** The grid has changed since that verdict. */
  readonly busy = signal(false);
  #underWay = new AbortController();

  /** Tells when the grid next changes. */
  get nextChange(): AbortSignal {
    return this.#underWay.signal;
  }

  /** Gives up the question under way, as the grid has changed, and returns `nextChange`. */
  giveUp(): AbortSignal {
    this.#underWay.abort();
    this.#underWay = new AbortController();
    this.busy.value = true;
    return this.nextChange;
  }

  /** Gives up the question before. The reply is empty if this one is given up too. */
  async ask(question: Question): Promise<Reply> {
    const givenUp = this.giveUp();
    const reply = await work({ type: "edit", ...question }, givenUp);
    if (givenUp.aborted) return {};
    this.conclude(reply.editor ?? null, reply.error ? wordMessage(reply.error) : "");
    return reply;
  }

  /** Asks more about the same grid, and adds the answer to the verdict. */
  async askMore(question: Question): Promise<Reply> {
    const givenUp = this.nextChange;
    const reply = await work({ type: "edit", ...question }, givenUp);
    if (givenUp.aborted) return {};
    if (reply.editor) this.verdict.value = { ...this.verdict.peek(), ...reply.editor };
    return reply;
  }

  conclude(verdict: Editor | null, problem = ""): void {
    batch(() => {
      this.busy.value = false;
      this.verdict.value = verdict;
      this.problem.value = problem;
    });
  }

  /** The puzzle line of the grid as it stands, once that is known to have one solution. */
  get puzzle(): string | undefined {
    const verdict = this.verdict.value;
    return !this.busy.value && verdict?.solutions === "one" ? verdict.puzzle : undefined;
  }

  /** `entries` are the digits that have been played already, 0 for none. */
  play(details: About & { entries?: number[] }): void {
    if (this.puzzle) void begin({ type: "play", puzzle: this.puzzle, ...details });
  }
}

/** A grid's cells, with what the engine has found wrong marked. */
export function judgedCells(
  digits: number[],
  { clashes = [], deadEnds = [] }: Partial<Pick<Editor, "clashes" | "deadEnds">>,
): CellContent[] {
  const clashing = new Set(clashes.flatMap(({ cells }) => cells));
  return digits.map((digit, cell) => ({
    digit,
    given: digit > 0,
    clash: digit > 0 && clashing.has(cell),
    deadEnd: deadEnds.includes(cell),
  }));
}
