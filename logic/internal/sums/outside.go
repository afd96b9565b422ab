package sums

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// A sandwich or an X-sum adds up a run of its row or column, and the digits of one or
// two cells decide which run. Each choice of those is a reading of the clue.

// Outside is a rule whose clues have readings.
type Outside struct {
	cluesOf func(*wide.Geometry) []*sudoku.Constraint
	// appendReadings appends those that the deciding cells' digits or candidates allow.
	appendReadings func([]reading, *wide.Search, *sudoku.Constraint) []reading
	// deciders returns the digits that decide the reading when they stand at a position.
	deciders func(size, position int) sudoku.DigitSet
}

// Sandwiches and XSums are the two such rules.
var (
	Sandwiches = Outside{wide.ConstraintsOf(sudoku.RuleSandwich), appendSandwichReadings, crustsOf}
	XSums      = Outside{wide.ConstraintsOf(sudoku.RuleXSum), appendXSumReadings, lengthsOf}
)

// reading says that the positions from start up to end add up to the total, if the marks are right.
type reading struct {
	// marks are a sandwich's two crusts, or an X-sum's first cell twice.
	marks      [2]mark
	start, end int
	total      int
}

// mark is a digit at a position of a clue's cells.
type mark struct {
	position int
	digit    sudoku.Digit
}

func (r *reading) digits() sudoku.DigitSet {
	return sudoku.DigitsOf(r.marks[0].digit, r.marks[1].digit)
}

func crustsOf(size, _ int) sudoku.DigitSet { return digitsum.Only(1) | digitsum.Only(size) }

func appendSandwichReadings(list []reading, s *wide.Search, c *sudoku.Constraint) []reading {
	high := sudoku.Digit(s.Size)
	for i, first := range c.Cells {
		if !s.Options(first).Has(1) {
			continue
		}
		for j, second := range c.Cells {
			if i != j && s.Options(second).Has(high) {
				list = append(list, reading{[2]mark{{i, 1}, {j, high}}, min(i, j) + 1, max(i, j), c.Value})
			}
		}
	}
	return list
}

func lengthsOf(size, position int) sudoku.DigitSet {
	if position > 0 {
		return 0
	}
	return digitsum.UpTo(size)
}

func appendXSumReadings(list []reading, s *wide.Search, c *sudoku.Constraint) []reading {
	for x := range s.Options(c.Cells[0]).All() {
		list = append(list, reading{[2]mark{{0, x}, {0, x}}, 1, int(x), c.Value - int(x)})
	}
	return list
}

// eachClue lists the readings of each clue that may give a step, and calls try.
func (o Outside) eachClue(w *working, try func(*sudoku.Constraint) (stop bool)) {
	clues := o.cluesOf(w.Geometry)
	for i := range w.Unsettled(len(clues), func(i int) []sudoku.Cell { return clues[i].Cells }) {
		w.readings = o.appendReadings(w.readings[:0], w.Search, clues[i])
		if try(clues[i]) {
			return
		}
	}
}

// Decided is the source of the clues whose deciding cells are filled, which makes them cages.
func (o Outside) Decided(w *working) {
	o.eachClue(w, func(c *sudoku.Constraint) bool {
		if len(w.readings) != 1 {
			return false
		}
		r := &w.readings[0]
		if w.Empty.Has(c.Cells[r.marks[0].position]) || w.Empty.Has(c.Cells[r.marks[1].position]) {
			return false
		}
		w.decided = clue{equation{w.decided.terms[:0], r.total}, c, c.Cells[r.start:r.end]}
		w.decided.add(1, w.decided.cells...)
		return w.tryClue(&w.decided)
	})
}

// ByLength returns the finder that removes a deciding digit if each run that it allows
// is too short or too long for the total, whatever its cells hold.
func (o Outside) ByLength() wide.Finder {
	return Find(func(w *working) {
		o.eachClue(w, func(c *sudoku.Constraint) bool {
			var used [wide.MaxSize]sudoku.DigitSet
			for i := range w.readings {
				if r := &w.readings[i]; w.hasRightLength(r) {
					r.useMarks(&used)
				}
			}
			for position, cell := range c.Cells {
				w.Remove(cell, o.deciders(w.Size, position)&^used[position])
			}
			return w.Conclude(func(step *proof.Step) { w.proveLine(step, c) })
		})
	})
}

func (r *reading) useMarks(used *[wide.MaxSize]sudoku.DigitSet) {
	for _, m := range r.marks {
		used[m.position] = used[m.position].With(m.digit)
	}
}

func (w *working) hasRightLength(r *reading) bool {
	least, most := digitsum.Range(w.Digits&^r.digits(), r.end-r.start)
	return least <= r.total && r.total <= most
}

