package draft

import (
	"fmt"
	"slices"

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
	// Clashing is set for a record that was refused because its givens clash or break a rule.
	// They are then the Entries.
	Clashing *sudoku.Layout
}

// Remove rules out a candidate, in a file that lists no others.
func (p *Play) Remove(c sudoku.Cell, d sudoku.Digit) {
	if !p.Complete {
		p.Complete, p.Implied = true, true
		for c := range ClassicCells {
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
	clear(p.Entries[layout.NumCells():])
	clear(p.Candidates[layout.NumCells():])
	for c := range sudoku.Cell(layout.NumCells()) {
		open := givens.Get(c) == sudoku.Blank
		if !open || !layout.Digits().Has(p.Entries[c]) {
			p.Entries[c] = sudoku.Blank
		}
		if !open || p.Entries[c] != sudoku.Blank {
			p.Candidates[c] = 0
		}
		p.Candidates[c] &= layout.Digits()
	}
	for c := sudoku.Cell(0); p.Implied && layout.Contains(c); c++ {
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

// FewestGivens is the least that a classic puzzle has. Pencil marks with fewer must be part of the puzzle.
const FewestGivens = 17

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
	for c := range sudoku.Cell(ClassicCells) {
		for peer := range layout.Peers(c).All() {
			if listed := d.Play.Candidates[peer]; listed.Len() > 1 && listed.Has(d.Givens[c]) {
				d.Play.Candidates[c] = sudoku.DigitsOf(d.Givens[c])
				d.Givens[c] = sudoku.Blank
			}
		}
	}
}

// settleMarks tells a pencil-mark grid's givens from its last candidates, or turns its marks
// into rules if it is a Sukaku. With the option Marks, any file's pencil marks become rules.
func (c *Collector) settleMarks(line int, d *Draft, layout *sudoku.Layout) (*sudoku.Layout, error) {
	if d.Pencilled && !c.Marks {
		game, play := *d, *d.Play
		game.Play = &play
		game.markLastCandidates(layout)
		if game.NumGivens() >= FewestGivens {
			c.Notice(line, "a pencil-mark grid does not tell givens from entries: lone digits were read as givens, and --marks would make rules of the rest")
			*d = game
			return layout, nil
		}
		c.Notice(line, "pencil marks with fewer than 17 givens were read as a Sukaku: each cell may hold only its marks")
	}
	return d.Play.asRules(layout, d.Cells())
}

// asRules returns the layout with a rule "only" for each set of pencil marks, which are then no progress.
func (p *Play) asRules(layout *sudoku.Layout, givens []sudoku.Digit) (*sudoku.Layout, error) {
	var rules []sudoku.Constraint
	ruleOf := map[sudoku.DigitSet]int{}
	for c := range sudoku.Cell(len(givens)) {
		marks := p.Candidates[c] & layout.Digits()
		switch {
		case givens[c] != sudoku.Blank || p.Entries[c] != sudoku.Blank || marks == layout.Digits():
			continue
		case marks == 0 && p.Complete:
			return nil, fmt.Errorf("%s has no pencil mark, so it can hold no digit", layout.CellName(c))
		case marks == 0:
			continue
		}
		if _, known := ruleOf[marks]; !known {
			ruleOf[marks] = len(rules)
			rules = append(rules, sudoku.Constraint{Rule: sudoku.RuleOnly, Digits: slices.Collect(marks.All())})
		}
		rule := &rules[ruleOf[marks]]
		rule.Cells = append(rule.Cells, c)
	}
	*p = Play{Entries: p.Entries}
	return withConstraints(layout, rules)
}
