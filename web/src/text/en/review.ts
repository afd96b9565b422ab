import { placeOf } from "../../engine/cells";
import type { Review, Slip, Stall, Stretch } from "../../protocol.gen";
import { board } from "./board";
import { format, plural } from "./format";

export const review = {
  open: "Review",
  detail: "How this game went",
  title: "Your game in review",
  needed: "What the puzzle needed",
  times: (count: number) => `×${count}`,
  time: "Where the time went",
  /** In place of `time`, for a player who has turned the clock off. */
  pauses: "Where you paused",
  chart(stretches: Stretch[]): string {
    const slipped = stretches.some(({ slips }) => slips > 0);
    const helped = stretches.some(({ slips, hints }) => hints > 0 && slips === 0);
    const again = stretches.some((stretch) => stretch.again);
    const gaveUp = stretches.some((stretch) => stretch.gaveUp);
    return (
      "Each bar is the time to your next right digit." +
      (slipped ? " A cross marks a mistake." : "") +
      (helped ? " A question mark is a hint." : "") +
      (again ? " A grey bar is a digit that you entered again." : "") +
      (gaveUp ? " A hollow bar ended when you asked for the solution." : "")
    );
  },
  stall: ({ took, start }: Stall) =>
    `${format.duration(took)} of thought, from ${format.duration(start)}`,
  /** A stall without its times, by its place among the longest. */
  pause: (rank: number) => (rank === 0 ? "Your longest pause" : "Another long pause"),
  givenUp: "Where you asked for the solution",
  stallDetail: ({ title, wrong }: Stall) =>
    wrong
      ? `The way on: erase ${plural(wrong, "wrong digit")}, then ${title}`
      : `The way on: ${title}`,
  noSlips: ({ givenUp, uncounted }: Review) =>
    givenUp || uncounted ? "None were counted." : "Every digit that you entered was right.",
  slip({ at, cell, digit, right }: Slip, size: number, timed: boolean): string {
    const entry = `${digit} in ${board.place(placeOf(size, cell))}`;
    const clash = right ? " (right, but it clashed with a wrong digit)" : "";
    return `${timed ? `At ${format.duration(at)}, ` : ""}${entry}${clash}`;
  },
  uncounted: (count: number) =>
    count === 1
      ? "This digit was wrong, but clashed with nothing, so it did not count as a mistake:"
      : "These digits were wrong, but clashed with nothing, so they did not count as mistakes:",
  next: "What to practise",
  advice({ practise, untroubled, givenUp }: Review): string {
    if (givenUp?.title)
      return `You asked for the solution where the way on was: ${practise.title}.`;
    if (givenUp)
      return `You asked for the solution at a very hard point. This puzzle needs: ${practise.title}.`;
    return untroubled
      ? `Nothing held you up for long. The next technique to learn is: ${practise.title}.`
      : `You had most trouble where the way on was: ${practise.title}.`;
  },
  practise: (title: string) => `Practise ${title}`,
};
