package app

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamelog"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

var givenCounts = []int{41, 31, 21}

var offers = sync.OnceValue(func() []Offer {
	offers := []Offer{
		{Variant: sudoku.VariantClassic, Size: 9},
		{Variant: sudoku.VariantX, Size: 9},
		{Variant: sudoku.VariantWindoku, Size: 9},
		{Variant: sudoku.VariantJigsaw, Size: 9},
		{Variant: sudoku.VariantClassic, Size: 6},
		{Variant: sudoku.VariantClassic, Size: 4},
	}
	for i, offer := range offers {
		offers[i].Levels = viewEach(generate.Levels(offer.Variant, offer.Size), func(l logic.Level) game.Level { return game.Level(l) })
	}
	return offers
})

func checkVariant(v sudoku.Variant) error {
	return oneOf("variant", v, sudoku.VariantClassic, sudoku.VariantX, sudoku.VariantWindoku, sudoku.VariantJigsaw)
}

// begin puts a new game on show, with the entries and notes of squares if there
// are any. A retry finds the game that it has begun already.
func (c *call) begin(start game.Start, squares []game.Square) error {
	if err := c.leave(); err != nil {
		return err
	}
	if s, err := c.current(); err == nil {
		if _, done := s.receipt(c.request.ID); done {
			s.game.Watch(true)
			return c.show(s)
		}
	}
	g, err := c.newGame(start, squares)
	if err != nil {
		return err
	}
	g.Watch(true)
	return c.show(&session{id: newID(), game: g, receipts: []receipt{{Request: c.request.ID}}})
}

func (c *call) newGame(start game.Start, squares []game.Square) (*game.Game, error) {
	g, err := game.New(start, c.app.options.Now())
	if err != nil {
		return nil, badFile("%v", err)
	}
	if squares != nil {
		if err := g.Import(squares); err != nil && !errors.Is(err, game.ErrNoChange) {
			return nil, err
		}
	}
	return g, nil
}

