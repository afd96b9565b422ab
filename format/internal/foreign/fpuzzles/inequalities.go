package fpuzzles

import (
	"slices"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// This file translates between the rule "greater" and the minimums and maximums of f-puzzles.

// writeInequalities writes the rules "greater" as minimums and maximums where
// they are that, and the rest as thermometers of two cells.
func (w *writer) writeInequalities() {
	all := map[puzzle.Pair]bool{}
	for _, k := range w.Constraints {
		if k.Rule == sudoku.RuleGreater {
			all[puzzle.Pair(k.Cells)] = true
		}
	}
	if len(all) == 0 {
		return
	}
	minimums, byMinimums := w.extremes("minimum", all)
	maximums, byMaximums := w.extremes("maximum", all)
	// A corner between two maximums is a minimum too, which need not be said.
	if isWithin(byMinimums, byMaximums) {
		minimums = nil
	} else if isWithin(byMaximums, byMinimums) {
		maximums = nil
	}
	for member, cells := range map[string][]sudoku.Cell{"minimum": minimums, "maximum": maximums} {
		for _, name := range w.names(cells...) {
			w.add(member, mark{Cell: name})
		}
	}
	for _, k := range w.Constraints {
		if k.Rule == sudoku.RuleGreater && !byMinimums[puzzle.Pair(k.Cells)] && !byMaximums[puzzle.Pair(k.Cells)] {
			w.addLine("thermometer", []sudoku.Cell{k.Cells[1], k.Cells[0]})
		}
	}
}

func isWithin(some, others map[puzzle.Pair]bool) bool {
	for pair := range some {
		if !others[pair] {
			return false
		}
	}
	return true
}

// extremes returns cells that can be a "minimum" or "maximum" without saying more than
// the inequalities do, and those that they then say. It starts with every cell that none
// speaks against, and drops each that lacks an inequality with a neighbour outside the set.
func (w *writer) extremes(member string, all map[puzzle.Pair]bool) (cells []sudoku.Cell, said map[puzzle.Pair]bool) {
	var marked sudoku.CellSet
	for c := range sudoku.Cell(len(w.Givens)) {
		if !slices.ContainsFunc(w.Neighbours(c), func(neighbour sudoku.Cell) bool { return all[inequality(member, neighbour, c)] }) {
			marked = marked.With(c)
		}
	}
	for dropped := true; dropped; {
		dropped, said = false, map[puzzle.Pair]bool{}
		for c := range marked.All() {
			for _, neighbour := range w.Neighbours(c) {
				if pair := inequality(member, c, neighbour); all[pair] {
					said[pair] = true
				} else if !marked.Has(neighbour) {
					marked, dropped = marked.Without(c), true
				}
			}
		}
	}
	return slices.Collect(marked.All()), said
}

// addExtremes compares each minimum or maximum with its neighbours, but for those of its own kind.
func (r *reader) addExtremes() {
	added := map[puzzle.Pair]bool{}
	for _, member := range [...]string{"minimum", "maximum"} {
		marked := sudoku.CellsOf(r.extremes[member]...)
		for c := range marked.All() {
			for _, neighbour := range r.Neighbours(c) {
				if pair := inequality(member, c, neighbour); !marked.Has(neighbour) && !added[pair] {
					added[pair] = true
					r.Add(sudoku.RuleGreater, 0, pair[0], pair[1])
				}
			}
		}
	}
}

// inequality returns a "minimum" or "maximum" and its neighbour, the greater first.
func inequality(member string, extreme, neighbour sudoku.Cell) puzzle.Pair {
	if member == "minimum" {
		return puzzle.Pair{neighbour, extreme}
	}
	return puzzle.Pair{extreme, neighbour}
}
