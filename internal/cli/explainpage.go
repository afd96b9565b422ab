package cli

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/explainhtml"
)

// mostWalkthroughs is as many as a browser opens comfortably in one page.
const mostWalkthroughs = 50

// errNoPage makes a file's writer keep any earlier file.
var errNoPage = errors.New("nothing was written")

// writePage is explain with -o: the walkthroughs and their pictures as one web page.
func (e *explainCommand) writePage(cmd *cobra.Command, args []string) error {
	if err := checkOutputNamed(cmd, e.output, "-o steps.html"); err != nil {
		return err
	}
	file, err := allowOutput(newOutputGuard(cmd, args), e.output, outfile.HTML)
	if err != nil {
		return err
	}
	if err := e.in.open(cmd, args); err != nil {
		return err
	}
	records, err := e.in.readWhole(cmd, mostWalkthroughs)
	if err != nil {
		return err
	}
	err = save(cmd, file, func(out io.Writer) error { return e.fillPage(cmd, explainhtml.New(out, e.language.words()), records) })
	if errors.Is(err, errNoPage) {
		cmd.PrintErrln("ninefold:", errNoPage)
		return e.in.finish(nil, failures{some: true})
	}
	if err == nil && file != nil {
		tellWritten(cmd, e.output)
	}
	return e.in.finish(err, e.failed)
}

func (e *explainCommand) fillPage(cmd *cobra.Command, page *explainhtml.Page, records []placedRecord) error {
	for _, record := range records {
		if record.Err != nil {
			continue
		}
		writer := &walkthroughPage{page: page}
		w := e.explain(cmd.Context(), &record.Record, record.report, writer)
		if cmd.Context().Err() != nil {
			return errNoPage
		}
		if w.Status != statusSolved {
			record.report(w.Status)
		}
		writer.end(w)
	}
	if page.IsEmpty() {
		return errNoPage
	}
	return page.Close()
}

// walkthroughPage adds one record's walkthrough to a page.
type walkthroughPage struct {
	page  *explainhtml.Page
	begun bool
}

func (p *walkthroughPage) begin(w *walkthrough) {
	p.begun = true
	puzzle := explainhtml.Puzzle{
		Givens: *w.Puzzle, Start: *w.Puzzle, HasEliminations: w.Eliminated != nil,
		Title: w.Title, Author: w.Author, RulesText: w.RulesText,
	}
	if w.Start != nil {
		puzzle.Start = *w.Start
	}
	p.page.Begin(puzzle)
}

func (p *walkthroughPage) step(w *walkthrough) error {
	return p.page.Step(w.position, w.Steps[len(w.Steps)-1].Step)
}

func (p *walkthroughPage) end(w *walkthrough) {
	if !p.begun {
		p.begin(w)
	}
	var tally []explainhtml.Count
	for _, line := range w.Tally {
		tally = append(tally, explainhtml.Count{Technique: line.Technique, Steps: line.Count})
	}
	p.page.End(explainhtml.Outcome(w.Status), w.position, tally)
}
