package explain

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// withDigits names a cell with its candidates.
func (w *Draft) withDigits(c sudoku.Cell) words.Message {
	return words.New("cellWithDigits", "cell", c, "digits", w.position.Candidates(c))
}

func (w *Draft) pivotWing() {
	pivot, pincers, z := w.part(logic.RolePivot), w.parts(logic.RolePincer), w.step.Digits.Min()
	at, holders := pivot.Cells[0], sudoku.CellSet{}
	w.LookAtCells(at, pincers[0].Cells[0], pincers[1].Cells[0])
	w.Marks.AddCell(RoleCore, at)
	w.Say("wing.pivotHolds", "pivot", at, "digits", pivot.Digits, "first", w.withDigits(pincers[0].Cells[0]), "second", w.withDigits(pincers[1].Cells[0]))
	for i, pincer := range pincers {
		holders = holders.With(pincer.Cells[0])
		w.wingCase(caseRoles[i], at, pincer.Digits.Without(z).Min(), pincer.Cells[0], z)
	}
	if pivot.Digits.Has(z) {
		holders = holders.With(at)
		w.Say("wing.pivotItself", "pivot", at, "digit", z)
		w.Marks.AddCandidate(RoleOn, z, at)
	}
	w.sayOneOf(holders, z)
}

// caseRoles are the colours of a proof's two cases.
var caseRoles = [2]Role{RoleFirst, RoleSecond}

// wingCase tells and draws one case of a wing: x in the cell from leaves the pincer only z.
func (w *Draft) wingCase(role Role, from sudoku.Cell, x sudoku.Digit, pincer sudoku.Cell, z sudoku.Digit) {
	w.Say("wing.pivotForces", "pivot", from, "digit", x, "pincer", pincer, "other", z)
	w.Marks.Cases = true
	w.Marks.AddCell(role, pincer)
	w.Marks.AddCandidate(role, x, from)
	w.Marks.AddCandidate(RoleOff, x, pincer)
	w.Marks.AddCandidate(role, z, pincer)
	w.Marks.addLink(endAt(from, x), endAt(pincer, x), false)
	w.Marks.addLink(endAt(pincer, x), endAt(pincer, z), true)
}

// turbot covers every chain of two strong links on one digit.
func (w *Draft) turbot() {
	nodes := w.step.Chains[0].Nodes
	d := nodes[0].Digit
	w.lookForDigit(d, w.step.Base...)
	w.Marks.AddHouse(RoleBase, w.step.Base...)
	w.drawChain(nodes)
	w.sayPlaces(w.step.Base[0], d)
	if second, joint := w.step.Base[1], *nodes[2].House; w.step.Technique == logic.EmptyRectangle {
		w.Say("wing.armsOfBox", "box", second, "digit", d, "line", joint, "arm", nodes[3].Cells)
		w.Say("wing.armExcluded", "cell", nodes[1].Cells, "digit", d, "line", joint, "box", second, "arm", nodes[3].Cells)
	} else {
		w.sayPlaces(second, d)
		if kind := joint.Kind(); kind != sudoku.Row && kind != sudoku.Column {
			w.Marks.AddHouse(RoleCover, joint) // or it is hard to see that the near ends share it
		}
		w.Say("wing.notBoth", "cells", cellsOf(nodes[1], nodes[2]), "house", joint, "digit", d)
		w.caption(words.New("wing.turbotChain", "start", nodes[0].Cells, "digit", d, "near", nodes[1].Cells, "other", nodes[2].Cells, "end", nodes[3].Cells))
	}
	w.sayOneOf(cellsOf(nodes[0], nodes[3]), d)
}

func (w *Draft) wWing() {
	nodes := w.step.Chains[0].Nodes
	first, second, z, x := nodes[0].Cells[0], nodes[5].Cells[0], nodes[0].Digit, nodes[1].Digit
	w.LookAtCells(first, second)
	w.Marks.AddHouse(RoleBase, w.step.Base...)
	w.Say("wing.twinCells", "first", first, "second", second, "digits", sudoku.DigitsOf(x, z))
	w.sayPlaces(w.step.Base[0], x)
	w.wingCase(RoleFirst, nodes[2].Cells[0], x, first, z)
	w.wingCase(RoleSecond, nodes[3].Cells[0], x, second, z)
	w.sayOneOf(sudoku.CellsOf(first, second), z)
}

func (w *Draft) remotePair() {
	nodes := w.step.Chains[0].Nodes
	var cells []sudoku.Cell
	for i := 0; i < len(nodes); i += 2 {
		cells = append(cells, nodes[i].Cells[0])
	}
	pair := w.position.Candidates(cells[0])
	w.LookAtCells(cells...)
	w.Marks.AddCell(RoleCore, cells[0], cells[len(cells)-1])
	w.Say("wing.remoteChain", "cells", cells, "digits", pair)
	w.sayWays(nodes)
	for i := 2; i < len(nodes); i += 2 {
		w.Marks.addLink(endOf(nodes[i-1]), endOf(nodes[i]), false)
	}
	w.Say("wing.remoteFlips", "count", words.Count(len(cells)), "ends", sudoku.CellsOf(cells[0], cells[len(cells)-1]), "first", pair.Min(), "second", pair.Without(pair.Min()))
	w.Say("wing.seesThem", "count", 2, "digit", pair)
	for d := range pair.All() {
		w.drawSights(sudoku.CellsOf(cells[0], cells[len(cells)-1]), d)
	}
}

// sayWays tells and draws the two ways to fill a chain in which every second node is true.
func (w *Draft) sayWays(nodes []logic.Node) {
	var ways [2][]logic.Candidate
	for i, node := range nodes {
		way := 1 - i%2
		ways[way] = append(ways[way], logic.Candidate{Cell: node.Cells[0], Digit: node.Digit})
		w.Marks.AddCandidate(caseRoles[way], node.Digit, node.Cells...)
	}
	w.Marks.Cases = true
	w.caption(words.New("wing.remoteWays", "first", ways[0], "second", ways[1]))
}

func (w *Draft) colouring() {
	colours, nodes, d := w.parts(logic.RoleColour), w.step.Chains[0].Nodes, w.step.Digits.Min()
	first, second := sudoku.CellsOf(colours[0].Cells...), sudoku.CellsOf(colours[1].Cells...)
	w.Look = words.New("look.digit", "digit", d)
	w.Focus.AddCell(RoleCore, listOf(first.Union(second))...)
	w.Marks.Cases = true
	w.draw(RoleFirst, colours[0])
	w.draw(RoleSecond, colours[1])
	for _, node := range nodes[1:] {
		w.Marks.addLink(endOf(nodes[node.From[0]]), endOf(node), true)
	}
	w.Say("colour.pairs", "digit", d)
	w.Say("colour.lists", "first", first, "second", second)
	w.Say("colour.rule", "digit", d)
	if w.step.Form == logic.FormTrap {
		for c := range w.cellsLosing(d).All() {
			peers := w.layout.Peers(c)
			w.Say("colour.trap", "cell", c, "first", peers.Intersect(first).Min(), "second", peers.Intersect(second).Min(), "digit", d)
		}
		return
	}
	for _, house := range w.layout.Houses() {
		if twins := house.Cells().Intersect(first); twins.Len() > 1 {
			w.Marks.AddHouse(RoleCover, house)
			w.Say("colour.wrap", "cells", twins, "house", house, "digit", d)
			return
		}
	}
}
