package sheet

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Puzzle is a puzzle with all that a document says of it. Make one with [NewPuzzle].
type Puzzle struct {
	// line is the puzzle line. A killer's layout would take many times its memory.
	line     string
	solution []sudoku.Digit // the givens, if none is known
	fault    error
	rating   logic.Rating // 0 if there is none
	// atLeast marks a rating that ran out of time, and estimated one that is not on the scale.
	atLeast, estimated bool
	title              canvas.Phrase
}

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
	line, _ := givens.MarshalText() // it never fails
	p := Puzzle{line: string(line), estimated: givens.Layout().Variant() == sudoku.VariantCustom}
	solution, fault := solve.Solve(ctx, givens)
	switch {
	case fault == nil && !givens.IsFull():
		p.rate(ctx, givens)
	case errors.Is(fault, solve.ErrManySolutions):
		solution, _ = solve.First(ctx, givens) // the givens, if time runs out
	case errors.Is(fault, context.DeadlineExceeded), errors.Is(fault, context.Canceled):
		fault = solve.ErrTimeout
	}
	p.solution, p.fault = solution.Digits(), fault
	return p
}

func (p *Puzzle) givens() sudoku.Grid {
	givens, _ := sudoku.Parse(p.line) // a grid wrote it
	return givens
}

// SetTitle gives the puzzle a title of its own, which is printed under its number.
// An error says that some characters cannot be printed; the rest still is.
func (p *Puzzle) SetTitle(title string) (err error) {
	if title == "" {
		return nil
	}
	if p.title, err = canvas.NewPhrase(strings.ToValidUTF8(title, "?"), canvas.Regular); err != nil {
		return fmt.Errorf(`part of the title is printed as "?": %w`, err)
	}
	return nil
}

// quickRating bounds a first attempt at rating. Steps up to it take
// milliseconds, and passing it tells the level even if the rest takes too long.
const quickRating logic.Rating = 89

func (p *Puzzle) rate(ctx context.Context, givens sudoku.Grid) {
	result, err := logic.Rate(ctx, givens, logic.Options{AssumeUnique: true, Max: quickRating})
	rating := result.ER
	if errors.Is(err, logic.ErrTooHard) {
		result, err = logic.Rate(ctx, givens, logic.Options{AssumeUnique: true})
		rating = max(rating, result.ER)
	}
	p.setRating(rating, err == nil)
}

// setRating takes an exact rating, or a lower bound. A bound is printed only within
// the highest level, as "11.4+", since anywhere else it leaves the level unknown.
func (p *Puzzle) setRating(rating logic.Rating, exact bool) {
	if exact || rating.Level() == logic.Master {
		p.rating, p.atLeast = rating, !exact
	}
}

// Fault returns nil for a puzzle known to have one solution, and otherwise the
// solver's error: [solve.ErrNoSolution], [solve.ErrManySolutions] or [solve.ErrTimeout].
func (p Puzzle) Fault() error { return p.fault }

// lacksSolution reports whether there is none to print, or none was found in time.
func (p *Puzzle) lacksSolution() bool {
	return p.fault != nil && slices.Contains(p.solution, sudoku.Blank)
}

// label is what stands after the puzzle's number. A fault is told whatever was chosen.
func (p *Puzzle) label(chosen captionChoice) words.Message {
	switch {
	case errors.Is(p.fault, solve.ErrNoSolution):
		return words.New("print.label.noSolution")
	case errors.Is(p.fault, solve.ErrManySolutions):
		return words.New("print.label.manySolutions")
	case !chosen.level && !chosen.rating:
		return words.Message{}
	case p.rating == 0:
		return words.New("print.label.notRated")
	case !chosen.rating:
		return levels[p.rank()-1].name
	case !chosen.level:
		return words.New("print.label.rating", "rating", p.ratingWords())
	}
	return words.New("print.label.levelAndRating", "level", levels[p.rank()-1].name, "rating", p.ratingWords())
}

func (p *Puzzle) ratingWords() words.Message {
	rating := words.New("print.rating.exact", "rating", p.rating)
	if p.atLeast {
		rating = words.New("print.rating.atLeast", "rating", rating)
	}
	if p.estimated {
		rating = words.New("print.rating.estimated", "rating", rating)
	}
	return rating
}

// solutionLabel is what stands after the solution's number.
func (p *Puzzle) solutionLabel(chosen captionChoice) words.Message {
	switch {
	case errors.Is(p.fault, solve.ErrManySolutions) && !p.lacksSolution():
		return words.New("print.label.oneOfMany")
	case errors.Is(p.fault, solve.ErrTimeout):
		return words.New("print.label.notSolved")
	}
	// The room under a solution is better spent on the way back to its puzzle.
	if chosen.solution && chosen.level {
		chosen.rating = false
	}
	return p.label(chosen)
}
