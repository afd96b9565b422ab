package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/sheet"
	"github.com/ninefold/ninefold/internal/sheet/paper"
)

type printCommand struct {
	in       *puzzleInput
	options  sheet.Options
	symbols  string
	imprint  []string
	output   string
	timeout  time.Duration
	language *languageFlag
	// firstNumber is text, since a flag of integers would read 051 as octal.
	firstNumber string

	file *outfile.File // nil for standard output
}

func newPrint() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print -o FILE.pdf [FILE...]",
		Short: "Make a PDF booklet, worksheet or book of puzzles",
		Long: "Print lays puzzles out as a booklet, each with its number, level, rating, title\n" +
			"and rules, and with the solutions at the back. With --book it makes the interior\n" +
			"of a paperback for a print-on-demand service, with a chapter for each level.\n\n" + inputHelp,
		Example: `  ninefold generate -n 24 --level hard | ninefold print -o hard.pdf --title "Hard Sudoku" --cover
  ninefold print -o big.pdf --large-print --paper letter puzzles.txt
  ninefold print -o book.pdf --book --paper 6x9in --title "Sudoku for the Train" puzzles.txt
  ninefold generate -n 8 --size 4 | ninefold print -o class.pdf --symbols shapes --name-and-date`,
	}
	p := &printCommand{in: newInput(cmd), language: addLanguageFlag(cmd)}
	flags := cmd.Flags()
	addOutputFlag(cmd, &p.output, "the PDF `FILE` to write", "pdf")
	flags.StringVar(&p.options.Title, "title", "Sudoku", "the `TITLE` that heads every page; \"\" for none")
	flags.StringVar(&p.options.Subtitle, "subtitle", "", "a `LINE` under the title on the title page")
	flags.StringVar(&p.options.Author, "author", "", "the `NAME` on the title page")
	flags.StringArrayVar(&p.imprint, "imprint", nil, "a `LINE` for the back of a book's title page, such as its copyright; repeat it for more")
	flags.StringVar(&p.options.Paper, "paper", "a4", "a `SIZE` such as 6x9in or 148x210mm, or "+oneOf(paper.Names()))
	flags.StringVar(&p.options.Margin, "margin", "", "the `LENGTH` left bare at each edge, such as 12mm or 0.5in; a book adds its gutter")
	flags.IntVar(&p.options.PerPage, "per-page", 0, "`N` puzzles on a page: 1, 2, 4 or 6 (default as many as are legible, up to 4, or 1 in large print)")
	flags.BoolVar(&p.options.Book, "book", false, "make a book: title page, contents, how to play, chapters by level, mirrored margins")
	flags.StringVar(&p.firstNumber, "first-number", "1", "the `NUMBER` of the first puzzle")
	flags.StringVar(&p.options.Caption, "caption", "", "the `LIST` of what stands under a puzzle: none, or some of "+strings.Join(sheet.CaptionParts(), ","))
	addSymbolsFlag(cmd, &p.symbols)
	flags.BoolVar(&p.options.NameAndDate, "name-and-date", false, "make worksheets, with lines for a name and a date")
	flags.BoolVar(&p.options.LargePrint, "large-print", false, "larger digits and text, and heavier lines")
	flags.BoolVar(&p.options.Candidates, "candidates", false, "print the candidates of each empty cell")
	flags.BoolVar(&p.options.Cover, "cover", false, "begin with a title page that states the rules")
	flags.BoolVar(&p.options.NoSolutions, "no-solutions", false, "leave out the solutions")
	flags.BoolVar(&p.options.SolutionsOnly, "solutions-only", false, "leave out the puzzles")
	flags.BoolVar(&p.options.NoBookmarks, "no-bookmarks", false, "leave out the PDF's bookmarks, as some print services ask")
	flags.StringVar(&p.options.Link, "link", "", "put a QR code under each puzzle that opens it on the Ninefold site at this `URL`")
	addTimeoutFlag(cmd, &p.timeout, 5*time.Second, "rating a puzzle")
	completeWith(cmd, "paper", paper.Names())
	completeWith(cmd, "caption", append(sheet.CaptionParts(), "none"))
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
func (p *printCommand) check(cmd *cobra.Command, args []string) (err error) {
	if p.options.Symbols, err = draw.ParseSymbols(p.symbols); err != nil {
		return err
	}
	p.in.Refuses = p.options.Symbols.Check
	p.options.Language = p.language.String()
	p.options.Imprint = strings.Join(p.imprint, "\n")
	if p.options.FirstNumber, err = strconv.Atoi(p.firstNumber); err != nil || p.options.FirstNumber < 1 {
		return fmt.Errorf("puzzles are numbered from 1 or more, not from %.40s", terminal.PlainText(p.firstNumber))
	}
	if cmd.Flags().Changed("caption") && p.options.Caption == "" {
		p.options.Caption = "none"
	}
	if err := p.options.Check(); err != nil {
		return err
	}
	if err := checkOutputNamed(cmd, p.output, "-o puzzles.pdf"); err != nil {
		return err
	}
	p.file, err = allowOutput(newOutputGuard(cmd, args), p.output, outfile.PDF)
	return err
}

// read returns the puzzles, and whether any lacks a single solution.
func (p *printCommand) read() (puzzles []sheet.Puzzle, faulty bool) {
	rate := func(ctx context.Context, record *format.Record) sheet.Puzzle {
		return sheet.NewPuzzle(ctx, record.Givens, p.timeout)
	}
	toldOfTitle := false
	seen := repeats{}
	rateEach(p.in, rate, func(record format.Record, puzzle sheet.Puzzle) {
		if err := puzzle.SetTitle(byline(record, p.language.words())); err != nil && !toldOfTitle {
			toldOfTitle = true
			p.in.Report(record, "note: "+err.Error())
		}
		if warning := seen.warningFor(record.Givens, p.in.Place(record)); warning != "" {
			p.in.Report(record, warning)
		}
		if fault := puzzle.Fault(); fault != nil {
			faulty = true
			p.in.Report(record, fmt.Sprintf("%v, and is marked %s", fault, p.placeInPrint(len(puzzles))))
		}
		puzzles = append(puzzles, puzzle)
	})
	return puzzles, faulty
}

// placeInPrint says where a faulty puzzle will be found, given how many came before it.
func (p *printCommand) placeInPrint(earlier int) string {
	if p.options.Book {
		return "so in the last chapter"
	}
	return fmt.Sprintf("as number %d", p.options.FirstNumber+earlier)
}

func (p *printCommand) write(cmd *cobra.Command, puzzles []sheet.Puzzle) error {
	document, err := sheet.Compose(cmd.Context(), puzzles, p.options)
	if err != nil {
		return err
	}
	for _, note := range document.Notes {
		cmd.PrintErrln("ninefold: note:", note)
	}
	if err := save(cmd, p.file, document.Write); err != nil {
		return err
	}
	if p.file != nil {
		tellWritten(cmd, fmt.Sprintf("%s (puzzles: %d, pages: %d)", p.output, len(puzzles), document.Pages))
	}
	return nil
}
