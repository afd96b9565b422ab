package cover

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func puzzleOf(g sudoku.Grid) Puzzle { return Puzzle{Layout: g.Layout(), Givens: rawgrid.Of(&g)} }

// Small sparse grids are rich in interchangeable digits, and the naive solver can count them.
// Their searches are too short to restart, so each also runs as if it had.
func TestInterchangeableDigitsAndTemplatesLoseNoSolution(t *testing.T) {
	testkit.SkipIfShort(t)
	const limit = 400
	rng := rand.New(rand.NewPCG(1, 1))
	var s Solver
	dead := 0
	for range 150 {
		g := sparseJigsaw(t, rng)
		want, _ := testkit.NaiveCount(g, limit)
		if want == 0 {
			dead++
		}
		for _, restarted := range []bool{false, true} {
			var got int64
			root, _ := s.begin(puzzleOf(g))
			s.restarted, s.budget = restarted, 1<<30
			if s.search(&root, func(*rawgrid.Cells) bool { got++; return got < limit }); got != want {
				t.Fatalf("%v, restarted %t: %d solutions, not %d", g, restarted, got, want)
			}
		}
	}
	if dead < 15 || dead > 135 {
		t.Errorf("%d of 150 grids have no solution, which is no fair mix", dead)
	}
}

// sparseJigsaw returns a 6x6 grid with a few givens, of only a few digits.
func sparseJigsaw(t *testing.T, rng *rand.Rand) sudoku.Grid {
	regions := []byte("111222111222333444333444555666555666")
	for range rng.IntN(4) {
		a, b := rng.IntN(36), rng.IntN(36)
		regions[a], regions[b] = regions[b], regions[a]
	}
	g := testkit.Grid(t, strings.Repeat(".", 36)+" regions="+string(regions))
	for givens := 4 + rng.IntN(4); g.Filled().Len() < givens; {
		_ = g.Set(sudoku.Cell(rng.IntN(36)), sudoku.Digit(1+rng.IntN(3))) // a clash is just skipped
	}
	return g
}

// Without templates and interchangeable digits, each of these takes over 10,000 guesses.
func TestImpossibleJigsawsAreRefutedInFewGuesses(t *testing.T) {
	for _, line := range []string{
		"....5..............7..........................................1.............7.... " +
			"regions=111222333114222533114226553114266653744665653774665553744888899747889999777888999",
		".........................5..........................2..1.......3.............1..4 " +
			"regions=111233444111233444115233464515223364555222367855266667885886677888899977999999777",
		strings.Repeat(".", 81) +
			" regions=111123333112222243111222443556666433555556434576666444577788899778788999778889999",
	} {
		var s Solver
		err := s.Search(t.Context(), puzzleOf(testkit.Grid(t, line)), stopAtFirst)
		if err != nil || s.found != 0 || s.Guesses() > 2000 {
			t.Errorf("%s: %d solutions after %d guesses, %v", line, s.found, s.Guesses(), err)
		}
	}
}
