// Why a mark in practice is at fault, in words.
import type { Candidate, Marking, Reason, ReasonKind } from "../protocol.gen";
import { paragraph, phrase, type Throughout, t } from "../text";
import { candidateName, cellName, digitName, houseName } from "../text/board";
import type { Phrase } from "../text/phrase";

/** With more cells than this, a pattern is pointed to and not listed. */
const mostListed = 4;

/** A reason with its digits, cells and houses named, and no list missing. */
function factsOf(reason: Reason, size: number) {
  const { digits = [], cells = [], houses = [], ends = [], named = [] } = reason;
  const namesOf = (candidates: Candidate[]) => ({
    cells: candidates.map(({ cell }) => cellName(size, cell)),
    notes: candidates.map((candidate) => candidateName(size, candidate)),
    digits: candidates.map(({ digit }) => digitName(digit)),
  });
  return {
    digit: digitName(reason.digit),
    digits: digits.map((digit) => digitName(digit)),
    cell: cellName(size, reason.cell),
    cells: cells.map((cell) => cellName(size, cell)),
    houses: houses.map(houseName),
    ends: namesOf(ends),
    named: namesOf(named),
    /** Every end has the marked digit, and so rules it out by being seen. */
    endsAlike: ends.every((end) => end.digit === reason.digit),
  };
}

type Wording = (facts: ReturnType<typeof factsOf>, ...forms: Throughout[]) => string;

const missedEnd: Wording = ({ digit, cell, ends, named, endsAlike }, ...forms) => {
  if (!endsAlike) {
    return paragraph(
      t("practice.why.chainProves", { ends: ends.notes }, ...forms),
      t("practice.why.notRuledOut", { notes: named.notes }, ...forms),
    );
  }
  const rule =
    ends.cells.length === 1
      ? t("practice.why.oneEnd", { digit, end: ends.cells }, ...forms)
      : t("practice.why.severalEnds", { digit, ends: ends.cells }, ...forms);
  return paragraph(rule, t("practice.why.doesNotSee", { cell, cells: named.cells }, ...forms));
};

function oneInEach(houses: Phrase[], cells: Phrase[]): Phrase[] {
  return houses.map((house, i) =>
    phrase("practice.why.cellInHouse", { cell: cells[i] ?? "", house }),
  );
}

const reasons: Record<ReasonKind, Wording> = {
  removed: ({ digit }) => t("practice.why.removed", { digit }),
  placed: ({ digit }) => t("practice.why.placed", { digit }),
  "on-the-way": () => t("practice.why.onTheWay"),
  "in-pattern": ({ digit }) => t("practice.why.inPattern", { digit }),
  fits: ({ digit, named }, ...forms) =>
    t("practice.why.fits", { digit, notes: named.notes }, ...forms),
  "true-colour": ({ digit, named }, ...forms) =>
    t("practice.why.trueColour", { digit, cell: named.cells.slice(0, 1) }, ...forms),
  "misses-end": missedEnd,
  "misses-fin": ({ digit, cell, named }, ...forms) =>
    t("practice.why.missesFin", { digit, cell, cells: named.cells }, ...forms),
  "misses-colour": ({ digit, cell, named }, ...forms) =>
    t("practice.why.missesColour", { digit, cell, cells: named.cells }, ...forms),
  "outside-houses": ({ digit, cell, houses }, ...forms) =>
    t("practice.why.outsideHouses", { digit, cell, houses }, ...forms),
  "outside-cells": ({ cell, cells }, ...forms) =>
    cells.length > mostListed
      ? t("practice.why.outsidePattern", { cell }, ...forms)
      : t("practice.why.outsideCells", { cell, cells }, ...forms),
  "other-digit": ({ digit, digits }) => t("practice.why.otherDigit", { digit, digits }),
  supposed: ({ named }, ...forms) => t("practice.why.supposed", { notes: named.notes }, ...forms),
  "off-chain": ({ digit, named }, ...forms) =>
    t("practice.why.offChain", { digit, notes: named.notes }, ...forms),
  "only-removes": ({ cell, digits }, ...forms) =>
    digits.length > 0
      ? t("practice.why.onlyRemovesAndLeaves", { cell, digits }, ...forms)
      : t("practice.why.onlyRemoves"),
  "only-places": () => t("practice.why.onlyPlaces"),
  "other-empty": ({ houses, cells }, ...forms) =>
    t("practice.why.otherEmpty", { cellsInHouses: oneInEach(houses, cells) }, ...forms),
  "other-places": ({ digit, houses, named }, ...forms) =>
    t(
      "practice.why.otherPlaces",
      { digit, cellsInHouses: oneInEach(houses, named.cells) },
      ...forms,
    ),
  "other-notes": ({ digit, named }) =>
    t("practice.why.otherNotes", { digit, digits: named.digits }),
  left: ({ cell, digits }, ...forms) => t("practice.why.left", { cell, digits }, ...forms),
  untouched: ({ cell }, ...forms) => t("practice.why.untouched", { cell }, ...forms),
  elsewhere: () => t("practice.why.elsewhere"),
};

/** What is the matter with a mark, and why. */
export function wordFault(
  { mark }: Marking,
  reason: Reason,
  size: number,
  ...forms: Throughout[]
): [string, string] {
  const facts = factsOf(reason, size);
  const { digit, cell } = facts;
  const fault = mark === "false" ? "wrong" : "other";
  const deed = reason.place ? "Placing" : "Removing";
  const verdict = t(`practice.fault.${fault}${deed}`, { digit, cell }, ...forms);
  return [verdict, reasons[reason.kind](facts, ...forms)];
}
