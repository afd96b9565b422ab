package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/stream"
)

const convertHelp = `Convert prints the givens of each puzzle as a puzzle line, or in the format
that --to names. It does not solve, so any number of solutions will do.

  line        a puzzle line each
  grid        a row a line
  drawn       rows with a frame around each box
  pencil      a drawn grid with the candidates of each open cell
  csv         the columns puzzle and title
  json        one array; jsonl has an object a line
  sdk, ss     for SudoCue and SadMan Sudoku, and for Simple Sudoku
  opensudoku  OpenSudoku's XML
  f-puzzles   a link each, to f-puzzles; sudokupad has one to SudokuPad
  iss         a line each of Interactive Sudoku Solver's text
  dimacs      a CNF formula each, for SAT solvers

The formats pencil, json, jsonl, sdk, ss, opensudoku and the links also keep a
player's entries and pencil marks, such as those of a saved game, as far as they
can hold them. What is left out is said on standard error.

A record that cannot be read, or whose rules or size the format cannot hold,
gets a message in place of its puzzle. The exit status is then 1.

` + inputHelp

// puzzleWriter writes records in one format, as [format.Writer] does: Write gets
// refused records too, and returns a [*format.Error] for one that costs only itself.
type puzzleWriter interface {
	Write(format.Record) error
	Close() error
}

// dimacs is the one format of --to that is not package format's.
const dimacs = "dimacs"

// formatAliases are other names that people know the formats by.
var formatAliases = map[string]format.Format{
	"lines": format.Line, "sdm": format.Line, "rows": format.Grid, "xml": format.OpenSudoku, "fpuzzles": format.FPuzzles,
	"pencil-marks": format.PencilMarks, "pencilmarks": format.PencilMarks, "candidates": format.PencilMarks,
}

type convertCommand struct {
	in   *puzzleInput
	to   string
	json bool
}

func newConvert() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "convert [FILE...]",
		Short:   "Read any puzzle file, and write it in another format",
		Long:    convertHelp,
		Example: "  ninefold convert forum-post.txt\n  ninefold convert --to opensudoku puzzles.sdm > puzzles.opensudoku",
	}
	c := &convertCommand{in: newInput(cmd)}
	addChoiceFlag(cmd, &c.to, "to", string(format.Line), "the `FORMAT` to write", formatNames())
	cmd.Flags().BoolVar(&c.json, "json", false, "print JSON Lines, as --to jsonl does")
	cmd.MarkFlagsMutuallyExclusive("to", "json")
	cmd.RunE = c.run
	return cmd
}

func formatNames() []string { return append(stringsOf(format.Formats()), dimacs) }

func (c *convertCommand) run(cmd *cobra.Command, args []string) error {
	out := stream.NewOutput(cmd.OutOrStdout())
	writer, err := c.newWriter(out)
	if err != nil {
		return err
	}
	if err := c.in.open(cmd, args); err != nil {
		return err
	}
	draws := !c.json && !cmd.Flags().Changed("to") && out.Draws(&c.in.List)
	var failed failures
	for record := range c.in.Records(out.Flush) {
		if draws && record.Err == nil {
			out.DrawGrid(record.Givens, record.Givens)
			continue
		}
		// Any other error is a failed write, which out remembers for finish.
		if misfit, ok := errors.AsType[*format.Error](writer.Write(record)); ok {
			c.in.Report(record, misfit.Cause.Error())
			failed.some = true
		}
	}
	// A document that Ctrl-C cut short must not look whole.
	if cmd.Context().Err() == nil {
		_ = writer.Close()
	}
	return c.in.finish(out.Flush(), failed)
}

func (c *convertCommand) newWriter(out io.Writer) (puzzleWriter, error) {
	name := strings.TrimPrefix(strings.ToLower(c.to), ".")
	if c.json {
		name = string(format.JSONLines)
	}
	if alias, ok := formatAliases[name]; ok {
		name = string(alias)
	}
	if name == dimacs {
		return dimacsWriter{out}, nil
	}
	if !slices.Contains(format.Formats(), format.Format(name)) {
		return nil, fmt.Errorf("unknown format %.40q: use one of %s", c.to, strings.Join(formatNames(), ", "))
	}
	// Every other writer keeps a player's progress, or says itself what it leaves out.
	c.in.UsesProgress = format.Format(name) != format.Line
	return format.NewWriter(out, format.WriteOptions{
		Format: format.Format(name),
		Notify: func(n format.Notice) { c.in.Report(format.Record{Line: n.Line}, "note: "+n.Text) },
	})
}
