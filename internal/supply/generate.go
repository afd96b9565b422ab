package supply

import (
	"context"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Offer is a kind of grid and the levels that it can reach.
type Offer struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	Levels  []game.Level   `json:"levels"`
}

// Offers lists what a new game can be: each variant at its usual size, and then the other classic sizes.
var Offers = sync.OnceValue(func() (offers []Offer) {
	for _, variant := range sudoku.Variants() {
		offers = append(offers, offerOf(variant, variant.Sizes()[0]))
	}
	for _, size := range sudoku.VariantClassic.Sizes()[1:] {
		offers = append(offers, offerOf(sudoku.VariantClassic, size))
	}
	return offers
})

func offerOf(variant sudoku.Variant, size int) Offer {
	levels := view.Each(generate.Levels(variant, size), func(l logic.Level) game.Level { return game.Level(l) })
	return Offer{variant, size, levels}
}

// Reaches reports whether a kind of grid has puzzles of a level.
func Reaches(variant sudoku.Variant, size int, level game.Level) bool {
	return slices.Contains(offerOf(variant, size).Levels, level)
}

// GivenCounts lists the numbers of givens by which a new game can be chosen.
var GivenCounts = []int{41, 31, 21}

// GenerateJob makes a puzzle.
type GenerateJob struct {
	Level   game.Level
	Givens  int
	Variant sudoku.Variant
	Size    int
	Seed    uint64
}

// Check says why the job cannot be done, without any long work.
func (j GenerateJob) Check() error {
	if j.Givens != 0 {
		if !slices.Contains(GivenCounts, j.Givens) || j.Level != "" || j.Variant != sudoku.VariantClassic || j.Size != 9 {
			return validate.Errorf("givens must be one of %v, for a classic 9x9 grid and without a level", GivenCounts)
		}
		return nil
	}
	if err := validate.Kind(j.Level, j.Variant); err != nil {
		return err
	}
	if !Reaches(j.Variant, j.Size, j.Level) {
		return &generate.ImpossibleError{Reason: "this kind of grid has no puzzle of this level"}
	}
	return nil
}

// Run does the job.
func (j GenerateJob) Run(ctx context.Context) (Puzzle, error) {
	order := generate.Order{Variant: j.Variant, Size: j.Size, Level: logic.Level(j.Level), Clues: j.Givens, Seed: j.Seed}
	if j.Givens != 0 {
		order.MaxRating = QuickRating
	}
	puzzle, err := generate.One(ctx, order)
	if err != nil {
		return Puzzle{}, err
	}
	return AssessJob{puzzle.Grid, QuickRating}.Run(ctx)
}
