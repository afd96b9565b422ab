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

	out    *stream.Output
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
	c.out = p.Out
	if err := stream.InBatches(p, solve.Options{Limit: c.limit, Timeout: c.timeout}, c); err != nil {
		return err
	}
	return c.in.finish(c.out.Flush(), c.failed)
}

func (c *countCommand) Answer(batch *solve.Batch, i int, caption *stream.Caption) {
	c.failed.some = c.failed.some || batch.TimedOut(i)
	switch n := batch.Count(i); {
	case c.json:
		c.writeJSON(batch, i, caption)
	case batch.TimedOut(i):
		c.out.Println(wordTimeout)
	default:
		line := strconv.AppendInt(c.out.AvailableBuffer(), n, 10)
		if n == c.limit {
			line = append(line, '+')
		}
		_, _ = c.out.Write(append(line, '\n'))
	}
}

func (c *countCommand) writeJSON(batch *solve.Batch, i int, caption *stream.Caption) {
	puzzle, n, status := batch.Puzzle(i), batch.Count(i), "counted"
	if batch.TimedOut(i) {
		endJSON(c.out, startJSON(c.out, &puzzle, wordTimeout), caption)
		return
	}
	if n == c.limit {
		status = "limit"
	}
	endJSON(c.out, strconv.AppendInt(append(startJSON(c.out, &puzzle, status), `,"count":`...), n, 10), caption)
}

func (c *countCommand) Invalid(err error) { printInvalid(c.out, c.json, err) }
