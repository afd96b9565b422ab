package chains

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// prove writes the proof of a refutation.
func (t *trial) prove(base *wide.Board, r *refutation, step *proof.Step) {
	t.proveSteps(base, r.supposed, t.follow(base, r), step)
}

func (t *trial) proveSteps(base *wide.Board, supposed proof.Candidate, steps []taken, step *proof.Step) {
	b, _ := withSupposed(base, supposed)
	for i := range steps {
		step.Consequences = append(step.Consequences, t.proofOf(b, &steps[i]))
		step.Length += 1 + step.Consequences[i].Length
		b.Apply(&steps[i].move)
	}
	step.AddPart(proof.RoleCore, sudoku.CellsOf(supposed.Cell), sudoku.DigitsOf(supposed.Digit))
	switch end, found := b.DeadEnd(); {
	case !found || b.BreaksRule():
	case end.House != nil:
		step.Base, step.Digits = []sudoku.House{end.House.House}, sudoku.DigitsOf(end.Digit)
	default:
		step.AddPart(proof.RoleEmptied, sudoku.CellsOf(end.Cell), base.Candidates[end.Cell])
	}
}

func (t *trial) proofOf(b *wide.Board, step *taken) proof.Step {
	if !step.refutes {
		s := &t.follower
		s.Set(b)
		s.Explains = true
		s.ScanFor(step.stage, &step.move)
		s.Explains = false
		return s.Found[0].Step
	}
	stage := t.Plain
	if slices.ContainsFunc(step.inner, func(inner taken) bool { return inner.refutes }) {
		stage = t.ByCases
	}
	nested := proof.Step{Technique: stage.Technique, Rating: stage.Rating, Eliminations: step.move.Eliminations()}
	t.proveSteps(b, step.supposed(), step.inner, &nested)
	return nested
}
