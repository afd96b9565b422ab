package explain_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var update = flag.Bool("update", false, "rewrite testdata/words.txt")

// caption matches the lines that are said only beside a picture.
var caption = regexp.MustCompile(`One way to fill them|is not \d, then r\dc\d is \d\. That rules out`)

// The golden file is there to be read: it shows every technique as a player meets it.
func TestEachTechniqueIsPutIntoWords(t *testing.T) {
	var got strings.Builder
	for _, c := range slices.Concat(sample.All(t), sample.Variants(t)) {
		step, err := c.Position.Next(t.Context(), sample.Only(logic.Technique(c.Name)))
		if err != nil {
			t.Fatal(err)
		}
		e := explain.Describe(c.Position, step, words.English())
		explaintest.Check(t, c.Position, e)
		prose := explain.DraftOf(c.Position, step).RenderProse(words.English())
		withoutCaptions := slices.DeleteFunc(slices.Clone(e.Reasoning), caption.MatchString)
		if prose.Title != e.Title || prose.Conclusion != e.Conclusion || !slices.Equal(prose.Reasoning, withoutCaptions) {
			t.Errorf("%s: the prose differs: %q", c.Name, prose)
		}
		fmt.Fprintf(&got, "%s\n\n", explaintest.Words(e))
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

// The sentences are those of release 2a791b0, whose explain command has no pictures.
func TestTheProseOfAShortChainIsAsReleased(t *testing.T) {
	want := map[logic.Technique][]string{
		logic.RemotePair: {
			"r3c1, r2c3, r2c6 and r9c6 can each be only 6 or 7, and each sees the next.",
			"The two digits must alternate along these four cells, so one of r3c1 and r9c6 is 6 and the other is 7.",
			"A cell that sees both cannot be 6 or 7.",
		},
		logic.Skyscraper: {
			"In row 4, 8 can only go in r4c1 or r4c6.",
			"In row 7, 8 can only go in r7c3 or r7c6.",
			"r4c6 and r7c6 are in column 6, so at most one of them is 8.",
			"So r4c1 or r7c3 must be 8.",
			"A cell that sees both cannot be 8.",
		},
		logic.EmptyRectangle: {
			"In column 3, 6 can only go in r1c3 or r6c3.",
			"In box 3, 6 is either in row 1, or else in r3c8.",
			"If r1c3 is 6, it takes the 6 of row 1, which leaves box 3 only r3c8.",
			"So r3c8 or r6c3 must be 6.",
			"A cell that sees both cannot be 6.",
		},
	}
	for _, c := range sample.All(t) {
		technique := logic.Technique(c.Name)
		if want[technique] == nil {
			continue
		}
		step, err := c.Position.Next(t.Context(), sample.Only(technique))
		if err != nil {
			t.Fatal(err)
		}
		if got := explain.DraftOf(c.Position, step).RenderProse(words.English()).Reasoning; !slices.Equal(got, want[technique]) {
			t.Errorf("%s: got %q", technique, got)
		}
		delete(want, technique)
	}
	if len(want) > 0 {
		t.Errorf("no sample for %v", want)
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
			explaintest.Check(t, p, explain.Describe(p, step, words.English()))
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
		e := explain.Describe(c.Position, step, words.English())
		explaintest.Check(t, c.Position, e)
		innerChains += strings.Count(explaintest.Words(e), "\n"+explain.Nesting+"Suppose ")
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
	if got := explain.Describe(p, step, words.English()).Reasoning[0]; got != want {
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
			e := explain.Describe(p, step, words.English())
			if reminders += e.Reminder; strings.Contains(explaintest.Words(e)+e.Reminder, "box") {
				t.Errorf("%s\n%s", e.Reminder, explaintest.Words(e))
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
	data, err := json.Marshal(explain.Describe(c.Position, step, words.English()))
	if err != nil {
		t.Fatal(err)
	}
	var e explain.Explanation
	if err := json.Unmarshal(data, &e); err != nil {
		t.Fatal(err)
	}
	links := e.Marks.Links
	if len(links) != step.Length-1 || !slices.ContainsFunc(links, func(l explain.LinkMark) bool { return len(l.To.Cells)+len(l.From.Cells) > 2 }) {
		t.Fatalf("a grouped chain of %d nodes has the links %v", step.Length, links)
	}
	for i, link := range links {
		if link.Strong != (i%2 == 0) || i > 0 && !slices.Equal(link.From.Cells, links[i-1].To.Cells) {
			t.Errorf("link %d breaks the chain: %v", i, links)
		}
	}
}

// BenchmarkProse times the words of every step of an ordinary puzzle, as "ninefold explain" prints them.
func BenchmarkProse(b *testing.B) {
	position := logic.NewPosition(testkit.Grid(b, "3......8.28......4.49..715.73..1.4..92.6.4.17..4.9..25.935..27.5......68.1......3"))
	var drafts []*explain.Draft
	for !position.IsSolved() {
		step, err := position.Next(b.Context(), logic.Options{Order: logic.PlayerOrder})
		if err != nil {
			b.Fatal(err)
		}
		drafts = append(drafts, explain.DraftOf(position, step))
		if err := position.Apply(step); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		for _, draft := range drafts {
			draft.RenderProse(words.English())
		}
	}
}
