package scale_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// sampleStep is a row of testdata/scale.tsv.
type sampleStep struct {
	technique      logic.Technique
	position, step string
}

func sampleSteps(tb testing.TB) (samples []sampleStep) {
	tb.Helper()
	text, err := os.ReadFile("testdata/scale.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); line[0] != '#' {
			samples = append(samples, sampleStep{logic.Technique(fields[0]), fields[1], fields[2]})
		}
	}
	return samples
}

func TestEachTechniqueOfTheScaleFindsItsSample(t *testing.T) {
	testkit.SkipIfShort(t)
	untested := logic.Techniques(logic.ScaleOrder)
	for _, row := range sampleSteps(t) {
		untested = slices.DeleteFunc(untested, func(u logic.Technique) bool { return u == row.technique })
		t.Run(string(row.technique), func(t *testing.T) {
			p := tracePosition(t, row.position)
			steps, err := p.Steps(t.Context(), logic.Options{Techniques: []logic.Technique{row.technique}})
			if err != nil {
				t.Fatal(err)
			}
			i := slices.IndexFunc(steps, func(step logic.Step) bool { return traceLine(step) == row.step })
			if i < 0 {
				t.Fatalf("%q is not among the %d steps", row.step, len(steps))
			}
			solution, err := solve.Solve(t.Context(), p.Grid())
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range steps {
				checkStep(t, p, step, solution)
			}
			checkRoundTrip(t, steps[i])
		})
	}
	if len(untested) > 0 {
		t.Errorf("no sample of %v", untested)
	}
}

func checkRoundTrip(t *testing.T, step logic.Step) {
	t.Helper()
	text, err := json.Marshal(step)
	if err != nil {
		t.Fatal(err)
	}
	var read logic.Step
	if err := json.Unmarshal(text, &read); err != nil || !reflect.DeepEqual(read, step) {
		t.Errorf("%s was read as %+v, %v", text, read, err)
	}
}

func puzzlesOfEachLayout() int { return testkit.Rounds(1, 4, 300) }

// Each path is checked step by step. Where it has no single, so is every step of
// every technique up to dynamic chains, which makes the rare ones fire too.
func TestNoStepRemovesADigitOfTheSolutionOnAnyLayout(t *testing.T) {
	testkit.SkipIfShort(t)
	order := logic.Techniques(logic.ScaleOrder)
	allOf := logic.Options{Techniques: order[:slices.Index(order, logic.DynamicChain)+1]}
	for i, layout := range testkit.Layouts() {
		t.Run(layout.String(), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(4, uint64(i)))
			for range puzzlesOfEachLayout() {
				puzzle, solution := sample.MinimalPuzzle(t, layout, rng)
				p := logic.NewPosition(puzzle)
				p.AssumeUnique()
				path, err := p.Path(t.Context(), logic.Options{})
				if err != nil {
					t.Fatalf("%v: %v", puzzle, err)
				}
				for n, step := range path {
					checkStep(t, p, step, solution)
					if n == 0 || step.Rating > 23 && rng.IntN(4) == 0 {
						checkAllSteps(t, p, allOf, solution)
					}
					if err := p.Apply(step); err != nil {
						t.Fatal(err)
					}
				}
				if !p.Grid().Equal(solution) {
					t.Fatalf("%v ends as %v", puzzle, p.Grid())
				}
			}
		})
	}
}

func TestNestedChainsHoldOnEveryLayout(t *testing.T) {
	testkit.SkipIfShort(t)
	for i, layout := range testkit.Layouts() {
		t.Run(layout.String(), func(t *testing.T) {
			puzzle, solution := sample.MinimalPuzzle(t, layout, rand.New(rand.NewPCG(5, uint64(i))))
			nested := []logic.Technique{logic.DynamicChainPlus, logic.NestedChain1}
			if testkit.Long() {
				nested = append(nested, logic.NestedChain2, logic.NestedChain3)
			}
			p := logic.NewPosition(puzzle)
			for _, technique := range nested {
				step, err := p.Next(t.Context(), logic.Options{Techniques: []logic.Technique{technique}})
				if err != nil {
					t.Fatalf("%s on %v: %v", technique, puzzle, err)
				}
				checkStep(t, p, step, solution)
			}
			checkAllSteps(t, p, logic.Options{Techniques: nested[:1]}, solution)
		})
	}
}

func checkAllSteps(t *testing.T, p *logic.Position, opts logic.Options, solution sudoku.Grid) {
	t.Helper()
	steps, err := p.Steps(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range steps {
		checkStep(t, p, step, solution)
	}
}
