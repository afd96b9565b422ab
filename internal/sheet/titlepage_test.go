package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/logic"
)

func TestLevelsThatWouldCrowdATitlePageStandInTwoRows(t *testing.T) {
	var puzzles []Puzzle
	for _, rating := range []logic.Rating{12, 20, 30, 45, 80} {
		p := puzzleOf(t, easyPuzzle)
		p.rating = rating
		puzzles = append(puzzles, p)
	}
	for options, want := range map[Options][]string{
		{Cover: true, LargePrint: true}:                                 {"Easy Normal Hard Very hard Master"},
		{Cover: true, LargePrint: true, Paper: "6x9in", Language: "pl"}: {"Łatwy Średni Trudny", "Bardzo trudny Mistrzowski"},
	} {
		var lines []string
		for line := range strings.Lines(tool(t, "pdftotext", "-layout", "-enc", "UTF-8", "-l", "1", save(t, options, puzzles...), "-")) {
			lines = append(lines, flat(line))
		}
		for _, row := range want {
			if !slices.Contains(lines, row) {
				t.Errorf("%+v: no line of %q is %q", options, lines, row)
			}
		}
	}
}
