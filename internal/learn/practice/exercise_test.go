package practice

import (
	"context"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/positionline"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const stockHeader = `# Positions for lessons and practice, from puzzles made by "ninefold generate".
# Package positionline describes the lines. To add to them, which takes minutes:
#   go test ./internal/learn/practice -run TestRestock -restock 20s -timeout 1h
`

var patience = flag.Duration("restock", 0, "how long TestRestock may look for each technique")

// TestRestock tops the stock up with positions in which each technique is the
// next step. A technique for which none is found keeps its position from the tests.
func TestRestock(t *testing.T) {
	const wanted = 4
	if *patience == 0 {
		t.Skip("this rewrites the stock, with -restock")
	}
	text := stockHeader
	for _, technique := range logic.Techniques(logic.PlayerOrder) {
		lines := slices.DeleteFunc(stockOf(technique), func(line string) bool {
			s, err := positionline.Parse(line)
			return err != nil || !isNext(t.Context(), s.Position, technique)
		})
		ctx, cancel := context.WithTimeout(t.Context(), *patience)
		order := generate.Order{Needs: technique, Seed: uint64(time.Now().Unix())}
		for puzzle, err := range generate.Many(ctx, order, math.MaxInt) {
			if err != nil || len(lines) >= wanted {
				break
			}
			if position := positionNeeding(t.Context(), puzzle.Grid, technique); position != nil {
				step, err := position.Next(t.Context(), only(technique))
				expect.NoError(t, err)
				lines = append(lines, positionline.Of(position, step).String()+"\n")
			}
		}
		cancel()
		for _, c := range sample.All(t) {
			if c.Name == string(technique) && len(lines) == 0 {
				t.Logf("%s has only its position from the tests; next step: %t", technique, isNext(t.Context(), c.Position, technique))
				lines = append(lines, c.String()+"\n")
			}
		}
		text += strings.Join(lines, "")
	}
	expect.NoError(t, os.WriteFile("exercises.txt", []byte(text), 0o644))
}

func TestEveryTechniqueHasAnExerciseWhoseOwnAnswerIsRight(t *testing.T) {
	for i, taught := range lesson.All(words.English()) {
		// Each follows a whole path, so of the variants a usual run tries only a few.
		if taught.ForVariants && len(variantPuzzlesOf(taught.Technique)) > 0 && i%8 != 0 && !testkit.Long() {
			continue
		}
		exercise, err := ExerciseJob{taught.Technique, uint64(i + 1)}.Run(t.Context())
		expect.NoError(t, err)
		effect := exercise.Step.Effect
		marking := marked(t, Answer{exercise.Position, effect.Remove, effect.Place})
		if exercise.Step.Technique != taught.Technique || exercise.Lesson.Title != taught.Title || marking.Mark != MarkRight {
			t.Errorf("%s: %s was marked %+v", taught.Technique, exercise.Position, marking)
		}
	}
}

func TestExercisesDifferAndNeedTheirTechniqueNext(t *testing.T) {
	for _, technique := range []logic.Technique{logic.Pointing, logic.Jellyfish} {
		seen := map[string]bool{}
		for seed := range uint64(3) {
			exercise, err := ExerciseJob{technique, seed}.Run(t.Context())
			expect.NoError(t, err)
			if exercise.Easier || seen[exercise.Position] {
				t.Errorf("%s: easier steps %t, or a repeat: %s", technique, exercise.Easier, exercise.Position)
			}
			seen[exercise.Position] = true
		}
	}
}

func TestExercisesOfAVariantDifferAndNeedTheirTechniqueNext(t *testing.T) {
	const seeds = 6
	seen := map[string]bool{}
	for seed := range uint64(seeds) {
		exercise, err := ExerciseJob{logic.ThermoBounds, seed}.Run(t.Context())
		expect.NoError(t, err)
		expect.Equal(t, "has easier steps", exercise.Easier, false)
		seen[exercise.Position] = true
	}
	// They are drawn from about a hundred, so two may be the same.
	if len(seen) < seeds-1 {
		t.Errorf("%d seeds gave %d positions", seeds, len(seen))
	}
}

func TestOneCellOfASweepingStepIsAWholeAnswer(t *testing.T) {
	var exercise Exercise
	for seed := uint64(0); seed < 10 && !exercise.OneCell; seed++ {
		var err error
		exercise, err = ExerciseJob{logic.ThermoBounds, seed}.Run(t.Context())
		expect.NoError(t, err)
	}
	expect.Equal(t, "asks for one cell", exercise.OneCell, true)
	all := exercise.Step.Effect.Remove
	for _, e := range all {
		ofCell := slices.DeleteFunc(slices.Clone(all), func(other logic.Candidate) bool { return other.Cell != e.Cell })
		if len(ofCell) > 1 {
			expect.Equal(t, "a cell", marked(t, Answer{Position: exercise.Position, Remove: ofCell}).Mark, MarkRight)
			expect.Equal(t, "part of one", marked(t, Answer{Position: exercise.Position, Remove: ofCell[1:]}).Mark, MarkPartial)
			return
		}
	}
	t.Error("no cell loses two candidates")
}

// twoPointings has two pointing instances, among others: 2 from r1c4 and r1c6, and the second found.
const twoPointings = ":pointing::......8...16.8....54+81.7+2.+326+5...38..+8.53...+2.7....1.5...4......+9..2.53.8......27::214 216:"

func TestAnAnswerIsMarkedAgainstEveryInstance(t *testing.T) {
	s, err := positionline.Parse(twoPointings)
	expect.NoError(t, err)
	instances, err := s.Position.Steps(t.Context(), only(logic.Pointing))
	expect.NoError(t, err)
	first, other := s.Eliminations, instances[len(instances)-1].Eliminations
	if slices.Equal(first, other) {
		t.Fatal("the position has only one instance")
	}
	solution := solved(t, s.Position.Givens())
	truth := logic.Candidate{Cell: 0, Digit: solution.Get(0)}

	for name, c := range map[string]struct {
		answer Answer
		want   Mark
	}{
		"the first instance":      {Answer{Remove: first}, MarkRight},
		"another instance":        {Answer{Remove: other}, MarkRight},
		"both":                    {Answer{Remove: slices.Concat(first, other)}, MarkRight},
		"half of one":             {Answer{Remove: first[:1]}, MarkPartial},
		"a true digit removed":    {Answer{Remove: append(slices.Clone(first), truth)}, MarkFalse},
		"a false digit placed":    {Answer{Place: first[:1]}, MarkFalse},
		"true for another reason": {Answer{Remove: first, Place: []logic.Candidate{truth}}, MarkUnrelated},
	} {
		c.answer.Position = twoPointings
		marking := marked(t, c.answer)
		expect.Equal(t, name, marking.Mark, c.want)
		expect.Equal(t, name+" has faults", len(marking.Faults) == 1, c.want == MarkFalse || c.want == MarkUnrelated)
	}
	refused(t, Answer{Position: twoPointings}, "must mark candidates")
	refused(t, Answer{Position: twoPointings, Remove: []logic.Candidate{{Cell: 99, Digit: 1}}}, "must mark candidates")
	refused(t, Answer{Position: "nonsense", Remove: first}, "six fields")
}

func marked(t *testing.T, answer Answer) Marking {
	t.Helper()
	marking, err := answer.Run(t.Context())
	expect.NoError(t, err)
	return marking
}

func refused(t *testing.T, answer Answer, cause string) {
	t.Helper()
	_, err := answer.Run(t.Context())
	if invalid, _ := errors.AsType[validate.Error](err); !strings.Contains(string(invalid), cause) {
		t.Errorf("error = %v, want a bad request with %q in it", err, cause)
	}
}

func solved(t *testing.T, puzzle sudoku.Grid) sudoku.Grid {
	t.Helper()
	solution, err := solve.Solve(t.Context(), puzzle)
	expect.NoError(t, err)
	return solution
}
