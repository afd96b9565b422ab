// Package dlx solves with Knuth's Algorithm X on Dancing Links.
//
// Sudoku is an exact-cover problem. A row of the matrix is a candidate, and a
// column is a demand that exactly one candidate must meet: an empty cell needs
// a digit, or a house needs a place for a digit. Taking the smallest column
// first plays every naked and hidden single without knowing of either.
//
// A rule about two cells adds columns that may stay uncovered, and a cage adds a
// row for each combination with its sum. Any other sum, between, quad and
// skyscraper are refused, with an error that matches [errors.ErrUnsupported]. So is
// a 25x25 grid's cage with a sum and more than six cells.
//
// [New] returns the algorithm. It is here to be studied; use package solve to
// get answers.
package dlx

import (
	"cmp"
	"context"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// New returns Algorithm X, smallest column first. Its work is updates: nodes
// taken out of a linked list.
func New() solve.Algorithm { return algorithm{} }

type algorithm struct{}

// choicesPerCheck spaces the looks at the context.
const choicesPerCheck = 1 << 8

func (a algorithm) Search(ctx context.Context, g sudoku.Grid, limit int) (solve.Result, error) {
	if err := cmp.Or(a.Refuses(g.Layout()), ctx.Err()); err != nil {
		return solve.Result{}, err
	}
	s := search{matrix: exactCover(g), layout: g.Layout(), digits: g.Digits(), limit: max(limit, 1)}
	s.coverRest(ctx)
	s.result.Work = s.updates
	return s.result, s.err
}

type search struct {
	*matrix
	layout  *sudoku.Layout
	digits  []sudoku.Digit // by cell
	limit   int
	choices int
	result  solve.Result
	err     error
}

// coverRest tries every way to cover the columns that are left, and reports
// whether the search is over.
func (s *search) coverRest(ctx context.Context) (over bool) {
	c := s.smallest()
	if c == root {
		return s.record()
	}
	s.cover(c)
	for i := s.nodes[c].down; i != c; i = s.nodes[i].down {
		s.choices++
		if s.choices%choicesPerCheck == 0 {
			if s.err = ctx.Err(); s.err != nil {
				return true
			}
		}
		if row := s.nodes[i].row; row != noCandidate {
			cell, digit := candidateOf(row)
			s.digits[cell] = digit
		}
		s.choose(i)
		if s.coverRest(ctx) {
			return true
		}
		s.unchoose(i)
	}
	s.uncover(c)
	return false
}

// record counts the solution in digits, and reports whether the search is over.
func (s *search) record() bool {
	s.result.Count++
	if s.result.Count == 1 {
		s.result.Solution, s.err = sudoku.FromDigits(s.layout, s.digits)
	}
	return s.err != nil || s.result.Count == s.limit
}
