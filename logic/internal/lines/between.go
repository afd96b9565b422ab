package lines

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

var betweensOf = wide.ConstraintsOf(sudoku.RuleBetween)

func partsOfBetween(line *sudoku.Constraint) (ends [2]sudoku.Cell, inner []sudoku.Cell) {
	last := len(line.Cells) - 1
	return [2]sudoku.Cell{line.Cells[0], line.Cells[last]}, line.Cells[1:last]
}

// BetweenPlaced bounds the inner cells of a between line by its ends, taking an empty end as any digit.
func BetweenPlaced(s *wide.Search) {
	scan(s, betweensOf(s.Geometry), func(s *wide.Search, line *sudoku.Constraint) bool {
		ends, _ := partsOfBetween(line)
		digits := [2]sudoku.DigitSet{s.Digits, s.Digits}
		for i, end := range ends {
			if s.Digit[end] != sudoku.Blank {
				digits[i] = s.Options(end)
			}
		}
		return boundInner(s, line, digits, addPlaced)
	})
}

// BetweenCandidates bounds the inner cells by the candidates of the ends.
func BetweenCandidates(s *wide.Search) {
	scan(s, betweensOf(s.Geometry), func(s *wide.Search, line *sudoku.Constraint) bool {
		ends, _ := partsOfBetween(line)
		return boundInner(s, line, [2]sudoku.DigitSet{s.Options(ends[0]), s.Options(ends[1])}, addSources)
	})
}

func boundInner(s *wide.Search, line *sudoku.Constraint, atEnds [2]sudoku.DigitSet, addEnds func(*wide.Search, *proof.Step, ...sudoku.Cell)) (stop bool) {
	ends, inner := partsOfBetween(line)
	allowed := span(lowest(atEnds[0])+1, highest(atEnds[1])-1) | span(lowest(atEnds[1])+1, highest(atEnds[0])-1)
	for _, c := range inner {
		keep(s, c, allowed)
	}
	return s.Conclude(func(step *proof.Step) {
		cite(step, line)
		addEnds(s, step, ends[:]...)
		step.AddPart(proof.RoleAllowed, sudoku.CellsOf(inner...), allowed)
	})
}

// innerInOneHouseOf holds, for each between line, the most of its inner cells that share a house.
var innerInOneHouseOf = wide.Derived(func(g *wide.Geometry) map[*sudoku.Constraint]sudoku.CellSet {
	most := map[*sudoku.Constraint]sudoku.CellSet{}
	for _, line := range betweensOf(g) {
		_, inner := partsOfBetween(line)
		for i := range g.Houses {
			if shared := g.Houses[i].Cells.Intersect(sudoku.CellsOf(inner...)); shared.Len() > most[line].Len() {
				most[line] = shared
			}
		}
	}
	return most
})

// BetweenEnds removes the digits with which an end could be neither the low one nor the high one.
func BetweenEnds(s *wide.Search) {
	scan(s, betweensOf(s.Geometry), func(s *wide.Search, line *sudoku.Constraint) bool {
		ends, inner := partsOfBetween(line)
		return len(inner) > 0 && (boundEnd(s, line, ends[0], ends[1]) || boundEnd(s, line, ends[1], ends[0]))
	})
}

func boundEnd(s *wide.Search, line *sudoku.Constraint, end, other sudoku.Cell) (stop bool) {
	if s.Candidates[end] == 0 || s.Options(other) == 0 {
		return false
	}
	asLow, asHigh := limitOf(s, line, other, down), limitOf(s, line, other, up)
	keep(s, end, asLow.allowed|asHigh.allowed)
	return s.Conclude(func(step *proof.Step) {
		cite(step, line)
		addSources(s, step, asLow.cause, asHigh.cause, other)
		step.AddPart(proof.RoleSet, innerInOneHouseOf(s.Geometry)[line], 0)
		addBound(step, proof.RoleAtMost, highest(asLow.allowed), asLow.cells(end, other)...)
		addBound(step, proof.RoleAtLeast, lowest(asHigh.allowed), asHigh.cells(end, other)...)
	})
}

// endLimit is what an end can hold if the line leads to it down, or up, from its other end.
type endLimit struct {
	allowed sudoku.DigitSet
	// cause is the cell that sets the limit. If isBlocked, it is an inner cell that cannot follow the other end.
	cause     sudoku.Cell
	isBlocked bool
}

func (l endLimit) cells(end, other sudoku.Cell) []sudoku.Cell {
	if l.isBlocked {
		return []sudoku.Cell{end, l.cause, other}
	}
	return []sudoku.Cell{end, l.cause}
}

func limitOf(s *wide.Search, line *sudoku.Constraint, other sudoku.Cell, direction slope) endLimit {
	_, inner := partsOfBetween(line)
	start, room := direction.extreme(s.Options(other)), innerInOneHouseOf(s.Geometry)[line].Len()
	limit := endLimit{allowed: direction.beyond(start+direction.step*room) & s.Digits, cause: other}
	for _, c := range inner {
		options := s.Options(c)
		if options == 0 {
			continue
		}
		if options&direction.beyond(start) == 0 {
			return endLimit{cause: c, isBlocked: true}
		}
		if allowed := limit.allowed & direction.beyond(direction.extreme(options)); allowed != limit.allowed {
			limit = endLimit{allowed: allowed, cause: c}
		}
	}
	return limit
}
