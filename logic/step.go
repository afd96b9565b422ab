package logic

import (
	"github.com/ninefold/ninefold/sudoku"
)

// Step is one deduction: what it concludes, and why. It places a digit or
// eliminates candidates, and nothing else follows until a later step says so.
//
// Which parts of the proof are set depends on the technique:
//
//	singles             Base: the house, if any. Core: the cell.
//	pointing, claiming  Base, Cover. Core: the digit's places in the base.
//	  direct            and Excluded: what the pattern rules out in Cover[1],
//	                    which leaves the digit one place there.
//	subsets             Base: the house. Core: the cells and digits.
//	  direct            and Excluded: the placed digit in those cells.
//	fish                Base, Cover. Core: the digit's places in the bases.
//	wings               Pivot, and two Pincers. Digits: the one eliminated.
//	unique rectangle,   Core: the cells in the loop's order, and its two digits.
//	unique loop         Extra: each cell with other candidates. Type 3 has Form,
//	                    Base and Subset; type 4 has Base and Locked.
//	bug                 Extra: each cell with its extra digits. Type 3 has Base
//	                    and Subset; type 4 has Base and Locked.
//	aligned exclusion   Core: the group. Excluder: each cell that it must not empty.
//	cycles and chains   Form, Length and Chains. Base: the house of FormHouse.
//
// The other techniques are described where they are declared: at [RemotePair],
// [CageRepeat], [KnightsMove] and [RuleChain].
type Step struct {
	Technique    Technique   `json:"technique"`
	Rating       Rating      `json:"rating"`
	Placements   []Candidate `json:"placements,omitempty"`
	Eliminations []Candidate `json:"eliminations,omitempty"` // by cell, then digit

	// Form tells apart the shapes that one technique can take.
	Form Form `json:"form,omitempty"`
	// Digits are the digits that the pattern is about.
	Digits sudoku.DigitSet `json:"digits,omitempty"`
	// Base are the houses that must hold the digits, and Cover those that lose them.
	Base  []sudoku.House `json:"base,omitempty"`
	Cover []sudoku.House `json:"cover,omitempty"`
	// Pattern is the cells and candidates of the proof, each with its role.
	Pattern []Part `json:"pattern,omitempty"`
	// Chains are the branches of a proof by implication.
	Chains []Chain `json:"chains,omitempty"`
	// Length is the number of facts in Chains, or of Consequences, those of nested steps
	// included. It is the scale's count, which leaves out some premises of a [NestedChain4].
	Length int `json:"length,omitempty"`
	// Constraints are the cages, lines and other rules, beyond houses, that the proof rests on.
	Constraints []sudoku.Constraint `json:"constraints,omitempty"`
	// Sums and Total are the arithmetic of a proof about sums, as [CageRepeat] and its kin describe.
	Sums  []Sum `json:"sums,omitempty"`
	Total int   `json:"total,omitempty"`
	// Consequences are the steps, in order, that follow from a false supposition. See [Contradiction].
	Consequences []Step `json:"consequences,omitempty"`
}

// Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell  `json:"cell"`
	Digit sudoku.Digit `json:"digit"`
}

// Form is the shape of a step, where its technique has several.
type Form string

// The forms. The first two belong to type 3 of the uniqueness techniques, and
// the rest to chains.
const (
	FormNaked  Form = "naked"  // the extra digits complete a naked subset
	FormHidden Form = "hidden" // the loop's digits complete a hidden subset

	FormCycle         Form = "cycle"         // one chain, whose last node links back to its first
	FormChain         Form = "chain"         // one chain, from an assumption to its opposite
	FormContradiction Form = "contradiction" // two chains from one assumption, to a candidate on and off
	FormDouble        Form = "double"        // two chains, from a candidate on and off, to the conclusion
	FormCell          Form = "cell"          // a chain from each candidate of a cell to the conclusion
	FormHouse         Form = "house"         // a chain from each place of a digit in a house to the conclusion
)

// Part is some cells that play one role in a pattern, with those of their
// candidates that matter. Not every cell need have every digit.
type Part struct {
	Role   Role            `json:"role"`
	Cells  []sudoku.Cell   `json:"cells"`
	Digits sudoku.DigitSet `json:"digits"`
}

// Role is what a [Part] does in its pattern. See [Step] for who uses which.
type Role string

// The roles in the techniques of the scale.
const (
	RoleCore     Role = "core"
	RoleExcluded Role = "excluded"
	RolePivot    Role = "pivot"
	RolePincer   Role = "pincer"
	RoleExtra    Role = "extra"
	RoleSubset   Role = "subset"
	RoleLocked   Role = "locked"
	RoleExcluder Role = "excluder"
)

// Chain is one line of reasoning. Its first node is assumed, each later one
// follows from earlier ones, and the last is where it ends.
type Chain struct {
	Nodes []Node `json:"nodes"`
}

// Node is a fact in a [Chain]: that the digit is in one of the cells (On), or in
// none of them. More than one cell makes a grouped node.
type Node struct {
	Cells []sudoku.Cell `json:"cells"`
	Digit sudoku.Digit  `json:"digit"`
	On    bool          `json:"on"`

	// Link says how the fact follows, and is empty for an assumption. The first
	// node of a cycle has the link that closes it.
	Link Link `json:"link,omitempty"`
	// From holds the indices of the nodes that it follows from, the linked one first.
	From []int `json:"from,omitempty"`
	// House is the house of the link, or nil for a link within a cell or by a Constraint.
	House *sudoku.House `json:"house,omitempty"`
	// Step is the inner step of a [LinkStep]. It holds once the From nodes do.
	Step *Step `json:"step,omitempty"`
	// Constraint is what gives a weak link that is neither in a house nor within a cell.
	Constraint *sudoku.Constraint `json:"constraint,omitempty"`
}

// Link is the way in which one fact leads to the next.
type Link string

// The links.
const (
	LinkWeak   Link = "weak"   // one is on, so the other is off
	LinkStrong Link = "strong" // all others in the cell or house are off, so this is on
	LinkStep   Link = "step"   // an inner step eliminates it
)
