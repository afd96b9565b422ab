package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

const explainHelp = `Explain solves each puzzle step by step, in plain sentences, and ends with a
tally of the techniques used. A cell is named by its row and column: r4c7.

It takes the simplest step as players rank them (see "ninefold techniques"). With
--strict it takes the path of the Sudoku Explainer scale, which "rate" follows.

With -o it writes one web page instead, with a picture of each step, for up to 50
puzzles. The page needs no other file, and prints well.

--lang gives the sentences in another language. The names of techniques in JSON, and
the words below, stay as they are.

A saved game or a grid of pencil marks is explained from where it stands. Wrong
entries, and notes that have lost the true digit, are reported and left out.
Partial notes are not taken as eliminations.

A puzzle that cannot be explained to the end gets one of the words no-solution,
many-solutions, stuck, timeout or invalid. The exit status is then 1.

` + inputHelp

type explainCommand struct {
	in           *puzzleInput
	strict, json bool
	timeout      time.Duration
	output       string
	language     *languageFlag

	failed failures
}

func newExplain() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain [FILE...]",
		Short:   "Solve puzzles step by step, in words",
		Long:    explainHelp,
		Example: "  ninefold explain puzzle.txt\n  ninefold generate --needs skyscraper | ninefold explain -o steps.html",
	}
	e := &explainCommand{in: newInput(cmd), language: addLanguageFlag(cmd)}
	e.in.UsesProgress = true
	flags := cmd.Flags()
	flags.BoolVar(&e.strict, "strict", false, "follow the path of the rating scale")
	addTimeoutFlag(cmd, &e.timeout, 0, "a puzzle")
	flags.BoolVar(&e.json, "json", false, "print JSON Lines, with the steps as data")
	addOutputFlag(cmd, &e.output, "write the steps and their pictures as one HTML `FILE`", "html")
	cmd.MarkFlagsMutuallyExclusive("json", "output")
	cmd.RunE = e.run
	return cmd
}

func (e *explainCommand) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("output") {
		return e.writePage(cmd, args)
	}
	if err := e.in.open(cmd, args); err != nil {
		return err
	}
	out := stream.NewOutput(cmd.OutOrStdout())
	var writer walkthroughWriter = &walkthroughText{out: out, draws: out.Draws(&e.in.List), words: e.language.words()}
	if e.json {
		writer = walkthroughJSON{out}
	}
	for record := range e.in.Records(out.Flush) {
		w := e.explain(cmd.Context(), &record, e.in.Reporter(record), writer)
		if cmd.Context().Err() != nil {
			break
		}
		writer.end(w)
	}
	return e.in.finish(out.Flush(), e.failed)
}

// explain passes a walkthrough to the writer as it grows, since a hard one takes minutes.
func (e *explainCommand) explain(ctx context.Context, record *format.Record, report func(string), writer walkthroughWriter) *walkthrough {
	w := &walkthrough{Steps: []explainedStep{}, Tally: []techniqueCount{}}
	if record.Err != nil {
		w.Status, w.Error = wordInvalid, record.Err.Error()
		return w
	}
	ctx, cancel := withTimeout(ctx, e.timeout)
	defer cancel()
	w.Puzzle, w.Caption = &record.Givens, stream.CaptionOf(record)
	position, err := positionOf(ctx, record, report)
	if err == nil {
		w.startFrom(position)
		writer.begin(w)
		err = e.walk(ctx, position, w, writer)
	}
	if err != nil {
		w.Status = e.failed.add(err)
		return w
	}
	w.Status, w.Solution = statusSolved, new(position.Grid())
	return w
}

// positionOf returns where a record stands, without the player's mistakes.
func positionOf(ctx context.Context, record *format.Record, report func(string)) (*logic.Position, error) {
	layout, board := record.Givens.Layout(), hint.Board{Givens: record.Givens}
	board.Entries, board.Notes = progressOf(record)
	assessed, err := hint.Assess(ctx, board)
	if err != nil {
		return nil, err
	}
	if !assessed.Unique {
		return nil, solve.ErrManySolutions
	}
	for c := range assessed.Wrong.All() {
		report(fmt.Sprintf("the entry %d in %s is wrong, so it is left out", record.Entry(c), layout.CellName(c)))
	}
	for c := range assessed.Lost.All() {
		report(fmt.Sprintf("the notes in %s lack the true digit, so they are left out", layout.CellName(c)))
	}
	return assessed.Position, nil
}

func (e *explainCommand) walk(ctx context.Context, position *logic.Position, w *walkthrough, writer walkthroughWriter) error {
	options := logic.Options{Order: logic.PlayerOrder}
	if e.strict {
		options.Order = logic.ScaleOrder
	}
	defer w.count(logic.TechniquesFor(position.Layout(), options.Order))
	for !position.IsSolved() {
		step, err := position.Next(ctx, options)
		if err != nil {
			return err
		}
		prose := explain.DraftOf(position, step).RenderProse(e.language.words())
		w.Steps = append(w.Steps, explainedStep{step, prose})
		if err := errors.Join(writer.step(w), position.Apply(step)); err != nil {
			return err
		}
	}
	return nil
}
