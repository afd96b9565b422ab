package scale_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/solve"
)

func TestNoRectangleFiresAcrossADiagonal(t *testing.T) {
	// A rectangle of {1,2} has a corner on a diagonal, so its digits cannot swap.
	const falseRectangle = "..8756.43.7..93.85354..8...6....7..9587964...9..5..467....4......5.3.7.4439..562. variant=x"
	puzzle := testkit.Grid(t, falseRectangle)
	solution, err := solve.Solve(t.Context(), puzzle)
	if err != nil || solution.Get(6) != 1 {
		t.Fatal(solution, err)
	}
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	for !p.IsSolved() {
		checkAllSteps(t, p, logic.Options{}, solution)
		takeNext(t, p, logic.Options{})
	}
}

// A path skips the patterns that no step has touched, and a search for the best
// step prunes. Neither may change what is found.
func TestThePathIsMadeOfNextStepsAndEachHeadsTheList(t *testing.T) {
	testkit.SkipIfShort(t)
	for i, layout := range testkit.Layouts() {
		rng := rand.New(rand.NewPCG(6, uint64(i)))
		for range puzzlesOfEachLayout() {
			puzzle, _ := sample.MinimalPuzzle(t, layout, rng)
			p := logic.NewPosition(puzzle)
			p.AssumeUnique()
			path, err := p.Path(t.Context(), logic.Options{})
			if err != nil {
				t.Fatal(err)
			}
			for n, want := range path {
				family := logic.Options{Techniques: techniquesOf(scale.FamilyOf(proof.Technique(want.Technique)))}
				if all, err := p.Steps(t.Context(), family); err != nil || !reflect.DeepEqual(all[0], want) {
					t.Fatalf("%v: step %d is %+v, but the list starts with %+v, %v", puzzle, n, want, all[0], err)
				}
				if got := takeNext(t, p, logic.Options{}); !reflect.DeepEqual(got, want) {
					t.Fatalf("%v: step %d is %+v, but the next is %+v", puzzle, n, want, got)
				}
			}
			if _, err := p.Next(t.Context(), logic.Options{}); !errors.Is(err, logic.ErrSolved) {
				t.Fatalf("after the path: %v", err)
			}
		}
	}
}

func takeNext(t *testing.T, p *logic.Position, opts logic.Options) logic.Step {
	t.Helper()
	step, err := p.Next(t.Context(), opts)
	if err == nil {
		err = p.Apply(step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return step
}
