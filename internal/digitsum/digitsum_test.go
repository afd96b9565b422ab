package digitsum

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

// fillings calls visit with every way to give the cells different digits.
func fillings(cells []sudoku.DigitSet, digits []sudoku.Digit, visit func([]sudoku.Digit)) {
	if len(digits) == len(cells) {
		visit(digits)
		return
	}
	for d := range (cells[len(digits)] &^ sudoku.DigitsOf(digits...)).All() {
		fillings(cells, append(digits, d), visit)
	}
}

func randomGroup(rng *rand.Rand) []sudoku.DigitSet {
	size := []int{4, 6, 9, 16, 25}[rng.IntN(5)]
	cells := make([]sudoku.DigitSet, 1+rng.IntN(5))
	for i := range cells {
		for range 1 + rng.IntN(4) {
			cells[i] |= Only(1 + rng.IntN(size))
		}
	}
	return cells
}

func TestAGroupAgreesWithTryingEveryFilling(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		cells := randomGroup(rng)
		uses := map[sudoku.DigitSet][]sudoku.DigitSet{}
		var totals []int
		fillings(cells, nil, func(digits []sudoku.Digit) {
			combination := sudoku.DigitsOf(digits...)
			if uses[combination] == nil {
				uses[combination] = make([]sudoku.DigitSet, len(cells))
			}
			for i, d := range digits {
				uses[combination][i] |= sudoku.DigitsOf(d)
			}
			totals = append(totals, Of(combination))
		})
		slices.Sort(totals)
		totals = slices.Compact(totals)

		lowest, ok := Lowest(cells)
		highest, _ := Highest(cells)
		if ok != (len(totals) > 0) {
			t.Fatalf("%v: Lowest says %t, with the totals %v", cells, ok, totals)
		}
		if !ok {
			continue
		}
		if Of(lowest) != totals[0] || Of(highest) != slices.Max(totals) {
			t.Fatalf("%v: got %v and %v for the totals %v", cells, lowest, highest, totals)
		}
		if len(cells) <= maxExactCells && Of(highest)-Of(lowest) <= Span {
			if got := slices.Collect(TotalsOf(cells, Of(lowest), Of(highest)).All()); !slices.Equal(got, totals) {
				t.Fatalf("%v: got the totals %v, want %v", cells, got, totals)
			}
		}
		checkCombinations(t, cells, totals[rng.IntN(len(totals))], uses)
	}
}

func checkCombinations(t *testing.T, cells []sudoku.DigitSet, total int, uses map[sudoku.DigitSet][]sudoku.DigitSet) {
	t.Helper()
	list, complete := AppendCombinations(nil, Union(cells), len(cells), Total(total))
	for combination := range uses {
		if complete && slices.Contains(list, combination) != (Of(combination) == total) {
			t.Fatalf("%v: the combinations of %d are %v, which is wrong about %v", cells, total, list, combination)
		}
	}
	for _, combination := range list {
		used := make([]sudoku.DigitSet, len(cells))
		fits := Arrange(cells, combination, used)
		if want := uses[combination]; fits != (want != nil) || fits != Fits(cells, combination) || fits && !slices.Equal(used, want) {
			t.Fatalf("%v: %v is arranged as %v, want %v", cells, combination, used, want)
		}
		short := Shortage(cells, combination)
		places := slices.DeleteFunc(slices.Clone(cells), func(c sudoku.DigitSet) bool { return c&short == 0 })
		if fits != (short == 0) || !fits && len(places) >= short.Len() {
			t.Fatalf("%v: %v is said to lack room for %v", cells, combination, short)
		}
	}
}

func TestCombinationsComeInDictionaryOrder(t *testing.T) {
	got, _ := AppendCombinations(nil, UpTo(9), 3, Between(8, 9))
	of := sudoku.DigitsOf
	if want := []sudoku.DigitSet{of(1, 2, 5), of(1, 2, 6), of(1, 3, 4), of(1, 3, 5), of(2, 3, 4)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyALargeGridHasTooManyCombinations(t *testing.T) {
	if list, complete := AppendCombinations(nil, UpTo(9), 4, Between(0, 45)); !complete || len(list) != 126 {
		t.Errorf("got %d combinations of four digits, complete: %t", len(list), complete)
	}
	if _, complete := AppendCombinations(nil, UpTo(25), 12, Total(156)); complete {
		t.Error("the combinations of twelve digits out of 25 were all listed")
	}
}

func TestCombinationsComeInDictionaryOrderUpToTheCallersLimit(t *testing.T) {
	want := []sudoku.DigitSet{sudoku.DigitsOf(1, 2, 7), sudoku.DigitsOf(1, 3, 6), sudoku.DigitsOf(1, 4, 5), sudoku.DigitsOf(2, 3, 5)}
	for limit := 1; limit <= 5; limit++ {
		if got := Combinations(UpTo(9), 3, 10, limit); !slices.Equal(got, want[:min(limit, len(want))]) {
			t.Errorf("up to %d: got %v", limit, got)
		}
	}
	// Eight of sixteen digits make half of their total in 526 ways.
	if n := len(Combinations(UpTo(16), 8, 68, 1000)); n != 526 {
		t.Errorf("got %d, want 526", n)
	}
}
