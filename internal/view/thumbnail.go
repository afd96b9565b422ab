package view

import (
	"slices"

	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Brief is a custom layout as a list shows it: its name, and as much of its rules as
// a picture the size of a thumbnail can hold. Each mark is a list of cells.
type Brief struct {
	Title string `json:"title"`
	// Areas are outlined: cages, or else a jigsaw's regions.
	Areas [][]int `json:"areas,omitempty"`
	Lines [][]int `json:"lines,omitempty"`
	// Dots stand in the middle of their cells.
	Dots [][]int `json:"dots,omitempty"`
}

// BriefOf returns nil for a named variant, which the page knows.
func BriefOf(l *sudoku.Layout, catalogue *words.Catalogue) *Brief {
	if l.Variant() != sudoku.VariantCustom {
		return nil
	}
	brief := &Brief{Title: catalogue.Sentence(l, rulebook.Title(l))}
	for _, c := range l.Constraints() {
		brief.add(c)
	}
	if l.IsJigsaw() && brief.Areas == nil {
		brief.Areas = Each(l.Houses()[:l.Size()], func(h sudoku.House) []int { return Numbers(h.Cells().All()) })
	}
	return brief
}

func (b *Brief) add(c sudoku.Constraint) {
	cells := Numbers(slices.Values(slices.Concat(c.Circle, c.Cells)))
	switch c.Rule {
	case sudoku.RuleCage, sudoku.RuleSum:
		b.Areas = append(b.Areas, cells)
	case sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleGreater, sudoku.RuleQuad:
		b.Dots = append(b.Dots, cells)
	case sudoku.RuleOdd, sudoku.RuleEven, sudoku.RuleOnly:
		b.Dots = slices.AppendSeq(b.Dots, slices.Chunk(cells, 1))
	case sudoku.RuleLittleKiller, sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
		b.Dots = append(b.Dots, cells[:1]) // the cell beside the clue
	default:
		if c.Rule.HasCells() {
			b.Lines = append(b.Lines, cells)
		}
	}
}
