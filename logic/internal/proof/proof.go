// Package proof is a step as the finders write it.
//
// Its types are those of package logic, field for field, and are documented
// there. They are declared twice because logic must own its public types, and
// the packages that it imports cannot import it. Aliases would hide their
// fields from go doc. So it converts each step that leaves it, and its tests hold
// the two alike.
package proof

import (
	"iter"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Technique is a technique's name.
type Technique string

// Rating is a difficulty in tenths.
type Rating int

// Step is one deduction and its proof.
type Step struct {
	Technique                Technique
	Rating                   Rating
	Placements, Eliminations []Candidate
	Form                     Form
	Digits                   sudoku.DigitSet
	Base, Cover              []sudoku.House
	Pattern                  []Part
	Chains                   []Chain
	Length                   int
	Constraints              []sudoku.Constraint
	Sums                     []Sum
	Total                    int
	Consequences             []Step
}

// Sum is some cells whose digits a proof adds up.
type Sum struct {
	Role         Role
	Cells        []sudoku.Cell
	Weight       int
	Totals       []int
	Combinations []sudoku.DigitSet
}

// RankedStep is a step with its rank among those of one scan, the lowest being the best.
type RankedStep struct {
	Step
	Rank int
}

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

// Part is some cells that play one role in a pattern.
type Part struct {
	Role   Role
	Cells  []sudoku.Cell
	Digits sudoku.DigitSet
}

// Chain is one line of reasoning.
type Chain struct{ Nodes []Node }

// Node is a fact in a chain.
type Node struct {
	Cells      []sudoku.Cell
	Digit      sudoku.Digit
	On         bool
	Link       Link
	From       []int
	House      *sudoku.House
	Step       *Step
	Constraint *sudoku.Constraint
}

// Form is the shape of a step, where its technique has several.
type Form string

// Role is what a part does in its pattern.
type Role string

// Link is the way in which one fact leads to the next.
type Link string

// The forms, roles and links.
const (
	FormNaked         Form = "naked"
	FormHidden        Form = "hidden"
	FormCycle         Form = "cycle"
	FormChain         Form = "chain"
	FormContradiction Form = "contradiction"
	FormDouble        Form = "double"
	FormCell          Form = "cell"
	FormHouse         Form = "house"
	FormAlternating   Form = "alternating"
	FormTrap          Form = "trap"
	FormWrap          Form = "wrap"
	FormAtMost        Form = "at-most"
	FormAtLeast       Form = "at-least"
	FormCombination   Form = "combination"
	FormArrangement   Form = "arrangement"
	FormRequired      Form = "required"
	FormRepeat        Form = "repeat"

	RoleCore       Role = "core"
	RoleExcluded   Role = "excluded"
	RolePivot      Role = "pivot"
	RolePincer     Role = "pincer"
	RoleExtra      Role = "extra"
	RoleSubset     Role = "subset"
	RoleLocked     Role = "locked"
	RoleExcluder   Role = "excluder"
	RoleFin        Role = "fin"
	RoleColour     Role = "colour"
	RoleSet        Role = "set"
	RoleRestricted Role = "restricted"
	RoleAllowed    Role = "allowed"
	RoleAtLeast    Role = "at-least"
	RoleAtMost     Role = "at-most"
	RoleWay        Role = "way"
	RoleFilled     Role = "filled"
	RoleAddend     Role = "addend"
	RoleEmptied    Role = "emptied"

	LinkWeak   Link = "weak"
	LinkStrong Link = "strong"
	LinkStep   Link = "step"
)

// Cells is a set of cells, packed or wide.
type Cells interface{ All() iter.Seq[sudoku.Cell] }

// AddPart appends cells, in reading order, to the pattern.
func (s *Step) AddPart(role Role, cells Cells, digits sudoku.DigitSet) {
	s.Pattern = append(s.Pattern, Part{role, slices.Collect(cells.All()), digits})
}

// AddInOrder appends cells, in the order given, to the pattern.
func (s *Step) AddInOrder(role Role, digits sudoku.DigitSet, cells ...sudoku.Cell) {
	s.Pattern = append(s.Pattern, Part{role, slices.Clone(cells), digits})
}

// RepeatsAny reports whether one of the steps reaches the same conclusion by the same technique.
func (s *Step) RepeatsAny(steps []Step) bool {
	for i := range steps {
		t := &steps[i]
		if s.Technique == t.Technique && slices.Equal(s.Placements, t.Placements) && slices.Equal(s.Eliminations, t.Eliminations) {
			return true
		}
	}
	return false
}
