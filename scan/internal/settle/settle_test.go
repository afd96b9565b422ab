package settle

import (
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

// The puzzle needs its 6 in r3c8 (cell 25), and can spare its 5 in r1c1. Its solution has 4 in r1c3.
const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func TestChoose(t *testing.T) {
	for name, test := range map[string]struct {
		cell   sudoku.Cell
		odds   Odds
		want   sudoku.Digit
		unsure bool
	}{
		"a clash settles it":                   {0, Odds{5: 0.3, 6: 0.7}, 5, false},
		"a needed given is kept":               {25, Odds{0: 0.6, 6: 0.4}, 6, false},
		"a given to spare stays in doubt":      {0, Odds{0: 0.1, 5: 0.9}, 5, true},
		"a correct extra digit stays in doubt": {2, Odds{0: 0.9, 4: 0.1}, 0, true},
		"a wrong extra digit is dropped":       {2, Odds{0: 0.4, 1: 0.6}, 0, false},
		"a remote rival is ignored":            {0, Odds{0: 0.002, 5: 0.998}, 5, false},
		"a fairly clear digit is not replaced": {0, Odds{5: 0.02, 6: 0.98}, 6, true},
	} {
		t.Run(name, func(t *testing.T) {
			var odds [81]Odds
			for c, char := range puzzle {
				odds[c][max(char-'0', 0)] = 1
			}
			odds[test.cell] = test.odds
			digits, unsure := Choose(t.Context(), &odds)
			var want sudoku.CellSet
			if test.unsure {
				want = want.With(test.cell)
			}
			if digits[test.cell] != test.want || unsure != want {
				t.Errorf("got %d, unsure of %v; want %d, unsure of %v", digits[test.cell], unsure, test.want, want)
			}
		})
	}
}

func TestChooseGivesUpOnTooManyReadings(t *testing.T) {
	var odds [81]Odds
	for c, char := range puzzle {
		odds[c][max(char-'0', 0)] = 0.6
		odds[c][1+c%9] += 0.4
	}
	if _, unsure := Choose(t.Context(), &odds); unsure.Len() < 70 {
		t.Errorf("unsure of only %d cells", unsure.Len())
	}
}
