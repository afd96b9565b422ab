package app

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// editCommand judges the editor's grid, as long work, in Reply.editor. The page
// keeps the digits; nothing is stored.
type editCommand struct {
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

// fullRatingLimit is how long the editor waits for a rating above quickRating.
const fullRatingLimit = 3 * time.Second

func (cmd editCommand) run(c *call) error {
	c.stateless = true
	editor, err := perform(c, editJob{cmd, rand.Uint64()})
	if err != nil {
		return err
	}
	c.reply.Editor = &editor
	if givens, err := sudoku.Parse(editor.Puzzle); err == nil && editor.AtLeast {
		full, err := performWithin(c, fullRatingLimit, assessJob{Givens: givens})
		if err != nil {
			return c.ctx.Err() // short of being cancelled, the lower bound will do
		}
		editor.describe(full)
	}
	return nil
}

func asNumbers(digits []sudoku.Digit) []int {
	return viewEach(digits, func(d sudoku.Digit) int { return int(d) })
}

func (e *Editor) describe(a assessment) {
	e.Digits, e.Puzzle, e.Solutions = asNumbers(a.Givens.Digits()), a.Givens.String(), a.Solutions
	if a.Solutions == SolutionsOne {
		taught, _ := lesson.For(a.Technique)
		e.Level, e.Rating, e.AtLeast, e.Technique = a.level(), a.rating(), a.AtLeast, taught.Title
	}
}

// editJob judges the editor's grid.
type editJob struct {
	Edit editCommand
	Seed uint64
}

func (j editJob) work(ctx context.Context) (Editor, error) {
	if j.Edit.Text != "" {
		l, digits, err := readPasted(ctx, j.Edit.Text)
		if err != nil {
			return Editor{}, err
		}
		j.Edit = editCommand{
			Variant: l.Variant(), Size: l.Size(), Regions: l.Regions(), Digits: asNumbers(digits),
			Last: j.Edit.Last, Complete: j.Edit.Complete,
		}
	}
	if j.Edit.Drawn && j.Edit.Variant == sudoku.VariantJigsaw && j.Edit.Regions != "" {
		return j.judgeDrawn(ctx)
	}
	return j.judgeGrid(ctx)
}

// readPasted reads the first puzzle of a text, even if its givens clash.
func readPasted(ctx context.Context, text string) (*sudoku.Layout, []sudoku.Digit, error) {
	read, err := readJob{Data: []byte(text), Pick: 1}.work(ctx)
	if err == nil {
		return read.Givens.Layout(), read.Givens.Digits(), nil
	}
	refused, _ := format.NewReader(strings.NewReader(text), format.Options{}).Read() // its error is known already
	if l, digits := refused.Clashing(); l != nil {
		return l, digits, nil
	}
	return nil, nil, err
}

func (j editJob) judgeGrid(ctx context.Context) (Editor, error) {
	l, err := j.layout(ctx)
	if err != nil {
		return Editor{}, err
	}
	digits, err := j.digits(l)
	if err != nil {
		return Editor{}, err
	}
	board := game.Sketch(l, digits)
	editor := Editor{
		Layout: viewLayout(l), Digits: asNumbers(digits), Solutions: SolutionsNone,
		Clashes: viewEach(board.Clashes(), viewClash), DeadEnds: []int{}, Added: []int{},
	}
	if l.Variant() == sudoku.VariantJigsaw {
		editor.Regions = l.Regions()
	}
	if grid, sound := board.Grid(); sound {
		err = j.judge(ctx, grid, &editor)
	}
	if err == nil && editor.Solutions == SolutionsNone && l.Variant() == sudoku.VariantJigsaw {
		err = editor.checkRegions(ctx, l)
	}
	return editor, err
}

func (j editJob) layout(ctx context.Context) (l *sudoku.Layout, err error) {
	size := cmp.Or(j.Edit.Size, 9)
	switch {
	case j.Edit.Variant != sudoku.VariantJigsaw:
		l, err = sudoku.Standard(j.Edit.Variant, size)
	case j.Edit.Regions != "":
		l, err = sudoku.Jigsaw(j.Edit.Regions)
	default:
		var puzzle generate.Puzzle
		puzzle, err = generate.One(ctx, generate.Order{Variant: sudoku.VariantJigsaw, Size: size, Level: logic.Easy, Seed: j.Seed})
		l = puzzle.Grid.Layout()
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), error(badRequest("%v", err)))
	}
	return l, nil
}