// ByCandidates returns the finder that removes a deciding digit from a cell if no
// reading with it there suits the candidates.
func (o Outside) ByCandidates() wide.Finder {
	return Find(func(w *working) {
		o.eachClue(w, func(c *sudoku.Constraint) bool {
			var used [wide.MaxSize]sudoku.DigitSet
			for i := range w.readings {
				r := &w.readings[i]
				isNews := !used[r.marks[0].position].Has(r.marks[0].digit) || !used[r.marks[1].position].Has(r.marks[1].digit)
				if isNews && w.suits(c, r, nil) {
					r.useMarks(&used)
				}
			}
			for position, cell := range c.Cells {
				lost := o.deciders(w.Size, position) &^ used[position] & w.Candidates[cell]
				w.Remove(cell, lost)
				if w.Conclude(func(step *proof.Step) { w.proveUnsuited(step, c, position, lost) }) {
					return true
				}
			}
			return false
		})
	})
}

func (w *working) proveUnsuited(step *proof.Step, c *sudoku.Constraint, position int, lost sudoku.DigitSet) {
	for i := range w.readings {
		r := &w.readings[i]
		isLost := func(m mark) bool { return m.position == position && lost.Has(m.digit) }
		if slices.ContainsFunc(r.marks[:], isLost) && w.hasRightLength(r) {
			addReading(step, proof.RoleExcluded, c, r, nil)
		}
	}
	w.proveLine(step, c)
	step.Form = proof.FormCombination
}

// ByCases returns the finder that removes the candidates which no reading uses, if no
// more than limit readings suit the candidates.
func (o Outside) ByCases(limit int) wide.Finder {
	return Find(func(w *working) {
		o.eachClue(w, func(c *sudoku.Constraint) bool {
			var used [wide.MaxSize]sudoku.DigitSet
			suited := 0
			for i := range w.readings {
				if w.suits(c, &w.readings[i], &used) {
					suited++
				}
				if suited > limit {
					return false
				}
			}
			if suited == 0 {
				return false
			}
			for position, cell := range c.Cells {
				w.Remove(cell, ^o.deciders(w.Size, position)&^used[position])
			}
			return w.Conclude(func(step *proof.Step) { w.proveCases(step, c) })
		})
	})
}

func (w *working) proveCases(step *proof.Step, c *sudoku.Constraint) {
	var used [wide.MaxSize]sudoku.DigitSet
	for i := range w.readings {
		switch r := &w.readings[i]; {
		case w.suits(c, r, &used):
			addReading(step, proof.RoleSet, c, r, slices.Clone(w.combinations))
		case w.hasRightLength(r):
			addReading(step, proof.RoleExcluded, c, r, nil)
		}
	}
	w.proveLine(step, c)
	step.Form = proof.FormArrangement
}

// suits reports whether a reading's run can hold some combination, and the rest of the
// line the other digits. If used is not nil, it adds there what each position can then
// hold, and leaves the combinations in the working.
func (w *working) suits(c *sudoku.Constraint, r *reading, used *[wide.MaxSize]sudoku.DigitSet) bool {
	if !w.hasRightLength(r) {
		return false
	}
	var room, usedRoom [wide.MaxSize]sudoku.DigitSet
	cells, cellsUsed := room[:w.Size], usedRoom[:w.Size]
	// Turn the line so that the run comes first, and the rest follows it.
	positionOf := func(i int) int { return (r.start + i) % w.Size }
	for i := range cells {
		cells[i] = w.Options(c.Cells[positionOf(i)]) &^ r.digits()
	}
	for _, m := range r.marks {
		cells[(m.position-r.start+w.Size)%w.Size] = sudoku.DigitsOf(m.digit)
	}
	length := r.end - r.start
	run, rest := cells[:length], cells[length:]

	var isListed bool
	w.combinations, isListed = digitsum.AppendCombinations(w.combinations[:0], digitsum.Union(run), length, digitsum.Total(r.total))
	if !isListed {
		w.combinations = w.combinations[:0]
		copy(cellsUsed, cells)
	}
	fitting := w.combinations[:0]
	for _, combination := range w.combinations {
		if !digitsum.Fits(run, combination) || !digitsum.Fits(rest, w.Digits&^combination) {
			continue
		}
		if used == nil {
			return true
		}
		fitting = append(fitting, combination)
		digitsum.Arrange(run, combination, cellsUsed[:length])
		digitsum.Arrange(rest, w.Digits&^combination, cellsUsed[length:])
	}
	w.combinations = fitting
	if used != nil {
		for i, digits := range cellsUsed {
			used[positionOf(i)] |= digits
		}
	}
	return !isListed || len(fitting) > 0
}

// addReading adds a reading's run as a sum, and its deciding cells as a pivot.
func addReading(step *proof.Step, role proof.Role, c *sudoku.Constraint, r *reading, combinations []sudoku.DigitSet) {
	run := slices.Clone(c.Cells[r.start:r.end])
	step.Sums = append(step.Sums, proof.Sum{Role: role, Cells: run, Totals: []int{r.total}, Combinations: combinations})
	marked := slices.Compact([]sudoku.Cell{c.Cells[r.marks[0].position], c.Cells[r.marks[1].position]})
	step.AddInOrder(proof.RolePivot, r.digits(), marked...)
}

func (w *working) proveLine(step *proof.Step, c *sudoku.Constraint) {
	step.Constraints = []sudoku.Constraint{*c}
	step.AddPart(proof.RoleCore, sudoku.CellsOf(c.Cells...).Intersect(w.Empty), w.Digits)
}
