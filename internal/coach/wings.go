package coach

import (
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// withDigits names a cell with its candidates.
func (w *writer) withDigits(c sudoku.Cell) string {
	return w.fill(cellWithDigits, c, w.position.Candidates(c))
}

func (w *writer) pivotWing() {
	pivot, pincers, z := w.part(logic.RolePivot), w.parts(logic.RolePincer), w.step.Digits.Min()
	at, holders := pivot.Cells[0], sudoku.CellSet{}
	w.lookAtCells(at, pincers[0].Cells[0], pincers[1].Cells[0])
	w.Marks.cell(RoleCore, at)
	w.say(pivotHolds, at, pivot.Digits, w.withDigits(pincers[0].Cells[0]), w.withDigits(pincers[1].Cells[0]))
	for i, pincer := range pincers {
		holders = holders.With(pincer.Cells[0])
		w.wingCase(caseRoles[i], at, pincer.Digits.Without(z).Min(), pincer.Cells[0], z)
	}
	if pivot.Digits.Has(z) {
		holders = holders.With(at)
		w.say(pivotItself, at, z)
		w.Marks.candidate(RoleOn, z, at)
	}
	w.sayOneOf(holders, z)
}

// caseRoles are the colours of a proof's two cases.
var caseRoles = [2]Role{RoleFirst, RoleSecond}

// wingCase tells and draws one case of a wing: x in the cell from leaves the pincer only z.
func (w *writer) wingCase(role Role, from sudoku.Cell, x sudoku.Digit, pincer sudoku.Cell, z sudoku.Digit) {
	w.say(pivotForces, from, x, pincer, z)
	w.Marks.Cases = true
	w.Marks.cell(role, pincer)
	w.Marks.candidate(role, x, from)
	w.Marks.candidate(RoleOff, x, pincer)
	w.Marks.candidate(role, z, pincer)
	w.Marks.link(endAt(from, x), endAt(pincer, x), false)
	w.Marks.link(endAt(pincer, x), endAt(pincer, z), true)
}

// turbot covers every chain of two strong links on one digit.
func (w *writer) turbot() {
	nodes := w.step.Chains[0].Nodes
	d := nodes[0].Digit
	w.lookForDigit(d, w.step.Base...)
	w.Marks.house(RoleBase, w.step.Base...)
	w.drawChain(nodes)
	w.sayPlaces(w.step.Base[0], d)
	if second, joint := w.step.Base[1], *nodes[2].House; w.step.Technique == logic.EmptyRectangle {
		w.say(armsOfBox, second, d, joint, nodes[3].Cells)
		w.say(armExcluded, nodes[0].Cells, d, nodes[1].Cells, nodes[2].Cells, joint, nodes[3].Cells)
	} else {
		w.sayPlaces(second, d)
		if kind := joint.Kind(); kind != sudoku.Row && kind != sudoku.Column {
			w.Marks.house(RoleCover, joint) // or it is hard to see that the near ends share it
		}
		w.say(notBoth, cellsOf(nodes[1], nodes[2]), joint, d)
		w.say(turbotChain, nodes[0].Cells, d, nodes[1].Cells, nodes[2].Cells, nodes[3].Cells)
	}
	w.sayOneOf(cellsOf(nodes[0], nodes[3]), d)
}

func (w *writer) wWing() {
	nodes := w.step.Chains[0].Nodes
	first, second, z, x := nodes[0].Cells[0], nodes[5].Cells[0], nodes[0].Digit, nodes[1].Digit
	w.lookAtCells(first, second)
	w.Marks.house(RoleBase, w.step.Base...)
	w.say(twinCells, first, second, sudoku.DigitsOf(x, z))
	w.sayPlaces(w.step.Base[0], x)
	w.wingCase(RoleFirst, nodes[2].Cells[0], x, first, z)
	w.wingCase(RoleSecond, nodes[3].Cells[0], x, second, z)
	w.sayOneOf(sudoku.CellsOf(first, second), z)
}

func (w *writer) remotePair() {
	nodes := w.step.Chains[0].Nodes
	var cells []sudoku.Cell
	for i := 0; i < len(nodes); i += 2 {
		cells = append(cells, nodes[i].Cells[0])
	}
	pair := w.position.Candidates(cells[0])
	w.lookAtCells(cells...)
	w.Marks.cell(RoleCore, cells[0], cells[len(cells)-1])
	w.say(remoteChain, cells, pair)
	w.sayWays(nodes)
	for i := 2; i < len(nodes); i += 2 {
		w.Marks.link(endOf(nodes[i-1]), endOf(nodes[i]), false)
	}
	w.say(remoteFlips, count(len(cells)), sudoku.CellsOf(cells[0], cells[len(cells)-1]), pair.Min(), pair.Without(pair.Min()))
	w.say(seesBoth, pair)
	for d := range pair.All() {
		w.drawSights(sudoku.CellsOf(cells[0], cells[len(cells)-1]), d)
	}
}

// sayWays tells and draws the two ways to fill a chain in which every second node is true.
func (w *writer) sayWays(nodes []logic.Node) {
	var ways [2][]logic.Candidate
	for i, node := range nodes {
		way := 1 - i%2
		ways[way] = append(ways[way], logic.Candidate{Cell: node.Cells[0], Digit: node.Digit})
		w.Marks.candidate(caseRoles[way], node.Digit, node.Cells...)
	}
	w.Marks.Cases = true
	w.say(remoteWays, ways[0], ways[1])
}

func (w *writer) colouring() {
	colours, nodes, d := w.parts(logic.RoleColour), w.step.Chains[0].Nodes, w.step.Digits.Min()
	first, second := sudoku.CellsOf(colours[0].Cells...), sudoku.CellsOf(colours[1].Cells...)
	w.look(lookAtDigit, d)
	w.Focus.cell(RoleCore, listOf(first.Union(second))...)
	w.Marks.Cases = true
	w.draw(RoleFirst, colours[0])
	w.draw(RoleSecond, colours[1])
	for _, node := range nodes[1:] {
		w.Marks.link(endOf(nodes[node.From[0]]), endOf(node), true)
	}
	w.say(colourPairs, d)
	w.say(colourLists, first, second)
	w.say(colourRule, d)
	if w.step.Form == logic.FormTrap {
		for c := range w.victims(d).All() {
			peers := w.layout.Peers(c)
			w.say(colourTrap, c, peers.Intersect(first).Min(), peers.Intersect(second).Min(), d)
		}
		return
	}
	for _, house := range w.layout.Houses() {
		if twins := house.Cells().Intersect(first); twins.Len() > 1 {
			w.Marks.house(RoleCover, house)
			w.say(colourWrap, twins, house, d)
			return
		}
	}
}
