import type { Review, Stall, Stretch } from "../../protocol.gen";
import { board } from "./board";
import { format } from "./format";

export const review = {
  open: "Review",
  detail: "How this game went",
  title: "Your game in review",
  needed: "What the puzzle needed",
  times: (count: number) => `×${count}`,
  time: "Where the time went",
  chart(stretches: Stretch[]): string {
    const slipped = stretches.some(({ slips }) => slips > 0);
    const helped = stretches.some(({ slips, hints }) => hints > 0 && slips === 0);
    return (
      "Each bar is the time to your next right digit." +
      (slipped ? " A cross marks a mistake." : "") +
      (helped ? " A question mark is a hint." : "")
    );
  },
  stall: ({ took, start }: Stall) =>
    `${format.duration(took)} of thought, from ${format.duration(start)}`,
  stallDetail: ({ title }: Stall) => `The way on: ${title}`,
  noSlips: "Every digit that you entered was right.",
  slip: (at: number, digit: number, place: { row: number; column: number }) =>
    `At ${format.duration(at)}, ${digit} in ${board.place(place)}`,
  next: "What to practise",
  advice: ({ practise, untroubled }: Review) =>
    untroubled
      ? `Nothing held you up for long. The next technique to learn is: ${practise.title}.`
      : `Most of your extra time, hints and mistakes came where the way on was: ${practise.title}.`,
  practise: (title: string) => `Practise ${title}`,
};
