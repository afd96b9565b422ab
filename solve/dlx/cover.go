package dlx

import (
	"github.com/ninefold/ninefold/solve/internal/csp"
	"github.com/ninefold/ninefold/sudoku"
)

// rowOf names the matrix row of a candidate, and candidateOf reads the name.
func rowOf(c sudoku.Cell, d sudoku.Digit) int32 { return int32(c)<<8 | int32(d) }

func candidateOf(row int32) (sudoku.Cell, sudoku.Digit) {
	return sudoku.Cell(row >> 8), sudoku.Digit(row)
}

// noCandidate names a row that places no digit.
const noCandidate = 0

// exactCover returns the matrix of what is left to do in g. The demands that
// the givens meet get no column, and the candidates that they rule out no row.
func exactCover(g sudoku.Grid) *matrix {
	p, size := csp.Of(g), g.Layout().Size()

	// The empty cells take the first columns, and what each house lacks the next.
	columns := len(p.Blanks)
	columnOf := make([]int32, len(p.Lacking)*size) // by house and digit
	for h, lacking := range p.Lacking {
		for d := range lacking.All() {
			columns++
			columnOf[h*size+int(d-1)] = int32(columns)
		}
	}
	ones := 0
	candidates := p.Candidates()
	for _, blank := range p.Blanks {
		ones += candidates[blank.Cell].Len() * (1 + len(blank.Houses))
	}
	more := constraintColumns{primary: columns, all: columns}
	if p.Relations != nil {
		more.add(g, p.Relations, candidates)
	}

	m := newMatrix(more.primary, more.all, ones+more.ones)
	row := make([]int32, 0, 8)
	for i, blank := range p.Blanks {
		for d := range candidates[blank.Cell].All() {
			row = append(row[:0], int32(i+1))
			for _, h := range blank.Houses {
				row = append(row, columnOf[int(h)*size+int(d-1)])
			}
			if p.Relations != nil {
				row = append(row, more.ofCandidate[rowOf(blank.Cell, d)]...)
			}
			m.addRow(rowOf(blank.Cell, d), row)
		}
	}
	for _, row := range more.combinations {
		m.addRow(noCandidate, row)
	}
	return m
}
