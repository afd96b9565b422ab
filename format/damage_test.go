package format

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/ninefold/ninefold/internal/testkit"
)

// A file of three puzzles loses or repeats one line or one character.
func TestOneSlipNeverGivesAnotherPuzzle(t *testing.T) {
	puzzles := []string{gappy, two, one}
	for name, form := range map[string]func(string) string{
		"lines":         func(p string) string { return p + "\n" },
		"with solution": func(p string) string { return blanks(p, "0") + "," + solved + "\n" },
		"one block":     gridOf,
		"grids":         func(p string) string { return gridOf(p) + "\n" },
		"titled":        func(p string) string { return "12\n" + gridOf(p) },
		"drawn":         func(p string) string { return rule + "\n" + spell(p, "-", "@@@|@@@|@@@", rule) + rule + "\n\n" },
		"bands":         func(p string) string { return spell(p, "0", compact, "") + "\n" },
		"double spaced": func(p string) string { return spell(p, ".", compact+"\n", none) },
		"spreadsheet":   func(p string) string { return "Title\n" + spell(p, "", commas, none) },
		"loose rows":    func(p string) string { return spell(p, "0", "["+commas+"]", none) },
	} {
		text := form(puzzles[0]) + form(puzzles[1]) + form(puzzles[2])
		for _, unit := range []string{"\n", ""} {
			parts := strings.SplitAfter(text, unit)
			stride := 1
			if unit == "" {
				stride = testkit.Rounds(7, 7, 1) // which comes to every column in turn
			}
			for i := 0; i < len(parts)*2/3; i += stride {
				if name == "spreadsheet" && unicode.IsDigit(rune(parts[i][0])) && unit == "" {
					continue // an empty cell is a blank
				}
				for _, slip := range [][]string{nil, {parts[i], parts[i]}} {
					damaged := strings.Join(slices.Concat(parts[:i], slip, parts[i+1:]), "")
					for _, r := range Parse(damaged, Options{}) {
						if r.Err == nil && !slices.Contains(puzzles, r.Givens.String()) {
							t.Errorf("%s: line %d of\n%s\nreads as %v", name, r.Line, damaged, r.Givens)
						}
					}
				}
			}
		}
	}
}
