package supply

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// FileError says why a file or text cannot be read.
type FileError struct {
	Cause error // with its place, if it has one
	// Clashing is the puzzle as a line, if it is refused because its givens clash.
	Clashing string
}

func (e FileError) Error() string { return e.Cause.Error() }

// PuzzleList is part of a file that holds several puzzles.
type PuzzleList struct {
	Total int            `json:"total"`
	Items []ListedPuzzle `json:"items"` // at most 200
}

// ListedPuzzle is one puzzle of a file.
type ListedPuzzle struct {
	Number  int            `json:"number"` // from 1
	Title   string         `json:"title,omitempty"`
	Puzzle  string         `json:"puzzle,omitempty"`
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
	Givens  int            `json:"givens"`
	Brief   *view.Brief    `json:"brief,omitempty"` // of a custom puzzle
	// Problem says why this one cannot be read.
	Problem string `json:"problem,omitempty"`
}

// ReadJob reads a file of puzzles: the one numbered Pick, or the only one, or else a list.
type ReadJob struct {
	Data       []byte
	Pick, From int
}

// ReadResult is a list of puzzles, or else one puzzle.
type ReadResult struct {
	Remarks []string
	List    *PuzzleList

	Givens                   sudoku.Grid
	Title, Author, RulesText string
	Squares                  []game.Square // nil if the file has only givens
}

const (
	puzzlesListed = 200
	remarksListed = 20
)

// Run does the job.
func (j ReadJob) Run(ctx context.Context) (ReadResult, error) {
	c := words.FromContext(ctx)
	var remarks []string
	remark := func(n format.Notice) {
		if len(remarks) < remarksListed {
			remarks = append(remarks, c.Text(onLine(n.Line, Remark(n, c))))
		}
	}
	result, err := j.read(ctx, format.NewReader(bytes.NewReader(j.Data), format.Options{Notify: remark}))
	result.Remarks = remarks
	return result, err
}

func (j ReadJob) read(ctx context.Context, reader *format.Reader) (ReadResult, error) {
	list := &PuzzleList{Items: []ListedPuzzle{}}
	var first format.Record
	var readable bool
	for ctx.Err() == nil {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil && record.Err == nil {
			return ReadResult{}, FileError{Cause: err}
		}
		if err := game.CheckSize(record.Givens.Layout()); err != nil {
			record = format.Record{Line: record.Line, Err: &format.Error{Line: record.Line, Cause: tooLargeToPlay(err, record)}}
		}
		record.Err = withBrokenRule(record)
		list.Total++
		if list.Total == j.Pick {
			return resultOf(record)
		}
		if list.Total == 1 {
			first = record
		}
		readable = readable || record.Err == nil
		if list.Total >= j.From && len(list.Items) < puzzlesListed {
			list.Items = append(list.Items, listed(list.Total, record, words.FromContext(ctx)))
		}
	}
	switch {
	case ctx.Err() != nil:
		return ReadResult{}, ctx.Err()
	case j.Pick > 0:
		return ReadResult{}, FileError{Cause: fmt.Errorf("there is no puzzle %d, only %d", j.Pick, list.Total)}
	case list.Total == 1 || !readable:
		return resultOf(first)
	}
	return ReadResult{List: list}, nil
}

func tooLargeToPlay(err error, record format.Record) error {
	return cause.Mark(err, "cause.tooLargeToPlay", "size", record.Givens.Layout().Size())
}

// withBrokenRule returns a record's error, with a message if its givens break a constraint.
func withBrokenRule(record format.Record) error {
	l, digits := record.Clashing()
	refusal, isRefused := errors.AsType[*format.Error](record.Err)
	if l == nil || !isRefused || errors.As(refusal, new(*sudoku.ClashError)) {
		return record.Err
	}
	for cell := range sudoku.Cell(len(digits)) {
		breaches := l.Breaches(digits, cell)
		if len(breaches) == 0 {
			continue
		}
		var cells []cause.Cell
		for c := range breaches[0].Cells.All() {
			cells = append(cells, cause.Cell{Row: l.Row(c) + 1, Column: l.Column(c) + 1})
		}
		rule := rulebook.RuleName(l.Constraints()[breaches[0].Constraint].Rule)
		marked := *refusal
		marked.Cause = cause.Mark(refusal.Cause, "cause.brokenRule", "rule", rule, "cells", cells)
		return &marked
	}
	return record.Err
}

func listed(number int, record format.Record, c *words.Catalogue) ListedPuzzle {
	if record.Err != nil {
		return ListedPuzzle{Number: number, Problem: problemText(record.Err, c)}
	}
	l := record.Givens.Layout()
	return ListedPuzzle{
		Number: number, Title: validate.OneLine(record.Title(), validate.MaxTitle), Puzzle: record.Givens.String(),
		Variant: l.Variant(), Size: l.Size(), Givens: record.Givens.Filled().Len(), Brief: view.BriefOf(l, c),
	}
}

func resultOf(record format.Record) (ReadResult, error) {
	if tooLarge, ok := errors.AsType[*game.SizeError](record.Err); ok {
		return ReadResult{}, tooLarge
	}
	if record.Err != nil {
		return ReadResult{}, FileError{record.Err, clashingLine(record)}
	}
	result := ReadResult{Givens: record.Givens, Title: record.Title(), Author: record.Author(), RulesText: record.RulesText()}
	if record.Started() {
		l := record.Givens.Layout()
		for cell := range sudoku.Cell(l.NumCells()) {
			result.Squares = append(result.Squares, game.Square{Entry: record.Entry(cell), Corner: record.Candidates(cell) & l.Digits()})
		}
	}
	return result, nil
}

// clashingLine writes the givens of a record if they clash and can be edited, and is otherwise empty.
func clashingLine(record format.Record) string {
	l, digits := record.Clashing()
	if l == nil || game.CheckSize(l) != nil {
		return ""
	}
	line := []byte(sudoku.NewGrid(l).String()) // it begins with the cells
	for cell, d := range digits {
		if d != sudoku.Blank {
			line[cell] = ".123456789ABCDEFG"[d]
		}
	}
	return string(line)
}
