package hint

import (
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// Puzzles that other programs' users have had trouble with.
const (
	// 5 and 7 can swap in r6c7, r6c8, r7c7 and r7c8.
	twoSolutions = "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	noSolution   = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
	sparse       = ".............................................94.6.......18...94.....6...6..1...28"
	// r1c2 is 3, and a 2 there clashes with nothing.
	quietMistake = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"
	// There is no single to start with.
	noSingles = "8.7.26.5...4.8.6.7..617...8452613879761892543938547162273.5...66.523.7..1.976...5"
)

// player plays a board as the game does.
type player struct {
	Board
	layout *sudoku.Layout
}

func newPlayer(puzzle sudoku.Grid) *player {
	n := puzzle.Layout().NumCells()
	return &player{
		Board{Givens: puzzle, Entries: make([]sudoku.Digit, n), Notes: make([]sudoku.DigitSet, n), Eliminated: make([]sudoku.DigitSet, n)},
		puzzle.Layout(),
	}
}

func playing(t *testing.T, line string) *player { return newPlayer(testkit.Grid(t, line)) }

// cell takes the row and column from 1, as a cell's name does.
func cell(row, column int) sudoku.Cell { return sudoku.Classic().At(row-1, column-1) }

func (p *player) fillNotes() {
	for c := range p.Notes {
		p.Notes[c] = p.Givens.Candidates(sudoku.Cell(c))
	}
}

func (p *player) apply(e explain.Effect) {
	for _, c := range e.Erase {
		p.Entries[c] = sudoku.Blank
	}
	for _, c := range e.Restore {
		p.Notes[c.Cell] = p.Notes[c.Cell].With(c.Digit)
	}
	for _, c := range e.Remove {
		p.Notes[c.Cell], p.Eliminated[c.Cell] = p.Notes[c.Cell].Without(c.Digit), p.Eliminated[c.Cell].With(c.Digit)
	}
	for _, c := range e.Place {
		p.Entries[c.Cell] = c.Digit
		for peer := range p.layout.Peers(c.Cell).All() {
			p.Notes[peer] = p.Notes[peer].Without(c.Digit)
		}
	}
}

func (p *player) hint(tb testing.TB) Hint {
	tb.Helper()
	hint, err := Suggest(tb.Context(), p.Board)
	if err != nil || len(hint.Steps) == 0 {
		tb.Fatalf("no hint for %+v: %v", p.Board, err)
	}
	return hint
}

// grid returns the givens and entries, which must not clash.
func (p *player) grid(t *testing.T) sudoku.Grid {
	t.Helper()
	digits := p.Givens.Digits()
	for c, d := range p.Entries {
		digits[c] = max(digits[c], d)
	}
	grid, err := sudoku.FromDigits(p.layout, digits)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

// finish applies hints until the puzzle is solved, showing each to see first.
func (p *player) finish(t *testing.T, see func(Hint)) {
	t.Helper()
	// Every hint erases, restores, removes or places something, each only so often.
	for range 10 * len(p.Entries) {
		hint := p.hint(t)
		if hint.Kind == KindSolved {
			if !testkit.Solves(p.Givens, p.grid(t)) {
				t.Fatalf("%v is called a solution of %v", p.grid(t), p.Givens)
			}
			return
		}
		see(hint)
		p.apply(hint.Effect)
	}
	t.Fatalf("hints do not finish %v", p.Givens)
}
