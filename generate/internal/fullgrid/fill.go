// Package fullgrid makes random full grids of any size, under the rules of the
// whole grid, and jigsaw regions to go with them. Call [Fill] or [Jigsaw].
//
// The named variants have [NamedJigsaw], and a quicker filler of their own in package
// generate. A change to either would change the puzzles of every released seed.
package fullgrid

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/clues"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// The reasons, other than a context's, for which there is no grid.
var (
	// ErrNone is proof that no grid fits.
	ErrNone = errors.New("no grid fits the rules")
	// ErrGaveUp says that the guesses ran out.
	ErrGaveUp = errors.New("no grid was found")
)

// IsNoGrid reports whether an error is one of those two.
func IsNoGrid(err error) bool { return errors.Is(err, ErrNone) || errors.Is(err, ErrGaveUp) }

// A filler completes grids by singles and random guesses. Its work is bounded by
// a count of guesses and not by time, so that a seed gives one result everywhere.
type filler struct {
	random *random.Source
	all    sudoku.DigitSet
	houses [][]sudoku.Cell
	// differ lists for each cell those that cannot hold its digit.
	differ [][]sudoku.Cell
	// pairs lists for each cell the other limits that its digit sets.
	pairs [][]rule.Pair
	// deadEnds counts how often each cell took part in one. Guessing first where they
	// are common finds the way through a tight layout far sooner.
	deadEnds []int

	guesses int
	changed []sudoku.Cell
	// saved holds the candidates before each guess that is still open.
	saved []sudoku.DigitSet
}

func newFiller(r *random.Source, layout *sudoku.Layout) *filler {
	p, cells := rule.Compile(layout), layout.NumCells()
	f := &filler{
		random: r, all: layout.Digits(), houses: p.Houses,
		differ: make([][]sudoku.Cell, cells), pairs: make([][]rule.Pair, cells), deadEnds: make([]int, cells),
	}
	for c := range sudoku.Cell(cells) {
		f.differ[c] = slices.AppendSeq(make([]sudoku.Cell, 0, 3*p.Size), layout.Peers(c).All())
	}
	for _, two := range p.Distinct {
		f.differ[two[0]] = append(f.differ[two[0]], two[1])
		f.differ[two[1]] = append(f.differ[two[1]], two[0])
	}
	// The tables of the whole grid's rules read the same from either cell.
	for _, pair := range p.Pairs {
		f.pairs[pair.A] = append(f.pairs[pair.A], pair)
		f.pairs[pair.B] = append(f.pairs[pair.B], rule.Pair{A: pair.B, B: pair.A, Table: pair.Table})
	}
	return f
}

// Fill returns a random full grid of a layout, or soon gives up. It does not give up
// on a layout that has cages, lines or other clues.
func Fill(ctx context.Context, r *random.Source, layout *sudoku.Layout) ([]sudoku.Digit, error) {
	const guesses = 5000
	if clues.Among(layout.Constraints()) {
		return fillAroundClues(ctx, r, layout)
	}
	digits, err := fillWithin(ctx, r, layout, guesses)
	if errors.Is(err, ErrGaveUp) {
		return fillBySolver(ctx, r, layout)
	}
	return digits, err
}

func fillWithin(ctx context.Context, r *random.Source, layout *sudoku.Layout, guesses int) ([]sudoku.Digit, error) {
	return newFiller(r, layout).fill(ctx, make([]sudoku.Digit, layout.NumCells()), guesses)
}

// fill completes some digits. It starts afresh often, since a new start is far
// cheaper than the way out of a bad one, and allows each start more guesses.
func (f *filler) fill(ctx context.Context, start []sudoku.Digit, guesses int) ([]sudoku.Digit, error) {
	candidates := make([]sudoku.DigitSet, len(start))
	for allowed := len(start); guesses > 0; allowed += allowed / 16 {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		f.changed = f.changed[:0]
		for c, d := range start {
			candidates[c] = f.all
			if d != sudoku.Blank {
				f.narrow(candidates, sudoku.Cell(c), sudoku.DigitsOf(d))
			}
		}
		f.guesses = allowed
		guesses -= allowed
		if f.complete(candidates) {
			return digitsOf(candidates), nil
		}
		if f.guesses > 0 {
			return nil, ErrNone
		}
	}
	return nil, ErrGaveUp
}

