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
func TestInterchangeableDigitsTemplatesAndLockedCandidatesLoseNoSolution(t *testing.T) {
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
		for _, way := range [][2]bool{{false, false}, {true, false}, {false, true}, {true, true}} {
			var got int64
			p, restarted := puzzleOf(g), way[0]
			p.Locked = way[1]
			root, _ := s.begin(p)
			s.restarted, s.budget = restarted, 1<<30
			if s.search(&root, func(*rawgrid.Cells) bool { got++; return got < limit }); got != want {
				t.Fatalf("%v, restarted %t, locked %t: %d solutions, not %d", g, restarted, p.Locked, got, want)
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

func TestLockedCandidatesSpareMinimalJigsawsMostGuesses(t *testing.T) {
	var with, without Solver
	for _, line := range []string{
		"4.8..725.................12.3..6....9.............24.....7.....5...8....1..9.6... " +
			"regions=112223333111223333111222344551266644555566644557666884957777844999977888999977888",
		"......48......58.....4......2..7.9..1..........8.....4..........1......2..6...... " +
			"regions=111122222111333422511333422553334466555544466775544666778886699778888899777899999",
		".1....9.....9.4........6...........35...8..................9..62.93..8.......72.. " +
			"regions=111112333111122333442223353442225555444466555746666685777796688779999888779999888",
		".....6.9...2..18..6.......7....7......95...84.......5.9....8....4........5...3.4. " +
			"regions=111222233112222433115552443166554433166554433776654488776659888776999888777999998",
		"2.........5.......8.....4..3.....2..5......9.....6.1....3.9......7.....3........9 " +
			"regions=111223333411222333411122223415566663445555666447555668447777788999777888999999888",
		"5.9..............3...8.4..12.....9.8...68........31.....4........6....12........7 " +
			"regions=111223333111222333141222233441556666445555667445556667488889777488999977888999977",
	} {
		for s, locked := range map[*Solver]bool{&with: true, &without: false} {
			p := puzzleOf(testkit.Grid(t, line))
			p.Locked = locked
			if err := s.Search(t.Context(), p, func(*rawgrid.Cells) bool { return true }); err != nil || s.found != 1 {
				t.Fatalf("%s, locked %t: %d solutions, %v", line, locked, s.found, err)
			}
		}
	}
	if 2*with.Guesses() >= without.Guesses() {
		t.Errorf("%d guesses with locked candidates, and %d without", with.Guesses(), without.Guesses())
	}
}
