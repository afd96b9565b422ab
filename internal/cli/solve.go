package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/study"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const solveHelp = `Solve prints each puzzle's solution, in input order, and proves that it is the
only one. With --first it accepts a puzzle that has several, and prints the one
that sorts first (another --algorithm prints the first that it finds).
With --any it prints some solution as quickly as it can, and proves nothing.
With --all it prints every solution on a line, or --limit of them, and an empty
line after each puzzle's.

Every size and rule is served: 16x16, killer, thermo and so on. Only the algorithm
dlx refuses some rules, by name. Any but fast may take very long: see --timeout.

A puzzle without an answer gets a word in its place: no-solution, many-solutions,
stuck (basic or logic ran out of techniques), timeout, or invalid (the record
cannot be read, or is refused). The exit status is then 1.

` + inputHelp

const defaultAlgorithm = "fast"

type solveCommand struct {
	listCommand
	algorithm string
	first     bool
	any       bool
	all       bool
	limit     int64

	out  *stream.Output
	draw bool
}

func newSolve() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [FILE...]",
		Short:   "Solve puzzles, and prove each solution unique",
		Long:    solveHelp,
		Example: "  ninefold solve puzzles.txt > solutions.txt\n  ninefold generate --level hard | ninefold solve --algorithm dlx",
	}
	s := new(solveCommand)
	s.addFlags(cmd)
	addTimeoutFlag(cmd, &s.timeout, 0, "a puzzle")
	addChoiceFlag(cmd, &s.algorithm, "algorithm", defaultAlgorithm, "solve with `NAME`", study.Names())
	cmd.Flags().BoolVar(&s.first, "first", false, "print a solution even if it is not the only one")
	cmd.Flags().BoolVar(&s.any, "any", false, "print some solution, as quickly as possible")
	cmd.Flags().BoolVar(&s.all, "all", false, "print every solution, and an empty line after each puzzle's")
	cmd.Flags().Int64Var(&s.limit, "limit", 0, "with --all, stop a puzzle at `N` solutions (default no limit)")
	cmd.MarkFlagsMutuallyExclusive("first", "any", "all")
	cmd.RunE = s.run
	return cmd
}

func (s *solveCommand) run(cmd *cobra.Command, args []string) error {
	algorithm, err := study.ByName(s.algorithm)
	if err != nil {
		return err
	}
	s.algorithm = algorithm.Name
	if err := s.checkAll(cmd.Flags().Changed("limit")); err != nil {
		return err
	}
	if algorithm.Name != defaultAlgorithm {
		s.in.Refuses = algorithm.Refuses
	}
	return s.answerList(cmd, args, "solving", func(p *stream.Pipeline) error {
		s.out, s.draw = p.Out, s.draws(p)
		switch {
		case s.all:
			return stream.InBatchesWithMany(p, solve.Options{Timeout: s.timeout}, solutionLister{s})
		case algorithm.Name == defaultAlgorithm:
			return stream.InBatches(p, solve.Options{First: s.first, Any: s.any, Timeout: s.timeout}, s)
		}
		return s.solveEach(algorithm, p)
	})
}

// solveEach serves the algorithms that take one puzzle at a time.
func (s *solveCommand) solveEach(algorithm study.Algorithm, p *stream.Pipeline) error {
	type result struct {
		solution sudoku.Grid
		err      error
	}
	solveOne := func(ctx context.Context, record *format.Record) (r result) {
		ctx, cancel := withTimeout(ctx, s.timeout)
		defer cancel()
		r.solution, r.err = algorithm.Solve(ctx, record.Givens, s.first || s.any)
		return r
	}
	return stream.InOrder(p, solveOne, func(record *format.Record, r *result) {
		if record.Err != nil {
			s.printInvalid(s.out, record.Err)
			return
		}
		if r.err != nil {
			s.Failed(r.err)
		}
		_, _ = s.out.Write(s.appendAnswer(s.out.AvailableBuffer(), record.Givens, r.solution, new(stream.CaptionOf(record)), r.err))
	})
}

func (s *solveCommand) AppendAnswers(text []byte, batch *solve.Batch, from, to int, captions stream.Captions) (_ []byte, failure error) {
	for i := from; i < to; i++ {
		if !s.json && !s.draw { // the usual case, which has no need of the grids
			var err error
			if text, err = batch.AppendSolution(text, i); err == nil {
				text = append(text, '\n')
				continue
			}
		}
		solution, err := batch.Solution(i)
		text = s.appendAnswer(text, batch.Puzzle(i), solution, captions.At(i), err)
		failure = cmp.Or(failure, err)
	}
	return text, failure
}

func (s *solveCommand) appendAnswer(text []byte, puzzle, solution sudoku.Grid, caption *stream.Caption, err error) []byte {
	switch {
	case err != nil:
		return s.AppendFailure(text, puzzle, caption, err)
	case s.json:
		return appendSolvedJSON(text, &puzzle, &solution, caption)
	case s.draw:
		return append(text, s.out.DrawnGrid(solution, puzzle)...)
	}
	return append(solution.AppendCells(text), '\n')
}
