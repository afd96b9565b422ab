package app

import (
	"context"
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/specimen"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
)

const stockHeader = `# Positions for lessons and practice, from puzzles made by "ninefold generate".
# Package specimen describes the lines. To add to them, which takes minutes:
#   go test ./internal/app -run TestRestock -restock 20s -timeout 1h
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
			s, err := specimen.Parse(line)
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
				must(t, err)
				lines = append(lines, specimen.Of(position, step).String()+"\n")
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
	must(t, os.WriteFile("puzzles/exercises.txt", []byte(text), 0o644))
}

func TestEveryTechniqueHasAnExerciseWhoseOwnAnswerIsRight(t *testing.T) {
	p := newPage(t)
	for _, lesson := range p.do(lessonsCommand{}).Lessons {
		exercise := p.do(exerciseCommand{lesson.Technique}).Exercise
		effect := exercise.Step.Effect
		marking := p.do(markCommand{exercise.Position, effect.Remove, effect.Place}).Marking
		if exercise.Step.Technique != lesson.Technique || exercise.Lesson.Title != lesson.Title || marking.Mark != MarkRight {
			t.Errorf("%s: %s was marked %+v", lesson.Technique, exercise.Position, marking)
		}
	}
	p.refused(exerciseCommand{"guessing"}, CodeBadRequest)
}

func TestExercisesDifferAndNeedTheirTechniqueNext(t *testing.T) {
	for _, technique := range []logic.Technique{logic.Pointing, logic.Jellyfish} {
		seen := map[string]bool{}
		for seed := range uint64(3) {
			exercise, err := exerciseJob{technique, seed}.work(t.Context())
			must(t, err)
			if exercise.Easier || seen[exercise.Position] {
				t.Errorf("%s: easier steps %t, or a repeat: %s", technique, exercise.Easier, exercise.Position)
			}
			seen[exercise.Position] = true
		}
	}
}

// twoPointings has two pointing instances, among others: 2 from r1c4 and r1c6, and the second found.
const twoPointings = ":pointing::......8...16.8....54+81.7+2.+326+5...38..+8.53...+2.7....1.5...4......+9..2.53.8......27::214 216:"

func TestAnAnswerIsMarkedAgainstEveryInstance(t *testing.T) {
	s, err := specimen.Parse(twoPointings)
	must(t, err)
	instances, err := s.Position.Steps(t.Context(), only(logic.Pointing))
	must(t, err)
	first, other := s.Eliminations, instances[len(instances)-1].Eliminations
	if slices.Equal(first, other) {
		t.Fatal("the position has only one instance")
	}
	solution := solved(t, s.Position.Givens())
	truth := logic.Candidate{Cell: 0, Digit: solution.Get(0)}

	p := newPage(t)
	for name, c := range map[string]struct {
		answer markCommand
		want   Mark
	}{
		"the first instance":      {markCommand{Remove: first}, MarkRight},
		"another instance":        {markCommand{Remove: other}, MarkRight},
		"both":                    {markCommand{Remove: slices.Concat(first, other)}, MarkRight},
		"half of one":             {markCommand{Remove: first[:1]}, MarkPartial},
		"a true digit removed":    {markCommand{Remove: append(slices.Clone(first), truth)}, MarkFalse},
		"a false digit placed":    {markCommand{Place: first[:1]}, MarkFalse},
		"true for another reason": {markCommand{Remove: first, Place: []logic.Candidate{truth}}, MarkUnrelated},
	} {
		c.answer.Position = twoPointings
		marking := p.do(c.answer).Marking
		equal(t, name, marking.Mark, c.want)
		equal(t, name+" has faults", len(marking.Faults) == 1, c.want == MarkFalse || c.want == MarkUnrelated)
	}
	p.refused(markCommand{Position: twoPointings}, CodeBadRequest)
	p.refused(markCommand{Position: twoPointings, Remove: []logic.Candidate{{Cell: 99, Digit: 1}}}, CodeBadRequest)
	p.refused(markCommand{Position: "nonsense", Remove: first}, CodeBadRequest)
}
