// Package backtrack solves by trial and error: put a legal digit in an empty
// cell, go on, and take it back at a dead end. It deduces nothing. It serves
// every size and rule: a legal digit also leaves each sum within reach.
//
// [ReadingOrder] and [MRV] differ only in which cell they try next. Both are
// here to be studied; use package solve to get answers.
package backtrack

import (
	"context"
	"math"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/solve/internal/csp"
	"github.com/ninefold/ninefold/sudoku"
)

// ReadingOrder returns the algorithm that fills the cells in reading order,
// lowest legal digit first. Its work is nodes: digits put in a cell.
func ReadingOrder() solve.Algorithm { return algorithm{} }

// MRV returns the algorithm that always fills a cell with the fewest legal
// digits (minimum remaining values), lowest digit first. Its work is nodes:
// digits put in a cell.
func MRV() solve.Algorithm { return algorithm{fewestFirst: true} }

type algorithm struct{ fewestFirst bool }

// nodesPerCheck spaces the looks at the context, which cost more than a classic node.
const nodesPerCheck = 1 << 8

func (a algorithm) Search(ctx context.Context, g sudoku.Grid, limit int) (solve.Result, error) {
	if err := ctx.Err(); err != nil {
		return solve.Result{}, err
	}
	s := search{algorithm: a, Problem: csp.Of(g), grid: g, limit: max(limit, 1)}
	s.fill(ctx, s.Blanks)
	return s.result, s.err
}

type search struct {
	algorithm
	csp.Problem
	// grid is kept up only under constraints. The relations rule out most illegal digits quickly, and it the rest.
	grid   sudoku.Grid
	limit  int
	result solve.Result
	err    error
}

// fill tries every way to fill the blanks, and reports whether the search is over.
func (s *search) fill(ctx context.Context, blanks []csp.Blank) (over bool) {
	if len(blanks) == 0 {
		return s.record()
	}
	if s.fewestFirst {
		i := s.tightest(blanks)
		blanks[0], blanks[i] = blanks[i], blanks[0]
	}
	next := blanks[0]
	for untried := s.Relations.Narrow(next.Cell, s.Unplaced(next), s.Digits); untried != 0; untried &= untried - 1 {
		s.result.Work++
		if s.result.Work%nodesPerCheck == 0 {
			if s.err = ctx.Err(); s.err != nil {
				return true
			}
		}
		d := untried.Min()
		if s.Relations != nil && s.grid.Set(next.Cell, d) != nil {
			continue
		}
		s.Digits[next.Cell] = d
		s.toggle(next, d)
		if s.fill(ctx, blanks[1:]) {
			return true
		}
		s.toggle(next, d)
	}
	if s.Relations != nil {
		s.Digits[next.Cell] = sudoku.Blank
		_ = s.grid.Set(next.Cell, sudoku.Blank) // erasing is always legal
	}
	return false
}

// toggle takes d from the cell's houses, or gives it back.
func (s *search) toggle(b csp.Blank, d sudoku.Digit) {
	digit := sudoku.DigitSet(0).With(d)
	for _, h := range b.Houses {
		s.Lacking[h] ^= digit
	}
}

// tightest returns the index of a blank with the fewest legal digits. It stops
// at one that leaves no choice, since filling that cannot widen the search.
func (s *search) tightest(blanks []csp.Blank) int {
	best, fewest := 0, math.MaxInt
	for i, b := range blanks {
		if n := s.Relations.Narrow(b.Cell, s.Unplaced(b), s.Digits).Len(); n < fewest {
			best, fewest = i, n
			if n <= 1 {
				break
			}
		}
	}
	return best
}

// record counts the solution in Digits, and reports whether the search is over.
func (s *search) record() bool {
	s.result.Count++
	if s.result.Count == 1 {
		s.result.Solution, s.err = sudoku.FromDigits(s.grid.Layout(), s.Digits)
	}
	return s.err != nil || s.result.Count == s.limit
}
