package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/cli/pattern"
	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const generateHelp = `Generate makes new puzzles, each with exactly one solution, and prints one a line.

A level, a rating and a technique are met by the real rating. An order that is
impossible is refused at once. One that is only unlikely is searched for until
--timeout or Ctrl-C, and what was found by then is kept.

--with adds cages, lines, marks or rules of the whole grid, and the puzzle needs
each of them. An unlikely order with those, or of a size other than 4, 6 or 9, is
given up after a long search. To see cages and lines drawn, pass the puzzle to
"ninefold draw", "ninefold print" or "ninefold play".

--pattern takes a file, "-" or the pattern itself: one line or a grid, with x, 1 or
any digit for a given, and . or 0 for a blank. A puzzle in any format serves too.

The same --seed and order give the same puzzles on any computer and with any
number of threads, as long as the version of ninefold is the same.`

const generateExamples = `  ninefold generate --level hard
  ninefold generate -n 1000 --rating 7.0-7.5 --seed 1 > chains.txt
  ninefold generate --needs x-wing --symmetry rotate90,orthogonal
  ninefold generate --variant x --clues 21
  ninefold generate --pattern heart.txt --minimal
  ninefold generate --with killer --level hard
  ninefold generate --with thermo,anti-knight --size 6
  ninefold generate --size 16 --level normal
  ninefold generate -n 12 --size 6 --level easy | ninefold print -o class.pdf`

const generatedSizes = "4 to 16, or 25"

// generateCommand holds the flags of generate.
type generateCommand struct {
	order      generate.Order
	n          int
	rating     string
	symmetries []string
	kinds      []string
	timeout    time.Duration
	json       bool
	daily      string
	pattern    string
}

