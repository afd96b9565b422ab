package coach_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/coach"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var update = flag.Bool("update", false, "rewrite testdata/words.txt")

func words(e coach.Explanation) string {
	return strings.Join(slices.Concat([]string{e.Look, e.Title}, e.Reasoning, []string{e.Conclusion}), "\n")
}

// The golden file is there to be read: it shows every technique as a player meets it.
func TestEachTechniqueIsPutIntoWords(t *testing.T) {
	var got strings.Builder
	for _, c := range sample.All(t) {
		step, err := c.Position.Next(t.Context(), sample.Only(logic.Technique(c.Name)))
		if err != nil {
			t.Fatal(err)
		}
		e := coach.Describe(c.Position, step)
		checkExplanation(t, c.Position, e)
		fmt.Fprintf(&got, "%s\n\n", words(e))
	}
	const path = "testdata/words.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range strings.Split(got.String(), "\n\n") {
		if !strings.Contains(strings.ReplaceAll(string(want), "\r", ""), block+"\n\n") {
			t.Errorf("%s lacks this (run with -update, and read the difference):\n%s", path, block)
		}
	}
}

// checkExplanation checks that every stage is there, that no gap of a phrase came
// out empty, and that the marks are on real candidates and show the whole effect.
func checkExplanation(t *testing.T, p *logic.Position, e coach.Explanation) {
	t.Helper()
	text := words(e)
	if e.Look == "" || e.Title == "" || e.Reminder == "" || len(e.Reasoning) == 0 || e.Conclusion == "" {
		t.Fatalf("a stage is missing:\n%s", text)
	}
	for _, flaw := range []string{"{", "  ", " .", " ,", "()", "r0", "c0", " 0", "[", "\n "} {
		if strings.Contains(text, flaw) {
			t.Fatalf("%q in:\n%s", flaw, text)
		}
	}
	checkDrawnAsTold(t, p.Layout(), e)
	if len(e.Focus.Houses)+len(e.Focus.Cells) == 0 {
		t.Fatalf("nothing to look at for:\n%s", text)
	}
	for _, mark := range e.Marks.Candidates {
		if mark.Role != coach.RoleOff && !p.Candidates(mark.Cell).Has(mark.Digit) {
			t.Fatalf("%+v is no candidate in:\n%s", mark, text)
		}
	}
	for role, candidates := range map[coach.Role][]logic.Candidate{coach.RoleRemove: e.Effect.Remove, coach.RolePlace: e.Effect.Place} {
		for _, c := range candidates {
			if !slices.Contains(e.Marks.Candidates, coach.CandidateMark{Cell: c.Cell, Digit: c.Digit, Role: role}) ||
				!strings.Contains(e.Conclusion, p.Layout().CellName(c.Cell)) {
				t.Fatalf("%s %v is not shown in:\n%s", role, c, text)
			}
		}
	}
}

func TestEveryStepOfEveryLayoutIsExplained(t *testing.T) {
	puzzles := 2
	if testkit.Long() {
		puzzles = 40
	}
	for i, layout := range testkit.Layouts() {
		rng := rand.New(rand.NewPCG(1, uint64(i)))
		for n := range puzzles {
			puzzle, _ := testkit.Puzzle(layout, 0, rng)
			explainAllSteps(t, puzzle, logic.Options{Order: logic.Order(n % 2), Max: 95})
		}
	}
}

// explainAllSteps follows a path, and here and there explains every step on offer.
func explainAllSteps(t *testing.T, puzzle sudoku.Grid, options logic.Options) {
	t.Helper()
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	path, _ := p.Path(t.Context(), options) // a path that ends at the bound will do
	for i, step := range path {
		steps := []logic.Step{step}
		if i%16 == 15 && step.Rating < 75 {
			steps, _ = p.Steps(t.Context(), options)
		}
		for _, step := range steps {
			checkExplanation(t, p, coach.Describe(p, step))
		}
		if err := p.Apply(step); err != nil {
			t.Fatal(err)
		}
	}
}

