package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const rateHelp = `Rate solves each puzzle by logic and prints, separated by tabs: the puzzle, its
ratings ER, EP and ED, its level, and its hardest technique.

The scale is that of Sudoku Explainer 1.2.1, from 1.0 to about 12. ER rates the
hardest step, EP the hardest up to the first digit placed, and ED the first step.
Variants and small grids are rated in the same way, but only classic ratings are
comparable with Sudoku Explainer's.

A puzzle of another size, or with cages, lines or other such rules, is rated by
the techniques of "ninefold techniques --variants". Its ratings are our estimate, and
its line ends in a further field, the word "estimate".

A puzzle that cannot be rated gets a word in place of its ratings: no-solution,
many-solutions, stuck or timeout. A record that cannot be read gets the line
"invalid". The exit status is then 1.

` + inputHelp

type rateCommand struct{ listCommand }

// rated is a record's ratings, or why it has none and the word that stands for them.
type rated struct {
	logic.Result
	err  error
	word string
}

func newRate() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rate [FILE...]",
		Short:   "Rate puzzles on the Sudoku Explainer scale",
		Long:    rateHelp,
		Example: "  ninefold rate puzzles.txt\n  ninefold generate -n 100 | ninefold rate --json",
	}
	r := new(rateCommand)
	r.addFlags(cmd)
	addTimeoutFlag(cmd, &r.timeout, 0, "a puzzle")
	cmd.RunE = r.run
	return cmd
}

func (r *rateCommand) run(cmd *cobra.Command, args []string) error {
	return r.answerList(cmd, args, "rating", r.rateAll)
}

func (r *rateCommand) rateAll(p *stream.Pipeline) error {
	out, write := p.Out, writeRatingLine
	switch {
	case r.json:
		write = writeRatingJSON
	case r.draws(p):
		write = drawRating
	}
	return stream.InOrder(p, r.rate, func(record *format.Record, answer *rated) {
		if record.Err != nil {
			answer.word = wordInvalid
		} else if answer.err != nil {
			answer.word = r.failed.add(answer.err)
		}
		write(out, record, answer)
	})
}

func (r *rateCommand) rate(ctx context.Context, record *format.Record) rated {
	ctx, cancel := withTimeout(ctx, r.timeout)
	defer cancel()
	result, err := logic.Rate(ctx, record.Givens, logic.Options{})
	return rated{Result: result, err: err}
}

// hardest names the hardest technique. A grid that is already full has none.
func (r *rated) hardest() string {
	return cmp.Or(string(r.Hardest), "none")
}

// isEstimated reports whether a puzzle lies beyond the scale, so that its ratings are only our estimate.
func isEstimated(puzzle sudoku.Grid) bool {
	return puzzle.Layout().Variant() == sudoku.VariantCustom
}

func writeRatingLine(out *stream.Output, record *format.Record, r *rated) {
	if record.Err != nil {
		out.Println(r.word)
		return
	}
	fields := []string{r.word}
	if r.word == "" {
		fields = []string{r.ER.String(), r.EP.String(), r.ED.String(), string(r.Level()), r.hardest()}
		if isEstimated(record.Givens) {
			fields = append(fields, "estimate")
		}
	}
	line, _ := record.Givens.AppendText(out.AvailableBuffer())
	for _, field := range fields {
		line = append(append(line, '\t'), field...)
	}
	_, _ = out.Write(append(line, '\n'))
}

func drawRating(out *stream.Output, record *format.Record, r *rated) {
	if record.Err == nil {
		out.DrawGrid(record.Givens, record.Givens)
	}
	if r.word != "" {
		out.Println(r.word)
		return
	}
	out.Printf("Level:             %s\n", r.Level())
	if isEstimated(record.Givens) {
		out.Printf("Estimated rating:  %v/%v/%v (ER/EP/ED)\n", r.ER, r.EP, r.ED)
	} else {
		out.Printf("Rating (ER/EP/ED): %v/%v/%v\n", r.ER, r.EP, r.ED)
	}
	out.Printf("Hardest technique: %s\n", r.hardest())
}

// ratingJSON is a line of rate --json.
type ratingJSON struct {
	Puzzle *sudoku.Grid `json:"puzzle,omitempty"`
	// Status is "rated", or the word that stands for the ratings.
	Status   string        `json:"status"`
	Error    string        `json:"error,omitempty"`
	ER       *logic.Rating `json:"er,omitempty"`
	EP       *logic.Rating `json:"ep,omitempty"`
	ED       *logic.Rating `json:"ed,omitempty"`
	Level    logic.Level   `json:"level,omitempty"`
	Hardest  string        `json:"hardest,omitempty"`
	Estimate bool          `json:"estimate,omitempty"`
	stream.Caption
}

func writeRatingJSON(out *stream.Output, record *format.Record, r *rated) {
	line := ratingJSON{Puzzle: &record.Givens, Status: r.word, Caption: stream.CaptionOf(record)}
	switch {
	case record.Err != nil:
		line.Puzzle, line.Error = nil, record.Err.Error()
	case r.word == "":
		line.Status, line.Level, line.Hardest = "rated", r.Level(), r.hardest()
		line.ER, line.EP, line.ED = &r.ER, &r.EP, &r.ED
		line.Estimate = isEstimated(record.Givens)
	}
	out.PrintJSON(line)
}
