package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/cli/outfile"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/internal/study"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

type benchCommand struct {
	in         *puzzleInput
	plan       study.Plan
	bands      []study.Band
	algorithms []string
	rating     string
	perBand    int
	seed       uint64
	folder     string
	files      benchFolder
	json, csv  bool
	generated  bool // the puzzles are new, and exist in no file yet
}

func newBench() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [FILE...]",
		Short: "Compare the solving algorithms across twelve rating bands",
		Long: `Bench times each algorithm to its first solution, and checks every answer. It
generates its puzzles from a seed. Given files, or "-" for standard input, it
rates their puzzles and sorts them into the bands instead.`,
		Example: `  ninefold bench -o report
  ninefold bench -n 1000 --algorithm backtrack,dlx --csv
  ninefold bench puzzles.txt`,
	}
	b := &benchCommand{in: newInput(cmd)}
	b.in.Refuses = func(layout *sudoku.Layout) error { return refuse.Custom("comparing the algorithms", layout) }
	delete(cmd.Annotations, stdinByDefault) // with no argument it generates its puzzles
	flags := cmd.Flags()
	flags.IntVarP(&b.perBand, "number", "n", 300, "`N` puzzles a band; files are used whole unless this is given")
	flags.Uint64Var(&b.seed, "seed", 1, "the `NUMBER` that decides which puzzles are generated")
	flags.StringVar(&b.rating, "rating", "", "only the bands that overlap the range `A-B`")
	flags.StringSliceVar(&b.algorithms, "algorithm", study.Names(), "a `LIST` of the algorithms to compare")
	flags.IntVar(&b.plan.Repeats, "repeats", 3, "time each puzzle `N` times")
	addTimeoutFlag(cmd, &b.plan.Timeout, 5*time.Second, "one solve")
	flags.StringVarP(&b.folder, "output", "o", "", "also write report.html, results.csv and any generated puzzles.txt in `DIR`")
	flags.BoolVar(&b.json, "json", false, "print JSON Lines, one for each band and algorithm")
	flags.BoolVar(&b.csv, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	_ = cmd.MarkFlagDirname("output") // fails only for a flag that does not exist
	completeWith(cmd, "algorithm", study.Names())
	cmd.RunE = b.run
	return cmd
}

func (b *benchCommand) run(cmd *cobra.Command, args []string) error {
	b.generated = len(args) == 0
	if err := b.check(cmd, args); err != nil {
		return err
	}
	gather := b.read
	if b.generated {
		gather = b.generate
	}
	sample := study.Sample{}
	// A bad record is no reason to stop, but it shows in the exit status.
	source, status := gather(cmd, args, sample)
	switch {
	case status != nil && !errors.Is(status, errIncomplete):
		return status
	case sample.Len() == 0:
		return incomplete(errors.New("there is no puzzle to measure"))
	}

	report, err := b.measure(cmd, sample)
	if len(report.Bands) > 0 { // Ctrl-C keeps the bands that were finished
		report.Source = source
		if b.generated {
			report.PuzzlesChecksum = sample.Checksum()
		}
		if err := errors.Join(b.show(cmd, report), b.files.save(report, sample)); err != nil {
			return err
		}
	}
	if errors.Is(err, study.ErrWrongAnswer) {
		return incomplete(err)
	}
	return cmp.Or(err, status)
}

// check reads the flags, and finds what would make the command fail at its end.
func (b *benchCommand) check(cmd *cobra.Command, args []string) (err error) {
	const maxRepeats = 1000
	switch {
	case b.perBand < 1:
		return errors.New("-n must be at least 1")
	case b.plan.Repeats < 1 || b.plan.Repeats > maxRepeats:
		return fmt.Errorf("--repeats must be from 1 to %d", maxRepeats)
	case len(b.algorithms) == 0:
		return errors.New("--algorithm needs a name")
	}
	for _, name := range b.algorithms {
		a, err := study.ByName(name)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(b.plan.Algorithms, func(other study.Algorithm) bool { return other.Name == a.Name }) {
			b.plan.Algorithms = append(b.plan.Algorithms, a)
		}
	}
	if err := b.chooseBands(); err != nil || b.folder == "" {
		return err
	}
	b.files, err = b.openFolder(cmd, args)
	return err
}

func (b *benchCommand) chooseBands() (err error) {
	low, high := logic.Rating(0), logic.MaxRating
	if b.rating != "" {
		if low, high, err = parseRatingFlag(b.rating); err != nil {
			return err
		}
	}
	b.bands = study.Bands(low, high)
	if len(b.bands) == 0 {
		return fmt.Errorf("no band overlaps the ratings %v-%v: the bands run from 1.0 to 11.0", low, high)
	}
	return nil
}

// generate fills the sample with new puzzles, and says what they are.
func (b *benchCommand) generate(cmd *cobra.Command, _ []string, sample study.Sample) (source string, err error) {
	order := generate.Order{Variant: sudoku.VariantClassic, Seed: b.seed}
	if b.in.variant != "" {
		if order.Variant, err = sudoku.ParseVariant(b.in.variant); err != nil {
			return "", err
		}
	}
	bar := terminal.NewProgress(cmd.ErrOrStderr(), "generating", b.perBand*len(b.bands))
	defer bar.Finish()
	for _, band := range b.bands {
		if err := sample.Generate(cmd.Context(), band, b.perBand, order, func() { bar.Add(1) }); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%d a band, %s, generated from seed %d", b.perBand, order.Variant, b.seed), nil
}

// read fills the sample from the arguments, and says what they are.
func (b *benchCommand) read(cmd *cobra.Command, args []string, sample study.Sample) (source string, err error) {
	if err := b.in.open(cmd, args); err != nil {
		return "", err
	}
	type classified struct {
		study.Case
		err error
	}
	classify := func(ctx context.Context, record *format.Record) (c classified) {
		c.Case, c.err = study.Classify(ctx, record.Givens, b.plan.Timeout)
		return c
	}
	capped, skipped := cmd.Flags().Changed("number"), false
	rateEach(b.in, classify, func(record format.Record, c classified) {
		switch {
		case c.err != nil:
			skipped = true
			b.in.Report(record, "left out: "+c.err.Error())
		case slices.Contains(b.bands, c.Band) && (!capped || len(sample[c.Band]) < b.perBand):
			sample.Add(c.Case)
		}
	})
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = terminal.PlainText(filepath.Base(arg))
		if arg == "-" {
			names[i] = "standard input"
		}
	}
	return fmt.Sprintf("%d from %s", sample.Len(), strings.Join(names, ", ")), b.in.finish(nil, failures{some: skipped})
}

func (b *benchCommand) measure(cmd *cobra.Command, sample study.Sample) (*study.Report, error) {
	bar := terminal.NewProgress(cmd.ErrOrStderr(), "solving", b.plan.Solves(sample))
	defer bar.Finish()
	b.plan.Progress = bar.AddAndPause
	return study.Run(cmd.Context(), sample, b.plan)
}

func (b *benchCommand) show(cmd *cobra.Command, report *study.Report) error {
	write := report.WriteTable
	switch {
	case b.json:
		write = report.WriteJSON
	case b.csv:
		write = report.WriteCSV
	}
	return outfile.CannotWrite("the output", write(cmd.OutOrStdout()))
}
