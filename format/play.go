package format

import "github.com/ninefold/ninefold/sudoku"

const allDigits sudoku.DigitSet = 1<<9 - 1

// play is how far a player has got with a puzzle.
type play struct {
	entries    [maxCells]sudoku.Digit
	candidates [maxCells]sudoku.DigitSet
	// complete says that a digit missing from a cell's candidates is ruled out.
	complete bool
	// implied says that the file lists only the candidates that were removed, so
	// those that a peer's digit rules out have still to go.
	implied bool
	// The layout and digits of a record that was refused for a clash.
	clashing *sudoku.Layout
	refused  [maxCells]sudoku.Digit
}

// remove rules out a candidate, in a file that lists no others.
func (p *play) remove(c sudoku.Cell, d sudoku.Digit) {
	if !p.complete {
		p.complete, p.implied = true, true
		for c := range p.candidates {
			p.candidates[c] = allDigits
		}
	}
	p.candidates[c] = p.candidates[c].Without(d)
}

// settled drops what cannot stand beside the givens, and returns nil if
// nothing is left.
func (p *play) settled(givens sudoku.Grid) *play {
	if p == nil {
		return nil
	}
	layout := givens.Layout()
	for c := range sudoku.Cell(maxCells) {
		open := layout.Contains(c) && givens.Get(c) == sudoku.Blank
		if !open || !layout.Digits().Has(p.entries[c]) {
			p.entries[c] = sudoku.Blank
		}
		if !open || p.entries[c] != sudoku.Blank {
			p.candidates[c] = 0
		}
		p.candidates[c] &= layout.Digits()
	}
	if p.implied {
		for c := range sudoku.Cell(maxCells) {
			for peer := range layout.Peers(c).All() {
				p.candidates[c] &^= sudoku.DigitsOf(givens.Get(peer), p.entries[peer])
			}
		}
		p.implied = false
	}
	if *p == (play{complete: p.complete}) {
		return nil
	}
	return p
}

// shown returns the given or entry in c.
func (r Record) shown(c sudoku.Cell) sudoku.Digit { return max(r.Givens.Get(c), r.Entry(c)) }

// unseen returns the digits that no peer of c shows.
func (r Record) unseen(c sudoku.Cell) sudoku.DigitSet {
	digits := r.Givens.Layout().Digits()
	for peer := range r.Givens.Layout().Peers(c).All() {
		digits = digits.Without(r.shown(peer))
	}
	return digits
}

func (r Record) hasEntries() bool {
	return r.play != nil && r.play.entries != [maxCells]sudoku.Digit{}
}

func (r Record) hasCandidates() bool {
	return r.play != nil && r.play.candidates != [maxCells]sudoku.DigitSet{}
}
