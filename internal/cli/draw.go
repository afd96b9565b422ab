package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/draw/picture"
	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/solve"
)

const drawHelp = `Draw makes a picture of a puzzle of any size and rule, as SVG or PNG. Rules that no
mark shows, such as anti-knight, are stated under the grid.

A list gives numbered files: with -o week.svg they are week-1.svg, week-2.svg and so
on, padded with zeros to one length. A puzzle that cannot be drawn leaves its number
unused, and the exit status is then 1. A list may have 10,000 puzzles.

` + inputHelp

const drawExamples = `  ninefold draw -o puzzle.svg puzzle.txt
  ninefold draw -o answer.png --solution --width 600 puzzle.txt
  ninefold generate --daily 2027-01-04 -n 7 | ninefold draw -o week.svg`

// mostPictures keeps a list that was meant for another command from filling a folder.
const mostPictures = 10_000

// imageFormat is a kind of picture, which is named by its extension.
type imageFormat struct {
	outfile.Kind
	write func(io.Writer, draw.Board, picture.Options) error
}

var imageFormats = []imageFormat{{outfile.SVG, picture.SVG}, {outfile.PNG, picture.PNG}}

type drawCommand struct {
	in                             *puzzleInput
	options                        picture.Options
	output, to, symbols            string
	solution, candidates, progress bool
	timeout                        time.Duration
	language                       *languageFlag

	format imageFormat
	guard  outfile.Guard
	failed failures
}

func newDraw() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "draw -o FILE.svg|FILE.png [FILE...]",
		Short:   "Make pictures of puzzles, as SVG or PNG",
		Long:    drawHelp,
		Example: drawExamples,
	}
	d := &drawCommand{in: newInput(cmd), language: addLanguageFlag(cmd)}
	flags := cmd.Flags()
	addOutputFlag(cmd, &d.output, "the `FILE` to write", "svg", "png")
	addChoiceFlag(cmd, &d.to, "to", "", "the `FORMAT` for standard output or a name with no extension", []string{"svg", "png"})
	flags.IntVar(&d.options.Width, "width", 0, "the width in `PIXELS`, from 100 to 4000 (default 80 to a cell)")
	flags.BoolVar(&d.solution, "solution", false, "draw the solution")
	flags.BoolVar(&d.candidates, "candidates", false, "draw the candidates of each empty cell")
	flags.BoolVar(&d.progress, "progress", false, "draw the entries and pencil marks that the file has")
	addSymbolsFlag(cmd, &d.symbols)
	flags.BoolVar(&d.options.Legend, "legend", false, "state every rule under the grid, beside its mark")
	flags.BoolVar(&d.options.Grey, "grey", false, "draw in black and grey")
	flags.StringVar(&d.options.Title, "title", "", "an SVG's `TITLE` for screen readers (default the puzzle's own, or its kind)")
	addTimeoutFlag(cmd, &d.timeout, 0, "a solution")
	cmd.MarkFlagsMutuallyExclusive("solution", "candidates", "progress")
	cmd.RunE = d.run
	return cmd
}

func (d *drawCommand) run(cmd *cobra.Command, args []string) error {
	if err := d.check(cmd); err != nil {
		return err
	}
	d.guard = newOutputGuard(cmd, args)
	d.in.UsesProgress, d.in.Refuses = d.progress, d.options.Symbols.Check
	if err := d.in.open(cmd, args); err != nil {
		return err
	}
	// The files' names depend on the length of the list.
	records, err := d.in.readWhole(cmd, mostPictures)
	if err != nil {
		return err
	}
	jobs, err := d.name(records)
	if err != nil {
		return err
	}
	err = d.writeAll(cmd, jobs)
	return d.in.finish(err, d.failed)
}

// check finds what would make the command fail before any puzzle is read.
func (d *drawCommand) check(cmd *cobra.Command) (err error) {
	if err := checkOutputNamed(cmd, d.output, "-o puzzle.svg or -o puzzle.png"); err != nil {
		return err
	}
	if d.options.Symbols, err = draw.ParseSymbols(d.symbols); err != nil {
		return err
	}
	d.options.Language = d.language.String()
	if cmd.Flags().Changed("width") && d.options.Width == 0 {
		return errors.New("--width cannot be 0")
	}
	if err := d.chooseFormat(); err != nil {
		return err
	}
	if d.options.Title != "" && d.format.Extension == outfile.PNG.Extension {
		cmd.PrintErrln("ninefold: note: a PNG has no title: --title names an SVG for screen readers, and is not drawn")
	}
	return d.options.Check()
}

