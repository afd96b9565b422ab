package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// solutionLister writes the answers of solve --all.
type solutionLister struct{ *solveCommand }

func (s *solveCommand) checkAll(hasLimit bool) error {
	switch {
	case hasLimit && !s.all:
		return errors.New("--limit needs --all")
	case hasLimit && s.limit < 1:
		return fmt.Errorf("--limit must be at least 1, not %d", s.limit)
	case s.all && s.algorithm != defaultAlgorithm:
		return fmt.Errorf("--all works only with the algorithm %s", defaultAlgorithm)
	}
	return nil
}

func (s solutionLister) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions stream.Captions) (_ []byte, failure error) {
	for i := from; i < to; i++ {
		puzzle := batch.Puzzle(i)
		solution, err := batch.Solution(i)
		if err != nil {
			text = s.AppendFailure(text, puzzle, captions.At(i), err)
			failure = cmp.Or(failure, err)
			continue
		}
		text = s.appendSolution(text, &puzzle, &solution)
		text = s.appendEnd(text, &puzzle, captions.At(i), 1)
	}
	return text, failure
}

func (s solutionLister) AnswerBytes() int {
	var empty sudoku.Grid
	return len(s.appendEnd(s.appendSolution(nil, &empty, &empty), &empty, nil, 1))
}

func (s solutionLister) AnswerMany(ctx context.Context, puzzle sudoku.Grid, caption *stream.Caption, lines *stream.Lines) error {
	var count int64
	for solution, err := range solve.Solutions(ctx, puzzle) {
		if err != nil {
			return err
		}
		lines.Add(s.appendSolution(lines.Buffer(), &puzzle, &solution))
		count++
		if count == s.limit {
			break
		}
	}
	lines.Add(s.appendEnd(lines.Buffer(), &puzzle, caption, count))
	return nil
}

func (s solutionLister) AppendFailure(text []byte, puzzle sudoku.Grid, caption *stream.Caption, failure error) []byte {
	return s.appendEmptyLine(s.listCommand.AppendFailure(text, puzzle, caption, failure))
}

func (s solutionLister) AppendInvalid(text []byte, err error) []byte {
	return s.appendEmptyLine(s.listCommand.AppendInvalid(text, err))
}

// appendEmptyLine appends nothing to JSON.
func (s solutionLister) appendEmptyLine(text []byte) []byte {
	if s.json {
		return text
	}
	return append(text, '\n')
}

func (s solutionLister) appendSolution(line []byte, puzzle, solution *sudoku.Grid) []byte {
	if !s.json {
		return append(solution.AppendCells(line), '\n')
	}
	return appendSolvedJSON(line, puzzle, solution, nil)
}

// appendEnd closes a puzzle's solutions: with an empty line, or with the line of count --json.
func (s solutionLister) appendEnd(line []byte, puzzle *sudoku.Grid, caption *stream.Caption, count int64) []byte {
	if !s.json {
		return append(line, '\n')
	}
	return appendCountJSON(line, puzzle, caption, count, s.limit)
}
