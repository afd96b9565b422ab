package sheet

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Puzzle is a puzzle with all that a booklet says of it. Make one with [NewPuzzle].
type Puzzle struct {
	givens    sudoku.Grid
	solution  sudoku.Grid // the givens, if none is known
	fault     error
	level     level
	rating    string
	title     string
	titleFace typeface
}

// level is how a level is shown. The zero value is none.
type level struct {
	name string
	rank int // from 1 to levels
}

const levels = 5

// NewPuzzle solves and rates a puzzle. It gives up when ctx ends or, unless that
// is 0, after timeout: the rating is then printed as the least that it can be.
// A puzzle without exactly one solution can be printed too, and says so; see
// [Puzzle.Fault].
func NewPuzzle(ctx context.Context, givens sudoku.Grid, timeout time.Duration) Puzzle {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	p := Puzzle{givens: givens}
	p.solution, p.fault = solve.Solve(ctx, givens)
	switch {
	case p.fault == nil && !givens.IsFull():
		p.rate(ctx)
	case errors.Is(p.fault, solve.ErrManySolutions):
		p.solution, _ = solve.First(ctx, givens) // the givens, if time runs out
	case errors.Is(p.fault, context.DeadlineExceeded), errors.Is(p.fault, context.Canceled):
		p.fault = solve.ErrTimeout
	}
	return p
}

// SetTitle gives the puzzle a title of its own, which is printed under its number.
// An error says that some characters cannot be printed; the rest still is.
func (p *Puzzle) SetTitle(title string) (err error) {
	if title != "" {
		p.title, p.titleFace, err = prepareCaption(strings.ToValidUTF8(title, "?"))
	}
	return err
}

// quickRating bounds a first attempt at rating. Steps up to it take
// milliseconds, and passing it tells the level even if the rest takes too long.
const quickRating logic.Rating = 89

func (p *Puzzle) rate(ctx context.Context) {
	result, err := logic.Rate(ctx, p.givens, logic.Options{AssumeUnique: true, Max: quickRating})
	rating := result.ER
	if errors.Is(err, logic.ErrTooHard) {
		result, err = logic.Rate(ctx, p.givens, logic.Options{AssumeUnique: true})
		rating = max(rating, result.ER)
	}
	p.setRating(rating, err == nil)
}

// setRating takes an exact rating, or a lower bound. A bound is printed only within
// the highest level, as "11.4+", since anywhere else it leaves the level unknown.
func (p *Puzzle) setRating(rating logic.Rating, exact bool) {
	switch {
	case exact:
		p.rating = rating.String()
	case rating.Level() == logic.Master:
		p.rating = rating.String() + "+"
	default:
		return
	}
	p.level = level{sentenceCase(string(rating.Level())), 1 + slices.Index(logic.Levels(), rating.Level())}
}

// Fault returns nil for a puzzle known to have one solution, and otherwise the
// solver's error: [solve.ErrNoSolution], [solve.ErrManySolutions] or [solve.ErrTimeout].
func (p Puzzle) Fault() error { return p.fault }

// label is what stands after the puzzle's number.
func (p Puzzle) label() string {
	switch {
	case errors.Is(p.fault, solve.ErrNoSolution):
		return "No solution"
	case errors.Is(p.fault, solve.ErrManySolutions):
		return "Many solutions"
	case p.rating == "":
		return "Not rated"
	}
	return p.level.name + " · " + p.rating
}

// solutionLabel is what stands after the solution's number.
func (p Puzzle) solutionLabel() string {
	switch {
	case errors.Is(p.fault, solve.ErrManySolutions) && p.solution.IsFull():
		return "One of many solutions"
	case errors.Is(p.fault, solve.ErrTimeout):
		return "Not solved in time"
	}
	return p.label()
}
