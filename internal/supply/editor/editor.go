// Package editor judges a grid that the player is setting: its clashes, dead ends,
// solutions and rating. Run a [Job] on a [Draft]. Nothing is kept between two drafts.
package editor

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Draft is the grid in the editor, and what is asked of it.
type Draft struct {
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
	Regions string         `json:"regions,omitempty"` // a jigsaw's label for each cell; without it one is made up
	Digits  []int          `json:"digits,omitempty"`  // one for each cell, 0 for a blank; without it the grid is empty
	Text    string         `json:"text,omitempty"`    // a puzzle in any format, in place of all the above
	// Drawn says that regions holds the player's own numbers, with 0 for a cell in no
	// region. The verdict keeps them, and lists regions of the wrong size in place of a refusal.
	Drawn bool `json:"drawn,omitempty"`
	// Last is the cell typed last. If erasing it mends a dead end, no other digit is marked.
	Last *int `json:"last,omitempty"`
	// Complete adds givens until one solution is left.
	Complete bool `json:"complete,omitempty"`
}

// Editor is the verdict on the editor's grid.
type Editor struct {
	Layout view.Layout `json:"layout"`
	// Regions is a jigsaw's labels, to send with the next edit.
	Regions string       `json:"regions,omitempty"`
	Digits  []int        `json:"digits"`
	Clashes []view.Clash `json:"clashes"`
	// DeadEnds lists the cells to mark in a grid that has no clash and no solution:
	// the digits of which any one could be erased to give it a solution, and the
	// cells in which no digit fits.
	DeadEnds  []int            `json:"deadEnds"`
	Solutions supply.Solutions `json:"solutions"`
	// Uneven lists the drawn regions that have too many cells or too few. If there
	// are any, the digits are not judged.
	Uneven []RegionSize `json:"uneven,omitempty"`
	// BadRegions says that the regions have no solution, whatever the digits.
	BadRegions bool `json:"badRegions,omitempty"`
	// Puzzles counts those in a text that has several, of which the first is taken.
	Puzzles int `json:"puzzles,omitempty"`
	// Added lists the cells that complete has filled.
	Added []int `json:"added"`
	// Puzzle is the line to play, unless there is a clash.
	Puzzle string     `json:"puzzle,omitempty"`
	Level  game.Level `json:"level,omitempty"`
	Rating float64    `json:"rating,omitempty"`
	// AtLeast says that rating was given up as too slow, and the true one is no lower.
	AtLeast   bool   `json:"atLeast,omitempty"`
	Technique string `json:"technique,omitempty"` // the title of the hardest that it needs
}

func asNumbers(digits []sudoku.Digit) []int {
	return view.Each(digits, func(d sudoku.Digit) int { return int(d) })
}

