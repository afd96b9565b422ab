package testkit

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

// Grid parses a puzzle line, and fails the test if it is wrong.
func Grid(tb testing.TB, line string) sudoku.Grid {
	tb.Helper()
	g, err := sudoku.Parse(line)
	if err != nil {
		tb.Fatalf("%s: %v", line, err)
	}
	return g
}

// Layout parses the fields of a puzzle line, and fails the test if they are wrong.
func Layout(tb testing.TB, size int, fields string) *sudoku.Layout {
	tb.Helper()
	l, err := sudoku.ParseLayout(size, fields)
	if err != nil {
		tb.Fatalf("%s: %v", fields, err)
	}
	return l
}

// Layouts returns a layout of each named variant, and the two small classic ones.
func Layouts() []*sudoku.Layout {
	return []*sudoku.Layout{
		sudoku.Classic(), sudoku.X(), sudoku.Windoku(),
		must(sudoku.Jigsaw("111222333111222333114225336414525636444555666474585696774885996777888999777888999")),
		must(sudoku.Standard(sudoku.VariantClassic, 6)),
		must(sudoku.Standard(sudoku.VariantClassic, 4)),
	}
}

func must(l *sudoku.Layout, err error) *sudoku.Layout {
	if err != nil {
		panic(err)
	}
	return l
}

// FullGrid returns a random solved grid. The layout must have one.
func FullGrid(layout *sudoku.Layout, rng *rand.Rand) sudoku.Grid {
	for {
		n := newNaive(sudoku.NewGrid(layout), 1)
		n.rng, n.nodesLeft = rng, 2000
		if n.search(); n.count > 0 {
			return n.solution(layout)
		}
	}
}

// Puzzle returns a random puzzle with one solution, and that solution. It digs
// until no given can go, or only the number asked for is left.
func Puzzle(layout *sudoku.Layout, givens int, rng *rand.Rand) (puzzle, solution sudoku.Grid) {
	solution = FullGrid(layout, rng)
	puzzle = solution
	for _, c := range rng.Perm(layout.NumCells()) {
		if puzzle.Filled().Len() <= givens {
			break
		}
		dug := puzzle
		_ = dug.Set(sudoku.Cell(c), sudoku.Blank) // erasing is always legal
		if count, _ := NaiveCount(dug, 2); count == 1 {
			puzzle = dug
		}
	}
	return puzzle, solution
}

// Solves reports whether solution keeps the puzzle's givens and holds every
// digit in every house. It trusts no invariant of Grid.
func Solves(puzzle, solution sudoku.Grid) bool {
	layout := puzzle.Layout()
	for c := range puzzle.Filled().All() {
		if solution.Get(c) != puzzle.Get(c) {
			return false
		}
	}
	for _, house := range layout.Houses() {
		var digits sudoku.DigitSet
		for c := range house.Cells().All() {
			digits = digits.With(solution.Get(c))
		}
		if digits != layout.Digits() {
			return false
		}
	}
	return layout.Equal(solution.Layout())
}
