package view

import (
	"slices"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Clash is a digit that stands twice in a house, or that breaks a constraint.
type Clash struct {
	Digit int `json:"digit"`
	Cell  int `json:"cell"`
	// Peer is another of cells, or cell again if that breaks a constraint alone.
	Peer int `json:"peer"`
	// Cells lists all that break the rule together, in reading order.
	Cells []int `json:"cells"`
	// A clash has either a house or a breach.
	House  *House  `json:"house,omitempty"`
	Breach *Breach `json:"breach,omitempty"`
	// Text says what is wrong.
	Text string `json:"text,omitempty"`
}

// Breach is the constraint that a clash breaks.
type Breach struct {
	Rule sudoku.Rule `json:"rule"`
	// Constraint is its index among the layout's.
	Constraint int `json:"constraint"`
	// Value is its sum, difference or count, or 0.
	Value int `json:"value"`
	// Cells lists all its cells, an arrow's circle first. A rule of the whole grid has none.
	Cells []int `json:"cells"`
	// Digits has those in the cells of the clash, in their order.
	Digits []int `json:"digits"`
}

// ClashOf returns a clash with its house or its constraint, and no text yet.
func ClashOf(clash game.Clash) Clash {
	shown := Clash{Digit: int(clash.Digit), Cell: int(clash.Cell), Peer: int(clash.Peer), Cells: Numbers(clash.Cells.All())}
	if b := clash.Breach; b != nil {
		cells := Numbers(slices.Values(slices.Concat(b.Circle, b.Cells)))
		shown.Breach = &Breach{b.Rule, b.Index, b.Value, cells, Numbers(slices.Values(b.Placed))}
	} else {
		shown.House = new(HouseOf(clash.House))
	}
	return shown
}

// Word gives each of a board's clashes its text.
func Word(clashes []Clash, l *sudoku.Layout, c *words.Catalogue) []Clash {
	for i, clash := range clashes {
		clashes[i].Text = c.Sentence(l, clash.Message())
	}
	return clashes
}
