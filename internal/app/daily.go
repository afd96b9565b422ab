package app

import (
	_ "embed" // the puzzles
	"sync"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// A date's puzzle must be the same for everyone, in every release. So it does
// not come from the generator, which is free to change, but is one of these
// puzzles in a disguise drawn from the date. Neither they nor any step of that
// derivation may change.
//
//go:embed puzzles/daily.txt
var dailyText string

var dailySeeds = sync.OnceValue(func() shelved { return shelve(dailyText) })

var dailyLevels = [...]game.Level{
	time.Monday: game.Easy, time.Tuesday: game.Easy, time.Wednesday: game.Normal, time.Thursday: game.Normal,
	time.Friday: game.Hard, time.Saturday: game.VeryHard, time.Sunday: game.Normal,
}

func dailyPuzzle(day time.Time) game.Start {
	roll := dice(day.Year()*10_000 + int(day.Month())*100 + day.Day())
	seeds := dailySeeds()[dailyLevels[day.Weekday()]]
	puzzle := seeds[roll.below(len(seeds))]
	puzzle.Givens = disguise(puzzle.Givens, &roll)
	return puzzle.start(game.Origin{Source: game.Daily, Date: day.Format(time.DateOnly)})
}

func (cmd dailyCommand) run(c *call) error {
	day, err := time.Parse(time.DateOnly, cmd.Date)
	if err != nil {
		return badRequest("the date %.40q is not like 2027-01-31", cmd.Date)
	}
	return c.beginOrResume(dailyPuzzle(day), nil)
}

// dice is the SplitMix64 sequence, written out because no library promises to
// keep its numbers for ever.
type dice uint64

func (d *dice) below(n int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// order returns 0 to n-1, shuffled.
func (d *dice) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := d.below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// lines returns an order of nine rows or columns that keeps each band together
// and each pair of opposite lines opposite, and so keeps a half turn's symmetry.
func (d *dice) lines() (lines [9]int) {
	band := 6 * d.below(2)
	for i, line := range d.order(3) {
		lines[i] = band + line
	}
	lines[3], lines[4] = 3+2*d.below(2), 4
	for i := range 4 {
		lines[8-i] = 8 - lines[i]
	}
	return lines
}

// symmetry renames the digits of a classic 9x9 grid and moves its lines: one of
// 400 million ways to make a puzzle look unrelated and take the same reasoning.
type symmetry struct {
	names         []int
	rows, columns [9]int
	transposed    bool
}

func (d *dice) symmetry() symmetry {
	return symmetry{d.order(9), d.lines(), d.lines(), d.below(2) == 1}
}

func (s symmetry) digit(d sudoku.Digit) sudoku.Digit { return sudoku.Digit(s.names[d-1] + 1) }

func (s symmetry) cell(c sudoku.Cell) sudoku.Cell {
	l := sudoku.Classic()
	row, column := s.rows[l.Row(c)], s.columns[l.Column(c)]
	if s.transposed {
		return l.At(column, row)
	}
	return l.At(row, column)
}

func disguise(puzzle sudoku.Grid, d *dice) sudoku.Grid { return d.symmetry().grid(puzzle) }

func (s symmetry) grid(puzzle sudoku.Grid) sudoku.Grid {
	l := puzzle.Layout()
	digits := make([]sudoku.Digit, l.NumCells())
	for c := range puzzle.Filled().All() {
		digits[s.cell(c)] = s.digit(puzzle.Get(c))
	}
	disguised, _ := sudoku.FromDigits(l, digits) // houses have gone to houses, so nothing clashes
	return disguised
}
