package sums

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestLongLinesHaveAboutOneClueForEachPart(t *testing.T) {
	const lines, length = 50, 1000
	zipper := &sudoku.Constraint{Rule: sudoku.RuleZipper, Cells: slices.Repeat([]sudoku.Cell{0, 1, 2, 3}, length/4)}
	var clues []clue
	for range lines {
		clues = appendEqualSums(clues, zipper, zipperPartsOf(zipper.Cells))
	}
	const links = lines * (length/2 - 1) // with fewer, some part would be tied to no other
	if len(clues) < links || len(clues) > links+manyClues {
		t.Errorf("got %d clues, for %d links", len(clues), links)
	}
}
