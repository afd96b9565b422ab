package cli

import (
	"bytes"
	"cmp"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const candidatesHelp = `Candidates prints, for each cell, the digits that some solution has there. It does
not list the solutions, so it serves a puzzle that has billions. Every size and
rule is served.

A 9x9 puzzle gets one line of 729 characters: nine for each cell, with "." for a
digit that is absent. Other sizes go likewise. A terminal gets a grid for a
single puzzle.

A puzzle without an answer gets a word in its place: no-solution, timeout or
invalid. The exit status is then 1.

` + inputHelp

const statusCandidates = "found"

const mostCells = gridsize.Largest * gridsize.Largest

// noCandidates is the line of the largest grid, with every digit absent.
var noCandidates = bytes.Repeat([]byte{'.'}, mostCells*gridsize.Largest)

type candidatesCommand struct {
	listCommand

	draw bool
}

func newCandidates() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "candidates [FILE...]",
		Short:   "Print the digits that some solution has in each cell",
		Long:    candidatesHelp,
		Example: "  ninefold candidates draft.txt\n  ninefold candidates --json 12..............",
	}
	c := new(candidatesCommand)
	c.addFlags(cmd)
	addTimeoutFlag(cmd, &c.timeout, 0, "a puzzle")
	cmd.RunE = c.run
	return cmd
}

func (c *candidatesCommand) run(cmd *cobra.Command, args []string) error {
	return c.answerList(cmd, args, "finding candidates", func(p *stream.Pipeline) error {
		c.draw = c.draws(p)
		return stream.InBatchesWithMany(p, solve.Options{Timeout: c.timeout}, c)
	})
}

// AppendAnswers serves puzzles with at most one solution, whose digits are their candidates.
func (c *candidatesCommand) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions stream.Captions) (_ []byte, failure error) {
	var candidates []sudoku.DigitSet
	for i := from; i < to; i++ {
		solution, err := batch.Solution(i)
		switch {
		case err != nil:
			text = c.AppendFailure(text, batch.Puzzle(i), captions.At(i), err)
			failure = cmp.Or(failure, err)
		case c.json || c.draw:
			candidates = candidates[:0]
			for _, d := range solution.Digits() {
				candidates = append(candidates, sudoku.DigitsOf(d))
			}
			text = c.appendAnswer(text, batch.Puzzle(i), captions.At(i), candidates)
		default:
			text = appendSolutionAsCandidates(text, &solution)
		}
	}
	return text, failure
}

// AnswerBytes is the length of a plain line. One of JSON is a little shorter.
func (c *candidatesCommand) AnswerBytes() int { return 9*9*9 + len("\n") }

func (c *candidatesCommand) AnswerMany(ctx context.Context, puzzle sudoku.Grid, caption *stream.Caption, lines *stream.Lines) error {
	candidates, err := solve.Candidates(ctx, puzzle)
	if err == nil {
		lines.Add(c.appendAnswer(lines.Buffer(), puzzle, caption, candidates))
	}
	return err
}

func (c *candidatesCommand) appendAnswer(line []byte, puzzle sudoku.Grid, caption *stream.Caption, candidates []sudoku.DigitSet) []byte {
	switch {
	case c.json:
		line = append(appendJSONStart(line, &puzzle, statusCandidates), `,"candidates":`...)
		return appendJSONEnd(appendCandidatesJSON(line, candidates), caption)
	case c.draw:
		return append(line, terminal.DrawCandidates(puzzle.Layout(), candidates)...)
	}
	size := puzzle.Layout().Size()
	for _, digits := range candidates {
		start := len(line)
		line = append(line, noCandidates[:size]...)
		for d := range digits.All() {
			line[start+int(d)-1] = terminal.DigitChar(d)
		}
	}
	return append(line, '\n')
}

// appendSolutionAsCandidates is the plain line of appendAnswer for one solution. It is
// the usual case, and must cost less than solving did.
func appendSolutionAsCandidates(line []byte, solution *sudoku.Grid) []byte {
	var room [mostCells]byte
	size, at := solution.Layout().Size(), len(line)
	line = append(line, noCandidates[:size*size*size]...)
	for _, char := range solution.AppendCells(room[:0]) {
		place := int(char - '1')
		if char > '9' {
			place = int(char-'A') + 9
		}
		line[at+place] = char
		at += size
	}
	return append(line, '\n')
}

// appendCandidatesJSON appends a list of each cell's list of digits.
func appendCandidatesJSON(line []byte, candidates []sudoku.DigitSet) []byte {
	line = append(line, '[')
	for _, digits := range candidates {
		line = append(line, '[')
		for d := range digits.All() {
			line = append(strconv.AppendInt(line, int64(d), 10), ',')
		}
		line = append(bytes.TrimSuffix(line, []byte{','}), "],"...)
	}
	return append(bytes.TrimSuffix(line, []byte{','}), ']')
}
