package sheet

import (
	"fmt"

	"github.com/ninefold/ninefold/sudoku"
)

// variantWords has what a booklet says of each variant.
var variantWords = map[sudoku.Variant]struct {
	name string
	// captionRule follows "1–9" under a grid whose lines alone do not make its rule plain.
	captionRule string
	// coverRule follows the cover's sentence on rows, columns and regions, if there are more houses.
	coverRule string
}{
	sudoku.VariantClassic: {"Classic", "", ""},
	sudoku.VariantX:       {"Sudoku X", "on each diagonal too", "In Sudoku X, so must both shaded diagonals."},
	sudoku.VariantWindoku: {"Windoku", "in each window too", "In Windoku, so must the four shaded windows."},
	sudoku.VariantJigsaw:  {"Jigsaw", "in each region", ""},
}

// describe returns the name of a layout, and the rule for its caption, if it needs one.
func describe(l *sudoku.Layout) (name, rule string) {
	words := variantWords[l.Variant()]
	if words.captionRule == "" {
		return words.name, ""
	}
	return words.name, fmt.Sprintf("1–%d %s", l.Size(), words.captionRule)
}