func digitsOf(candidates []sudoku.DigitSet) []sudoku.Digit {
	digits := make([]sudoku.Digit, len(candidates))
	for c, only := range candidates {
		digits[c] = only.Min()
	}
	return digits
}

func (f *filler) complete(candidates []sudoku.DigitSet) bool {
	for f.guesses > 0 && f.propagate(candidates) {
		c, open := f.tightestCell(candidates)
		if !open {
			return true
		}
		guess := sudoku.DigitsOf(random.Digit(f.random, candidates[c]))
		f.guesses--
		top := len(f.saved)
		f.saved = append(f.saved, candidates...)
		f.narrow(candidates, c, guess)
		done := f.complete(candidates)
		before := f.saved[top:]
		f.saved = f.saved[:top]
		if done {
			return true
		}
		copy(candidates, before)
		f.changed = f.changed[:0]
		f.narrow(candidates, c, ^guess)
	}
	return false
}

// tightestCell returns the open cell with the fewest candidates for its dead ends.
func (f *filler) tightestCell(candidates []sudoku.DigitSet) (tightest sudoku.Cell, open bool) {
	fewest, weight := 1, 0
	for c, digits := range candidates {
		if isSingle(digits) {
			continue
		}
		if n, w := digits.Len(), 1+f.deadEnds[c]; n*weight < fewest*w {
			tightest, fewest, weight = sudoku.Cell(c), n, w
		}
	}
	return tightest, weight > 0
}

func isSingle(digits sudoku.DigitSet) bool { return digits&(digits-1) == 0 }

// narrow keeps only some digits in a cell, and reports whether any is left.
func (f *filler) narrow(candidates []sudoku.DigitSet, c sudoku.Cell, digits sudoku.DigitSet) bool {
	left := candidates[c] & digits
	switch left {
	case candidates[c]:
		return true
	case 0:
		f.deadEnds[c]++
		return false
	}
	candidates[c] = left
	if isSingle(left) || len(f.pairs[c]) > 0 && left.Len() <= 3 {
		f.changed = append(f.changed, c)
	}
	return true
}

// propagate follows up the changed cells. It returns false at a dead end.
func (f *filler) propagate(candidates []sudoku.DigitSet) bool {
	for len(f.changed) > 0 {
		for last := len(f.changed) - 1; last >= 0; last = len(f.changed) - 1 {
			c := f.changed[last]
			f.changed = f.changed[:last]
			if !f.limitOthers(candidates, c) {
				return false
			}
		}
		if !f.placeHiddenSingles(candidates) {
			return false
		}
	}
	return true
}

func (f *filler) limitOthers(candidates []sudoku.DigitSet, c sudoku.Cell) bool {
	digits := candidates[c]
	if isSingle(digits) {
		for _, other := range f.differ[c] {
			if candidates[other]&digits != 0 && !f.narrow(candidates, other, ^digits) {
				return false
			}
		}
	}
	for _, pair := range f.pairs[c] {
		var allowed sudoku.DigitSet
		for d := range digits.All() {
			allowed |= pair.Table[d-1]
		}
		if !f.narrow(candidates, pair.B, allowed) {
			return false
		}
	}
	return true
}

func (f *filler) placeHiddenSingles(candidates []sudoku.DigitSet) bool {
	for _, house := range f.houses {
		var once, twice, placed sudoku.DigitSet
		for _, c := range house {
			digits := candidates[c]
			twice |= once & digits
			once |= digits
			if isSingle(digits) {
				placed |= digits
			}
		}
		if once != f.all {
			for _, c := range house {
				f.deadEnds[c]++
			}
			return false
		}
		hidden := once &^ twice &^ placed
		for i := 0; hidden != 0; i++ {
			if here := candidates[house[i]] & hidden; here != 0 {
				f.narrow(candidates, house[i], sudoku.DigitsOf(here.Min()))
				hidden &^= here
			}
		}
	}
	return true
}
