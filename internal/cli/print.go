package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/sheet"
)

type printCommand struct {
	in      *puzzleInput
	options sheet.Options
	output  string
	timeout time.Duration

	file *outfile.File // nil for standard output
}

func newPrint() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print -o FILE.pdf [FILE...]",
		Short: "Make a PDF booklet of puzzles",
		Long: "Print lays puzzles out as a booklet, each with its number, level, rating and\n" +
			"title, and with the solutions at the back.\n\n" + inputHelp,
		Example: `  ninefold generate -n 24 --level hard | ninefold print -o hard.pdf --title "Hard Sudoku" --cover
  ninefold print -o big.pdf --large-print --paper letter puzzles.txt`,
	}
	p := &printCommand{in: newInput(cmd)}
	p.in.refuseCustom("printing")
	flags := cmd.Flags()
	flags.StringVarP(&p.output, "output", "o", "", "the PDF `file` to write, or - for standard output")
	flags.StringVar(&p.options.Title, "title", "Sudoku", `the heading of every page; "" for none`)
	flags.StringVar(&p.options.Paper, "paper", "a4", "a4 or letter")
	flags.IntVar(&p.options.PerPage, "per-page", 0, "puzzles on a page: 1, 2, 4 or 6 (default 4, or 1 in large print)")
	flags.BoolVar(&p.options.LargePrint, "large-print", false, "larger digits and text, and heavier lines")
	flags.BoolVar(&p.options.Candidates, "candidates", false, "print the candidates of each empty cell")
	flags.BoolVar(&p.options.Cover, "cover", false, "begin with a title page that states the rules")
	flags.BoolVar(&p.options.NoSolutions, "no-solutions", false, "leave out the solutions")
	flags.StringVar(&p.options.Link, "link", "", "put a QR code under each puzzle that opens it on the Ninefold site at this `URL`")
	flags.DurationVar(&p.timeout, "timeout", 5*time.Second, "the longest to spend on rating one puzzle; 0 for no limit")
	// The flag was added just above, so this cannot fail.
	_ = cmd.MarkFlagFilename("output", "pdf")
	completeWith(cmd, "paper", []string{"a4", "letter"})
	completeWith(cmd, "per-page", []string{"1", "2", "4", "6"})
	cmd.RunE = p.run
	return cmd
}

func (p *printCommand) run(cmd *cobra.Command, args []string) error {
	if err := p.check(cmd, args); err != nil {
		return err
	}
	if err := p.in.open(cmd, args); err != nil {
		return err
	}
	puzzles, faulty := p.read()
	// A booklet that lacks a whole file, or has nothing, must not replace a good one.
	status := p.in.finish(nil, failures{some: faulty})
	if status != nil && (!errors.Is(status, errIncomplete) || len(puzzles) == 0) {
		cmd.PrintErrln("ninefold: nothing was written")
		return status
	}
	if err := p.write(cmd, puzzles); err != nil {
		return err
	}
	return status
}

// check finds what would make the command fail before any puzzle is rated.
func (p *printCommand) check(cmd *cobra.Command, args []string) error {
	if err := p.options.Check(); err != nil {
		return err
	}
	switch {
	case p.output == "", p.output == "-" && terminal.Is(cmd.OutOrStdout()):
		return errors.New("name the file to write, as in -o puzzles.pdf")
	case p.output == "-":
		return nil
	}
	guard := newOutputGuard(cmd, args)
	file, err := guard.Allow(p.output, outfile.PDF)
	if !guard.IsStdout(p.output) {
		p.file = &file
	}
	return err
}

// read returns the puzzles, and whether any lacks a single solution.
func (p *printCommand) read() (puzzles []sheet.Puzzle, faulty bool) {
	rate := func(ctx context.Context, record *format.Record) sheet.Puzzle {
		return sheet.NewPuzzle(ctx, record.Givens, p.timeout)
	}
	toldOfTitle := false
	rateEach(p.in, rate, func(record format.Record, puzzle sheet.Puzzle) {
		if err := puzzle.SetTitle(byline(record)); err != nil && !toldOfTitle {
			toldOfTitle = true
			p.in.Report(record, "note: "+err.Error())
		}
		puzzles = append(puzzles, puzzle)
		if fault := puzzle.Fault(); fault != nil {
			faulty = true
			p.in.Report(record, fmt.Sprintf("%v, and is marked as number %d", fault, len(puzzles)))
		}
	})
	return puzzles, faulty
}

// byline returns a record's title, and its author after that.
func byline(record format.Record) string {
	if record.Author() == "" {
		return record.Title()
	}
	return strings.TrimSpace(record.Title() + " by " + record.Author())
}

func (p *printCommand) write(cmd *cobra.Command, puzzles []sheet.Puzzle) error {
	var pdf bytes.Buffer
	pages, err := sheet.Write(cmd.Context(), &pdf, puzzles, p.options)
	if err != nil {
		return err
	}
	save := func(w io.Writer) error {
		_, err := pdf.WriteTo(w)
		return err
	}
	if p.file == nil {
		return outfile.CannotWrite("the output", save(cmd.OutOrStdout()))
	}
	if err := p.file.Write(save); err != nil {
		return err
	}
	if terminal.Is(cmd.ErrOrStderr()) {
		cmd.PrintErrf("Wrote %s (puzzles: %d, pages: %d)\n", terminal.PlainText(p.output), len(puzzles), pages)
	}
	return nil
}
