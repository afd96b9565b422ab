package draft

import (
	"errors"

	"github.com/ninefold/ninefold/sudoku"
)

// AllDigits is the set of 1 to 9.
const AllDigits sudoku.DigitSet = 1<<9 - 1

// Play is how far a player has got with a puzzle.
type Play struct {
	Entries    [MaxCells]sudoku.Digit
	Candidates [MaxCells]sudoku.DigitSet
	// Complete says that a digit missing from a cell's candidates is ruled out.
	Complete bool
	// Implied says that the file lists only the candidates that were removed, so
	// those that a peer's digit rules out have still to go.
	Implied bool
	// Clashing is set for a record that was refused because its givens clash.
	// They are then the Entries.
	Clashing *sudoku.Layout
}

// Remove rules out a candidate, in a file that lists no others.
func (p *Play) Remove(c sudoku.Cell, d sudoku.Digit) {
	if !p.Complete {
		p.Complete, p.Implied = true, true
		for c := range p.Candidates {
			p.Candidates[c] = AllDigits
		}
	}
	p.Candidates[c] = p.Candidates[c].Without(d)
}

// Beside drops what cannot stand beside the givens, and returns nil if nothing is left.
func (p *Play) Beside(givens sudoku.Grid) *Play {
	if p == nil {
		return nil
	}
	layout := givens.Layout()
	for c := range sudoku.Cell(MaxCells) {
		open := layout.Contains(c) && givens.Get(c) == sudoku.Blank
		if !open || !layout.Digits().Has(p.Entries[c]) {
			p.Entries[c] = sudoku.Blank
		}
		if !open || p.Entries[c] != sudoku.Blank {
			p.Candidates[c] = 0
		}
		p.Candidates[c] &= layout.Digits()
	}
	for c := sudoku.Cell(0); p.Implied && c < MaxCells; c++ {
		for peer := range layout.Peers(c).All() {
			p.Candidates[c] &^= sudoku.DigitsOf(givens.Get(peer), p.Entries[peer])
		}
	}
	p.Implied = false
	if *p == (Play{Complete: p.Complete}) {
		return nil
	}
	return p
}

// ErrSukaku refuses pencil marks that must be part of the puzzle, since no
// classic puzzle has so few givens.
var ErrSukaku = errors.New("pencil marks with fewer than 17 givens are a Sukaku, which is not supported")

const fewestGivens = 17

// Mark is one cell of a pencil-mark grid.
type Mark struct {
	Digits  sudoku.DigitSet
	IsEntry bool
}

// OfMarks makes a draft from the 81 cells of a pencil-mark grid.
func OfMarks(marks []Mark) *Draft {
	d := &Draft{Size: 9, Pencilled: true, Play: &Play{Complete: true}}
	for c, m := range marks {
		switch {
		case m.IsEntry:
			d.Play.Entries[c] = m.Digits.Min()
		case m.Digits.Len() == 1:
			d.Givens[c] = m.Digits.Min()
		default:
			d.Play.Candidates[c] = m.Digits
		}
	}
	return d
}

// markLastCandidates takes from the givens each lone digit that a peer with
// several candidates still lists: a digit that had been placed would be gone there.
func (d *Draft) markLastCandidates(layout *sudoku.Layout) {
	for c := range sudoku.Cell(MaxCells) {
		for peer := range layout.Peers(c).All() {
			if listed := d.Play.Candidates[peer]; listed.Len() > 1 && listed.Has(d.Givens[c]) {
				d.Play.Candidates[c], d.Givens[c] = sudoku.DigitsOf(d.Givens[c]), sudoku.Blank
			}
		}
	}
}
