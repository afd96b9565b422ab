package study

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Band is a range of ratings, with both ends in it.
type Band struct{ Low, High logic.Rating }

func (b Band) String() string { return b.Low.String() + "-" + b.High.String() }

// bands are those of Lindgren's thesis.
var bands = [...]Band{
	{10, 13},
	{14, 16},
	{17, 19},
	{20, 24},
	{25, 28},
	{29, 40},
	{41, 44},
	{45, 54},
	{55, 64},
	{65, 75},
	{76, 80},
	{81, 110},
}

// Bands returns those of the twelve bands that overlap a range of ratings.
func Bands(low, high logic.Rating) []Band {
	return slices.DeleteFunc(slices.Clone(bands[:]), func(b Band) bool { return b.High < low || b.Low > high })
}

// Case is a puzzle that has one solution, with that solution and its band.
type Case struct {
	Puzzle, Solution sudoku.Grid
	Band             Band
}

// Classify solves and rates a puzzle, or says why a study cannot use it. It rates no
// further than the choice of a band needs, so the last band also takes the few
// puzzles that lie above it. The timeout, unless 0, bounds the solving.
func Classify(ctx context.Context, puzzle sudoku.Grid, timeout time.Duration) (Case, error) {
	if puzzle.IsFull() {
		return Case{}, logic.ErrSolved
	}
	batch := solve.NewBatch(solve.Options{Threads: 1, Timeout: timeout})
	batch.Add(puzzle)
	if err := batch.Run(ctx); err != nil {
		return Case{}, err
	}
	solution, err := batch.Solution(0)
	if err != nil {
		return Case{}, err
	}
	last := bands[len(bands)-1]
	rated, err := logic.Rate(ctx, puzzle, logic.Options{AssumeUnique: true, Max: last.Low - 1})
	switch {
	case errors.Is(err, logic.ErrTooHard), errors.Is(err, logic.ErrStuck):
		return Case{puzzle, solution, last}, nil
	case err != nil:
		return Case{}, err
	}
	return Case{puzzle, solution, Bands(rated.ER, logic.MaxRating)[0]}, nil
}

// Sample is the puzzles of a study, by band.
type Sample map[Band][]Case

// Add puts a case in its band.
func (s Sample) Add(c Case) { s[c.Band] = append(s[c.Band], c) }

// Len returns the number of puzzles.
func (s Sample) Len() (n int) {
	for _, cases := range s {
		n += len(cases)
	}
	return n
}

// Generate adds n new puzzles of a band, and calls made after each. They depend
// on the order's seed and rules, but not on which other bands are made.
func (s Sample) Generate(ctx context.Context, band Band, n int, order generate.Order, made func()) error {
	for p, err := range generate.Many(ctx, band.order(order), n) {
		if err != nil {
			return fmt.Errorf("band %v: %w", band, err)
		}
		s.Add(Case{p.Grid, p.Solution, band})
		made()
	}
	return nil
}

// order narrows an order to the puzzles that a study takes for the band.
func (b Band) order(order generate.Order) generate.Order {
	order.MinRating, order.MaxRating = b.Low, b.High
	order.Symmetries = []generate.Symmetry{
		generate.Orthogonal, generate.Bidiagonal, generate.Rotate180, generate.Rotate90, generate.Full,
	}
	return order
}

// WritePuzzles writes a puzzle line for each case, easiest band first.
func (s Sample) WritePuzzles(w io.Writer) error {
	_, err := w.Write(s.puzzleLines())
	return err
}

func (s Sample) puzzleLines() []byte {
	var text []byte
	for _, band := range bands {
		for _, c := range s[band] {
			text = fmt.Appendln(text, c.Puzzle)
		}
	}
	return text
}
