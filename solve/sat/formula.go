package sat

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/solve/internal/csp"
	"github.com/ninefold/ninefold/sudoku"
)

// formula is a puzzle in conjunctive normal form. Its models are exactly the
// puzzle's solutions. A literal is a variable, or minus a variable for "not".
type formula struct {
	layout  *sudoku.Layout
	clauses [][]int
	helpers int   // the number of variables after those of the candidates
	room    []int // backs the clauses, so that each needs no allocation of its own
}

// variable returns the variable that is true if c holds d.
func (f *formula) variable(c sudoku.Cell, d sudoku.Digit) int {
	return int(c)*f.layout.Size() + int(d)
}

func (f *formula) variables() int { return f.layout.NumCells()*f.layout.Size() + f.helpers }

func (f *formula) newVariable() int {
	f.helpers++
	return f.variables()
}

func (f *formula) add(literals ...int) {
	const chunk = 2048
	if cap(f.room)-len(f.room) < len(literals) {
		f.room = make([]int, 0, chunk)
	}
	from := len(f.room)
	f.room = append(f.room, literals...)
	f.clauses = append(f.clauses, slices.Clip(f.room[from:]))
}

// encode returns the extended encoding of g: a cell has at least and at most
// one digit, and a house has each digit at least and at most once. Half of that
// would do, but with all of it unit propagation finds both kinds of single.
//
// What the givens decide is stated in unit clauses, and the clauses that those
// satisfy are left out. That is most of the 10,530 of an empty classic grid.
func encode(g sudoku.Grid) (*formula, error) {
	f := &formula{layout: g.Layout(), clauses: make([][]int, 0, 2048)}
	p := csp.Of(g)
	candidates := p.Candidates()
	for c := range sudoku.Cell(len(candidates)) {
		f.addDecided(c, g.Get(c), candidates[c])
	}
	for _, blank := range p.Blanks {
		f.addSomeDigit(blank.Cell)
		f.addExclusions(blank.Cell, candidates)
	}
	for h, house := range f.layout.Houses() {
		f.addSomePlace(house, p.Lacking[h])
	}
	if p.Relations != nil {
		f.addConstraints(p.Relations, p.Digits, candidates)
	}
	if f.isTooLarge() {
		return nil, fmt.Errorf("%w: it would have over %d clauses", refuse.Custom("a SAT formula", f.layout), maxClauses)
	}
	return f, nil
}

// addDecided says that c holds its given, if any, and no other non-candidate.
func (f *formula) addDecided(c sudoku.Cell, given sudoku.Digit, candidates sudoku.DigitSet) {
	for d := range (f.layout.Digits() &^ candidates).All() {
		if d == given {
			f.add(f.variable(c, d))
		} else {
			f.add(-f.variable(c, d))
		}
	}
}

// addSomeDigit says that c holds a digit.
func (f *formula) addSomeDigit(c sudoku.Cell) {
	clause := make([]int, 0, 16)
	for d := range f.layout.Digits().All() {
		clause = append(clause, f.variable(c, d))
	}
	f.add(clause...)
}

// addSomePlace says that each digit that the house lacks has a place in it.
func (f *formula) addSomePlace(house sudoku.House, lacking sudoku.DigitSet) {
	clause := make([]int, 0, 16)
	for d := range lacking.All() {
		clause = clause[:0]
		for c := range house.Cells().All() {
			clause = append(clause, f.variable(c, d))
		}
		f.add(clause...)
	}
}

// addExclusions says that a candidate of c rules out the cell's other
// candidates, and the same digit in its peers. Each pair is stated once.
func (f *formula) addExclusions(c sudoku.Cell, candidates []sudoku.DigitSet) {
	higher := candidates[c]
	for d := range candidates[c].All() {
		higher = higher.Without(d)
		for other := range higher.All() {
			f.add(-f.variable(c, d), -f.variable(c, other))
		}
	}
	for peer := range f.layout.Peers(c).All() {
		if peer < c {
			continue
		}
		for d := range (candidates[c] & candidates[peer]).All() {
			f.add(-f.variable(c, d), -f.variable(peer, d))
		}
	}
}

// decode returns the grid of a model, which has variable v at index v-1.
func (f *formula) decode(model []bool) (sudoku.Grid, error) {
	digits := make([]sudoku.Digit, f.layout.NumCells())
	for c := range sudoku.Cell(len(digits)) {
		for d := range f.layout.Digits().All() {
			if model[f.variable(c, d)-1] {
				digits[c] = d
			}
		}
	}
	return sudoku.FromDigits(f.layout, digits)
}

// WriteDIMACS writes the formula of g in the DIMACS CNF format that SAT solvers
// read. Its models are exactly the solutions of g. In a grid of size N, variable
// N*N*(row-1) + N*(column-1) + digit is true if that cell holds that digit.
// Constraints add variables after those. If they need more than four million
// clauses, nothing is written and the error matches [errors.ErrUnsupported].
func WriteDIMACS(w io.Writer, g sudoku.Grid) error {
	f, err := encode(g)
	if err != nil {
		return err
	}
	size := f.layout.Size()
	text := fmt.Appendf(nil, "c %v\nc variable %d*(row-1) + %d*(column-1) + digit is true if the cell holds the digit\np cnf %d %d\n",
		g, size*size, size, f.variables(), len(f.clauses))
	for _, clause := range f.clauses {
		for _, literal := range clause {
			text = append(strconv.AppendInt(text, int64(literal), 10), ' ')
		}
		text = append(text, "0\n"...)
	}
	_, err = w.Write(text)
	return err
}
