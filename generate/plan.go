package generate

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/generate/internal/setter"
	"github.com/ninefold/ninefold/internal/cellset"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// A plan is an order that has been checked, with its defaults filled in. The
// workers of a run share it, and never change it.
//
// To read this package, go from newPlan to plan.deliver, and then to worker.work,
// which chooses between digging, the search on a pattern, and package setter.
type plan struct {
	Order
	// geometry is nil if each puzzle gets jigsaw regions of its own, made by reshaping boxes.
	geometry *geometry
	boxes    *sudoku.Layout

	// custom is the setter's order if the puzzles' layout is no named variant.
	// Neither geometry nor boxes is set then.
	custom *setter.Order

	// partitions has one for each symmetry that may be drawn.
	partitions []*partition

	// low and high bound the rating, unless they are 0.
	low, high logic.Rating
	// scaleNeeds is Needs if it must be the hardest technique on the scale's path.
	scaleNeeds logic.Technique
	// allowed is the players' techniques up to Needs, if it must be the hardest
	// on their path.
	allowed []logic.Technique

	// stream seeds the random numbers of every attempt.
	stream uint64
}

// newPlan checks an order for n puzzles: first that it is well formed, and then
// that it can be filled.
func newPlan(ctx context.Context, order Order, n int) (*plan, error) {
	p := &plan{Order: order}
	for _, step := range [...]func() error{
		func() error { return p.checkNumbers(n) },
		p.readNames,
		p.chooseRules,
		p.readPattern,
		p.chooseBand,
		p.checkClues,
		p.choosePartitions,
		func() error { return p.checkLayout(ctx) },
		func() error { return p.checkSupply(ctx, n) },
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	p.stream = p.chooseStream()
	if p.custom != nil {
		p.custom.Givens, p.custom.Pattern, p.custom.Minimal = p.Clues, p.Pattern, p.Minimal
		p.custom.EasyGivens = p.fewestGivens()
	}
	return p, nil
}

// chooseStream mixes what is ordered into the seed. Otherwise the easy and the
// hard puzzles of one seed would be dug from the same grids, and a booklet that
// held both would give its solutions away.
func (p *plan) chooseStream() uint64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, p.Variant, p.Size, p.low, p.high, p.Needs, p.Clues, p.Minimal, p.fewestGivens())
	for _, partition := range p.partitions {
		fmt.Fprintln(hash, partition.symmetry)
	}
	for _, kind := range p.With {
		fmt.Fprintln(hash, kind)
	}
	return random.Scramble(p.Seed) ^ hash.Sum64()
}

func (p *plan) checkNumbers(n int) error {
	switch {
	case n < 0:
		return fmt.Errorf("cannot make %d puzzles", n)
	case p.Clues < 0:
		return fmt.Errorf("a puzzle cannot have %d clues", p.Clues)
	case p.Threads < 0:
		return fmt.Errorf("cannot work on %d threads", p.Threads)
	case p.MinRating < 0 || p.MaxRating < 0:
		return errors.New("a rating cannot be negative")
	case p.MaxRating != 0 && p.MinRating > p.MaxRating:
		return fmt.Errorf("the ratings %v-%v run backwards: put the lower one first", p.MinRating, p.MaxRating)
	}
	return nil
}

// readNames brings the order's names into their usual spelling.
func (p *plan) readNames() (err error) {
	if p.Level != "" {
		if p.Level, err = logic.ParseLevel(string(p.Level)); err != nil {
			return err
		}
	}
	if p.Needs != "" {
		if p.Needs, err = logic.ParseTechnique(string(p.Needs)); err != nil {
			return err
		}
	}
	if p.With, err = sortKinds(p.With); err != nil {
		return err
	}
	p.Symmetries = slices.Clone(p.Symmetries)
	for i, s := range p.Symmetries {
		if p.Symmetries[i], err = ParseSymmetry(string(s)); err != nil {
			return err
		}
	}
	return nil
}

// checkLayout refuses the caller's own regions if no grid fits them.
func (p *plan) checkLayout(ctx context.Context) error {
	if p.custom != nil {
		return p.checkCustomLayout(ctx)
	}
	if p.Layout == nil || p.Variant != sudoku.VariantJigsaw {
		return nil
	}
	solvable, err := solve.Solvable(ctx, p.firstRow())
	if err == nil && !solvable {
		return impossible("no grid fits these regions")
	}
	return err
}

// firstRow returns the grid whose first row counts up from 1. Every full grid is
// one of its solutions with the digits renamed.
func (p *plan) firstRow() sudoku.Grid {
	var s solution
	for d := range p.Size {
		s[d] = cellset.Of(sudoku.Cell(d))
	}
	return p.geometry.grid(&s, p.geometry.AllCells)
}

// either lists choices as in "a, b or c".
func either[T any](choices []T) string {
	var text strings.Builder
	for i, choice := range choices {
		switch i {
		case 0:
		case len(choices) - 1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, choice)
	}
	return text.String()
}
