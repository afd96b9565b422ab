package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/solve"
)

const countHelp = `Count prints the number of solutions of each puzzle, in input order. It stops at
the limit, which it prints with a plus sign: "2+" means two or more. Only the
givens count: a file's entries and pencil marks are ignored, with a note.
Every size and rule is served.

Any count is a success. A puzzle that runs out of time gets the word "timeout",
and a record that cannot be read "invalid"; the exit status is then 1.

` + inputHelp

type countCommand struct {
	listFlags
	limit int64

	failed failures
}

func newCount() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "count [FILE...]",
		Short:   "Count the solutions of puzzles",
		Long:    countHelp,
		Example: "  ninefold count --limit 2 puzzles.txt\n  ninefold count ................",
	}
	c := new(countCommand)
	c.register(cmd)
	cmd.Flags().Int64Var(&c.limit, "limit", 1_000_000, "stop counting a puzzle at `N` solutions")
	cmd.RunE = c.run
	return cmd
}

func (c *countCommand) run(cmd *cobra.Command, args []string) error {
	if c.limit < 1 {
		return fmt.Errorf("--limit must be at least 1, not %d", c.limit)
	}
	p, err := c.open(cmd, args, "counting")
	if err != nil {
		return err
	}
	defer p.Close()
	if err := stream.InBatches(p, solve.Options{Limit: c.limit, Timeout: c.timeout}, c); err != nil {
		return err
	}
	return c.in.finish(p.Out.Flush(), c.failed)
}

func (c *countCommand) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions stream.Captions) (_ []byte, failure error) {
	for i := from; i < to; i++ {
		if batch.TimedOut(i) {
			failure = solve.ErrTimeout
		}
		switch n := batch.Count(i); {
		case c.json:
			text = appendJSONEnd(c.appendJSON(text, batch, i), captions.At(i))
		case batch.TimedOut(i):
			text = append(text, wordTimeout+"\n"...)
		case n == c.limit:
			text = append(strconv.AppendInt(text, n, 10), "+\n"...)
		default:
			text = append(strconv.AppendInt(text, n, 10), '\n')
		}
	}
	return text, failure
}

// appendJSON appends a puzzle's object, up to its caption.
func (c *countCommand) appendJSON(text []byte, batch *solve.Batch, i int) []byte {
	puzzle, n, status := batch.Puzzle(i), batch.Count(i), "counted"
	if batch.TimedOut(i) {
		return appendJSONStart(text, &puzzle, wordTimeout)
	}
	if n == c.limit {
		status = "limit"
	}
	return strconv.AppendInt(append(appendJSONStart(text, &puzzle, status), `,"count":`...), n, 10)
}

func (c *countCommand) AppendInvalid(text []byte, err error) []byte {
	return appendInvalid(text, c.json, err)
}

func (c *countCommand) Failed(failure error) { c.failed.add(failure) }
