package app

import (
	"context"
	_ "embed" // for the stock of positions
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/specimen"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// lessonsCommand asks for every technique's lesson, easiest first, in Reply.lessons.
type lessonsCommand struct{}

// exerciseCommand asks for a fresh position in which a technique has a step, as
// long work, in Reply.exercise. It serves as a lesson's example and for practice.
type exerciseCommand struct {
	Technique logic.Technique `json:"technique"`
}

// Exercise is a position with one instance of a technique worked out.
type Exercise struct {
	Scene
	Lesson lesson.Lesson `json:"lesson"`
	Layout LayoutView    `json:"layout"`
	// Position is to be sent back with an answer.
	Position string `json:"position"`
	// Easier says that easier steps exist too. Some techniques are never the
	// next step, since an easier one finds all that they find.
	Easier bool `json:"easier,omitempty"`
	// Bare says that the technique is used without notes, which should be hidden.
	Bare bool `json:"bare,omitempty"`
	// Blockers lists, for each empty cell, a filled peer for each digit that its peers hold.
	Blockers [][]int `json:"blockers"`
}

// stock has positions for each technique, for when no fresh puzzle needs it.
//
//go:embed puzzles/exercises.txt
var stock string

// puzzlesPerExercise bounds the search of fresh puzzles to some milliseconds.
const puzzlesPerExercise = 48

// hardestQuick is the last technique before the forcing nets, which are rare and slow to look for.
const hardestQuick = logic.ALSXYWing

func (lessonsCommand) run(c *call) error {
	c.stateless, c.reply.Lessons = true, lesson.All()
	return nil
}

func (cmd exerciseCommand) run(c *call) error {
	c.stateless = true
	if rankOf(cmd.Technique) < 0 {
		return badRequest("there is no technique %.40q", cmd.Technique)
	}
	exercise, err := perform(c, exerciseJob{cmd.Technique, rand.Uint64()})
	c.reply.Exercise = &exercise
	return err
}

type exerciseJob struct {
	Technique logic.Technique
	Seed      uint64
}

func (j exerciseJob) work(ctx context.Context) (Exercise, error) {
	position, err := freshPosition(ctx, j.Technique, j.Seed)
	if position == nil && err == nil {
		position, err = stockPosition(ctx, j.Technique, new(dice(j.Seed)))
	}
	if err != nil {
		return Exercise{}, err
	}
	step, err := position.Next(ctx, only(j.Technique))
	if err != nil {
		return Exercise{}, err
	}
	taught, _ := lesson.For(j.Technique)
	return Exercise{
		Scene:  sceneOf(position, step, true),
		Lesson: taught, Layout: viewLayout(position.Layout()), Bare: !needsNotes(j.Technique),
		Position: specimen.Of(position, step).String(), Easier: !isNext(ctx, position, j.Technique),
		Blockers: blockersIn(position.Grid()),
	}, ctx.Err()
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
		blockers = append(blockers, numbers(peers.All()))
	}
	return blockers
}

func only(t logic.Technique) logic.Options {
	return logic.Options{Order: logic.PlayerOrder, Techniques: []logic.Technique{t}}
}

func upTo(t logic.Technique) logic.Options {
	return logic.Options{Order: logic.PlayerOrder, Techniques: techniquesUpTo(t)}
}

func isNext(ctx context.Context, p *logic.Position, t logic.Technique) bool {
	step, err := p.Next(ctx, upTo(t))
	return err == nil && step.Technique == t
}

// freshPosition looks along the paths of a few new puzzles, and may find nothing.
func freshPosition(ctx context.Context, t logic.Technique, seed uint64) (*logic.Position, error) {
	if rankOf(t) > rankOf(hardestQuick) {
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
	position, options := logic.NewPosition(puzzle), upTo(t)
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
func stockPosition(ctx context.Context, t logic.Technique, d *dice) (*logic.Position, error) {
	lines := stockOf(t)
	original, err := specimen.Parse(lines[d.below(len(lines))])
	if err != nil {
		return nil, err
	}
	for range 8 {
		position := d.symmetry().position(original.Position)
		if _, err := position.Next(ctx, only(t)); err == nil {
			return position, nil
		}
	}
	return original.Position, nil
}

func (s symmetry) position(p *logic.Position) *logic.Position {
	moved := logic.NewPosition(s.grid(p.Givens()))
	moved.AssumeUnique()
	grid := p.Grid()
	for c := range grid.Filled().Minus(p.Givens().Filled()).All() {
		_ = moved.Place(s.cell(c), s.digit(grid.Get(c))) // it was legal before the move
	}
	for c := range sudoku.Cell(p.Layout().NumCells()) {
		for d := range (grid.Candidates(c) &^ p.Candidates(c)).All() {
			moved.Eliminate(s.cell(c), sudoku.DigitsOf(s.digit(d)))
		}
	}
	return moved
}
