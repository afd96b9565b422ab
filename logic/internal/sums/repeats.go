package sums

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// maxRepeatCells is the most empty cells of an equation that [Repeats] fills in every way.
const maxRepeatCells = 5

// Repeats removes a candidate with which the equation could only be met by repeating a
// digit in two cells that see each other. The other deductions miss that when the two
// lie in different groups, as an innie and an outie do.
func Repeats(w *working) (stop bool) {
	if len(w.open) < 2 || len(w.open) > maxRepeatCells {
		return false
	}
	w.group()
	if !w.groupsSeeEachOther() || !w.measure() {
		return false
	}
	f := w.newFiller()
	for i, t := range w.open {
		for d := range (w.Candidates[t.cell] &^ f.used[i]).All() {
			options := f.options
			options[i] = sudoku.DigitsOf(d)
			if !f.fill(0, w.needed, options) {
				w.Remove(t.cell, options[i])
			}
		}
		if w.Conclude(func(step *proof.Step) { w.proveRepeats(step, &f) }) {
			return true
		}
	}
	return false
}

func (w *working) groupsSeeEachOther() bool {
	later := w.cells
	for i := range w.groups {
		later = later[len(w.groups[i].cells):]
		for _, c := range w.groups[i].cells {
			for _, other := range later {
				if w.Sees[c].Has(other) {
					return true
				}
			}
		}
	}
	return false
}

// filler searches for digits for the open terms of an equation.
type filler struct {
	terms   []term
	options [maxRepeatCells]sudoku.DigitSet
	sees    [maxRepeatCells][maxRepeatCells]bool
	// used is the digits that each term has had in some filling.
	used [maxRepeatCells]sudoku.DigitSet
}

func (w *working) newFiller() filler {
	f := filler{terms: w.open}
	for i, t := range w.open {
		f.options[i] = w.Candidates[t.cell]
		for j, other := range w.open {
			f.sees[i][j] = w.Sees[t.cell].Has(other.cell)
		}
	}
	return f
}

// fill reports whether the terms from i on can make what is needed, from the options.
func (f *filler) fill(i, needed int, options [maxRepeatCells]sudoku.DigitSet) bool {
	if i == len(f.terms) {
		return needed == 0
	}
	least, most := 0, 0
	for j := i + 1; j < len(f.terms); j++ {
		low, high := f.terms[j].weight*int(options[j].Min()), f.terms[j].weight*int(digitsum.Max(options[j]))
		least, most = least+min(low, high), most+max(low, high)
	}
	for d := range options[i].All() {
		left := needed - f.terms[i].weight*int(d)
		if left < least || left > most {
			continue
		}
		narrowed := options
		for j := i + 1; j < len(f.terms); j++ {
			if f.sees[i][j] {
				narrowed[j] = narrowed[j].Without(d)
			}
		}
		if f.fill(i+1, left, narrowed) {
			f.used[i] = f.used[i].With(d)
			return true
		}
	}
	return false
}

func (w *working) proveRepeats(step *proof.Step, f *filler) {
	step.Form = proof.FormRepeat
	w.prove(step, &w.groups[0], nil)
	for i, t := range f.terms {
		for j, other := range f.terms[:i] {
			if f.sees[i][j] {
				step.AddPart(proof.RoleRestricted, sudoku.CellsOf(t.cell, other.cell), f.options[i]&f.options[j])
			}
		}
	}
}
