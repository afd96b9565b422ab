package canon_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/canon"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

var boxRows = map[int]int{4: 2, 6: 2, 9: 3}

func classic(t testing.TB, size int) *sudoku.Layout {
	t.Helper()
	return testkit.Grid(t, strings.Repeat(".", size*size)).Layout()
}

// lineOrders lists every order of some lines that keeps each run of so many together.
func lineOrders(size, run int) (orders [][]int) {
	var grow func(order []int)
	grow = func(order []int) {
		if len(order) == size {
			orders = append(orders, slices.Clone(order))
		}
		for line := range size {
			if !slices.Contains(order, line) && (len(order)%run == 0 || line/run == order[len(order)-1]/run) {
				grow(append(order, line))
			}
		}
	}
	grow(nil)
	return orders
}

// bruteForce tries every rearrangement, and returns the least and how many give it.
func bruteForce(puzzle sudoku.Grid) (least []sudoku.Digit, ways int) {
	size, digits := puzzle.Layout().Size(), puzzle.Digits()
	strides := [][2]int{{size, 1}, {1, size}}
	if size == 6 {
		strides = strides[:1]
	}
	made, columnOrders := make([]sudoku.Digit, len(digits)), lineOrders(size, size/boxRows[size])
	for _, stride := range strides {
		for _, rows := range lineOrders(size, boxRows[size]) {
			for _, columns := range columnOrders {
				var names [10]sudoku.Digit
				named, order := sudoku.Blank, 0
				for i := 0; i < len(made) && order <= 0; i++ {
					d := digits[rows[i/size]*stride[0]+columns[i%size]*stride[1]]
					if d != sudoku.Blank && names[d] == sudoku.Blank {
						named++
						names[d] = named
					}
					if made[i] = names[d]; order == 0 && least != nil {
						order = int(made[i]) - int(least[i])
					}
				}
				if least == nil || order < 0 {
					least, ways = slices.Clone(made), 0
				}
				if order <= 0 {
					ways++
				}
			}
		}
	}
	return least, ways
}

func formOf(t testing.TB, puzzle sudoku.Grid) sudoku.Grid {
	t.Helper()
	form, err := canon.Form(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func checkAgainstBruteForce(t *testing.T, puzzle sudoku.Grid) {
	t.Helper()
	want, wantWays := bruteForce(puzzle)
	ways, err := canon.Automorphisms(puzzle)
	if form := formOf(t, puzzle); !slices.Equal(form.Digits(), want) || ways != wantWays || err != nil {
		t.Fatalf("%v has the form %v in %d ways, %v; want %v in %d", puzzle, form, ways, err, want, wantWays)
	}
}

func TestFormsAreThoseOfBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(18, 1))
	for size, rounds := range map[int]int{4: 200, 6: testkit.Rounds(10, 100, 2000), 9: testkit.Rounds(1, 4, 200)} {
		for round := range rounds {
			puzzle := testkit.FullGrid(classic(t, size), rng)
			if round%4 != 0 {
				puzzle = testkit.Sprinkle(puzzle, rng.IntN(size*size), rng)
			}
			checkAgainstBruteForce(t, puzzle)
		}
	}
}

// Empty lines, and rows that tie, are where the search takes its short cuts.
func TestFormsOfSparsePuzzlesAreThoseOfBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(18, 4))
	for range testkit.Rounds(1, 3, 200) {
		checkAgainstBruteForce(t, testkit.Sprinkle(testkit.FullGrid(sudoku.Classic(), rng), 6+rng.IntN(18), rng))
	}
}

func TestTheMostSymmetricGridHas648Automorphisms(t *testing.T) {
	grid := testkit.Grid(t, "123456789456789123789123456231564897564897231897231564312645978645978312978312645")
	if ways, err := canon.Automorphisms(grid); ways != 648 || err != nil {
		t.Errorf("got %d, %v", ways, err)
	}
	if ways, err := canon.Automorphisms(sudoku.Grid{}); ways != 3_359_232 || err != nil {
		t.Errorf("the empty grid has %d, %v", ways, err)
	}
}

func TestEveryDisguiseHasTheSameForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(18, 2))
	orders := lineOrders(9, 3)
	for round := range testkit.Rounds(20, 500, 50_000) {
		puzzle := testkit.FullGrid(sudoku.Classic(), rng)
		if round%4 != 0 {
			puzzle = testkit.Sprinkle(puzzle, rng.IntN(81), rng)
		}
		rows, columns, names := orders[rng.IntN(len(orders))], orders[rng.IntN(len(orders))], rng.Perm(9)
		digits := make([]sudoku.Digit, 81)
		for c := range puzzle.Filled().All() {
			row, column := rows[c/9], columns[c%9]
			if round%2 == 0 {
				row, column = column, row
			}
			digits[9*row+column] = sudoku.Digit(1 + names[puzzle.Get(c)-1])
		}
		disguise, err := sudoku.FromDigits(nil, digits)
		if err != nil {
			t.Fatal(err)
		}
		if a, b := formOf(t, puzzle), formOf(t, disguise); !a.Equal(b) {
			t.Fatalf("%v has the form %v, but as %v it has %v", puzzle, a, disguise, b)
		}
	}
}

func TestThe17CluePuzzlesAllDiffer(t *testing.T) {
	testkit.SkipIfShort(t)
	puzzles, forms := testkit.SharedGrids(t, "corpus/17clue.txt"), map[sudoku.Grid]bool{}
	for _, puzzle := range puzzles {
		forms[formOf(t, puzzle)] = true
	}
	if len(forms) != 49_158 || len(puzzles) != len(forms) {
		t.Errorf("%d puzzles have %d forms", len(puzzles), len(forms))
	}
}

func TestOtherLayoutsAreRefusedByName(t *testing.T) {
	for line, name := range map[string]string{
		strings.Repeat(".", 81) + " variant=windoku": "a 9x9 grid with the rule windoku",
		strings.Repeat(".", 16) + " odd=r1c1":        "a 4x4 grid with the rule odd",
		strings.Repeat(".", 256):                     "a 16x16 grid",
	} {
		_, err := canon.Form(testkit.Grid(t, line))
		if !errors.Is(err, errors.ErrUnsupported) || err.Error() != "a canonical form is not supported for "+name {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func BenchmarkForm(b *testing.B) {
	rng := rand.New(rand.NewPCG(18, 3))
	for name, givens := range map[string]int{"sparse": 24, "dense": 60, "full": 81} {
		var puzzles []sudoku.Grid
		for range 1000 {
			puzzles = append(puzzles, testkit.Sprinkle(testkit.FullGrid(sudoku.Classic(), rng), givens, rng))
		}
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				formOf(b, puzzles[i%len(puzzles)])
			}
		})
	}
}
