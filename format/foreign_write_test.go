package format

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

var foreignFormats = []Format{FPuzzles, SudokuPad, ISS}

// nearbyGrids returns a full grid, and others with some digits exchanged, which keep some of its rules.
func nearbyGrids(solution []sudoku.Digit, size int, rng *rand.Rand) [][]sudoku.Digit {
	grids := [][]sudoku.Digit{solution}
	for range 120 / size {
		grid := slices.Clone(grids[rng.IntN(len(grids))])
		a, b := sudoku.Digit(1+rng.IntN(size)), sudoku.Digit(1+rng.IntN(size))
		for c, digit := range grid {
			if digit == a || digit == b {
				grid[c] = a + b - digit
			}
		}
		grids = append(grids, grid)
	}
	return grids
}

// mixture returns a layout with a rule and perhaps others, and full grids on which to try it.
// Only some of the constraints are kept, so that one that goes missing shows.
func mixture(rule sudoku.Rule, rng *rand.Rand) (*sudoku.Layout, [][]sudoku.Digit) {
	sizes, rules := []int{4, 4, 5, 6, 6, 9}, []sudoku.Rule{rule}
	if testkit.Long() {
		sizes = append(sizes, 7, 8, 9, 9, 12, 16)
	}
	size := sizes[rng.IntN(len(sizes))]
	for range rng.IntN(3) {
		if other := sudoku.Rules()[rng.IntN(len(sudoku.Rules()))]; other.HasCells() && other != sudoku.RuleEntropic {
			rules = append(rules, other)
		}
	}
	if rule == sudoku.RuleWindoku || (rule == sudoku.RuleDisjoint || rule == sudoku.RuleEntropic) && size%3 != 0 {
		size = 9
	}
	layout, solution := ruletest.Solved(rng, size, rules...)
	p := puzzle.Of(sudoku.NewGrid(layout))
	p.Constraints = slices.DeleteFunc(layout.Constraints(), func(k sudoku.Constraint) bool { return k.Rule.HasCells() && rule.HasCells() && rng.IntN(2) == 0 })
	if !rule.HasCells() && (rule != sudoku.RuleDisjoint || p.Regions == "") { // even if no solution was found for it
		p.Add(rule, 0)
	}
	grid, _ := p.Grid()
	return grid.Layout(), nearbyGrids(solution, size, rng)
}

func rulesOfTheGrid(layout *sudoku.Layout) (rules []sudoku.Rule) {
	for _, k := range layout.Constraints() {
		if !k.Rule.HasCells() {
			rules = append(rules, k.Rule)
		}
	}
	return rules
}

// misfits are all that the other programs' formats may refuse.
var misfits = []string{`the rule "sum" on cells that may repeat`, "counting its own circle"}

func TestRandomMixturesComeBackWithTheSameSolutions(t *testing.T) {
	rng, written := rand.New(rand.NewPCG(15, 0)), map[sudoku.Rule]bool{}
	for round := range testkit.Rounds(68, 68, 2000) {
		layout, trials := mixture(sudoku.Rules()[round%len(sudoku.Rules())], rng)
		for _, format := range []Format{foreignFormats[rng.IntN(2)], ISS} {
			w := write(t, format, Record{Givens: sudoku.NewGrid(layout)})
			if len(w.kept) == 0 && slices.ContainsFunc(misfits, w.says) {
				continue
			}
			back := Parse(w.text, Options{Notify: func(n Notice) {
				if !strings.Contains(n.Text, "pill") {
					t.Errorf("%s of %s gives the notice %q", format, sudoku.NewGrid(layout), n.Text)
				}
			}})
			if len(back) != 1 || back[0].Err != nil || !slices.Equal(rulesOfTheGrid(back[0].Givens.Layout()), rulesOfTheGrid(layout)) {
				t.Fatalf("%s wrote %s\nas %s\nwhich reads as %q", format, sudoku.NewGrid(layout), w.text, summary(back))
			}
			for _, grid := range trials {
				if ruletest.Holds(back[0].Givens.Layout(), grid) != ruletest.Holds(layout, grid) {
					t.Fatalf("%s wrote %s\nwhich reads as %s\nand they disagree on %v", format, sudoku.NewGrid(layout), back[0].Givens, grid)
				}
			}
			for _, k := range layout.Constraints() {
				written[k.Rule] = true
			}
		}
	}
	if len(written) != len(sudoku.Rules()) {
		t.Errorf("only %d rules were written: %v", len(written), written)
	}
}

func TestTheLargestGridGoesInALinkAndNotInISS(t *testing.T) {
	r := recordOf(t, spelt("P"+strings.Repeat(".", 624), "cage=40@r25c24r25c25 x-sum=30@r25c2-r1c2 only=AP@r9c9"))
	if back := recordOf(t, write(t, SudokuPad, r).text); !back.Givens.Equal(r.Givens) {
		t.Errorf("got %s", back.Givens)
	}
	if w := write(t, ISS, r); !w.says("cannot hold a 25x25 grid") || w.text != "" {
		t.Errorf("got %+v", w)
	}
}

func recordOf(t *testing.T, text string) Record {
	t.Helper()
	records := Parse(text, Options{})
	if len(records) != 1 || records[0].Err != nil {
		t.Fatalf("%s gives %q", text, summary(records))
	}
	return records[0]
}

