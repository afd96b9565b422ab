// Package settle chooses among the readings of a grid by the rules: a printed
// puzzle has no clash, and one solution.
package settle

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Odds is the probability that a cell is blank, and that it holds each digit as a given.
type Odds [10]float64

// A reading's cost is the logarithm of how many times less likely it is than the likeliest.
const (
	// affordable is the most that the rules may overturn. Beyond it, the puzzle
	// may as well be misprinted, or have other rules.
	affordable = 3.0
	// margin is by how much a reading must beat every other that obeys the rules: 100 to 1.
	margin = 4.6
	// mostReadings bounds the search. A picture that allows more is too poor to trust.
	mostReadings = 3000
)

// Choose returns the likeliest reading that obeys the rules, and the cells in which
// another such reading, nearly as likely, differs. If there is none, it returns each
// cell's likeliest digit, and all the cells that could be something else.
func Choose(ctx context.Context, odds *[81]Odds) (digits [81]sudoku.Digit, unsure sudoku.CellSet) {
	var changes []change
	for c := range sudoku.Cell(len(odds)) {
		best := slices.Max(odds[c][:])
		digits[c] = sudoku.Digit(slices.Index(odds[c][:], best))
		for d, p := range odds[c] {
			cost := math.Log(best / p)
			if sudoku.Digit(d) == digits[c] || cost > affordable+margin {
				continue
			}
			changes = append(changes, change{c, sudoku.Digit(d), cost})
			if cost < margin {
				unsure = unsure.With(c)
			}
		}
	}
	s := search{ctx: ctx}
	s.explore(reading{digits: digits}, changes)
	if len(s.valid) == 0 || s.readings > mostReadings {
		return digits, unsure
	}
	best := slices.MinFunc(s.valid, func(a, b reading) int { return cmp.Compare(a.cost, b.cost) })
	if best.cost > affordable {
		return digits, unsure
	}
	return best.digits, s.disputed(best)
}

type change struct {
	cell  sudoku.Cell
	digit sudoku.Digit
	cost  float64
}

type reading struct {
	digits [81]sudoku.Digit
	cost   float64
}

type search struct {
	ctx      context.Context
	readings int
	valid    []reading
}

// explore tries a reading, and those that follow from it by some of the changes, which
// are in the order of their cells.
func (s *search) explore(r reading, changes []change) {
	s.readings++
	if puzzle, err := sudoku.FromDigits(sudoku.Classic(), r.digits[:]); err == nil {
		// An ended context is reported by the caller.
		if unique, _ := solve.Unique(s.ctx, puzzle); unique {
			s.valid = append(s.valid, r)
		}
	}
	for i, c := range changes {
		if r.cost+c.cost > affordable+margin || s.readings > mostReadings {
			continue
		}
		next := r
		next.digits[c.cell] = c.digit
		next.cost += c.cost
		later := changes[i:]
		for len(later) > 0 && later[0].cell == c.cell {
			later = later[1:]
		}
		s.explore(next, later)
	}
}

// disputed returns the cells in which a close rival differs from the best reading.
func (s *search) disputed(best reading) (cells sudoku.CellSet) {
	for _, rival := range s.valid {
		for c, d := range rival.digits {
			if d != best.digits[c] && rival.cost < best.cost+margin {
				cells = cells.With(sudoku.Cell(c))
			}
		}
	}
	return cells
}

// Clashes returns the cells whose digit a peer holds too.
func Clashes(digits *[81]sudoku.Digit) (cells sudoku.CellSet) {
	for _, house := range sudoku.Classic().Houses() {
		for a := range house.Cells().All() {
			for b := range house.Cells().All() {
				if a != b && digits[a] != sudoku.Blank && digits[a] == digits[b] {
					cells = cells.With(a)
				}
			}
		}
	}
	return cells
}
