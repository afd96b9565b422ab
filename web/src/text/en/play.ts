import type { HouseView, ScoreView, State } from "../../protocol.gen";
import { board } from "./board";
import { capital, format, plural } from "./format";

export const play = {
  loading: "Setting up the board…",
  messages: "Messages",
  welcomeBrief: "Choose how you like to play",
  presetChosen: (preset: string) => `${preset} it is. You can change it in Menu, under Settings.`,
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  pausedDetail: "The clock has stopped.",
  continue: "Continue",
  resumed: "The game goes on.",
  undone: "Undone.",
  redone: "Redone.",
  cellsChanged: (count: number) => `${plural(count, "cell")} changed`,
  chooseCell: "Choose a cell first.",
  highlighted: (digit: number) => `Showing every ${digit}. To write one, choose a cell first.`,
  armed(digit: number | null): string {
    if (digit === null) return "Choose a digit, then the cells for it.";
    return digit === 0 ? "Choose the cells to erase." : `Choose the cells for ${digit}.`;
  },
  guidance: {
    start: "Choose a cell, then a digit.",
    startStepping: "Click a cell to count up, right-click to count down.",
    stepping: "Move off the cell to keep this digit.",
    empty: "Now choose a digit.",
    filled: "Choose the next cell, or change this one.",
    given: "A digit on grey cannot change.",
    notes: "Digits now go in small, as notes.",
    several: (count: number) => `${count} cells are selected.`,
    possible: (digits: number[]) => `Possible here: ${digits.join(", ")}`,
  },
  progress: "Cells filled",
  toGo: (count: number) => `${plural(count, "cell")} to go`,
  remaining: (counts: number[]) =>
    counts.flatMap((count, i) => (count > 0 ? `Digit ${i + 1}: ${count} left.` : [])).join(" "),
  houseReading: (house: HouseView, digits: (number | undefined)[]) =>
    `${capital(board.house(house))}: ${digits.map((digit) => digit ?? "blank").join(", ")}.`,
  noSuchHouse: "This cell lies in no diagonal or window.",
  paint: "Paint",
  paintTarget: (digit: number) => (digit === 0 ? "the whole cell" : `note ${digit}`),
};

export const finish = {
  solved: "Solved!",
  verdict({ scored, forfeited, assisted, mistakes }: ScoreView): string {
    if (forfeited) return "Solve was used, so this game has no score.";
    if (!scored) return "Well done. This game has no score.";
    if (assisted) return "Well done, with a little help.";
    return mistakes === 0 ? "Without a mistake or a hint." : "Well done, and all your own work.";
  },
  spoken: ({ game: { clock, score }, settings }: State) =>
    "Solved!" +
    (settings.showClock ? ` Time ${format.duration(clock.elapsed)}.` : "") +
    (settings.showScore && score.scored ? ` Score ${format.number(score.points)}.` : ""),
  revealed: "The solution",
  revealedDetail: "This game has no score.",
  name: "Your name, for the record",
  yourName: "Your name",
  someone: "Player",
  another: "Play another",
};

export const banners = {
  connectionLost: "The connection to Ninefold is lost. Trying again; your moves wait here.",
  startAgain: "If the program has stopped, start it again.",
  cannotSave:
    "This browser is not letting Ninefold save. To keep a game, choose Save to a file in the menu.",
  updateReady: "A new version of Ninefold is ready.",
  update: "Update",
};
