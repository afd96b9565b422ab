// Package generate makes new puzzles to order.
//
// Describe the puzzle in an [Order], and call [One], or [Many] for a run without
// repeats. Every puzzle has exactly one solution and starts from a fresh random
// grid. Levels, ratings and techniques are those that package logic finds.
// [Order.With] adds a killer's cages, thermometers and other kinds of rule.
//
// The same order, seed included, gives the same puzzles in the same sequence on
// any CPU and with any number of threads, and a short run is the start of a
// longer one. That holds within one version of this module: the next may give
// other puzzles for a seed.
package generate

import (
	"context"
	"fmt"
	"iter"

	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Order describes the puzzles wanted. A field left at zero asks for nothing, so
// the zero Order gives a classic 9x9 puzzle of any difficulty, with the symmetry
// of a half turn and no pair of givens to spare.
type Order struct {
	// Variant and Size choose the houses: by default classic, and 9. [Sizes] lists
	// the sizes. Each jigsaw gets regions of its own, and so does each grid of a
	// size that has no boxes.
	Variant sudoku.Variant
	Size    int
	// Layout gives the rules in place of Variant and Size, as for more puzzles
	// on the regions of one jigsaw. It may have any constraints.
	Layout *sudoku.Layout
	// With adds kinds of rule. The puzzle has each, and without any one of them it
	// would have several solutions. Its cages, lines and marks are in its layout.
	With []Kind

	// Level is the level of the puzzle's rating. An easy 9x9 puzzle has 36 or more
	// givens unless Clues or Minimal says otherwise, and a master puzzle is rated
	// 8.5 at most unless the ratings or Needs ask for more. A puzzle of a custom
	// layout is normal at most, unless the order names a difficulty or sets Clues,
	// Pattern, Minimal or Layout. A killer has givens only if it is easy or Clues or
	// Pattern asks for them.
	Level logic.Level
	// MinRating and MaxRating bound the rating ER, both ends included.
	MinRating, MaxRating logic.Rating
	// Needs is the puzzle's hardest technique: in [logic.ScaleOrder] if the scale
	// has it, and in [logic.PlayerOrder] if not. The scale's techniques below the
	// master level are the hardest in both orders. On a custom layout it is the
	// hardest in ScaleOrder, and may be one of [logic.RuleTechniques].
	Needs logic.Technique

	// Symmetries are drawn from at random, leaving out those that cannot meet the
	// rest of the order. The default is [Rotate180], which gives way to
	// [NoSymmetry] where it would hinder Clues, Minimal or a hard 4x4 jigsaw.
	Symmetries []Symmetry
	// Clues is the exact number of givens.
	Clues int
	// Pattern, unless it is empty, is exactly the cells that have givens. It serves all
	// rules, and every size up to 16.
	Pattern sudoku.CellSet
	// Minimal asks that no single given can go without a second solution coming.
	Minimal bool

	// Rate asks for each puzzle's Rating. It changes no puzzle, but takes time.
	Rate bool
	// Seed decides the puzzles. Zero is a seed like any other, so pass a random
	// number for new puzzles each time.
	Seed uint64
	// Threads is the most goroutines to use; 0 means one for each core.
	Threads int
	// Progress is called about ten times a second, on the caller's goroutine.
	Progress func(Progress)
}

// Progress says how far a run has come.
type Progress struct {
	// Found is the number of puzzles delivered.
	Found int
	// Tried is the number of puzzles made and held against the order.
	Tried int64
}

// Puzzle is a puzzle that meets an order.
type Puzzle struct {
	// Grid holds the givens, and Solution the only way to fill it.
	Grid, Solution sudoku.Grid
	// Symmetry is the one that was drawn. The givens may have more by chance.
	Symmetry Symmetry
	// Rating is set only if [Order.Rate] is.
	Rating logic.Result
}

// ImpossibleError refuses an order that is well formed but cannot be filled.
type ImpossibleError struct {
	// Reason is a clause such as "no grid fits these regions".
	Reason string
}

func (e *ImpossibleError) Error() string { return "impossible order: " + e.Reason }

func impossible(reason string, values ...any) error {
	return &ImpossibleError{Reason: fmt.Sprintf(reason, values...)}
}

// One returns a puzzle: the first that [Many] gives for the order.
func One(ctx context.Context, order Order) (puzzle Puzzle, err error) {
	for puzzle, err = range Many(ctx, order, 1) {
		break
	}
	return puzzle, err
}

// Many yields n different puzzles as it finds them, unless an error ends it.
//
// An order that is known to be impossible gets an [*ImpossibleError] at once. One
// that is only unlikely, such as 17 givens or a rating of 11, is searched for
// until the context ends, and then gets the context's error. For a layout that is
// [sudoku.VariantCustom], a long search in vain ends with an ImpossibleError too.
func Many(ctx context.Context, order Order, n int) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		p, err := newPlan(ctx, order, n)
		if err == nil {
			err = p.deliver(ctx, n, func(puzzle Puzzle) bool { return yield(puzzle, nil) })
		}
		if err != nil {
			yield(Puzzle{}, err)
		}
	}
}

// Levels returns the levels, easiest first, that the puzzles of a variant and
// size can have. Zero values mean what they do in an [Order], and rules that do
// not exist have no levels.
func Levels(variant sudoku.Variant, size int) []logic.Level {
	return Order{Variant: variant, Size: size}.Levels()
}

// Levels returns the levels, easiest first, that puzzles can have under the order's
// Variant, Size, Layout and With. It does no search. Rules that do not exist, or
// that no grid is known to fit, have no levels.
func (o Order) Levels() []logic.Level {
	var levels []logic.Level
	for _, level := range logic.Levels() {
		p := plan{Order: Order{Variant: o.Variant, Size: o.Size, Layout: o.Layout, With: o.With, Level: level}}
		if p.readNames() == nil && p.chooseRules() == nil && p.chooseBand() == nil {
			levels = append(levels, level)
		}
	}
	return levels
}

// Sizes returns the sizes, smallest first, at which a variant can be ordered. The
// empty variant means classic, and one that does not exist has no sizes.
func Sizes(variant sudoku.Variant) []int {
	switch variant {
	case "", sudoku.VariantClassic, sudoku.VariantX, sudoku.VariantJigsaw:
		var sizes []int
		for size := range gridsize.Largest + 1 {
			if gridsize.IsValid(size) {
				sizes = append(sizes, size)
			}
		}
		return sizes
	case sudoku.VariantWindoku:
		return []int{9, 16}
	}
	return nil
}
