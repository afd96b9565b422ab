package lines

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

var thermosOf = wide.ConstraintsOf(sudoku.RuleThermo)

// ThermoRoom bounds each empty stretch of a thermometer by its length and the digits at its ends.
func ThermoRoom(s *wide.Search) {
	scan(s, thermosOf(s.Geometry), func(s *wide.Search, thermo *sudoku.Constraint) bool {
		start := 0
		for end := 0; end <= len(thermo.Cells); end++ {
			if end < len(thermo.Cells) && s.Digit[thermo.Cells[end]] == sudoku.Blank {
				continue
			}
			if end > start && boundStretch(s, thermo, start, end) {
				return true
			}
			start = end + 1
		}
		return false
	})
}

// boundStretch takes the empty cells from start up to, but not including, end.
func boundStretch(s *wide.Search, thermo *sudoku.Constraint, start, end int) (stop bool) {
	stretch := thermo.Cells[start:end]
	below, above := 0, s.Size+1
	if start > 0 {
		below = int(s.Digit[thermo.Cells[start-1]])
	}
	if end < len(thermo.Cells) {
		above = int(s.Digit[thermo.Cells[end]])
	}
	least := func(i int) int { return below + 1 + i }
	most := func(i int) int { return above - len(stretch) + i }

	// The proof follows the bound up to the last cell that it narrows, and down to the first.
	lastRaised, firstLowered := -1, len(stretch)
	if least(0) == most(0) && s.Candidates[stretch[0]].Has(sudoku.Digit(least(0))) {
		s.Put(stretch[0], sudoku.Digit(least(0)))
		lastRaised, firstLowered = 0, 0
	} else {
		for i, c := range stretch {
			keep(s, c, span(least(i), most(i)))
			if s.Candidates[c]&digitsum.UpTo(least(i)-1) != 0 {
				lastRaised = i
			}
			if s.Candidates[c]&^digitsum.UpTo(most(i)) != 0 {
				firstLowered = min(firstLowered, i)
			}
		}
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, thermo)
		if lastRaised >= 0 && start > 0 {
			addSources(s, step, thermo.Cells[start-1])
			addBound(step, proof.RoleAtLeast, below, thermo.Cells[start-1])
		}
		for i := 0; i <= lastRaised; i++ {
			addBound(step, proof.RoleAtLeast, least(i), stretch[i])
		}
		if firstLowered < len(stretch) && end < len(thermo.Cells) {
			addSources(s, step, thermo.Cells[end])
			addBound(step, proof.RoleAtMost, above, thermo.Cells[end])
		}
		for i := len(stretch) - 1; i >= firstLowered; i-- {
			addBound(step, proof.RoleAtMost, most(i), stretch[i])
		}
	})
}

// ThermoBounds carries a cell's lowest candidate up a thermometer, and its highest down.
func ThermoBounds(s *wide.Search) {
	scan(s, thermosOf(s.Geometry), func(s *wide.Search, thermo *sudoku.Constraint) bool {
		last := len(thermo.Cells) - 1
		for i := range last {
			if carryBound(s, thermo, up, i) || carryBound(s, thermo, down, last-i) {
				return true
			}
		}
		return false
	})
}

// carryBound goes on from one cell for as long as each next one loses something.
func carryBound(s *wide.Search, thermo *sudoku.Constraint, direction slope, from int) (stop bool) {
	var bounds [wide.MaxSize]int
	var cells [wide.MaxSize]sudoku.Cell
	cells[0], bounds[0] = thermo.Cells[from], direction.extreme(s.Options(thermo.Cells[from]))
	n := 1
	for i, reached := from+direction.step, bounds[0]; i >= 0 && i < len(thermo.Cells) && reached != 0 && n < len(cells); i += direction.step {
		c, allowed := thermo.Cells[i], direction.beyond(reached)
		if s.Candidates[c]&^allowed == 0 {
			break
		}
		keep(s, c, allowed)
		cells[n], bounds[n] = c, reached+direction.step
		reached = direction.extreme(s.Candidates[c] & allowed)
		n++
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, thermo)
		addSources(s, step, cells[:n-1]...)
		for i := range n {
			addBound(step, direction.role, bounds[i], cells[i])
		}
	})
}
