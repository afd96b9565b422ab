package hint

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

func TestAWrongEntryIsPointedOutFirstAndNothingIsDeducedFromIt(t *testing.T) {
	p := playing(t, quietMistake)
	p.Entries[cell(1, 2)] = 2
	hint := p.hint(t)
	if hint.Kind != KindWrongEntry || !slices.Equal(hint.Effect.Erase, []sudoku.Cell{cell(1, 2)}) || len(hint.Effect.Place)+len(hint.Effect.Remove) > 0 {
		t.Errorf("got %+v", hint)
	}
	if look := hint.Steps[0].Look; look != "One of your entries is wrong. Look at box 1." {
		t.Errorf("the first stage is %q", look)
	}
}

func TestAClashIsPointedOutBeforeAQuietMistake(t *testing.T) {
	p := playing(t, quietMistake)
	p.Entries[cell(1, 2)], p.Entries[cell(9, 1)] = 2, 4
	const want = "The 4 in r9c1 clashes with the 4 in r1c1: both are in column 1."
	if got := p.hint(t).Steps[0].Reasoning[0]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALostNoteIsRestoredWithoutGivingTheDigitAway(t *testing.T) {
	p := playing(t, noSingles)
	p.fillNotes()
	c := cell(1, 4) // 3, 4 or 9, and 3 is right
	p.Notes[c] = sudoku.DigitsOf(4)
	hint := p.hint(t)
	if p.apply(hint.Effect); hint.Kind != KindLostNote || p.Notes[c] != sudoku.DigitsOf(3, 4, 9) {
		t.Errorf("the notes are now %v, after %+v", p.Notes[c], hint)
	}
}

func TestALoneNoteIsNoProof(t *testing.T) {
	p := playing(t, noSingles)
	want := p.hint(t).Effect.Place
	p.Notes[cell(1, 4)] = sudoku.DigitsOf(3)
	if got := p.hint(t).Effect.Place; !slices.Equal(got, want) {
		t.Errorf("one right note changed the digit placed from %v to %v", want, got)
	}
}

func TestAPlayerWithNotesGetsOneStepAndNeverTheSameAgain(t *testing.T) {
	p := playing(t, noSingles)
	p.fillNotes()
	p.finish(t, func(hint Hint) {
		clear(p.Eliminated) // as if the player had made each elimination by hand
		if len(hint.Steps) != 1 {
			t.Fatalf("got %d steps", len(hint.Steps))
		}
		for _, c := range hint.Effect.Remove {
			if !p.Notes[c.Cell].Has(c.Digit) {
				t.Fatalf("%v is gone already: %s", c, explaintest.Words(hint.Steps[0]))
			}
		}
	})
}

func TestAnEliminationMadeInSparseNotesIsNotOfferedAgain(t *testing.T) {
	p := playing(t, noSingles)
	made := p.hint(t).Effect.Remove[0]
	p.Notes[made.Cell] = p.Givens.Candidates(made.Cell).Without(made.Digit)
	if hint := p.hint(t); slices.Contains(hint.Effect.Remove, made) || len(hint.Effect.Place) != 1 {
		t.Errorf("after removing %v the hint is %+v", made, hint.Effect)
	}
}

func TestAPlayerWithoutNotesIsLedToAPlacementByTheStepsThatItNeeds(t *testing.T) {
	var got []logic.Technique
	for _, step := range playing(t, noSingles).hint(t).Steps {
		got = append(got, step.Technique)
	}
	// The path takes a hidden pair and a claiming too, which the placement can do without.
	want := []logic.Technique{logic.NakedPair, logic.Skyscraper, logic.HiddenSingle}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Leaving steps out must never leave a later one without its proof.
func TestEachStepOfAHintCanBeFoundWhereItIsShown(t *testing.T) {
	for _, puzzle := range puzzlesOf(t, logic.Master, 6) {
		p := newPlayer(puzzle)
		p.finish(t, func(hint Hint) {
			a, err := Assess(t.Context(), p.Board)
			if err != nil {
				t.Fatal(err)
			}
			for _, e := range hint.Steps {
				checkFindable(t, a.Position, e)
				if err := a.Position.Apply(logic.Step{Eliminations: e.Effect.Remove, Placements: e.Effect.Place}); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func checkFindable(t *testing.T, p *logic.Position, e explain.Explanation) {
	t.Helper()
	explaintest.Check(t, p, e)
	steps, err := p.Steps(t.Context(), sample.Only(e.Technique))
	if err != nil {
		t.Fatal(err)
	}
	var found []logic.Candidate
	for _, step := range steps {
		found = slices.Concat(found, step.Placements, step.Eliminations)
	}
	for _, c := range slices.Concat(e.Effect.Place, e.Effect.Remove) {
		if !slices.Contains(found, c) {
			t.Fatalf("%v does not follow at %v:\n%s", c, p.Grid(), explaintest.Words(e))
		}
	}
}

func puzzlesOf(tb testing.TB, level logic.Level, n int) (puzzles []sudoku.Grid) {
	tb.Helper()
	if _, isTest := tb.(*testing.T); isTest && testkit.Long() {
		n *= 30
	}
	for puzzle, err := range generate.Many(tb.Context(), generate.Order{Level: level, Seed: 8, Threads: 1}, n) {
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, puzzle.Grid)
	}
	return puzzles
}

func TestHintsAmongRandomMistakesAlwaysEndSolved(t *testing.T) {
	games := 9
	if testkit.Long() {
		games = 150
	}
	for i, layout := range testkit.Layouts() {
		rng := rand.New(rand.NewPCG(2, uint64(i)))
		for game := range games {
			puzzle, solution := testkit.Puzzle(layout, layout.NumCells()/4, rng)
			unique := game%3 != 2
			if !unique {
				puzzle = withoutSomeGivens(t, puzzle, rng)
			}
			p := newPlayer(puzzle)
			if game%2 == 0 {
				p.fillNotes()
			}
			see := func(hint Hint) {
				if unique {
					checkAgainstSolution(t, p, hint, solution)
				}
			}
			for range 25 {
				p.meddle(rng)
				hint := p.hint(t)
				if see(hint); rng.IntN(3) > 0 {
					p.apply(hint.Effect)
				}
			}
			p.finish(t, see)
		}
	}
}

func withoutSomeGivens(t *testing.T, puzzle sudoku.Grid, rng *rand.Rand) sudoku.Grid {
	givens := slices.Collect(puzzle.Filled().All())
	for range 3 {
		if err := puzzle.Set(givens[rng.IntN(len(givens))], sudoku.Blank); err != nil {
			t.Fatal(err)
		}
	}
	return puzzle
}

// meddle makes one move at random, with no regard for the rules.
func (p *player) meddle(rng *rand.Rand) {
	c, d := sudoku.Cell(rng.IntN(len(p.Entries))), sudoku.Digit(1+rng.IntN(p.layout.Size()))
	switch move := rng.IntN(6); {
	case p.Givens.Get(c) != sudoku.Blank:
	case move == 0:
		p.Entries[c] = d
	case move == 1:
		p.Entries[c] = sudoku.Blank
	case move == 2:
		p.Notes[c] = sudoku.DigitSet(rng.Uint32()) & p.layout.Digits()
	case move == 3:
		p.Notes[c] = 0
	default:
		p.Notes[c] ^= sudoku.DigitsOf(d)
	}
}

func checkAgainstSolution(t *testing.T, p *player, hint Hint, solution sudoku.Grid) {
	t.Helper()
	want, lacking := KindStep, false
	for i, d := range p.Entries {
		truth := solution.Get(sudoku.Cell(i))
		open := d == sudoku.Blank && p.Givens.Get(sudoku.Cell(i)) == sudoku.Blank
		if d != sudoku.Blank && d != truth {
			want = KindWrongEntry
			break
		}
		lacking = lacking || open && p.Notes[i] != 0 && !p.Notes[i].Has(truth)
	}
	if want == KindStep && lacking && hint.Kind == KindLostNote {
		want = KindLostNote // notes_test.go pins which notes are a claim
	}
	isTrue := func(c logic.Candidate) bool { return solution.Get(c.Cell) == c.Digit }
	switch e := hint.Effect; {
	case hint.Kind != want && hint.Kind != KindSolved,
		slices.ContainsFunc(e.Remove, isTrue),
		slices.ContainsFunc(e.Place, func(c logic.Candidate) bool { return !isTrue(c) }),
		slices.ContainsFunc(e.Erase, func(c sudoku.Cell) bool { return p.Entries[c] == solution.Get(c) }):
		t.Fatalf("want a true %s for %+v, got %+v", want, p.Board, hint)
	}
}

func TestAPuzzleWithTwoSolutionsEndsInAnHonestChoice(t *testing.T) {
	var choices []string
	playing(t, twoSolutions).finish(t, func(hint Hint) {
		if hint.Warning == "" {
			t.Errorf("no warning with %s", explaintest.Words(hint.Steps[0]))
		}
		for _, step := range hint.Steps {
			if l, _ := lesson.For(step.Technique, words.English()); l.Family == "Uniqueness" {
				t.Errorf("uniqueness is relied on: %s", explaintest.Words(step))
			}
		}
		if hint.Kind == KindChoice {
			choices = append(choices, hint.Steps[0].Reasoning...)
		}
	})
	if len(choices) != 1 || !strings.Contains(choices[0], "5 or 7 in r6c7") {
		t.Errorf("the choices are %q", choices)
	}
}

func TestNoEntryThatSomeSolutionHoldsIsCalledWrong(t *testing.T) {
	for _, d := range []sudoku.Digit{5, 7} {
		p := playing(t, twoSolutions)
		p.Entries[cell(6, 7)] = d
		p.Notes[cell(7, 8)] = sudoku.DigitsOf(d)
		p.finish(t, func(hint Hint) {
			if hint.Kind != KindStep {
				t.Errorf("with %d in r6c7: %s", d, explaintest.Words(hint.Steps[0]))
			}
		})
	}
}

func TestEntriesFromDifferentSolutionsAreShownTogether(t *testing.T) {
	p := playing(t, twoSolutions)
	p.apply(p.hint(t).Effect)
	p.Entries[cell(6, 7)], p.Entries[cell(7, 8)] = 5, 7
	const want = "Each of these fits some solution, but no solution has them all: 5 in r6c7 and 7 in r7c8."
	if got := p.hint(t).Steps[0].Reasoning[0]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHintsFinishEvenAnEmptyGrid(t *testing.T) {
	for _, puzzle := range []sudoku.Grid{{}, testkit.Grid(t, sparse)} {
		choices := 0
		newPlayer(puzzle).finish(t, func(hint Hint) {
			if hint.Kind == KindChoice {
				choices++
			}
		})
		if choices == 0 {
			t.Errorf("%v was finished without a choice", puzzle)
		}
	}
}

func TestAPuzzleWithoutASolutionIsNotBlamedOnThePlayer(t *testing.T) {
	p := playing(t, noSolution)
	p.Entries[0] = 1
	if hint := p.hint(t); hint.Kind != KindNoSolution || len(hint.Effect.Erase) > 0 {
		t.Errorf("got %+v", hint)
	}
}

func TestNonsenseOnABoardIsIgnored(t *testing.T) {
	p := playing(t, quietMistake)
	want := p.hint(t).Effect.Place
	p.Entries = []sudoku.Digit{7, 200} // over a given, and beyond the digits
	p.Notes = []sudoku.DigitSet{1, 1 << 20}
	p.Eliminated = slices.Repeat([]sudoku.DigitSet{1<<32 - 1}, 200)
	if got := p.hint(t).Effect.Place; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// cancelsLate ends once it has been asked some number of times, and so in mid-search.
type cancelsLate struct {
	context.Context
	left int
}

func (c *cancelsLate) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAHintCanBeCancelledAtAnyPoint(t *testing.T) {
	board := playing(t, noSingles).Board
	for patience := 0; ; patience++ {
		hint, err := Suggest(&cancelsLate{t.Context(), patience}, board)
		if err == nil {
			if patience < 10 || len(hint.Effect.Place) != 1 {
				t.Errorf("after %d looks at the context the hint is %+v", patience, hint.Effect)
			}
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
}

// BenchmarkHint times every hint of whole games, and reports percentiles.
func BenchmarkHint(b *testing.B) {
	for _, level := range logic.Levels() {
		for _, notes := range []string{"no-notes", "notes"} {
			b.Run(string(level)+"/"+notes, func(b *testing.B) {
				reportHints(b, puzzlesOf(b, level, 100), notes == "notes")
			})
		}
	}
}

// BenchmarkRuleHint does the same for a puzzle of each kind of rule, a mixture and a 16x16.
func BenchmarkRuleHint(b *testing.B) {
	orders := []generate.Order{{Size: 16}, {With: []generate.Kind{"killer", "thermo", "kropki"}}}
	for _, kind := range generate.Kinds() {
		orders = append(orders, generate.Order{With: []generate.Kind{kind}})
	}
	for _, level := range logic.Levels() {
		b.Run(string(level), func(b *testing.B) {
			var puzzles []sudoku.Grid
			for _, order := range orders {
				order.Level = level
				for puzzle, err := range generate.Many(b.Context(), order, 3) {
					if err != nil {
						b.Fatal(err)
					}
					puzzles = append(puzzles, puzzle.Grid)
				}
			}
			reportHints(b, puzzles, false)
		})
	}
}

func reportHints(b *testing.B, puzzles []sudoku.Grid, withNotes bool) {
	var times []time.Duration
	for b.Loop() {
		for _, puzzle := range puzzles {
			times = append(times, timeHints(b, puzzle, withNotes)...)
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	for unit, percent := range map[string]int{"ms-median": 50, "ms-p99": 99, "ms-worst": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, unit)
	}
}

func timeHints(b *testing.B, puzzle sudoku.Grid, withNotes bool) (times []time.Duration) {
	p := newPlayer(puzzle)
	if withNotes {
		p.fillNotes()
	}
	for {
		start := time.Now()
		hint := p.hint(b)
		if times = append(times, time.Since(start)); hint.Kind == KindSolved {
			return times
		}
		p.apply(hint.Effect)
	}
}