// beginOrResume returns to the last unfinished game of the same puzzle that began
// with the same squares, if there is one. A daily puzzle is its day's one game,
// finished or not, and so is a file whose entries complete its puzzle.
func (c *call) beginOrResume(start game.Start, squares []game.Square) error {
	g, err := c.newGame(start, squares)
	if err != nil {
		return err
	}
	q, isDaily := search{shelves: []string{shelfUnfinished}}, start.Origin.Source == game.Daily
	if isDaily || g.Over() {
		q = playedGames
	}
	sums, err := c.summaries(q)
	if err != nil {
		return err
	}
	for _, sum := range sums {
		if !sum.Start.Givens.Equal(start.Givens) || isDaily && sum.Start.Origin != start.Origin {
			continue
		}
		same, err := c.beginsWith(sum.id, g)
		if same {
			return c.resume(sum.id)
		}
		if err != nil && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return c.begin(start, squares)
}

// beginsWith reports whether a stored game's plays begin with those of g.
func (c *call) beginsWith(id string, g *game.Game) (begins bool, err error) {
	err = c.unlocked(func() error {
		s, err := c.readApart(id)
		begins = err == nil && gamelog.LineOf(s.game).BeginsWith(gamelog.LineOf(g))
		return err
	})
	return begins, err
}

func (cmd newCommand) run(c *call) error {
	if cmd.Level == "" && cmd.Givens == 0 {
		cmd = cmd.like(c)
	}
	order := generateJob{cmd.Level, cmd.Givens, cmp.Or(cmd.Variant, sudoku.VariantClassic), cmp.Or(cmd.Size, 9), rand.Uint64()}
	if err := order.check(); err != nil {
		return err
	}
	puzzle, err := perform(c, order)
	if err != nil {
		return err
	}
	return c.begin(puzzle.start(game.Origin{Source: game.Generated, Givens: cmd.Givens}), nil)
}

// like fills in the command from the game on show, as far as its grid can reach.
func (cmd newCommand) like(c *call) newCommand {
	cmd.Level = game.Easy
	g, err := c.game()
	if err != nil {
		return cmd
	}
	last := leagueOf(g.Start())
	if cmd.Variant == "" && cmd.Size == 0 {
		if givens := g.Start().Origin.Givens; slices.Contains(givenCounts, givens) {
			return newCommand{Givens: givens}
		}
		cmd.Variant, cmd.Size = last.variant, last.size
	}
	if slices.Contains(generate.Levels(cmd.Variant, cmd.Size), logic.Level(last.level)) {
		cmd.Level = last.level
	}
	return cmd
}

// generateJob makes a puzzle.
type generateJob struct {
	Level   game.Level
	Givens  int
	Variant sudoku.Variant
	Size    int
	Seed    uint64
}

func (j generateJob) check() error {
	if j.Givens != 0 {
		if !slices.Contains(givenCounts, j.Givens) || j.Level != "" || j.Variant != sudoku.VariantClassic || j.Size != 9 {
			return badRequest("givens must be one of %v, for a classic 9x9 grid and without a level", givenCounts)
		}
		return nil
	}
	if err := cmp.Or(oneOf("level", j.Level, game.Levels()...), checkVariant(j.Variant)); err != nil {
		return err
	}
	if !slices.Contains(generate.Levels(j.Variant, j.Size), logic.Level(j.Level)) {
		return &Message{Code: CodeUnavailable, Detail: "this kind of grid has no puzzle of this level"}
	}
	return nil
}

func (j generateJob) work(ctx context.Context) (assessment, error) {
	order := generate.Order{Variant: j.Variant, Size: j.Size, Level: logic.Level(j.Level), Clues: j.Givens, Seed: j.Seed}
	if j.Givens != 0 {
		order.MaxRating = quickRating
	}
	puzzle, err := generate.One(ctx, order)
	if impossible, ok := errors.AsType[*generate.ImpossibleError](err); ok {
		err = &Message{Code: CodeUnavailable, Detail: impossible.Reason}
	}
	if err != nil {
		return assessment{}, err
	}
	return assessJob{puzzle.Grid, quickRating}.work(ctx)
}

// quickRating is the highest rating that is found without a wait. It is well
// inside the master level, so a puzzle's level never needs more.
const quickRating logic.Rating = 85

// assessJob counts a puzzle's solutions and rates it, as far as Max.
type assessJob struct {
	Givens sudoku.Grid
	Max    logic.Rating
}

type assessment struct {
	Givens    sudoku.Grid
	Solutions Solutions
	Rating    logic.Rating
	AtLeast   bool // the true rating may be higher
	Technique logic.Technique
}

func (j assessJob) work(ctx context.Context) (assessment, error) {
	result, err := logic.Rate(ctx, j.Givens, logic.Options{Max: j.Max})
	a := assessment{Givens: j.Givens, Solutions: SolutionsOne, Rating: result.ER}
	switch {
	case err == nil:
		a.Technique = result.Hardest
	case errors.Is(err, solve.ErrNoSolution):
		a.Solutions = SolutionsNone
	case errors.Is(err, solve.ErrManySolutions):
		a.Solutions = SolutionsMany
	case errors.Is(err, logic.ErrTooHard), errors.Is(err, logic.ErrStuck):
		a.Rating, a.AtLeast = max(a.Rating, quickRating), true
	default:
		return a, err
	}
	return a, nil
}

func (a assessment) level() game.Level { return game.Level(a.Rating.Level()) }

func (a assessment) rating() float64 { return float64(a.Rating) / 10 }

// start describes a game of the puzzle. One with several solutions has no rating or score.
func (a assessment) start(origin game.Origin) game.Start {
	start := game.Start{Givens: a.Givens, Origin: origin, Level: game.Easy, ManySolutions: a.Solutions == SolutionsMany}
	if a.Solutions == SolutionsOne {
		start.Level, start.Scoring = a.level(), a.level().Scoring()
		if !a.AtLeast {
			start.Rating = a.rating()
		}
	}
	return start
}
