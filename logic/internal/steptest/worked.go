package steptest

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Position returns an empty grid under some rules, changed as setup says. There
// "r1c1=5" is a placed digit, "r1c1:45" is a cell's candidates, and "5@r1c1r1c2" is
// the places of a digit in the first row. Rows and columns go up to 9.
func Position(t *testing.T, size int, rules, setup string) *logic.Position {
	t.Helper()
	p := logic.NewPosition(testkit.Grid(t, strings.Repeat(".", size*size)+" "+rules))
	for item := range strings.FieldsSeq(setup) {
		if digit, places, ok := strings.Cut(item, "@"); ok {
			for c := range sudoku.Cell(size) {
				if !strings.Contains(places, p.Layout().CellName(c)) {
					p.Eliminate(c, digitsOf(digit))
				}
			}
			continue
		}
		c, digits := p.Layout().At(int(item[1]-'1'), int(item[3]-'1')), digitsOf(item[5:])
		if item[4] == ':' {
			p.Eliminate(c, ^digits)
		} else if err := p.Place(c, digits.Min()); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func digitsOf(text string) (digits sudoku.DigitSet) {
	for _, symbol := range text {
		digits = digits.With(sudoku.Digit(strings.IndexRune(gridsize.Symbols, symbol)))
	}
	return digits
}

// Conclusions returns those of a technique's steps in a position, each with its rating.
// In them "r1c1=5" is a placement, and "r1c1-12" a cell that loses those digits.
func Conclusions(t *testing.T, p *logic.Position, technique logic.Technique) map[string]logic.Rating {
	t.Helper()
	steps, err := p.Steps(t.Context(), logic.Options{Techniques: []logic.Technique{technique}})
	if err != nil {
		t.Fatal(err)
	}
	ratings := map[string]logic.Rating{}
	for _, step := range steps {
		ratings[conclusionOf(p.Layout(), step)] = step.Rating
	}
	return ratings
}

func conclusionOf(layout *sudoku.Layout, step logic.Step) (text string) {
	for _, c := range step.Placements {
		text += layout.CellName(c.Cell) + "=" + string(gridsize.Symbols[c.Digit])
	}
	for i, c := range step.Eliminations {
		if i == 0 || c.Cell != step.Eliminations[i-1].Cell {
			text += " " + layout.CellName(c.Cell) + "-"
		}
		text += string(gridsize.Symbols[c.Digit])
	}
	return strings.TrimSpace(text)
}
