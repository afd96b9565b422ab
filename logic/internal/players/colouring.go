package players

import (
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// colouring is the places of a digit that conjugate pairs join, in two colours
// that alternate along each pair. One colour is all true and the other all false.
type colouring struct {
	digit   sudoku.Digit
	root    sudoku.Cell
	colours [2]sudoku.CellSet // the root has the first
	// tree holds the link by which each other cell was reached.
	tree []strongLink
}

func (c *colouring) cells() sudoku.CellSet { return c.colours[0].Union(c.colours[1]) }

func colourFrom(root node, links []strongLink) *colouring {
	c := &colouring{digit: root.digit, root: root.first, colours: [2]sudoku.CellSet{root.cells}}
	for frontier, colour := root.cells, 1; !frontier.IsEmpty(); colour = 1 - colour {
		var reached sudoku.CellSet
		for _, link := range links {
			if link.from.cells.Overlaps(frontier) && !link.to.cells.Overlaps(c.cells()) {
				reached = reached.Union(link.to.cells)
				c.colours[colour] = c.colours[colour].Union(link.to.cells)
				c.tree = append(c.tree, link)
			}
		}
		frontier = reached
	}
	return c
}

// FindColourings finds a colour that sees itself, which is false, or else the
// cells that see both colours.
func FindColourings(s *wide.Search) {
	for d := range s.Digits.All() {
		links := conjugates(s, d)
		var done sudoku.CellSet
		for _, link := range links {
			if link.from.cells.Overlaps(done) {
				continue
			}
			c := colourFrom(link.from, links)
			done = done.Union(c.cells())
			if len(c.tree) >= 2 { // a lone pair can only be pointing or claiming
				offerColouring(s, c)
			}
		}
	}
}

func offerColouring(s *wide.Search, c *colouring) {
	sees := [...]sudoku.CellSet{s.SeenByAny(c.colours[0]), s.SeenByAny(c.colours[1])}
	for i, colour := range c.colours {
		if colour.Overlaps(sees[i]) {
			s.RemoveFrom(colour, sudoku.DigitsOf(c.digit))
			s.Offer(len(c.tree), func(step *proof.Step) { c.prove(proof.FormWrap, i, step) })
		}
	}
	s.RemoveFrom(sees[0].Intersect(sees[1]).Minus(c.cells()), sudoku.DigitsOf(c.digit))
	s.Offer(len(c.tree), func(step *proof.Step) { c.prove(proof.FormTrap, 0, step) })
}

// prove supposes that the given colour is the true one.
func (c *colouring) prove(form proof.Form, first int, step *proof.Step) {
	step.Form, step.Digits = form, sudoku.DigitsOf(c.digit)
	step.AddPart(proof.RoleColour, c.colours[first], step.Digits)
	step.AddPart(proof.RoleColour, c.colours[1-first], step.Digits)

	factAt := func(cell sudoku.Cell) proof.Node {
		return proof.Node{Cells: []sudoku.Cell{cell}, Digit: c.digit, On: c.colours[first].Has(cell)}
	}
	nodes := []proof.Node{factAt(c.root)}
	index := map[sudoku.Cell]int{}
	for _, link := range c.tree {
		node := factAt(link.to.first)
		node.Link, node.From, node.House = proof.LinkWeak, []int{index[link.from.first]}, new(link.house.House)
		if node.On {
			node.Link = proof.LinkStrong
		}
		index[node.Cells[0]] = len(nodes)
		nodes = append(nodes, node)
	}
	step.Chains, step.Length = []proof.Chain{{Nodes: nodes}}, len(nodes)
}
