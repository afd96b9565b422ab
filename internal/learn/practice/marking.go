package practice

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/positionline"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Answer is what the player has marked in the position of an exercise.
type Answer struct {
	Position string            `json:"position"`
	Remove   []logic.Candidate `json:"remove,omitempty"`
	Place    []logic.Candidate `json:"place,omitempty"`
}

// Mark is the verdict on an answer.
type Mark string

// The marks.
const (
	MarkRight     Mark = "right"     // it holds a whole instance of the technique, and nothing that none gives
	MarkPartial   Mark = "partial"   // all of it is right, but no instance is complete
	MarkUnrelated Mark = "unrelated" // it is true, but some of it does not follow from this technique
	MarkFalse     Mark = "false"     // some of it contradicts the solution
)

// Marking is a checked answer.
type Marking struct {
	Mark Mark `json:"mark"`
	// Faults are the parts of the answer that are false or unrelated.
	Faults []logic.Candidate `json:"faults,omitempty"`
	// Reasons explains the first few faults, in their order.
	Reasons []Reason `json:"reasons,omitempty"`
	// Step is the instance that a right answer holds, or a partial one comes nearest to.
	Step *explain.Explanation `json:"step,omitempty"`
}

// Run marks the answer.
func (a Answer) Run(ctx context.Context) (Marking, error) {
	s, err := positionline.Parse(a.Position)
	if err != nil {
		return Marking{}, validate.Errorf("%v", err)
	}
	position, technique := s.Position, logic.Technique(s.Name)
	marked := slices.Concat(a.Remove, a.Place)
	absent := func(c logic.Candidate) bool { return !position.Candidates(c.Cell).Has(c.Digit) }
	if learn.Rank(technique) < 0 || len(marked) == 0 || slices.ContainsFunc(marked, absent) {
		return Marking{}, validate.Errorf("an answer must mark candidates of an exercise")
	}
	solution, err := solve.Solve(ctx, position.Givens())
	if err != nil {
		return Marking{}, err
	}
	first, err := position.Next(ctx, only(technique))
	if err != nil {
		return Marking{}, cmp.Or(ctx.Err(), validate.Errorf("the position has no %s", technique))
	}
	// Listing every instance is slow for the hardest chains, so try the first alone.
	instances := []logic.Step{first}
	catalogue := words.FromContext(ctx)
	marking := a.mark(position, solution, instances, catalogue)
	if marking.Mark == MarkRight {
		return marking, nil
	}
	if marking.Mark != MarkFalse || learn.IsQuick(technique) {
		if instances, err = position.Steps(ctx, only(technique)); err != nil {
			return Marking{}, err
		}
		marking = a.mark(position, solution, instances, catalogue)
	}
	// The instance that the clue points to wins a tie.
	marking.Reasons = a.reasons(position, solution, slices.Insert(instances, 0, first), marking, catalogue)
	return marking, nil
}

func (a Answer) mark(position *logic.Position, solution sudoku.Grid, instances []logic.Step, catalogue *words.Catalogue) Marking {
	if faults := a.falsehoods(solution); len(faults) > 0 {
		return Marking{Mark: MarkFalse, Faults: faults}
	}
	return a.against(position, instances, catalogue)
}

// reasonsGiven bounds the reply, since each reason has a drawing.
const reasonsGiven = 12

func (a Answer) reasons(position *logic.Position, solution sudoku.Grid, instances []logic.Step, marking Marking, catalogue *words.Catalogue) (reasons []Reason) {
	isFault := func(c logic.Candidate) bool { return slices.Contains(marking.Faults, c) }
	rest := claimsOf(position, slices.DeleteFunc(slices.Clone(a.Remove), isFault), slices.DeleteFunc(slices.Clone(a.Place), isFault))
	for _, fault := range marking.Faults[:min(len(marking.Faults), reasonsGiven)] {
		// A true mark places the solution's digit, and a false one places another.
		place := (solution.Get(fault.Cell) == fault.Digit) != (marking.Mark == MarkFalse)
		reason := reasonFor(position, instances, rest, fault, place)
		reason.Marks = reason.Marks.Named(catalogue)
		reasons = append(reasons, reason)
	}
	return reasons
}

func (a Answer) falsehoods(solution sudoku.Grid) []logic.Candidate {
	holds := func(c logic.Candidate) bool { return solution.Get(c.Cell) == c.Digit }
	removed := slices.DeleteFunc(slices.Clone(a.Remove), func(c logic.Candidate) bool { return !holds(c) })
	return append(removed, slices.DeleteFunc(slices.Clone(a.Place), holds)...)
}

// against marks a true answer by the instances of the technique.
func (a Answer) against(position *logic.Position, instances []logic.Step, catalogue *words.Catalogue) Marking {
	answer := claimsOf(position, a.Remove, a.Place)
	justified := claims{}
	marking, fewestMissing := Marking{Mark: MarkPartial}, 0
	for _, step := range instances {
		maps.Copy(justified, claimsOf(position, patternOf(position, step).removals, step.Placements))
		for _, whole := range answersTo(step) {
			instance := claimsOf(position, whole.Eliminations, whole.Placements)
			missing := 0
			for c := range instance {
				if !answer[c] {
					missing++
				}
			}
			if missing < len(instance) && (marking.Step == nil || missing < fewestMissing) {
				marking.Step, fewestMissing = new(explain.Describe(position, step, catalogue)), missing
			}
		}
	}
	unrelated := slices.DeleteFunc(slices.Concat(a.Remove, a.Place), func(c logic.Candidate) bool { return justified[c] })
	if len(unrelated) > 0 {
		return Marking{Mark: MarkUnrelated, Faults: unrelated}
	}
	if fewestMissing == 0 {
		marking.Mark = MarkRight
	}
	return marking
}

// claims is the candidates that a true conclusion decides, either way. Placing a
// digit and removing the cell's others come to the same, so each implies the other.
type claims map[logic.Candidate]bool

func claimsOf(position *logic.Position, removed, placed []logic.Candidate) claims {
	decided := map[sudoku.Cell]sudoku.DigitSet{}
	for _, c := range removed {
		decided[c.Cell] = decided[c.Cell].With(c.Digit)
	}
	for _, c := range placed {
		decided[c.Cell] = position.Candidates(c.Cell)
	}
	all := claims{}
	for cell, digits := range decided {
		if left := position.Candidates(cell) &^ digits; left.Len() == 1 {
			digits |= left
		}
		for d := range digits.All() {
			all[logic.Candidate{Cell: cell, Digit: d}] = true
		}
	}
	return all
}
