package supply

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Offer is a kind of grid and the levels that it can reach.
type Offer struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	Levels  []game.Level   `json:"levels"`
}

// Offers lists the simple choices for a new game: each variant at its usual size, and then the other classic sizes.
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
	return Offer{variant, size, Recipe{Variant: variant, Size: size}.Levels()}
}

// GivenCounts lists the numbers of givens by which a new game can be chosen.
var GivenCounts = []int{41, 31, 21}

// GenerateJob makes a puzzle.
type GenerateJob struct {
	Recipe
	Level  game.Level
	Givens int
	Seed   uint64
}

// After returns the job for a puzzle like that of the last game, or for an easy one if last is nil.
// It takes that game's level, or else the nearest below it that the recipe can reach. If
// the recipe states nothing, that is taken from the game too.
func (r Recipe) After(last *game.Start) GenerateJob {
	wanted := game.Easy
	if last != nil {
		wanted = last.Level
	}
	if last != nil && r.Variant == "" && r.Size == 0 && len(r.With) == 0 {
		if slices.Contains(GivenCounts, last.Origin.Givens) {
			return GenerateJob{Givens: last.Origin.Givens}
		}
		r = RecipeOf(last.Givens.Layout())
	}
	job := GenerateJob{Recipe: r, Level: wanted}
	for i, level := range r.OrClassic().Levels() {
		if i == 0 || level.Compare(wanted) <= 0 {
			job.Level = level
		}
	}
	return job
}

// Check says why the job cannot be done, without any long work.
func (j GenerateJob) Check() error {
	if j.Givens != 0 {
		isPlain := j.Variant == sudoku.VariantClassic && j.Size == 9 && len(j.With) == 0
		if !slices.Contains(GivenCounts, j.Givens) || j.Level != "" || !isPlain {
			return validate.Errorf("givens must be one of %v, for a classic 9x9 grid and without a level", GivenCounts)
		}
		return nil
	}
	if err := cmp.Or(validate.OneOf("level", j.Level, game.Levels()...), j.Recipe.Check()); err != nil {
		return err
	}
	if j.Size > game.MaxSize && slices.Contains(generate.Sizes(j.Variant), j.Size) {
		return &game.SizeError{Size: j.Size}
	}
	if !slices.Contains(j.Levels(), j.Level) {
		return &generate.ImpossibleError{Reason: "this kind of grid has no puzzle of this level"}
	}
	return nil
}

// Run does the job.
func (j GenerateJob) Run(ctx context.Context) (Puzzle, error) {
	order := j.order()
	order.Level, order.Clues, order.Seed = logic.Level(j.Level), j.Givens, j.Seed
	if j.Givens != 0 {
		order.MaxRating = QuickRating
	}
	made, err := generate.One(ctx, order)
	// Check has refused every order that is known to be impossible.
	if errors.As(err, new(*generate.ImpossibleError)) {
		return Puzzle{}, cause.Mark(err, "cause.searchFailed")
	}
	if err != nil {
		return Puzzle{}, err
	}
	puzzle, err := AssessJob{made.Grid, QuickRating}.Run(ctx)
	if made.Grid.Layout().Variant() == sudoku.VariantCustom {
		puzzle.Solution = string(made.Solution.AppendCells(nil))
	}
	return puzzle, err
}
