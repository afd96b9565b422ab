package editor

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// pasted returns the draft that the page keeps of a pasted text.
func pasted(t *testing.T, text string) Draft {
	t.Helper()
	s, err := OpenJob{Draft: Draft{Text: text}}.Run(t.Context())
	expect.NoError(t, err)
	d := Draft{Size: s.Layout.Size, Digits: s.Digits, Rules: s.Rules}
	if s.Regions != "" {
		d.Variant, d.Regions, d.Drawn = sudoku.VariantJigsaw, s.Regions, true
	}
	return d
}

func TestAnyPuzzleIsKeptWholeAndCountedAsByTheDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 3))
	for range testkit.Rounds(15, 40, 3000) {
		puzzle := ruletest.Random(rng)
		d := pasted(t, puzzle.String())
		d.Brief = true
		e := judged(t, d)
		want := []supply.Solutions{supply.SolutionsNone, supply.SolutionsOne, supply.SolutionsMany}[ruletest.Count(puzzle, 2)]
		expect.Equal(t, "the puzzle and its solutions", []any{e.Puzzle, e.Solutions}, []any{puzzle.String(), want})
	}
}

func TestAFlawedRuleIsKeptAndExplained(t *testing.T) {
	row := []int{0, 1, 2, 3}
	for flaw, rule := range map[string]DraftRule{
		"The sandwich at r1c1 needs its number.":                                           {Rule: sudoku.RuleSandwich, Cells: row},
		"The quadruple at r1c1 needs its digits.":                                          {Rule: sudoku.RuleQuad, Cells: []int{0, 1, 4, 5}},
		"The cage at r1c1 has 5 cells that must differ, but there are only 4 digits.":      {Rule: sudoku.RuleCage, Cells: []int{0, 1, 2, 3, 4}},
		"Windows need a 9x9 grid or a 16x16 one.":                                          {Rule: sudoku.RuleWindoku},
		"The X at r1c1 does not have the shape of its kind. Remove it, and draw it again.": {Rule: sudoku.RuleX, Cells: []int{0, 5}},
	} {
		e := judged(t, Draft{Size: 4, Rules: []DraftRule{rule, {Rule: sudoku.RuleOdd, Cells: []int{15}}}})
		expect.Equal(t, "flaw", []any{e.Reports[0].Flaw, e.Reports[0].Unfinished}, []any{flaw, strings.Contains(flaw, "needs its")})
		expect.Equal(t, flaw, []any{e.Rules[0].Rule, *e.Reports[1].Constraint, e.Sound, e.Puzzle}, []any{rule.Rule, 0, false, ""})
	}
	zero := judged(t, Draft{Size: 4, Brief: true, Rules: []DraftRule{{Rule: sudoku.RuleSandwich, Value: new(0), Cells: row}}})
	expect.Equal(t, "a sandwich of 0", zero.Solutions, supply.SolutionsMany)
}

func TestWhatNoSetterCanDrawIsRefused(t *testing.T) {
	for refusal, rule := range map[string]DraftRule{
		`there is no rule "fog"`:              {Rule: "fog"},
		"the rule cage has no cells":          {Rule: sudoku.RuleCage},
		"there is no cell 16 in a 4x4 grid":   {Rule: sudoku.RuleOdd, Cells: []int{16}},
		"there is no digit 257 in a 4x4 grid": {Rule: sudoku.RuleOnly, Cells: []int{0}, Digits: []int{257}},
	} {
		expect.Equal(t, "refusal", refused[validate.Error](t, Draft{Size: 4, Rules: []DraftRule{rule}}), refusal)
	}
	for _, large := range []Draft{{Size: 25}, {Text: strings.Repeat(".", 624) + "1 variant=custom"}} {
		expect.Equal(t, "25x25", strings.Contains(refused[*game.SizeError](t, large), "up to 16x16"), true)
	}
}

func TestAReportPointsAtItsConstraint(t *testing.T) {
	s, err := Draft{Variant: sudoku.VariantX, Rules: []DraftRule{
		{Rule: sudoku.RuleCage, Value: new(15), Cells: []int{0, 1}}, {Rule: sudoku.RuleAntiKing}, {Rule: sudoku.RuleThermo, Cells: []int{9, 10}},
	}}.Sketch(words.English())
	expect.NoError(t, err)
	expect.Equal(t, "reports", s.Reports, []RuleReport{
		{Name: "The 15 cage at r1c1", Constraint: new(3)},
		{Name: "The king's move rule", Constraint: new(2)},
		{Name: "The thermometer from r2c1", Constraint: new(4)},
		{Name: "The diagonal from the top left", Constraint: new(0)},
		{Name: "The diagonal from the top right", Constraint: new(1)},
	})
}

