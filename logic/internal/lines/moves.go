package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// moves is the cells that a chess move joins, and that share no house.
type moves struct {
	constraint *sudoku.Constraint
	// from is by cell.
	from [][]sudoku.Cell
}

func movesUnder(r sudoku.Rule) func(*wide.Geometry) moves {
	return wide.Derived(func(g *wide.Geometry) moves {
		i := slices.IndexFunc(g.Constraints, func(c sudoku.Constraint) bool { return c.Rule == r })
		if i < 0 {
			return moves{}
		}
		m := moves{&g.Constraints[i], make([][]sudoku.Cell, len(g.Sees))}
		for _, pair := range g.Primitives[i].Distinct {
			if a, b := pair[0], pair[1]; !g.Peers[a].Has(b) {
				m.from[a], m.from[b] = append(m.from[a], b), append(m.from[b], a)
			}
		}
		return m
	})
}

var (
	knightsMovesOf = movesUnder(sudoku.RuleAntiKnight)
	kingsMovesOf   = movesUnder(sudoku.RuleAntiKing)
)

// KnightsMoves takes a digit from the cells a knight's move from wherever it is placed.
func KnightsMoves(s *wide.Search) { clearMoves(s, knightsMovesOf(s.Geometry)) }

// KingsMoves is the same for a king's move.
func KingsMoves(s *wide.Search) { clearMoves(s, kingsMovesOf(s.Geometry)) }

// clearMoves makes one step of a digit, since a person scans the grid digit by digit.
func clearMoves(s *wide.Search, m moves) {
	for i := range s.Unsettled(len(m.from), func(i int) []sudoku.Cell { return []sudoku.Cell{sudoku.Cell(i)} }) {
		d := s.Digit[i]
		if d == sudoku.Blank || !slices.ContainsFunc(m.from[i], s.Places[d].Has) {
			continue
		}
		for c, placed := range s.Digit {
			if placed != d {
				continue
			}
			for _, target := range m.from[c] {
				s.Remove(target, sudoku.DigitsOf(d))
			}
		}
		if s.Conclude(func(step *proof.Step) { proveMoves(s, step, m, d) }) {
			return
		}
	}
}

func proveMoves(s *wide.Search, step *proof.Step, m moves, d sudoku.Digit) {
	cite(step, m.constraint)
	step.Digits = sudoku.DigitsOf(d)
	open := s.Places[d]
	for c, placed := range s.Digit {
		if reached := open.Intersect(sudoku.CellsOf(m.from[c]...)); placed == d && !reached.IsEmpty() {
			addSources(s, step, sudoku.Cell(c))
			step.AddPart(proof.RoleExcluded, reached, step.Digits)
			open = open.Minus(reached)
		}
	}
}
