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
	"github.com/ninefold/ninefold/sudoku"
)

var foreignFormats = []Format{FPuzzles, SudokuPad, ISS}

// mixer makes random rules that one full grid keeps.
type mixer struct {
	puzzle.Shape
	rng      *rand.Rand
	regions  string
	solution []sudoku.Digit
}

func newMixer(size int, rng *rand.Rand) *mixer {
	m := &mixer{Shape: puzzle.Shape{Size: size}, rng: rng}
	height, width := m.BoxShape()
	digits, isJigsaw := rng.Perm(size), height == 1 || rng.IntN(5) == 0
	for c := range size * size {
		row, column := c/size, c%size
		m.solution = append(m.solution, sudoku.Digit(1+digits[(row%height*width+row/height+column)%size]))
		if isJigsaw { // the columns
			m.regions += string(rune('a' + column))
		}
	}
	return m
}

// keeps reports whether a full grid keeps a layout's rules.
func keeps(layout *sudoku.Layout, digits []sudoku.Digit) bool {
	_, err := sudoku.FromDigits(layout, digits)
	return err == nil
}

// walk returns a line, which may meet a cell twice and now and then jumps.
func (m *mixer) walk(length int) []sudoku.Cell {
	var cells []sudoku.Cell
	for len(cells) < length {
		if len(cells) == 0 || m.rng.IntN(8) == 0 {
			cells = append(cells, sudoku.Cell(m.rng.IntN(len(m.solution))))
			continue
		}
		next := m.Neighbours(cells[len(cells)-1])
		cells = append(cells, next[m.rng.IntN(len(next))])
	}
	return cells
}

// guess returns a constraint, which may be malformed or broken.
func (m *mixer) guess(rule sudoku.Rule) sudoku.Constraint {
	k, rng := sudoku.Constraint{Rule: rule, Cells: m.walk(1 + m.rng.IntN(5))}, m.rng
	row, column := m.Place(k.Cells[0])
	switch rule {
	case sudoku.RuleArrow:
		k.Circle = m.walk(1 + rng.IntN(3))
		k.Cells = m.walk(len(k.Cells) * len(k.Circle) * len(k.Circle))
	case sudoku.RuleOnly, sudoku.RuleQuad:
		for range 1 + rng.IntN(4) {
			k.Digits = append(k.Digits, sudoku.Digit(1+rng.IntN(m.Size)))
		}
		if k.Cells = k.Cells[:1]; rule == sudoku.RuleQuad {
			k.Cells = m.Block(row/2, column/2, 2, 2)
		}
	case sudoku.RuleWhisper:
		k.Value = rng.IntN(m.Size)
	case sudoku.RuleLittleKiller:
		k.Cells = m.Ray(rng.IntN(2)*(m.Size-1), column, 1, 1-2*rng.IntN(2))
		if rng.IntN(2) == 0 {
			k.Cells = m.Ray(row, 0, 1-2*rng.IntN(2), 1)
		}
	case sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
		k.Cells, k.Value = [][]sudoku.Cell{m.Ray(row, 0, 0, 1), m.Ray(0, column, 1, 0)}[rng.IntN(2)], rng.IntN(3*m.Size)
	default:
	}
	if rule == sudoku.RuleSum || rule == sudoku.RuleLittleKiller || rule == sudoku.RuleCage && rng.IntN(3) > 0 {
		for _, c := range k.Cells {
			k.Value += int(m.solution[c])
		}
	}
	if rng.IntN(2) == 0 {
		slices.Reverse(k.Cells)
	}
	if !rule.HasCells() {
		k.Cells = nil
	}
	return k
}

// mix returns a layout with a few rules. The solution keeps those on cells.
func (m *mixer) mix() *sudoku.Layout {
	var constraints []sudoku.Constraint
	for range 1 + m.rng.IntN(5) {
		rule := sudoku.Rules()[m.rng.IntN(len(sudoku.Rules()))]
		for range 40 {
			k := m.guess(rule)
			if layout, err := sudoku.NewLayout(m.Size, m.regions, k); err == nil && (!rule.HasCells() || keeps(layout, m.solution)) {
				constraints = append(constraints, k)
				break
			}
		}
	}
	layout, _ := sudoku.NewLayout(m.Size, m.regions, constraints...)
	return layout
}

// trials returns the solution, and other full grids that are near enough to keep some of its rules.
func (m *mixer) trials() [][]sudoku.Digit {
	grids := [][]sudoku.Digit{m.solution}
	for range 120 / m.Size {
		grid := slices.Clone(grids[m.rng.IntN(len(grids))])
		a, b := sudoku.Digit(1+m.rng.IntN(m.Size)), sudoku.Digit(1+m.rng.IntN(m.Size))
		for c, digit := range grid {
			if digit == a || digit == b {
				grid[c] = a + b - digit
			}
		}
		grids = append(grids, grid)
	}
	return grids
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
var misfits = map[Format]string{FPuzzles: `the rule "sum"`, SudokuPad: `the rule "sum"`, ISS: "a 25x25 grid"}

func TestRandomMixturesComeBackWithTheSameSolutions(t *testing.T) {
	rng, written := rand.New(rand.NewPCG(15, 0)), map[sudoku.Rule]bool{}
	for range testkit.Rounds(300, 300, 20_000) {
		m := newMixer([]int{4, 4, 4, 4, 5, 6, 6, 6, 8, 9, 9, 9, 9, 12, 16, 25}[rng.IntN(16)], rng)
		layout, trials := m.mix(), m.trials()
		for _, format := range []Format{foreignFormats[rng.IntN(2)], ISS} {
			w := write(t, format, Record{Givens: sudoku.NewGrid(layout)})
			if len(w.kept) == 0 && w.says(misfits[format]) {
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
				if solves(back[0].Givens, grid) != keeps(layout, grid) {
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

func solves(puzzle sudoku.Grid, digits []sudoku.Digit) bool {
	return keeps(puzzle.Layout(), digits) &&
		slices.EqualFunc(puzzle.Digits(), digits, func(given, digit sudoku.Digit) bool { return given == sudoku.Blank || given == digit })
}

func recordOf(t *testing.T, text string) Record {
	t.Helper()
	records := Parse(text, Options{})
	if len(records) != 1 || records[0].Err != nil {
		t.Fatalf("%s gives %q", text, summary(records))
	}
	return records[0]
}

// Each of these texts was run through ISS, which counted the solutions that the rules have.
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
