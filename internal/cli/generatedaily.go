package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// mostDays is ten years.
const mostDays = 3660

// dailyJSON is a line of generate --daily --json. Its rating is the one that the game shows.
type dailyJSON struct {
	Puzzle   sudoku.Grid  `json:"puzzle"`
	Solution string       `json:"solution"`
	Clues    int          `json:"clues"`
	ER       logic.Rating `json:"er"`
	Level    logic.Level  `json:"level"`
	Date     string       `json:"date"`
}

// printDaily is generate --daily: the game's puzzle of a day, and with -n of those after it.
func (g *generateCommand) printDaily(cmd *cobra.Command) error {
	first, err := g.firstDay(cmd.Flags())
	if err != nil {
		return err
	}
	out := stream.NewOutput(cmd.OutOrStdout())
	for i := range g.n {
		day := first.AddDate(0, 0, i)
		puzzle, date := supply.DailyPuzzle(day), day.Format(time.DateOnly)
		switch {
		case g.json:
			solution, err := solve.Solve(cmd.Context(), puzzle.Givens)
			if err != nil {
				return err
			}
			out.PrintJSON(dailyJSON{
				Puzzle: puzzle.Givens, Solution: string(solution.AppendCells(nil)), Clues: puzzle.Givens.Filled().Len(),
				ER: puzzle.Rating, Level: puzzle.Rating.Level(), Date: date,
			})
		case g.draws(out):
			out.DrawGrid(puzzle.Givens, puzzle.Givens)
			out.Printf("%s, rated %v, the puzzle of %s\n%v\n", puzzle.Rating.Level(), puzzle.Rating, date, puzzle.Givens)
		default:
			out.Printf("%v\n", puzzle.Givens)
		}
	}
	return out.Flush()
}

// firstDay checks the flags of generate --daily.
func (g *generateCommand) firstDay(flags *pflag.FlagSet) (day time.Time, err error) {
	flags.Visit(func(flag *pflag.Flag) {
		switch flag.Name {
		case "daily", "number", "json", "threads", "timeout":
		default:
			err = fmt.Errorf("--daily cannot go with --%s: a day has one puzzle, the same for everyone", flag.Name)
		}
	})
	switch {
	case err != nil:
		return day, err
	case g.n < 1 || g.n > mostDays:
		return day, fmt.Errorf("with --daily, -n must be from 1 to %d, not %d", mostDays, g.n)
	case strings.EqualFold(g.daily, "today"):
		g.daily = time.Now().Format(time.DateOnly)
	}
	if day, err = time.Parse(time.DateOnly, g.daily); err != nil {
		return day, fmt.Errorf("--daily takes today, or a date such as 2027-01-31 (year, month, day), not %.40q", g.daily)
	}
	return day, nil
}
