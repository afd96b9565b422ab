package sums

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

var arrowsOf = wide.ConstraintsOf(sudoku.RuleArrow)

// FindPillDigits keeps the digits above 9 out of a pill's later cells, where they would be no decimal digit.
func FindPillDigits(s *wide.Search) {
	if s.Size <= 9 {
		return
	}
	for _, arrow := range arrowsOf(s.Geometry) {
		for _, c := range arrow.Circle[1:] {
			s.Remove(c, ^digitsum.UpTo(9))
		}
		stop := s.Conclude(func(step *proof.Step) {
			step.Constraints = []sudoku.Constraint{*arrow}
			step.AddPart(proof.RoleCore, sudoku.CellsOf(arrow.Circle[1:]...), s.Digits)
		})
		if stop {
			return
		}
	}
}