func (d *drawCommand) chooseFormat() error {
	wanted := cmp.Or(d.to, strings.TrimPrefix(filepath.Ext(d.output), "."))
	for _, known := range imageFormats {
		if strings.EqualFold(wanted, known.Extension) {
			d.format = known
			return nil
		}
	}
	switch {
	case d.to != "":
		return fmt.Errorf("--to must be svg or png, not %q", d.to)
	case d.output == "-":
		return errors.New("standard output needs a format: give --to svg or --to png")
	}
	return fmt.Errorf("the name %q does not end in .svg or .png, which are the formats that draw writes", d.output)
}

// drawJob is a puzzle, and where its picture goes.
type drawJob struct {
	placedRecord
	path string
	file *outfile.File // nil for standard output
}

// name gives each puzzle its file. All are allowed before any is written.
func (d *drawCommand) name(records []placedRecord) (jobs []drawJob, err error) {
	if len(records) > 1 {
		if err := d.checkNumberable(len(records)); err != nil {
			return nil, err
		}
	}
	for i, record := range records {
		if record.Err != nil {
			continue
		}
		job := drawJob{placedRecord: record, path: numbered(d.output, i+1, len(records))}
		if job.file, err = allowOutput(d.guard, job.path, d.format.Kind); err != nil {
			return nil, err
		}
		jobs = append(jobs, job)
	}
	return jobs, nil
}

// checkNumberable refuses an output that is not the name of a file, to which numbers can be added.
func (d *drawCommand) checkNumberable(count int) error {
	if d.output == "-" || d.guard.IsStdout(d.output) {
		return fmt.Errorf("standard output takes one picture, and there are %d puzzles: name a file after -o", count)
	}
	_, name := filepath.Split(d.output)
	info, err := os.Stat(d.output)
	if name == filepath.Ext(name) || err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%d puzzles give numbered files, and %q is not a file's name: write one such as -o pictures/week.%s",
			count, d.output, d.format.Extension)
	}
	return nil
}

// numbered returns the name of one file of several, such as week-07.svg. They sort in order.
func numbered(path string, number, count int) string {
	if count == 1 {
		return path
	}
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%0*d%s", strings.TrimSuffix(path, extension), len(strconv.Itoa(count)), number, extension)
}

func (d *drawCommand) writeAll(cmd *cobra.Command, jobs []drawJob) error {
	var written []string
	for _, job := range jobs {
		image, err := d.paint(cmd.Context(), job.Record)
		if cmd.Context().Err() != nil {
			return nil
		}
		if err != nil {
			d.failed.some = true
			job.report(fmt.Sprintf("not drawn: %v", err))
			continue
		}
		err = save(cmd, job.file, func(w io.Writer) error {
			_, err := w.Write(image)
			return err
		})
		if err != nil {
			return err
		}
		written = append(written, job.path)
	}
	switch {
	case d.output == "-":
	case len(written) == 1:
		tellWritten(cmd, written[0])
	case len(written) > 1:
		tellWritten(cmd, fmt.Sprintf("%d pictures, %s to %s", len(written), written[0], written[len(written)-1]))
	}
	return nil
}

func (d *drawCommand) paint(ctx context.Context, record format.Record) ([]byte, error) {
	board, err := d.boardOf(ctx, record)
	if err != nil {
		return nil, err
	}
	options := d.options
	options.Title = cmp.Or(options.Title, byline(record, d.language.words()))
	var image bytes.Buffer
	err = d.format.write(&image, board, options)
	return image.Bytes(), err
}

func (d *drawCommand) boardOf(ctx context.Context, record format.Record) (draw.Board, error) {
	board := draw.Board{Givens: record.Givens}
	switch {
	case d.solution:
		ctx, cancel := withTimeout(ctx, d.timeout)
		defer cancel()
		solution, err := solve.Solve(ctx, record.Givens)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("it was not solved in %v", d.timeout)
		}
		board.Entries = solution.Digits()
		return board, err
	case d.candidates:
		board.Notes = draw.Candidates(record.Givens)
	case d.progress:
		board.Entries, board.Notes = progressOf(&record)
	}
	return board, nil
}