func TestAPastedPuzzleThatBreaksItsRuleCanBeMended(t *testing.T) {
	e := judged(t, Draft{Text: "3.2............. thermo=r1c1-r1c3"})
	expect.Equal(t, "breach", []any{e.Sound, e.Clashes[0].Breach.Rule, e.Clashes[0].Cells}, []any{false, sudoku.RuleThermo, []int{0, 2}})
}

func TestTheRulesAreBlamedBeforeTheDigits(t *testing.T) {
	blamed := func(line string) []any {
		e := judged(t, Draft{Text: line})
		return []any{e.Solutions, e.BadRules, e.Unmet, e.DeadEnds}
	}
	none := supply.SolutionsNone
	expect.Equal(t, "one rule", blamed("...............1 odd=r2c2 cage=2@r1c1r1c2"), []any{none, true, []int{1}, []int{}})
	expect.Equal(t, "two together", blamed("...............1 cage=3@r1c1r1c2 cage=4@r1c3r1c4"), []any{none, true, []int(nil), []int{}})
	expect.Equal(t, "a digit", blamed("...1............ cage=3@r1c1r1c2"), []any{none, false, []int(nil), []int{3}})
}

func TestTrueCandidatesComeOnRequest(t *testing.T) {
	d := pasted(t, "................ thermo=r1c1-r1c3")
	d.Brief = true
	expect.Equal(t, "not asked", len(judged(t, d).Candidates), 0)
	d.Candidates = true
	expect.Equal(t, "asked", judged(t, d).Candidates[:4], [][]int{{1, 2}, {2, 3}, {3, 4}, {1, 2, 3, 4}})
}

func TestGivensAreAddedUnderAnyRule(t *testing.T) {
	d := pasted(t, "2"+strings.Repeat(".", 63)+" variant=custom thermo=r2c1-r5c4 rule=anti-king")
	d.Brief, d.Complete = true, true
	e := judged(t, d)
	expect.Equal(t, "completed", []any{e.Solutions, e.Digits[0], len(e.Rules), len(e.Added) < 32}, []any{supply.SolutionsOne, 2, 2, true})
}

func TestRegionsPastNineAreDrawnWithLetters(t *testing.T) {
	regions := strings.NewReplacer("1", "A", "A", "1").Replace(baseOf(11, true).regions)
	s, err := Draft{Variant: sudoku.VariantJigsaw, Size: 11, Drawn: true, Regions: "B" + regions[1:]}.Sketch(words.English())
	expect.NoError(t, err)
	expect.Equal(t, "drawn", []any{s.Uneven, s.Layout.Regions[:2]}, []any{[]RegionSize{{10, 10}, {11, 12}}, []int{10, 9}})
}

func shared(t *testing.T, line string) DraftLinks {
	t.Helper()
	links, err := ShareJob{Draft: pasted(t, line), About: About{"A title", "A setter", "Some rules."}, Site: "https://example.org/"}.Run(t.Context())
	expect.NoError(t, err)
	return links
}

func TestEveryLinkOpensTheSameDraft(t *testing.T) {
	const line = "..1............. variant=custom cage=7@r1c1r1c2"
	links := shared(t, line)
	expect.Equal(t, "ours", []string{links.Text, judged(t, Draft{Text: links.Link, Brief: true}).Puzzle}, []string{line, line})
	for _, other := range links.Others {
		e := judged(t, Draft{Text: other.Link, Brief: true})
		want := About{"A title", "A setter", "Some rules."}
		if other.Program == ProgramISS {
			want = About{}
		}
		expect.Equal(t, string(other.Program), []any{e.Puzzle, *e.About}, []any{line, want})
	}
}

func TestAProgramsRefusalNamesTheRule(t *testing.T) {
	others := shared(t, "................ sum=4@r1c1r3c3 odd=r4c4").Others
	expect.Equal(t, "f-puzzles", others[1], ProgramLink{Program: ProgramFPuzzles, Refusal: "It cannot take this puzzle's sum cage rule."})
	expect.Equal(t, "ISS", []any{others[2].Refusal, others[2].Link != ""}, []any{"", true})
}
