import type { Scan, ScanFailure } from "../../protocol.gen";
import { plural } from "./format";

const failures: Record<ScanFailure, (scan: Scan) => string> = {
  "no-grid": () =>
    "No Sudoku grid was found in that picture. Try again from closer, with all four corners in view.",
  "other-grid": () =>
    "That looks like another kind of grid, and only a classic 9×9 Sudoku can be scanned. " +
    "If it is one, try another picture.",
  damaged: () => "That picture is damaged or incomplete. Take it or save it again.",
  format: () => "That file is not a JPEG, PNG or WebP picture. A screenshot of it will do.",
  "too-large": ({ megapixels }) =>
    `That picture is too large: the limit is ${megapixels} megapixels.`,
  internal: () => "Something went wrong in reading that picture. Try another.",
};

export const scan = {
  title: "Scan a photo",
  detail: "Get help with a printed puzzle",
  advice: "Lay the puzzle flat in good light, and get the whole grid in the picture.",
  takePhoto: "Take a photo",
  choosePicture: "Choose a picture",
  otherWays: "Or drop or paste a picture here. A screenshot will do.",
  privacy: "The picture stays on your own devices, and your present game is kept.",
  resume: "Back to the last picture",
  working: "Reading the picture",
  failure: (failure: ScanFailure, scan: Scan) => failures[failure](scan),
  noAnswer:
    "The scanner did not answer. Check the connection and try again, or try a smaller picture.",

  chooseGrid: "Which puzzle?",
  grid: (number: number) => `Puzzle ${number}`,

  check: "Compare",
  status: (givens: number, doubts: number) =>
    doubts > 0 ? `${plural(doubts, "cell")} to check` : `${plural(givens, "digit")} read`,
  retake: "Retake",
  board: "Puzzle as it was read",
  picture: "Your picture of the puzzle, straightened",
  /** Each of these is a headline and a sentence. */
  question: (digit: number) =>
    digit === 0
      ? ["Is this cell empty in the picture?", "If not, press its digit."]
      : [
          `Is this ${digit === 8 ? "an" : "a"} ${digit} in the picture?`,
          "If not, press the right digit, or Erase.",
        ],
  yes: "Yes",
  left: (count: number) => [
    `${plural(count, "cell")} still to check.`,
    "Look for the question mark.",
  ],
  next: "Next",
  judging: "Checking the puzzle…",
  ready: "If the board matches the picture, press Play.",
  handwriting: "Digits that you wrote are left out: add them after Play.",
  misread: "Find a cell that differs from the picture, and correct it.",
  missing: (leftOut: number) =>
    leftOut > 0
      ? "Is a printed digit missing where the board shows a pencil? Put it in."
      : "A printed digit is missing. Choose its cell, and put it in.",
};