func TestISSIsWrittenInItsOwnKindsOrTheirEquivalents(t *testing.T) {
	for rules, items := range map[string]string{
		"rule=diagonal rule=non-consecutive":       ".Diagonal~-1.AntiConsecutive",
		"rule=non-consecutive rule=no-doubles":     ".StrictKropki",
		"modular=r1c1 between=r1c1r1c2 v=r1c1r1c2": ".V~R1C1~R1C2",
		"between=r1c1r1c2r2c2r1c2r1c3":             ".Between~R1C1~R1C2~R2C2~R1C3",
		"renban=r1c1r1c2r2c2r1c1":                  ".Renban~R1C1~R1C2~R2C2",
		"arrow=r1c1r1c2@r2c1-r2c4r3c4":             ".PillArrow~2~R1C1~R1C2~R2C1~R2C2~R2C3~R2C4~R3C4",
		"arrow=r1c2r1c1@r2c1-r2c4r3c4":             ".Sum~0_=_10_1_-1_-1_-1_-1_-1~R1C2~R1C1~R2C1~R2C2~R2C3~R2C4~R3C4",
		"little-killer=5@r2c1-r1c2":                ".LittleKiller~5~R1C2",
		"sandwich=2@r1c4-r1c1 even=r1c1":           ".Sandwich~2~R1.~R1C1_2_4",
		"x-sum=3@r4c1-r1c1 x-sum=5@r4c1-r1c1":      ".XSum~C1~~3.And.XSum~C1~~5.End",
		"rule=no-doubles white=r1c1r1c2 " + rows4:  ".NoBoxes.Jigsaw~1111222233334444.Pair~t9N~_no-doubles~R1C2~R1C3~R1C4~~R2C1",
	} {
		if got := write(t, ISS, recordOf(t, custom(4, rules))).text; !strings.HasPrefix(got, ".Shape~4x4"+items) {
			t.Errorf("%s gives %s, want %s", rules, got, items)
		}
	}
}

// membersOf returns the JSON in the SudokuPad link of a record, by member.
func membersOf(t *testing.T, r Record) map[string]json.RawMessage {
	t.Helper()
	packed, isLink := strings.CutPrefix(foreign.Unescape(write(t, SudokuPad, r).text), "https://sudokupad.app/fpuzzles")
	source, err := fpuzzles.Unpack(packed)
	var members map[string]json.RawMessage
	if !isLink || err != nil || json.Unmarshal([]byte(source), &members) != nil {
		t.Fatalf("%s holds no JSON: %v", packed, err)
	}
	return members
}

func TestALinkShowsEveryRuleToAPlayer(t *testing.T) {
	for _, c := range []struct{ rules, member, part string }{
		{"rule=anti-knight", "ruleset", "knight's move"},
		{"renban=r1c1r1c2", "line", `"lines":[["R1C1","R1C2"]]`},
		{"whisper=7@r1c1r1c2", "text", `"value":"7"`},
		{"x-sum=20@r9c2-r1c2", "text", `"cells":["R10C2"]`},
		{"only=135@r1c1", "text", `"value":"135"`},
		{"little-killer=9@r9c9", "littlekillersum", `"cell":"R8C10","cells":["R9C9"],"direction":"DL"`},
		{"greater=r1c1r1c2", "thermometer", `[["R1C2","R1C1"]]`},
		{"greater=r1c1r1c2 greater=r1c1r2c1", "maximum", `[{"cell":"R1C1"}]`},
		{"sum=9@r1c1r1c2", "killercage", `"value":"9"`},
		{"sum=9@r4c1r3c2r2c3r1c4", "littlekillersum", `"cell":"R0C5"`},
		{"sandwich=5@r1c1-r9c1 x-sum=9@r1c1-r9c1", "ruleset", "at R0C1: sandwich 5 towards R9C1, x-sum 9 towards R9C1."},
		{"cage=9@r1c1r5c5", "ruleset", "R1C1 R5C5 are one cage"},
		{"arrow=r1c2r1c1@r2c1r3c1r4c1", "ruleset", "the number in R1C2 R1C1, in that order"},
	} {
		if got := membersOf(t, recordOf(t, custom(9, c.rules)))[c.member]; !strings.Contains(string(got), c.part) {
			t.Errorf("%s has the %s %s, want %s in it", c.rules, c.member, got, c.part)
		}
	}
}

func TestASettersLinkKeepsAllThatWasDrawn(t *testing.T) {
	const drawn = `[{"cells":["R1C1"],"baseC":"#FF0000"}]`
	const members = `"title":"Monday","author":"A\u001b[2J setter","ruleset":"One.\r\nTwo\u0007.","circle":` + drawn + `,"renban":[{"lines":[["R2C1","R2C2"]]}]`
	for _, text := range []string{fLink(4, members), fJSON(4, members)} {
		r := recordOf(t, text)
		if r.Title() != "Monday" || r.Author() != "A [2J setter" || r.RulesText() != "One.\nTwo ." {
			t.Errorf("got %q by %q: %q", r.Title(), r.Author(), r.RulesText())
		}
		got := membersOf(t, r.WithTitle("Tuesday"))
		if string(got["circle"]) != drawn || string(got["title"]) != `"Tuesday"` || string(got["ruleset"]) != `"One.\nTwo ."` || got["line"] == nil {
			t.Errorf("got %s", got)
		}
		for _, format := range []Format{JSON, JSONLines, FPuzzles} {
			if back := recordOf(t, write(t, format, r).text); back.Author() != r.Author() || back.RulesText() != r.RulesText() {
				t.Errorf("%s gives back %q and %q", format, back.Author(), back.RulesText())
			}
		}
		if w := write(t, CSV, r); !w.says("author") {
			t.Errorf("csv drops the author in silence: %+v", w)
		}
		r.Givens = recordOf(t, four).Givens
		if got := membersOf(t, r); got["renban"] != nil {
			t.Errorf("another puzzle was written as the first: %s", got)
		}
	}
}
