package inspect

import (
	"slices"
	"sync"

	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// geometry is a layout's rules as lists, by what a placed digit takes from other cells.
type geometry struct {
	size     int
	houses   [][]sudoku.Cell
	housesOf [][]int
	// peers holds the cells whose digits differ from each cell's, by a house or a rule.
	peers [][]sudoku.Cell
	// allowed holds the digits that each cell may take, and ties what else its digit rules out.
	allowed []sudoku.DigitSet
	ties    [][]tie
}

// A tie says what each digit of one cell allows in another.
type tie struct {
	other   sudoku.Cell
	allowed rule.Table
}

var classicGeometry = sync.OnceValue(func() *geometry { return newGeometry(sudoku.Classic()) })

// plainRules are those, besides houses, that limit one cell or keep digits apart. What a
// cage or a line takes away before a single is seen is a matter of taste. And a puzzle
// that rests on its dots or lines has a backdoor too large to search for.
var plainRules = []sudoku.Rule{
	sudoku.RuleAntiKnight, sudoku.RuleAntiKing, sudoku.RuleNonConsecutive, sudoku.RuleOdd, sudoku.RuleEven, sudoku.RuleOnly,
}

func geometryOf(layout *sudoku.Layout) (*geometry, error) {
	if layout == sudoku.Classic() {
		return classicGeometry(), nil
	}
	isPlain := func(c sudoku.Constraint) bool { return rule.OnlyAddsHouses(c) || slices.Contains(plainRules, c.Rule) }
	if err := refuse.Rules("a measure by singles", layout, isPlain); err != nil {
		return nil, err
	}
	return newGeometry(layout), nil
}

func newGeometry(layout *sudoku.Layout) *geometry {
	p, numCells := rule.Compile(layout), layout.NumCells()
	g := &geometry{size: p.Size, houses: p.Houses, allowed: p.Allowed, housesOf: make([][]int, numCells), ties: make([][]tie, numCells)}
	for h, house := range p.Houses {
		for _, c := range house {
			g.housesOf[c] = append(g.housesOf[c], h)
		}
	}
	for c := range sudoku.Cell(numCells) {
		g.peers = append(g.peers, slices.Collect(layout.Peers(c).All()))
	}
	for _, group := range p.Distinct {
		for _, c := range group {
			others := sudoku.CellsOf(group...).Without(c)
			g.peers[c] = slices.AppendSeq(g.peers[c], others.All())
		}
	}
	// Each of the plain rules reads the same from either cell.
	for _, pair := range p.Pairs {
		g.ties[pair.A] = append(g.ties[pair.A], tie{pair.B, pair.Table})
		g.ties[pair.B] = append(g.ties[pair.B], tie{pair.A, pair.Table})
	}
	return g
}
