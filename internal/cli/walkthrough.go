package cli

import (
	"slices"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const statusSolved = "solved"

// walkthrough is all that explain says of one record, and a line of its JSON.
type walkthrough struct {
	Puzzle *sudoku.Grid `json:"puzzle,omitempty"`
	stream.Caption
	// Status is "solved", or the word that says why not.
	Status string `json:"status"`
	Error  string `json:"error,omitempty"`
	// Start is the givens with the file's right entries, if it has any.
	Start *sudoku.Grid `json:"start,omitempty"`
	// Eliminated is what the file's pencil marks rule out beyond that.
	Eliminated []logic.Candidate `json:"eliminated,omitempty"`
	Steps      []explainedStep   `json:"steps"`
	Solution   *sudoku.Grid      `json:"solution,omitempty"`
	Tally      []techniqueCount  `json:"tally"`

	// position is where the walk stands: while a step is written, before that step.
	position *logic.Position
}

type explainedStep struct {
	logic.Step
	explain.Prose
}

type techniqueCount struct {
	Technique logic.Technique `json:"technique"`
	Count     int             `json:"count"`
}

// walkthroughWriter prints walkthroughs. Only end is called for a record that has
// no position to start from.
type walkthroughWriter interface {
	begin(*walkthrough)
	// step is called after each step is added, and fails if nobody is reading.
	step(*walkthrough) error
	end(*walkthrough)
}

// walkthroughJSON writes each walkthrough as one line, once it has ended.
type walkthroughJSON struct{ out *stream.Output }

func (walkthroughJSON) begin(*walkthrough)      {}
func (walkthroughJSON) step(*walkthrough) error { return nil }

func (j walkthroughJSON) end(w *walkthrough) { j.out.PrintJSON(w) }

// startFrom notes how far the position is from the bare puzzle.
func (w *walkthrough) startFrom(position *logic.Position) {
	w.position = position
	start := position.Grid()
	if !start.Equal(*w.Puzzle) {
		w.Start = &start
	}
	w.Eliminated = explain.Removed(logic.NewPosition(start), position)
}

// count sets the tally, in the order of the techniques.
func (w *walkthrough) count(techniques []logic.Technique) {
	for _, t := range techniques {
		w.Tally = append(w.Tally, techniqueCount{Technique: t})
	}
	for _, step := range w.Steps {
		w.Tally[slices.Index(techniques, step.Technique)].Count++
	}
	w.Tally = slices.DeleteFunc(w.Tally, func(line techniqueCount) bool { return line.Count == 0 })
}
