// Package practice sets exercises in one technique and marks their answers. An
// [ExerciseJob] finds a position, and an [Answer] is run for its [Marking], which
// gives a [Reason] for each fault.
package practice

import (
	"context"
	_ "embed" // the built-in puzzles
	"errors"
	"strings"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/disguise"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/positionline"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Exercise is a position with one instance of a technique worked out.
type Exercise struct {
	learn.Scene
	Lesson lesson.Lesson `json:"lesson"`
	Layout view.Layout   `json:"layout"`
	// Position is to be sent back with an answer.
	Position string `json:"position"`
	// Easier says that easier steps exist too. Some techniques are never the
	// next step, since an easier one finds all that they find.
	Easier bool `json:"easier,omitempty"`
	// OneCell says that the step removes so many candidates that those of one cell are a whole answer.
	OneCell bool `json:"oneCell,omitempty"`
	// Bare says that the technique is used without notes, which should be hidden.
	Bare bool `json:"bare,omitempty"`
	// Blockers lists, for each empty cell, a filled peer for each digit that its peers hold.
	Blockers [][]int `json:"blockers"`
}

// stock has positions for each technique, for when no fresh puzzle needs it.
//
//go:embed exercises.txt
var stock string

// puzzlesPerExercise bounds the search of fresh puzzles to some milliseconds.
const puzzlesPerExercise = 48

// ExerciseJob finds an exercise, the same one for the same seed.
type ExerciseJob struct {
	Technique logic.Technique
	Seed      uint64
}

// Run does the job.
func (j ExerciseJob) Run(ctx context.Context) (Exercise, error) {
	position, err := j.position(ctx)
	if err != nil {
		return Exercise{}, err
	}
	step, err := position.Next(ctx, only(j.Technique))
	if err != nil {
		return Exercise{}, err
	}
	catalogue := words.FromContext(ctx)
	taught, _ := lesson.For(j.Technique, catalogue)
	return Exercise{
		Scene:  learn.SceneOf(position, step, true, catalogue),
		Lesson: taught, Layout: view.LayoutOf(position.Layout(), catalogue), Bare: !learn.NeedsNotes(j.Technique),
		Position: positionline.Of(position, step).String(), Easier: !isNext(ctx, position, j.Technique),
		Blockers: blockersIn(position.Grid()), OneCell: isSweeping(step),
	}, ctx.Err()
}

func (j ExerciseJob) position(ctx context.Context) (*logic.Position, error) {
	dice := disguise.Dice(j.Seed)
	if lesson.IsForVariants(j.Technique) {
		return variantPosition(ctx, j.Technique, &dice)
	}
	position, err := freshPosition(ctx, j.Technique, j.Seed)
	if position != nil || err != nil {
		return position, err
	}
	return stockPosition(ctx, j.Technique, &dice)
}

func blockersIn(grid sudoku.Grid) (blockers [][]int) {
	for cell := range sudoku.Cell(grid.Layout().NumCells()) {
		var peers sudoku.CellSet
		for d := range grid.Layout().Digits().All() {
			clash, clashes := errors.AsType[*sudoku.ClashError](grid.Check(cell, d))
			if clashes && grid.Get(cell) == sudoku.Blank {
				peers = peers.With(clash.Peer)
			}
		}
		blockers = append(blockers, view.Numbers(peers.All()))
	}
	return blockers
}

func only(t logic.Technique) logic.Options {
	return logic.Options{Order: logic.PlayerOrder, Techniques: []logic.Technique{t}}
}

func isNext(ctx context.Context, p *logic.Position, t logic.Technique) bool {
	options := hint.UpTo(p.Layout(), t)
	if lesson.IsForVariants(t) { // its harder forms are rated above its floor
		options = logic.Options{Order: logic.PlayerOrder}
	}
	step, err := p.Next(ctx, options)
	return err == nil && step.Technique == t
}

// freshPosition looks along the paths of a few new puzzles, and may find nothing.
func freshPosition(ctx context.Context, t logic.Technique, seed uint64) (*logic.Position, error) {
	if !learn.IsQuick(t) {
		return nil, nil
	}
	order := generate.Order{Minimal: true, Seed: seed, Threads: 1}
	for puzzle, err := range generate.Many(ctx, order, puzzlesPerExercise) {
		if err != nil {
			return nil, err
		}
		if position := positionNeeding(ctx, puzzle.Grid, t); position != nil {
			return position, nil
		}
	}
	return nil, nil
}

// positionNeeding follows a proper puzzle's path until t is the next step, and
// returns nil if it never is.
func positionNeeding(ctx context.Context, puzzle sudoku.Grid, t logic.Technique) *logic.Position {
	position, options := logic.NewPosition(puzzle), hint.UpTo(puzzle.Layout(), t)
	position.AssumeUnique()
	for {
		step, err := position.Next(ctx, options)
		if err == nil && step.Technique == t {
			return position
		}
		if err != nil || position.Apply(step) != nil {
			return nil
		}
	}
}

func stockOf(t logic.Technique) (lines []string) {
	for line := range strings.Lines(stock) {
		if strings.HasPrefix(line, ":"+string(t)+":") {
			lines = append(lines, line)
		}
	}
	return lines
}

// stockPosition disguises a position from the stock. A few searches depend on the
// order of the cells, so a disguise is used only if the technique still has a step.
func stockPosition(ctx context.Context, t logic.Technique, d *disguise.Dice) (*logic.Position, error) {
	lines := stockOf(t)
	original, err := positionline.Parse(lines[d.Below(len(lines))])
	if err != nil {
		return nil, err
	}
	for range 8 {
		position := d.Symmetry().Position(original.Position)
		if _, err := position.Next(ctx, only(t)); err == nil {
			return position, nil
		}
	}
	return original.Position, nil
}
