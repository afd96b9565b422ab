// Package editor serves a setter at work on a [Draft]. The [Palette] says how each rule
// is drawn. A [Sketch] shows the draft at once, with its clashes and flaws. A [Job] then
// searches for its solutions, dead ends and rating. Nothing is kept between two drafts.
package editor

import (
	"context"
	"math/rand/v2"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Editor is the verdict on the editor's grid.
type Editor struct {
	Sketch
	// Solutions is none for a draft that is not sound.
	Solutions supply.Solutions `json:"solutions"`
	// DeadEnds lists the cells to mark in a grid that has no clash and no solution:
	// the digits of which any one could be erased to give it a solution, and the
	// cells in which no digit fits.
	DeadEnds []int `json:"deadEnds"`
	// BadRegions says that the regions have no solution, whatever the digits and rules.
	BadRegions bool `json:"badRegions,omitempty"`
	// BadRules says that the rules have no solution, whatever the digits.
	BadRules bool `json:"badRules,omitempty"`
	// Unmet then lists those that have none even alone, by their index among the layout's constraints.
	Unmet []int `json:"unmet,omitempty"`
	// Candidates has the true candidates of each cell, if they were asked for and there is a solution.
	Candidates [][]int `json:"candidates,omitempty"`
	// Added lists the cells that complete has filled.
	Added []int `json:"added"`
	// Puzzle is the line to play, if the draft is sound.
	Puzzle string     `json:"puzzle,omitempty"`
	Level  game.Level `json:"level,omitempty"`
	Rating float64    `json:"rating,omitempty"`
	// AtLeast says that rating was given up as too slow, and the true one is no lower.
	AtLeast   bool   `json:"atLeast,omitempty"`
	Technique string `json:"technique,omitempty"` // the title of the hardest that it needs
}

// Describe fills in what is known of the puzzle.
func (e *Editor) Describe(a supply.Puzzle, c *words.Catalogue) {
	e.Digits, e.Puzzle, e.Solutions = asNumbers(a.Givens.Digits()), a.Givens.String(), a.Solutions
	if a.Solutions == supply.SolutionsOne {
		taught, _ := lesson.For(a.Technique, c)
		e.Level, e.Rating, e.AtLeast, e.Technique = a.Level(), a.DecimalRating(), a.AtLeast, taught.Title
	}
}

// Job judges the editor's grid.
type Job struct {
	Draft Draft
	Seed  uint64
}

// Run does the job.
func (j Job) Run(ctx context.Context) (Editor, error) {
	sketch, puzzle, err := OpenJob(j).open(ctx)
	if err != nil {
		return Editor{}, err
	}
	verdict := Editor{Sketch: sketch, Solutions: supply.SolutionsNone, DeadEnds: []int{}, Added: []int{}}
	if !sketch.Sound {
		return verdict, j.checkRegions(ctx, &verdict)
	}
	if j.Draft.Complete {
		completed, err := complete(ctx, puzzle, rand.New(rand.NewPCG(j.Seed, 0)))
		if err != nil {
			return verdict, err
		}
		verdict.Added = view.Numbers(completed.Filled().Minus(puzzle.Filled()).All())
		puzzle = completed
	}
	if err := j.assess(ctx, puzzle, &verdict); err != nil {
		return verdict, err
	}
	switch solvable := verdict.Solutions != supply.SolutionsNone; {
	case solvable && j.Draft.Candidates:
		verdict.Candidates, err = trueCandidates(ctx, puzzle)
	case !solvable && !j.Draft.Brief:
		err = j.blame(ctx, puzzle, &verdict)
	}
	return verdict, err
}

// assess counts the solutions, and rates the puzzle unless the draft is brief.
func (j Job) assess(ctx context.Context, puzzle sudoku.Grid, verdict *Editor) error {
	if !j.Draft.Brief {
		assessed, err := supply.AssessJob{Givens: puzzle, Max: supply.QuickRating}.Run(ctx)
		verdict.Describe(assessed, words.FromContext(ctx))
		return err
	}
	count, err := solve.Count(ctx, puzzle, 2)
	verdict.Solutions = [...]supply.Solutions{supply.SolutionsNone, supply.SolutionsOne, supply.SolutionsMany}[count]
	verdict.Digits, verdict.Puzzle = asNumbers(puzzle.Digits()), puzzle.String()
	return err
}

func trueCandidates(ctx context.Context, puzzle sudoku.Grid) ([][]int, error) {
	candidates, err := solve.Candidates(ctx, puzzle)
	return view.Each(candidates, func(digits sudoku.DigitSet) []int { return view.Numbers(digits.All()) }), err
}