// Describe fills in what is known of the puzzle.
func (e *Editor) Describe(a supply.Puzzle) {
	e.Digits, e.Puzzle, e.Solutions = asNumbers(a.Givens.Digits()), a.Givens.String(), a.Solutions
	if a.Solutions == supply.SolutionsOne {
		taught, _ := lesson.For(a.Technique)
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
	switch {
	case j.Draft.Text != "":
		return j.judgePasted(ctx)
	case j.Draft.Drawn && j.Draft.Variant == sudoku.VariantJigsaw && j.Draft.Regions != "":
		return j.judgeDrawn(ctx)
	}
	return j.judgeGrid(ctx)
}

// judgePasted judges the first puzzle of a text, even if its givens clash.
func (j Job) judgePasted(ctx context.Context) (Editor, error) {
	records := format.Parse(j.Draft.Text, format.Options{})
	first := records[0]
	l, digits := first.Clashing()
	if first.Err == nil {
		l, digits = first.Givens.Layout(), first.Givens.Digits()
	}
	if l == nil {
		return Editor{}, supply.FileError{Detail: first.Err.Error()}
	}
	if err := checkLayout(l); err != nil {
		return Editor{}, supply.FileError{Detail: cmp.Or(first.Err, err).Error()}
	}
	j.Draft = Draft{
		Variant: l.Variant(), Size: l.Size(), Regions: l.Regions(), Digits: asNumbers(digits),
		Last: j.Draft.Last, Complete: j.Draft.Complete,
	}
	verdict, err := j.judgeGrid(ctx)
	if len(records) > 1 {
		verdict.Puzzles = len(records)
	}
	return verdict, err
}

func (j Job) judgeGrid(ctx context.Context) (Editor, error) {
	l, err := j.layout(ctx)
	if err != nil {
		return Editor{}, err
	}
	digits, err := j.digits(l)
	if err != nil {
		return Editor{}, err
	}
	board := game.Sketch(l, digits)
	verdict := Editor{
		Layout: view.LayoutOf(l), Digits: asNumbers(digits), Solutions: supply.SolutionsNone,
		Clashes: view.Each(board.Clashes(), view.ClashOf), DeadEnds: []int{}, Added: []int{},
	}
	if l.Variant() == sudoku.VariantJigsaw {
		verdict.Regions = l.Regions()
	}
	if grid, sound := board.Grid(); sound {
		err = j.judge(ctx, grid, &verdict)
	}
	if err == nil && verdict.Solutions == supply.SolutionsNone && l.Variant() == sudoku.VariantJigsaw {
		err = verdict.checkRegions(ctx, l)
	}
	return verdict, err
}

func (j Job) layout(ctx context.Context) (l *sudoku.Layout, err error) {
	size := cmp.Or(j.Draft.Size, 9)
	switch {
	case j.Draft.Variant != sudoku.VariantJigsaw:
		l, err = sudoku.Standard(j.Draft.Variant, size)
	case j.Draft.Regions != "":
		l, err = sudoku.Jigsaw(j.Draft.Regions)
	default:
		var puzzle generate.Puzzle
		puzzle, err = generate.One(ctx, generate.Order{Variant: sudoku.VariantJigsaw, Size: size, Level: logic.Easy, Seed: j.Seed})
		l = puzzle.Grid.Layout()
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), validate.Errorf("%v", err))
	}
	return l, checkLayout(l)
}

func checkLayout(l *sudoku.Layout) error {
	if err := refuse.Custom("editing", l); err != nil {
		return validate.Errorf("%v", err)
	}
	return nil
}

func (j Job) digits(l *sudoku.Layout) (digits []sudoku.Digit, err error) {
	digits = make([]sudoku.Digit, l.NumCells())
	if len(j.Draft.Digits) != 0 && len(j.Draft.Digits) != len(digits) {
		return nil, validate.Errorf("there are %d digits, not %d", len(j.Draft.Digits), len(digits))
	}
	for c, n := range j.Draft.Digits {
		if digits[c], err = validate.Digit(l, n, true); err != nil {
			return nil, err
		}
	}
	return digits, nil
}

func (j Job) judge(ctx context.Context, grid sudoku.Grid, verdict *Editor) error {
	a, err := supply.AssessJob{Givens: grid, Max: supply.QuickRating}.Run(ctx)
	switch {
	case err != nil:
	case a.Solutions == supply.SolutionsNone:
		var cells sudoku.CellSet
		cells, err = deadEnds(ctx, grid, j.Draft.Last)
		verdict.DeadEnds = view.Numbers(cells.All())
	case a.Solutions == supply.SolutionsMany && j.Draft.Complete:
		var completed sudoku.Grid
		if completed, err = complete(ctx, grid, rand.New(rand.NewPCG(j.Seed, 0))); err == nil {
			verdict.Added = view.Numbers(completed.Filled().Minus(grid.Filled()).All())
			a, err = supply.AssessJob{Givens: completed, Max: supply.QuickRating}.Run(ctx)
		}
	}
	verdict.Describe(a)
	return err
}
