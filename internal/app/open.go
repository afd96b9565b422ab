package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/sudoku"
)

func (cmd playCommand) run(c *call) error {
	read, err := perform(c, readJob{Data: []byte(cmd.Puzzle), Pick: 1})
	if err != nil {
		return err
	}
	read.Title = cmp.Or(cmd.Title, read.Title)
	return c.play(read, cmd.Anyway)
}

func (cmd openCommand) run(c *call) error {
	data := cmd.Data
	if data == nil {
		data = []byte(cmd.Text)
	}
	if limit := fileLimit(data); len(data) > limit {
		return TooLarge(limit)
	}
	switch gamefile.FormatOf(data) {
	case gamefile.FormatGame:
		return c.loadGame(data)
	case gamefile.FormatBackup:
		return c.restore(data)
	}
	if cmd.Pick < 0 || cmd.From < 0 {
		return badRequest("puzzles are numbered from 1")
	}
	read, err := perform(c, readJob{data, cmd.Pick, cmd.From})
	c.reply.Remarks = read.Remarks
	if err != nil || read.List != nil {
		c.reply.Puzzles = read.List
		return err
	}
	read.Title = cmp.Or(read.Title, cmd.Name)
	return c.play(read, cmd.Anyway)
}

// play begins a puzzle from outside, if it is fit to play.
func (c *call) play(read readResult, anyway bool) error {
	puzzle, err := perform(c, assessJob{read.Givens, quickRating})
	switch {
	case err != nil:
		return err
	case read.Givens.IsFull():
		return badFile("the grid is complete, so there is nothing to play")
	case puzzle.Solutions == SolutionsNone:
		return &Message{Code: CodeNoSolution, Puzzle: read.Givens.String()}
	case puzzle.Solutions == SolutionsMany && !anyway:
		return &Message{Code: CodeManySolutions, Puzzle: read.Givens.String()}
	}
	start := puzzle.start(game.Origin{Source: game.Imported, Title: oneLine(read.Title, maxTitle)})
	for _, square := range read.Squares {
		if square.Entry != sudoku.Blank {
			// The time and mistakes that these entries took are not known.
			start.Scoring = game.Scoring{}
		}
	}
	return c.beginOrResume(start, read.Squares)
}

// readJob reads a file of puzzles: the one numbered Pick, or the only one, or else a list.
type readJob struct {
	Data       []byte
	Pick, From int
}

type readResult struct {
	Remarks []string
	List    *PuzzleList

	Givens  sudoku.Grid
	Title   string
	Squares []game.Square // nil if the file has only givens
}

const (
	puzzlesListed = 200
	remarksListed = 20
)

func (j readJob) work(ctx context.Context) (readResult, error) {
	var remarks []string
	remark := func(n format.Notice) {
		if len(remarks) < remarksListed {
			remarks = append(remarks, fmt.Sprintf("line %d: %s", n.Line, n.Text))
		}
	}
	result, err := j.read(ctx, format.NewReader(bytes.NewReader(j.Data), format.Options{Notify: remark}))
	result.Remarks = remarks
	return result, err
}

func (j readJob) read(ctx context.Context, reader *format.Reader) (readResult, error) {
	list := &PuzzleList{Items: []ListedPuzzle{}}
	var first format.Record
	var readable bool
	for ctx.Err() == nil {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil && record.Err == nil {
			return readResult{}, badFile("%v", err)
		}
		list.Total++
		if list.Total == j.Pick {
			return resultOf(record)
		}
		if list.Total == 1 {
			first = record
		}
		readable = readable || record.Err == nil
		if list.Total >= j.From && len(list.Items) < puzzlesListed {
			list.Items = append(list.Items, listed(list.Total, record))
		}
	}
	switch {
	case ctx.Err() != nil:
		return readResult{}, ctx.Err()
	case j.Pick > 0:
		return readResult{}, badFile("there is no puzzle %d, only %d", j.Pick, list.Total)
	case list.Total == 1 || !readable:
		return resultOf(first)
	}
	return readResult{List: list}, nil
}

func listed(number int, record format.Record) ListedPuzzle {
	if record.Err != nil {
		return ListedPuzzle{Number: number, Problem: record.Err.Error()}
	}
	l := record.Givens.Layout()
	return ListedPuzzle{
		Number: number, Title: oneLine(record.Title(), maxTitle), Puzzle: record.Givens.String(),
		Variant: l.Variant(), Size: l.Size(), Givens: record.Givens.Filled().Len(),
	}
}

func resultOf(record format.Record) (readResult, error) {
	if record.Err != nil {
		return readResult{}, badFile("%v", record.Err)
	}
	result := readResult{Givens: record.Givens, Title: record.Title()}
	if record.Started() {
		l := record.Givens.Layout()
		for cell := range sudoku.Cell(l.NumCells()) {
			result.Squares = append(result.Squares, game.Square{Entry: record.Entry(cell), Corner: record.Candidates(cell) & l.Digits()})
		}
	}
	return result, nil
}
