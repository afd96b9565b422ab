package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/canon"
	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/inspect"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const inspectHelp = `Inspect prints each puzzle and these measures, as NAME=VALUE, separated by tabs:

  givens         their number
  minimal        true if no given can go without a second solution coming
  symmetry       the fullest that the givens' places keep, as "generate" names it
  automorphisms  the rearrangements that give the same puzzle, for classic grids
  backdoor       the fewest cells that must be revealed for singles to solve it
  depth          the levels of trial and error that singles need: T&E(singles, n)
  techniques     those on the path that "rate" follows, easiest first

A measure that does not apply is "-": cages, lines and marks between cells have no
backdoor or depth. One that cannot be had gets a word: no-solution, many-solutions,
stuck, or timeout, since --timeout bounds each measure. The exit status is then 1.

With --summary it prints only how many puzzles have each value.

` + inputHelp

const (
	statusInspected = "inspected"
	notApplicable   = "-"
)

// A measure is one fact about a puzzle. Its value is an int, a bool, a string or a []string.
type measure struct {
	name string
	take func(context.Context, sudoku.Grid) (any, error)
	// needsSolution says that the puzzle must have exactly one.
	needsSolution bool
}

var measures = [...]measure{
	{"givens", func(_ context.Context, g sudoku.Grid) (any, error) { return g.Filled().Len(), nil }, false},
	{"minimal", func(ctx context.Context, g sudoku.Grid) (any, error) { return inspect.Minimal(ctx, g) }, true},
	{"symmetry", func(_ context.Context, g sudoku.Grid) (any, error) { return string(generate.SymmetryOf(g)), nil }, false},
	{"automorphisms", func(_ context.Context, g sudoku.Grid) (any, error) { return canon.Automorphisms(g) }, false},
	{"backdoor", func(ctx context.Context, g sudoku.Grid) (any, error) {
		cells, err := inspect.Backdoor(ctx, g)
		return cells.Len(), err
	}, true},
	{"depth", func(ctx context.Context, g sudoku.Grid) (any, error) { return inspect.Depth(ctx, g) }, true},
	{"techniques", func(ctx context.Context, g sudoku.Grid) (any, error) {
		techniques, err := inspect.Techniques(ctx, g)
		return append([]string{}, stringsOf(techniques)...), err
	}, true},
}

// A finding is a measure's value, or why it has none and the word that stands for it.
type finding struct {
	value any
	err   error
	word  string
}

type findings [len(measures)]finding

type inspectCommand struct {
	listCommand
	summary bool
}

func newInspect() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "inspect [FILE...]",
		Short:   "Measure puzzles: minimality, symmetry, backdoors and more",
		Long:    inspectHelp,
		Example: "  ninefold inspect puzzles.txt\n  ninefold inspect --summary --timeout 2s puzzles.txt",
	}
	c := new(inspectCommand)
	c.addFlags(cmd)
	addTimeoutFlag(cmd, &c.timeout, 0, "a measure")
	cmd.Flags().BoolVar(&c.summary, "summary", false, "print the list's histograms, and no line for each puzzle")
	cmd.RunE = c.run
	return cmd
}

func (c *inspectCommand) run(cmd *cobra.Command, args []string) error {
	return c.answerList(cmd, args, "inspecting", c.inspectAll)
}

func (c *inspectCommand) inspectAll(p *stream.Pipeline) error {
	out, write := p.Out, writeFindingsLine
	summary := newHistograms()
	switch {
	case c.summary:
		write = func(_ *stream.Output, _ *format.Record, f *findings) { summary.add(f) }
	case c.json:
		write = writeFindingsJSON
	case c.draws(p):
		write = drawFindings
	}
	err := stream.InOrder(p, c.inspect, func(record *format.Record, f *findings) {
		switch {
		case record.Err == nil:
			c.chooseWords(f)
			write(out, record, f)
		case c.summary:
			summary.invalid++
		default:
			c.printInvalid(out, record.Err)
		}
	})
	if err == nil && c.summary && c.in.Context().Err() == nil {
		summary.write(out, c.json)
	}
	return err
}

func (c *inspectCommand) inspect(ctx context.Context, record *format.Record) (f findings) {
	var improper error // spares the later measures from finding the same
	for i, m := range measures {
		if m.needsSolution && improper != nil {
			f[i].err = improper
			continue
		}
		timed, cancel := withTimeout(ctx, c.timeout)
		f[i].value, f[i].err = m.take(timed, record.Givens)
		cancel()
		if errors.Is(f[i].err, solve.ErrNoSolution) || errors.Is(f[i].err, solve.ErrManySolutions) {
			improper = f[i].err
		}
	}
	return f
}

func (c *inspectCommand) chooseWords(f *findings) {
	for i := range f {
		if errors.Is(f[i].err, errors.ErrUnsupported) {
			f[i].word = notApplicable
		} else if f[i].err != nil {
			f[i].word = c.failed.add(f[i].err)
		}
	}
}

// texts returns the word, the value, or each value of a list.
func (f *finding) texts() []string {
	list, isList := f.value.([]string)
	switch {
	case f.word != "":
		return []string{f.word}
	case !isList:
		return []string{fmt.Sprint(f.value)}
	case len(list) == 0:
		return []string{"none"}
	}
	return list
}

func writeFindingsLine(out *stream.Output, record *format.Record, f *findings) {
	line, _ := record.Givens.AppendText(out.AvailableBuffer())
	for i, m := range measures {
		line = fmt.Appendf(line, "\t%s=%s", m.name, strings.Join(f[i].texts(), ","))
	}
	_, _ = out.Write(append(line, '\n'))
}

func drawFindings(out *stream.Output, record *format.Record, f *findings) {
	out.DrawGrid(record.Givens, record.Givens)
	for i, m := range measures {
		out.Printf("%-14s %s\n", m.name, strings.Join(f[i].texts(), ", "))
	}
}

// writeFindingsJSON leaves out the measures that have no value. The status is the word
// of the first that failed.
func writeFindingsJSON(out *stream.Output, record *format.Record, f *findings) {
	var failure string
	var members []byte
	for i, m := range measures {
		if f[i].word == "" {
			members = appendMember(members, m.name, f[i].value)
		} else if f[i].word != notApplicable {
			failure = cmp.Or(failure, f[i].word)
		}
	}
	line := appendJSONStart(out.AvailableBuffer(), &record.Givens, cmp.Or(failure, statusInspected))
	_, _ = out.Write(appendJSONEnd(append(line, members...), new(stream.CaptionOf(record))))
}
