package coach

import (
	"slices"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// chains covers every proof by implication, whatever its form.
func (w *writer) chains() {
	chains := w.step.Chains
	if len(chains) == 0 {
		return
	}
	nodes := chains[0].Nodes
	first, last := nodes[0], nodes[len(nodes)-1]
	w.look(lookAtChain, first.Digit, first.Cells)
	w.Focus.cell(RoleCore, first.Cells...)
	for _, chain := range chains {
		w.drawChain(chain.Nodes)
	}
	switch w.step.Form {
	case logic.FormAlternating:
		w.follow(suppose, nodes)
		w.sayEitherEnd(opposite(first), last)
	case logic.FormCycle:
		w.cycle(nodes)
	case logic.FormChain:
		w.follow(suppose, nodes)
		w.say(supposedWrong, w.fact(last))
	case logic.FormContradiction:
		other := chains[1].Nodes
		w.follow(suppose, nodes, other)
		w.Marks.cell(RoleWrong, last.Cells...)
		w.say(bothWays, w.fact(last), w.fact(other[len(other)-1]), w.fact(opposite(first)))
	default:
		w.cases()
		w.say(everyCase, w.fact(last))
	}
}

func (w *writer) sayEitherEnd(a, b logic.Node) {
	if endOf(a).equal(endOf(b)) {
		w.say(supposedWrong, w.fact(a))
		if len(w.step.Eliminations) > 0 {
			w.saySeers(cellsOf(a), a.Digit)
		}
		return
	}
	w.say(eitherEnd, w.fact(a), w.fact(b))
	if a.Digit == b.Digit {
		w.say(seesBothEnds, a.Digit)
		w.drawSights(cellsOf(a, b), a.Digit)
		return
	}
	var facts []string
	for _, e := range w.step.Eliminations {
		facts = append(facts, w.fill(factOff, e.Cell, e.Digit))
	}
	w.say(endsExclude, facts)
}

func (w *writer) cycle(nodes []logic.Node) {
	w.follow(suppose, nodes)
	w.say(loopCloses, w.forced(w.fact(nodes[0]), nodes[0].House))
	w.Marks.link(endOf(nodes[len(nodes)-1]), endOf(nodes[0]), true)
	var ways [2][]logic.Candidate
	for i, node := range nodes {
		ways[i%2] = append(ways[i%2], logic.Candidate{Cell: node.Cells[0], Digit: node.Digit})
	}
	w.say(loopWays, ways[0], ways[1])
	for _, e := range w.step.Eliminations {
		seen := func(c logic.Candidate) bool { return c.Digit == e.Digit && w.layout.Peers(e.Cell).Has(c.Cell) }
		w.say(loopExcludes, e.Cell, e.Digit, ways[0][slices.IndexFunc(ways[0], seen)].Cell, ways[1][slices.IndexFunc(ways[1], seen)].Cell)
	}
}

// cases follows a chain from each of several assumptions, one of which is true.
func (w *writer) cases() {
	first := w.step.Chains[0].Nodes[0]
	switch w.step.Form {
	case logic.FormCell:
		w.lookAtCells(first.Cells...)
		w.say(cellCases, first.Cells, w.position.Candidates(first.Cells[0]))
	case logic.FormHouse:
		house := w.step.Base[0]
		w.Focus = Marks{}
		w.lookForDigit(first.Digit, house)
		w.Marks.house(RoleBase, house)
		w.say(houseCases, house, first.Digit, placesOf(w.position, first.Digit, house.Cells()))
	}
	opening := suppose
	for _, chain := range w.step.Chains {
		w.follow(opening, chain.Nodes)
		opening = supposeNext
	}
}

// fact identifies what a node states.
type fact struct {
	cells sudoku.CellSet
	digit sudoku.Digit
	on    bool
}

func factOf(n logic.Node) fact { return fact{cellsOf(n), n.Digit, n.On} }

// narration tells the branches that grow from one assumption, each fact once.
type narration struct {
	*writer
	told      map[fact]bool
	toldSteps map[*logic.Step]bool
}

// follow narrates branches from one assumption. A candidate that a weak link
// turns off is told in the sentence that uses it, which halves the lines.
func (w *writer) follow(opening phrase, branches ...[]logic.Node) {
	assumed := branches[0][0]
	n := narration{w, map[fact]bool{factOf(assumed): true}, map[*logic.Step]bool{}}
	w.say(opening, w.fact(assumed))
	for _, nodes := range branches {
		for i, node := range nodes {
			switch {
			case n.told[factOf(node)]:
			case node.Link == logic.LinkStep:
				n.tellInner(nodes, node)
			case node.On:
				n.tellOn(nodes, node)
			case i == len(nodes)-1:
				w.say(then, n.tellOff(nodes, node))
			}
		}
	}
}

func (n narration) tellOn(nodes []logic.Node, node logic.Node) {
	n.told[factOf(node)] = true
	switch result := n.forced(n.fact(node), node.House); {
	case len(node.From) == 1 && node.From[0] == 0:
		n.say(then, result)
	case node.House == nil:
		n.say(thenItIs, n.premises(nodes, node), node.Digit)
	default:
		n.say(thenSo, n.premises(nodes, node), result)
	}
}

// forced adds the reason to a fact that holds for want of any alternative, in a
// house or, if that is nil, in its cell.
func (w *writer) forced(fact string, house *sudoku.House) string {
	if house == nil {
		return w.fill(lastInCell, fact)
	}
	return w.fill(lastInHouse, fact, *house)
}

// premises returns the off facts that a node follows from. Cells that lose one
// digit for one reason share a clause.
func (n narration) premises(nodes []logic.Node, node logic.Node) (facts []string) {
	for rest := slices.Sorted(slices.Values(node.From)); len(rest) > 0; {
		clause := nodes[rest[0]]
		var alike []logic.Node
		rest = slices.DeleteFunc(rest, func(i int) bool {
			if len(alike) > 0 && !n.sameReason(clause, nodes[i]) {
				return false
			}
			alike = append(alike, nodes[i])
			return true
		})
		wasTold := n.told[factOf(clause)]
		clause.Cells = listOf(cellsOf(alike...))
		n.told[factOf(clause)] = wasTold
		facts = append(facts, n.tellOff(nodes, clause))
		for _, off := range alike {
			n.told[factOf(off)] = true
		}
	}
	return facts
}

func (n narration) sameReason(a, b logic.Node) bool {
	if aTold, bTold := n.told[factOf(a)], n.told[factOf(b)]; aTold || bTold || a.Digit != b.Digit {
		return aTold && bTold && a.Digit == b.Digit
	}
	return a.House != nil && b.House != nil && *a.House == *b.House && a.From[0] == b.From[0]
}

// tellOff returns an off fact, with its reason the first time.
func (n narration) tellOff(nodes []logic.Node, node logic.Node) string {
	if n.told[factOf(node)] || node.Link != logic.LinkWeak {
		return n.fill(offAsShown, n.fact(node))
	}
	n.told[factOf(node)] = true
	cause := nodes[node.From[0]]
	if node.House == nil {
		return n.fill(offByCell, n.fact(node), cause.Digit)
	}
	return n.fill(offByHouse, n.fact(node), node.House.Kind(), cause.Cells)
}

// tellInner proves an inner step, in the position that its premises leave.
func (n narration) tellInner(nodes []logic.Node, node logic.Node) {
	n.told[factOf(node)] = true
	if n.toldSteps[node.Step] {
		return
	}
	n.toldSteps[node.Step] = true
	position := n.position.Clone()
	for _, i := range node.From {
		position.Eliminate(nodes[i].Cells[0], sudoku.DigitsOf(nodes[i].Digit))
	}
	news := node
	news.From = slices.DeleteFunc(slices.Clone(node.From), func(i int) bool { return n.told[factOf(nodes[i])] })
	if len(news.From) > 0 {
		n.say(then, n.premises(nodes, news))
	}
	n.sayInner(n.fact(nodes[0]), position, *node.Step)
}

func (w *writer) fact(n logic.Node) string {
	switch grouped := len(n.Cells) > 1; {
	case n.On && grouped:
		return w.fill(groupOn, n.Cells, n.Digit)
	case n.On:
		return w.fill(factOn, n.Cells, n.Digit)
	case grouped:
		return w.fill(groupOff, n.Cells, n.Digit)
	}
	return w.fill(factOff, n.Cells, n.Digit)
}

func (w *writer) drawChain(nodes []logic.Node) {
	w.Marks.cell(RoleCore, nodes[0].Cells...)
	w.Marks.cell(RoleCore, nodes[len(nodes)-1].Cells...)
	for i, node := range nodes {
		w.Marks.fact(node.On, node.Digit, node.Cells...)
		if node.Link == logic.LinkStep {
			continue // an inner step is neither kind of link
		}
		for _, from := range node.From {
			if from < i {
				w.Marks.link(endOf(nodes[from]), endOf(node), node.Link == logic.LinkStrong)
			}
		}
	}
}

func opposite(n logic.Node) logic.Node {
	n.On = !n.On
	return n
}

func endOf(n logic.Node) LinkEnd { return LinkEnd{n.Cells, n.Digit} }

func cellsOf(nodes ...logic.Node) (cells sudoku.CellSet) {
	for _, n := range nodes {
		cells = cells.Union(sudoku.CellsOf(n.Cells...))
	}
	return cells
}