func TestInnerProofsAreToldInFull(t *testing.T) {
	cases := sample.All(t)
	c := cases[slices.IndexFunc(cases, func(c sample.Case) bool { return c.Name == string(logic.NestedChain1) })]
	steps, err := c.Position.Steps(t.Context(), sample.Only(logic.NestedChain1))
	if err != nil {
		t.Fatal(err)
	}
	innerChains := 0
	for _, step := range steps {
		e := coach.Describe(c.Position, step)
		checkExplanation(t, c.Position, e)
		innerChains += strings.Count(words(e), "\n"+coach.Nesting+"Suppose ")
	}
	if innerChains == 0 {
		t.Errorf("none of %d steps tells an inner chain", len(steps))
	}
}

func TestHousesOfVariantsAreCalledByTheirNames(t *testing.T) {
	var diagonal []byte
	for c := range 81 {
		diagonal = append(diagonal, '.')
		if c%10 == 0 && c < 80 {
			diagonal[c] = byte('1' + c/10)
		}
	}
	p := logic.NewPosition(testkit.Grid(t, string(diagonal)+" variant=x"))
	step, err := p.Next(t.Context(), logic.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const want = "The diagonal from the top left has one empty cell, r9c9, and lacks only a 9."
	if got := coach.Describe(p, step).Reasoning[0]; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAJigsawHasNoBoxInItsWords(t *testing.T) {
	for _, layout := range testkit.Layouts() {
		if layout.Variant() != sudoku.VariantJigsaw {
			continue
		}
		puzzle, _ := testkit.Puzzle(layout, 0, rand.New(rand.NewPCG(4, 4)))
		p := logic.NewPosition(puzzle)
		steps, err := p.Steps(t.Context(), logic.Options{Order: logic.PlayerOrder, Max: 45})
		if err != nil {
			t.Fatal(err)
		}
		var reminders string
		for _, step := range steps {
			e := coach.Describe(p, step)
			if reminders += e.Reminder; strings.Contains(words(e)+e.Reminder, "box") {
				t.Errorf("%s\n%s", e.Reminder, words(e))
			}
		}
		if !strings.Contains(reminders, "region") {
			t.Errorf("no reminder names a region: %s", reminders)
		}
	}
}

func TestAChainIsDrawnWithStrongAndWeakLinksInTurn(t *testing.T) {
	cases := sample.All(t)
	c := cases[slices.IndexFunc(cases, func(c sample.Case) bool { return c.Name == string(logic.GroupedAIC) })]
	step, err := c.Position.Next(t.Context(), sample.Only(logic.GroupedAIC))
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(coach.Describe(c.Position, step))
	if err != nil {
		t.Fatal(err)
	}
	var e coach.Explanation
	if err := json.Unmarshal(data, &e); err != nil {
		t.Fatal(err)
	}
	links := e.Marks.Links
	if len(links) != step.Length-1 || !slices.ContainsFunc(links, func(l coach.LinkMark) bool { return len(l.To.Cells)+len(l.From.Cells) > 2 }) {
		t.Fatalf("a grouped chain of %d nodes has the links %v", step.Length, links)
	}
	for i, link := range links {
		if link.Strong != (i%2 == 0) || i > 0 && !slices.Equal(link.From.Cells, links[i-1].To.Cells) {
			t.Errorf("link %d breaks the chain: %v", i, links)
		}
	}
}

func TestEveryTechniqueHasALesson(t *testing.T) {
	techniques, lessons := logic.Techniques(logic.PlayerOrder), coach.Lessons()
	for i, l := range lessons {
		if l.Technique != techniques[i] || l.Title == "" || l.Family == "" || len(l.Idea) == 0 || l.Spotting == "" {
			t.Errorf("the lesson for %s is incomplete: %+v", techniques[i], l)
		}
		if len(l.Reminder) > 120 || strings.Contains(l.Reminder, "\n") {
			t.Errorf("the reminder for %s is more than a line: %q", l.Technique, l.Reminder)
		}
	}
	if _, ok := coach.LessonFor("guessing"); ok {
		t.Error("an unknown technique has a lesson")
	}
}
