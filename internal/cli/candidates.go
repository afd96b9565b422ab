package cli

import (
	"bytes"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/cli/terminal"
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

// noCandidates is the line of the largest grid, with every digit absent.
var noCandidates = bytes.Repeat([]byte{'.'}, 25*25*25)

type candidatesCommand struct {
	listFlags

	out    *stream.Output
	draw   bool
	failed failures
}

func newCandidates() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "candidates [FILE...]",
		Short:   "Print the digits that some solution has in each cell",
		Long:    candidatesHelp,
		Example: "  ninefold candidates draft.txt\n  ninefold candidates --json 12..............",
	}
	c := new(candidatesCommand)
	c.register(cmd)
	cmd.RunE = c.run
	return cmd
}

func (c *candidatesCommand) run(cmd *cobra.Command, args []string) error {
	p, err := c.open(cmd, args, "finding candidates")
	if err != nil {
		return err
	}
	defer p.Close()
	c.out, c.draw = p.Out, !c.json && p.Out.Draws(&c.in.List)
	if err := stream.InBatchesWithMany(p, solve.Options{Timeout: c.timeout}, c); err != nil {
		return err
	}
	return c.in.finish(c.out.Flush(), c.failed)
}

// Answer serves a puzzle with at most one solution, whose digits are its candidates.
func (c *candidatesCommand) Answer(batch *solve.Batch, i int, caption *stream.Caption) {
	solution, err := batch.Solution(i)
	switch {
	case err != nil:
		c.EndMany(batch.Puzzle(i), caption, err)
	case c.json || c.draw:
		candidates := make([]sudoku.DigitSet, solution.Layout().NumCells())
		for cell, d := range solution.Digits() {
			candidates[cell] = sudoku.DigitsOf(d)
		}
		_, _ = c.out.Write(c.appendAnswer(c.out.AvailableBuffer(), batch.Puzzle(i), caption, candidates))
	default:
		_, _ = c.out.Write(appendSolutionAsCandidates(c.out.AvailableBuffer(), &solution))
	}
}

func (c *candidatesCommand) AnswerMany(ctx context.Context, puzzle sudoku.Grid, caption *stream.Caption, lines *stream.Lines) error {
	candidates, err := solve.Candidates(ctx, puzzle)
	if err == nil {
		lines.Add(c.appendAnswer(lines.Buffer(), puzzle, caption, candidates))
	}
	return err
}

func (c *candidatesCommand) EndMany(puzzle sudoku.Grid, caption *stream.Caption, err error) {
	switch {
	case err == nil:
	case c.json:
		endJSON(c.out, startJSON(c.out, &puzzle, c.failed.add(err)), caption)
	default:
		c.out.Println(c.failed.add(err))
	}
}

func (c *candidatesCommand) Invalid(err error) { printInvalid(c.out, c.json, err) }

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
	var room [25 * 25]byte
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
