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
	listCommand
	limit int64
}

func newCount() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "count [FILE...]",
		Short:   "Count the solutions of puzzles",
		Long:    countHelp,
		Example: "  ninefold count --limit 2 puzzles.txt\n  ninefold count ................",
	}
	c := new(countCommand)
	c.addFlags(cmd)
	addTimeoutFlag(cmd, &c.timeout, 0, "a puzzle")
	cmd.Flags().Int64Var(&c.limit, "limit", 1_000_000, "stop counting a puzzle at `N` solutions")
	cmd.RunE = c.run
	return cmd
}

func (c *countCommand) run(cmd *cobra.Command, args []string) error {
	if c.limit < 1 {
		return fmt.Errorf("--limit must be at least 1, not %d", c.limit)
	}
	return c.answerList(cmd, args, "counting", func(p *stream.Pipeline) error {
		return stream.InBatches(p, solve.Options{Limit: c.limit, Timeout: c.timeout}, c)
	})
}

func (c *countCommand) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions stream.Captions) (_ []byte, failure error) {
	for i := from; i < to; i++ {
		switch n := batch.Count(i); {
		case batch.TimedOut(i):
			failure = solve.ErrTimeout
			text = c.AppendFailure(text, batch.Puzzle(i), captions.At(i), failure)
		case c.json:
			text = appendCountJSON(text, new(batch.Puzzle(i)), captions.At(i), n, c.limit)
		case n == c.limit:
			text = append(strconv.AppendInt(text, n, 10), "+\n"...)
		default:
			text = append(strconv.AppendInt(text, n, 10), '\n')
		}
	}
	return text, failure
}
