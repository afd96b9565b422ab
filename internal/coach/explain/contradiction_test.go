package explain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/explain/explaintest"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

func TestEveryStepOfAMixtureIsExplained(t *testing.T) {
	rng, suppositions := rand.New(rand.NewPCG(16, 1)), 0
	for range testkit.Rounds(1, 4, 150) {
		puzzle, _ := sample.Mixture(t, 9, rng)
		p := logic.NewPosition(puzzle)
		p.AssumeUnique()
		path, _ := p.Path(t.Context(), logic.Options{Order: logic.PlayerOrder}) // it may be stuck
		for _, step := range path {
			explaintest.Check(t, p, explain.Describe(p, step, words.English()))
			if len(step.Consequences) > 0 {
				suppositions++
			}
			if err := p.Apply(step); err != nil {
				t.Fatal(err)
			}
		}
	}
	if suppositions == 0 && !testing.Short() {
		t.Error("no puzzle needed a contradiction")
	}
}
