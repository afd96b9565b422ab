// Package printing is "Print puzzles" as the page sees it: an [Order] goes in, and
// [Report]s come out, the last with a PDF. The server and the site's printer both
// answer with it. It is no part of package app, so that the site's engine need not
// hold the PDF code and its fonts.
package printing

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/sheet"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// MostPuzzles is the most that one order can have.
const MostPuzzles = 200

// Order asks for new puzzles on paper.
type Order struct {
	Count   int             `json:"count"`
	Variant sudoku.Variant  `json:"variant"`
	Size    int             `json:"size"`
	With    []generate.Kind `json:"with,omitempty"`
	Level   game.Level      `json:"level"`
	// Seed decides the puzzles.
	Seed uint32 `json:"seed"`

	// Language is the tag of the language to print in. Without it, that is English.
	Language string `json:"language,omitempty"`
	Title    string `json:"title"`
	// Paper is a name or a size, as for the command print.
	Paper string `json:"paper"`
	// PerPage is 1, 2, 4 or 6, or 0 for as many as are legible.
	PerPage     int          `json:"perPage"`
	Symbols     draw.Symbols `json:"symbols"`
	Solutions   bool         `json:"solutions"`
	NameAndDate bool         `json:"nameAndDate"`
	LargePrint  bool         `json:"largePrint"`
}

// Report says how far an order has come. The last one has the PDF, or else a failure.
type Report struct {
	// Made counts the puzzles that are ready.
	Made int `json:"made"`
	// PDF is the file, in base64.
	PDF   []byte `json:"pdf,omitempty"`
	Pages int    `json:"pages,omitempty"`
	// HardToRead says that the PDF has type that is too small, such as the sums of six killers to a page.
	HardToRead bool    `json:"hardToRead,omitempty"`
	Failure    Failure `json:"failure,omitempty"`
	// Detail gives the cause of a failure in English, for a programmer.
	Detail string `json:"detail,omitempty"`
}

// Failure says why an order gave no PDF. The page's catalogue holds the words.
type Failure string

// The failures.
const (
	FailureTitle      Failure = "title"      // the fonts lack a character of the title, or it is too long
	FailureSymbols    Failure = "symbols"    // the symbols cannot show this kind of puzzle
	FailureImpossible Failure = "impossible" // no puzzle is of that kind and level
	FailureNoRoom     Failure = "no-room"    // so many puzzles do not fit a page
	FailureBadOrder   Failure = "bad-order"  // anything else, which the page never asks for
)

// Fill makes the puzzles of an order in JSON, and prints them. It reports after each puzzle.
func Fill(ctx context.Context, orderJSON []byte, report func(Report)) {
	var order Order
	if err := json.Unmarshal(orderJSON, &order); err != nil {
		report(failed(FailureBadOrder, err))
		return
	}
	report(order.fill(ctx, report))
}

func failed(failure Failure, err error) Report { return Report{Failure: failure, Detail: err.Error()} }

// fill returns the last report.
func (o Order) fill(ctx context.Context, progress func(Report)) Report {
	options := sheet.Options{
		Title: o.Title, Paper: o.Paper, PerPage: o.PerPage, Symbols: o.Symbols, Language: o.Language,
		NoSolutions: !o.Solutions, NameAndDate: o.NameAndDate, LargePrint: o.LargePrint,
	}
	if o.NameAndDate || o.Symbols == draw.Shapes {
		options.Caption = "number,level,rules" // a rating means nothing to a child
	}
	if o.Count < 1 || o.Count > MostPuzzles {
		return failed(FailureBadOrder, fmt.Errorf("an order takes from 1 to %d puzzles, not %d", MostPuzzles, o.Count))
	}
	if err := (sheet.Options{Title: o.Title}).Check(); err != nil {
		return failed(FailureTitle, err)
	}
	if err := options.Check(); err != nil {
		return failed(FailureBadOrder, err)
	}
	wanted := generate.Order{Variant: o.Variant, Size: o.Size, With: o.With, Level: logic.Level(o.Level), Seed: uint64(o.Seed)}
	var puzzles []sheet.Puzzle
	for made, err := range generate.Many(ctx, wanted, o.Count) {
		if _, impossible := errors.AsType[*generate.ImpossibleError](err); impossible {
			return failed(FailureImpossible, err)
		}
		if err != nil {
			return failed(FailureBadOrder, err)
		}
		if err := o.Symbols.Check(made.Grid.Layout()); err != nil {
			return failed(FailureSymbols, err)
		}
		puzzles = append(puzzles, sheet.NewPuzzle(ctx, made.Grid, time.Minute))
		progress(Report{Made: len(puzzles)})
	}
	document, err := sheet.Compose(ctx, puzzles, options)
	if err != nil {
		return failed(FailureNoRoom, err) // or else it was cancelled, and nobody hears
	}
	var pdf bytes.Buffer
	_ = document.Write(&pdf) // a buffer takes everything
	return Report{Made: len(puzzles), PDF: pdf.Bytes(), Pages: document.Pages, HardToRead: document.HardToRead}
}
