package cover

import (
	"context"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/sudoku"
)

// Split divides a puzzle into parts with more givens, about as many as wanted.
// Each solution of the puzzle solves exactly one part. A ban applies to them all.
// A puzzle without a solution has no parts, so splitting again and again cannot
// be trapped. The only error is the context's.
func (s *Solver) Split(ctx context.Context, p Puzzle, wanted int, visit func(*rawgrid.Cells)) error {
	solvable := false
	err := ctx.Err()
	if err == nil {
		err = s.Search(ctx, p, func(*rawgrid.Cells) bool { solvable = true; return false })
	}
	if solvable {
		s.split(p, wanted, visit)
	}
	return err
}

func (s *Solver) split(p Puzzle, wanted int, visit func(*rawgrid.Cells)) {
	type part struct {
		state
		digits rawgrid.Cells
	}
	root, _ := s.begin(p)
	s.propagate(&root) // neither can fail, since there is a solution
	// Breadth first, so that the parts are of a like size. The limit on steps is
	// for a puzzle whose branches die as fast as they are made.
	ring := make([]part, wanted+rawgrid.MaxSize)
	ring[0] = part{root, s.digits}
	head, tail := 0, 1
	for ; head < tail && tail-head < wanted && head < 4*wanted; head++ {
		parent := &ring[head%len(ring)]
		if parent.open.IsEmpty() {
			visit(&parent.digits)
			continue
		}
		c := s.tightestCell(&parent.state)
		for d := range s.Size {
			if !parent.places[d].Has(c) {
				continue
			}
			child := parent.state
			s.digits = parent.digits
			s.place(&child, c, d)
			if s.propagate(&child) {
				ring[tail%len(ring)] = part{child, s.digits}
				tail++
			}
		}
	}
	for ; head < tail; head++ {
		visit(&ring[head%len(ring)].digits)
	}
}

func (s *Solver) tightestCell(st *state) (best sudoku.Cell) {
	if c, ok := s.bestBivalueCell(st); ok {
		return c
	}
	fewest := rawgrid.MaxSize + 1
	for c := range st.open.All() {
		choices := 0
		for _, places := range st.places[:s.Size] {
			choices += places.Intersect(s.Only[c]).Len()
		}
		if choices < fewest {
			best, fewest = c, choices
		}
	}
	return best
}
