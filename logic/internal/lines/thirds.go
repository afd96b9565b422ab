package lines

import (
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// Thirds is a rule by which any three cells in a row on a line take their digits
// from three groups, one from each. So cells three apart are of one group: a line has
// three phases, and each takes one group.
type Thirds struct {
	lines func(*wide.Geometry) []*sudoku.Constraint
	// groupsOf takes the grid's size.
	groupsOf func(int) [3]sudoku.DigitSet
}

// The two such rules.
var (
	Entropic = Thirds{wide.ConstraintsOf(sudoku.RuleEntropic), rule.Thirds}
	Modular  = Thirds{wide.ConstraintsOf(sudoku.RuleModular), rule.Remainders}
)

// FromPlaced gives a phase the group of a digit placed in it, and keeps that group from the other phases.
func (t Thirds) FromPlaced(s *wide.Search) {
	scan(s, t.lines(s.Geometry), func(s *wide.Search, line *sudoku.Constraint) bool {
		for _, group := range t.groupsOf(s.Size) {
			for i, c := range line.Cells {
				if group.Has(s.Digit[c]) && claimGroup(s, line, i, group) {
					return true
				}
			}
		}
		return false
	})
}

// FromCandidates does the same from a cell whose candidates are all of one group,
// and also reasons from cells that lack a group.
func (t Thirds) FromCandidates(s *wide.Search) {
	scan(s, t.lines(s.Geometry), func(s *wide.Search, line *sudoku.Constraint) bool {
		for _, group := range t.groupsOf(s.Size) {
			for i, c := range line.Cells {
				if options := s.Options(c); options != 0 && options&^group == 0 && claimGroup(s, line, i, group) {
					return true
				}
			}
			if lackGroup(s, line, group) {
				return true
			}
		}
		return false
	})
}

func phaseOf(line *sudoku.Constraint, i int) (cells sudoku.CellSet) {
	for i %= 3; i < len(line.Cells); i += 3 {
		cells = cells.With(line.Cells[i])
	}
	return cells
}

// claimGroup concludes from cell i being of a group.
func claimGroup(s *wide.Search, line *sudoku.Constraint, i int, group sudoku.DigitSet) (stop bool) {
	for j, c := range line.Cells {
		if j%3 == i%3 {
			keep(s, c, group)
		} else {
			s.Remove(c, group)
		}
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, line)
		step.Digits = group
		addSources(s, step, line.Cells[i])
		step.AddPart(proof.RoleAllowed, phaseOf(line, i), group)
		step.AddPart(proof.RoleExcluded, phaseOf(line, i+1).Union(phaseOf(line, i+2)), group)
	})
}

// lackGroup takes a group from a phase that has a cell without it. If two phases lack it, the third has it.
func lackGroup(s *wide.Search, line *sudoku.Constraint, group sudoku.DigitSet) (stop bool) {
	var lacks [3]bool
	var witnesses [3]sudoku.Cell
	for i, c := range line.Cells {
		if s.Options(c)&group == 0 {
			lacks[i%3], witnesses[i%3] = true, c
		}
	}
	for phase := range min(len(line.Cells), 3) {
		next, last := (phase+1)%3, (phase+2)%3
		role, allowed, sources := proof.RoleExcluded, ^group, []sudoku.Cell{witnesses[phase], witnesses[phase]}
		if !lacks[phase] {
			if !lacks[next] || !lacks[last] {
				continue
			}
			role, allowed = proof.RoleAllowed, group
			sources[0], sources[1] = witnesses[next], witnesses[last]
		}
		for i := phase; i < len(line.Cells); i += 3 {
			keep(s, line.Cells[i], allowed)
		}
		if s.Conclude(func(step *proof.Step) {
			cite(step, line)
			step.Digits = group
			addSources(s, step, sources...)
			step.AddPart(role, phaseOf(line, phase), group)
		}) {
			return true
		}
	}
	return false
}
