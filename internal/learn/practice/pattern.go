package practice

import (
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// pattern is an instance of a technique in its position.
type pattern struct {
	logic.Step
	position *logic.Position
	// removals is the step's eliminations and, for a cycle, those in its own cells,
	// which follow as well though the rating scale leaves them out.
	removals []logic.Candidate
}

func patternOf(position *logic.Position, step logic.Step) pattern {
	p := pattern{step, position, slices.Clone(step.Eliminations)}
	if step.Form != logic.FormCycle {
		return p
	}
	for _, rule := range p.rules() {
		for _, c := range p.candidatesOf(logic.Part{Cells: p.cells(), Digits: rule.digits}) {
			if rule.objection(p, c).Kind == ReasonElsewhere && !p.removes(c) {
				p.removals = append(p.removals, c)
			}
		}
	}
	return p
}

// isDirect reports whether the pattern rules candidates out on its way to a placement.
func (p pattern) isDirect() bool {
	return len(p.parts(logic.RoleExcluded)) > 0 && !lesson.IsForVariants(p.Technique)
}

func (p pattern) isAligned() bool {
	return p.Technique == logic.AlignedPair || p.Technique == logic.AlignedTriple
}

func (p pattern) parts(role logic.Role) []logic.Part { return explain.PartsOf(p.Step, role) }

func (p pattern) part(role logic.Role) logic.Part { return explain.PartOf(p.Step, role) }

// candidatesOf returns those of the parts' digits that their cells have, each once.
func (p pattern) candidatesOf(parts ...logic.Part) (found []logic.Candidate) {
	for _, part := range parts {
		for _, cell := range part.Cells {
			for d := range (part.Digits & p.position.Candidates(cell)).All() {
				if c := (logic.Candidate{Cell: cell, Digit: d}); !slices.Contains(found, c) {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

func candidatesAt(node logic.Node) []logic.Candidate {
	return view.Each(node.Cells, func(c sudoku.Cell) logic.Candidate { return logic.Candidate{Cell: c, Digit: node.Digit} })
}

// members returns the parts that the proof rests on, and its chains' nodes as parts.
func (p pattern) members() []logic.Part {
	members := slices.DeleteFunc(slices.Clone(p.Pattern), func(part logic.Part) bool { return part.Role == logic.RoleExcluded })
	for _, chain := range p.Chains {
		for _, node := range chain.Nodes {
			members = append(members, logic.Part{Cells: node.Cells, Digits: sudoku.DigitsOf(node.Digit)})
		}
	}
	return members
}

// has reports whether a candidate is part of the pattern.
func (p pattern) has(c logic.Candidate) bool {
	return slices.ContainsFunc(p.members(), func(part logic.Part) bool {
		return part.Digits.Has(c.Digit) && slices.Contains(part.Cells, c.Cell)
	})
}

// cells returns the pattern's cells in reading order.
func (p pattern) cells() []sudoku.Cell {
	var cells sudoku.CellSet
	for _, part := range p.members() {
		cells = cells.Union(sudoku.CellsOf(part.Cells...))
	}
	return slices.Collect(cells.All())
}

// removes reports whether the pattern rules a candidate out: as its conclusion or,
// in a direct technique, on the way to its placement.
func (p pattern) removes(c logic.Candidate) bool {
	if !p.isDirect() {
		return slices.Contains(p.removals, c)
	}
	core := p.part(logic.RoleCore)
	if len(p.Cover) == 0 {
		return slices.Contains(core.Cells, c.Cell) && !core.Digits.Has(c.Digit)
	}
	return core.Digits.Has(c.Digit) && p.Cover[0].Cells().Minus(p.Base[0].Cells()).Has(c.Cell)
}

// excludes reports whether two candidates cannot both be true.
func (p pattern) excludes(a, b logic.Candidate) bool {
	if a.Cell == b.Cell {
		return a.Digit != b.Digit
	}
	return a.Digit == b.Digit && p.position.Layout().Peers(a.Cell).Has(b.Cell)
}

// draw shows a reason: the pattern in one colour, what the reason names in a
// second, and the faulty cell. It leaves out the conclusion, which is still to be found.
func (p pattern) draw(r Reason) explain.Marks {
	var marks explain.Marks
	show := func(role explain.Role, list []logic.Candidate) {
		for _, c := range list {
			marks.AddCell(role, c.Cell)
			marks.AddCandidate(role, c.Digit, c.Cell)
		}
	}
	switch {
	case explain.IsSingle(p.Technique): // it is its own conclusion, so to draw it would be to give it away
	case lesson.IsForVariants(p.Technique) && len(p.Chains) == 0:
		proof := explain.DraftOf(p.position, p.Step).Marks
		marks.Rules = proof.Rules
		for _, tinted := range proof.Cells {
			if tinted.Role != explain.RolePlace {
				marks.AddCell(explain.RoleCore, tinted.Cell)
			}
		}
	default:
		marks.AddCell(explain.RoleCore, p.cells()...)
		show(explain.RoleCore, p.candidatesOf(p.members()...))
		if len(p.Chains) > 0 {
			marks.Links = explain.DraftOf(p.position, p.Step).Marks.Links
		}
	}
	show(explain.RoleSecond, r.Named)
	if r.Kind == ReasonOtherEmpty {
		marks.AddCell(explain.RoleSecond, r.Cells...)
	}
	marks.AddCell(explain.RoleWrong, r.Cell)
	for _, house := range p.position.Layout().Houses() {
		named := func(h view.House) bool { return h.Kind == house.Kind() && h.Number == house.Number() }
		if slices.ContainsFunc(r.Houses, named) {
			marks.AddHouse(explain.RoleCover, house)
		}
	}
	return marks
}