func newGenerate() *cobra.Command {
	g := new(generateCommand)
	cmd := &cobra.Command{
		Use:               "generate",
		Short:             "Make new puzzles to order",
		Long:              generateHelp,
		Example:           generateExamples,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return g.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVarP(&g.n, "number", "n", 1, "make `N` different puzzles")
	addChoiceFlag(cmd, (*string)(&g.order.Level), "level", "", "the `LEVEL` of difficulty", stringsOf(logic.Levels()))
	flags.StringVar(&g.rating, "rating", "", "ratings `A-B`, both included; also A alone, A- or -B")
	flags.StringVar((*string)(&g.order.Needs), "needs", "", "the hardest `TECHNIQUE`, as \"ninefold techniques\" names it")
	addListFlag(cmd, &g.symmetries, "symmetry", "a `LIST` to draw from (default rotate180)", stringsOf(generate.Symmetries()))
	flags.IntVar(&g.order.Clues, "clues", 0, "exactly `N` givens")
	flags.StringVar(&g.pattern, "pattern", "", "put the givens exactly on the cells that `FILE` marks")
	flags.BoolVar(&g.order.Minimal, "minimal", false, "leave no given that could go")
	addChoiceFlag(cmd, (*string)(&g.order.Variant), "variant", "classic", "the `RULES`", stringsOf(sudoku.Variants()))
	addListFlag(cmd, &g.kinds, "with", "a `LIST` of more rules", stringsOf(generate.Kinds()))
	flags.IntVar(&g.order.Size, "size", 9, "`N` rows and columns: "+generatedSizes)
	flags.Uint64Var(&g.order.Seed, "seed", 0, "a `NUMBER` that makes the run repeatable (default random)")
	addThreadsFlag(cmd, &g.order.Threads)
	addTimeoutFlag(cmd, &g.timeout, 0, "the whole run")
	flags.StringVar(&g.daily, "daily", "", "the game's puzzle of `DATE`, such as 2027-01-31 or today; -n adds the days after it")
	flags.BoolVar(&g.json, "json", false, "print JSON Lines, with solution, rating and seed")
	completeWith(cmd, "needs", stringsOf(append(logic.Techniques(logic.PlayerOrder), logic.RuleTechniques()...)))
	completeWith(cmd, "size", stringsOf(generate.Sizes("")))
	return cmd
}

// readFlags completes the order. The package checks it, but reads a zero as "any",
// which a zero that was typed does not mean.
func (g *generateCommand) readFlags(given func(flag string) bool) (err error) {
	switch {
	case g.n < 1:
		return fmt.Errorf("-n must be 1 or more, not %d", g.n)
	case given("clues") && g.order.Clues < 1:
		return fmt.Errorf("--clues must be 1 or more, not %d", g.order.Clues)
	case g.order.Size == 0:
		return fmt.Errorf("--size must be %s, not 0", generatedSizes)
	case isKind(string(g.order.Variant)):
		return fmt.Errorf("%s is no --variant: order it by --with %[1]s", terminal.PlainText(string(g.order.Variant)))
	case given("level") && g.order.Level == "":
		return errors.New("--level needs a name")
	case given("symmetry") && len(g.symmetries) == 0:
		return errors.New("--symmetry needs a name")
	case given("with") && len(g.kinds) == 0:
		return errors.New("--with needs a name")
	}
	if given("needs") {
		if _, err := logic.ParseTechnique(string(g.order.Needs)); err != nil {
			return fmt.Errorf(`%w: "ninefold techniques" lists them`, err)
		}
	}
	if given("rating") {
		if g.order.MinRating, g.order.MaxRating, err = parseRatingFlag(g.rating); err != nil {
			return err
		}
	}
	if !given("seed") {
		// A short seed is easy to copy, and survives readers of JSON that use floats.
		g.order.Seed = rand.Uint64N(1 << 53)
	}
	for _, name := range g.kinds {
		g.order.With = append(g.order.With, generate.Kind(name))
	}
	for _, name := range g.symmetries {
		g.order.Symmetries = append(g.order.Symmetries, generate.Symmetry(strings.TrimSpace(name)))
	}
	return nil
}

func isKind(name string) bool {
	_, err := generate.ParseKind(name)
	return err == nil
}

// readPattern sets the order's pattern, and its size.
func (g *generateCommand) readPattern(cmd *cobra.Command) error {
	if err := newOutputGuard(cmd, []string{g.pattern}).CheckStdout(); err != nil {
		return err
	}
	cells, size, err := pattern.Read(g.pattern, cmd.InOrStdin())
	switch {
	case err != nil:
		return fmt.Errorf("--pattern %s: %w", terminal.PlainText(g.pattern), err)
	case cmd.Flags().Changed("size") && g.order.Size != size:
		return fmt.Errorf("the pattern is %dx%[1]d, but --size is %d", size, g.order.Size)
	}
	g.order.Pattern, g.order.Size = cells, size
	return nil
}

func (g *generateCommand) run(cmd *cobra.Command) error {
	if cmd.Flags().Changed("daily") {
		return g.printDaily(cmd)
	}
	if err := g.readFlags(cmd.Flags().Changed); err != nil {
		return err
	}
	if cmd.Flags().Changed("pattern") {
		if err := g.readPattern(cmd); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	if g.timeout > 0 {
		timer := time.AfterFunc(g.timeout, cancel)
		defer timer.Stop()
	}
	out := stream.NewOutput(cmd.OutOrStdout())
	made, err := g.deliver(ctx, cancel, cmd, out)
	if failure := out.Flush(); failure != nil {
		return failure
	}
	switch {
	case errors.As(err, new(*generate.ImpossibleError)):
		return incomplete(err)
	case errors.Is(err, context.Canceled) && cmd.Context().Err() == nil:
		return incomplete(fmt.Errorf("timeout: made %d of %d in %v", made, g.n, g.timeout))
	}
	return err
}

// deliver prints puzzles as they come, and returns how many. It calls stop if the
// output fails.
func (g *generateCommand) deliver(ctx context.Context, stop func(), cmd *cobra.Command, out *stream.Output) (made int, err error) {
	bar := terminal.NewProgress(cmd.ErrOrStderr(), "generating", g.n)
	defer bar.Finish()
	out.KeepAbove(bar)
	g.order.Rate = g.json || g.draws(out)
	g.order.Progress = func(p generate.Progress) {
		bar.Describe(fmt.Sprintf("generating (%d tried)", p.Tried))
		if out.Flush() != nil {
			stop()
		}
	}
	for puzzle, err := range generate.Many(ctx, g.order, g.n) {
		if err != nil {
			return made, err
		}
		g.print(out, puzzle)
		made++
		bar.Add(1)
	}
	return made, nil
}

// generatedJSON is a line of generate --json. A full grid has no rating.
type generatedJSON struct {
	Puzzle   sudoku.Grid       `json:"puzzle"`
	Solution string            `json:"solution"`
	Clues    int               `json:"clues"`
	Symmetry generate.Symmetry `json:"symmetry"`
	ER       logic.Rating      `json:"er,omitempty"`
	EP       logic.Rating      `json:"ep,omitempty"`
	ED       logic.Rating      `json:"ed,omitempty"`
	Level    logic.Level       `json:"level,omitempty"`
	Hardest  logic.Technique   `json:"hardest,omitempty"`
	Estimate bool              `json:"estimate,omitempty"`
	Seed     uint64            `json:"seed"`
}

// draws reports whether a person is looking at a single puzzle.
func (g *generateCommand) draws(out *stream.Output) bool { return out.Terminal && g.n == 1 && !g.json }

func (g *generateCommand) print(out *stream.Output, p generate.Puzzle) {
	switch {
	case g.json:
		out.PrintJSON(g.describe(p))
	case g.draws(out):
		out.DrawGrid(p.Grid, p.Grid)
		about := g.describe(p)
		switch {
		case about.Estimate:
			out.Printf("%s, estimated at %v (%s), ", about.Level, about.ER, about.Hardest)
		case about.Level != "":
			out.Printf("%s, rated %v (%s), ", about.Level, about.ER, about.Hardest)
		}
		out.Printf("%d clues, seed %d\n%v\n", about.Clues, about.Seed, p.Grid)
	default:
		line, _ := p.Grid.AppendText(out.AvailableBuffer())
		_, _ = out.Write(append(line, '\n'))
	}
}

func (g *generateCommand) describe(p generate.Puzzle) generatedJSON {
	about := generatedJSON{
		Puzzle:   p.Grid,
		Solution: string(p.Solution.AppendCells(nil)),
		Clues:    p.Grid.Filled().Len(),
		Symmetry: p.Symmetry,
		Seed:     g.order.Seed,
	}
	if r := p.Rating; r.Steps > 0 {
		about.ER, about.EP, about.ED, about.Level, about.Hardest = r.ER, r.EP, r.ED, r.Level(), r.Hardest
		about.Estimate = isEstimated(p.Grid)
	}
	return about
}