func (j editJob) digits(l *sudoku.Layout) (digits []sudoku.Digit, err error) {
	digits = make([]sudoku.Digit, l.NumCells())
	if len(j.Edit.Digits) != 0 && len(j.Edit.Digits) != len(digits) {
		return nil, badRequest("there are %d digits, not %d", len(j.Edit.Digits), len(digits))
	}
	for c, n := range j.Edit.Digits {
		if digits[c], err = digitIn(l, n, true); err != nil {
			return nil, err
		}
	}
	return digits, nil
}

func (j editJob) judge(ctx context.Context, grid sudoku.Grid, editor *Editor) error {
	a, err := assessJob{grid, quickRating}.work(ctx)
	switch {
	case err != nil:
	case a.Solutions == SolutionsNone:
		var cells sudoku.CellSet
		cells, err = deadEnds(ctx, grid, j.Edit.Last)
		editor.DeadEnds = numbers(cells.All())
	case a.Solutions == SolutionsMany && j.Edit.Complete:
		var completed sudoku.Grid
		if completed, err = complete(ctx, grid, rand.New(rand.NewPCG(j.Seed, 0))); err == nil {
			editor.Added = numbers(completed.Filled().Minus(grid.Filled()).All())
			a, err = assessJob{completed, quickRating}.work(ctx)
		}
	}
	editor.describe(a)
	return err
}

func without(grid sudoku.Grid, c sudoku.Cell) sudoku.Grid {
	_ = grid.Set(c, sudoku.Blank) // erasing is always legal
	return grid
}

// deadEnds returns the cells to mark in a grid that has no solution; see [Editor].
func deadEnds(ctx context.Context, grid sudoku.Grid, last *int) (sudoku.CellSet, error) {
	var starved, culprits sudoku.CellSet
	for c := range sudoku.Cell(grid.Layout().NumCells()) {
		if grid.Get(c) == sudoku.Blank && grid.Candidates(c) == 0 {
			starved = starved.With(c)
		}
	}
	suspects := slices.Collect(grid.Filled().All())
	if last != nil && grid.Filled().Has(sudoku.Cell(*last)) {
		suspects = slices.Insert(suspects, 0, sudoku.Cell(*last))
	}
	for _, c := range suspects {
		mended, err := solve.Solvable(ctx, without(grid, c))
		switch {
		case err != nil:
			return starved, err
		case mended && last != nil && int(c) == *last:
			return starved.With(c), nil
		case mended:
			culprits = culprits.With(c)
		}
	}
	return starved.Union(culprits), nil
}

// complete adds givens to a grid with many solutions until one is left, and then
// takes back each of them that the others have made needless.
func complete(ctx context.Context, grid sudoku.Grid, rng *rand.Rand) (sudoku.Grid, error) {
	var added []sudoku.Cell
	for _, i := range rng.Perm(grid.Layout().NumCells()) {
		c := sudoku.Cell(i)
		digits := slices.Collect(grid.Candidates(c).All())
		rng.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
		for _, d := range digits {
			next := grid
			_ = next.Set(c, d) // a candidate is legal
			_, err := solve.Solve(ctx, next)
			if errors.Is(err, solve.ErrNoSolution) {
				continue
			}
			grid, added = next, append(added, c)
			if err == nil {
				return prune(ctx, grid, added)
			}
			if !errors.Is(err, solve.ErrManySolutions) {
				return grid, err
			}
			break
		}
	}
	return grid, nil
}

func prune(ctx context.Context, grid sudoku.Grid, cells []sudoku.Cell) (sudoku.Grid, error) {
	for _, c := range cells {
		needless, err := solve.Unique(ctx, without(grid, c))
		if err != nil {
			return grid, err
		}
		if needless {
			grid = without(grid, c)
		}
	}
	return grid, nil
}
