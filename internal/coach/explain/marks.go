package explain

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Marks is a drawing on the board. It has each house, cell and candidate at most once.
type Marks struct {
	Houses     []HouseMark     `json:"houses,omitempty"`
	Cells      []CellMark      `json:"cells,omitempty"`
	Candidates []CandidateMark `json:"candidates,omitempty"`
	Links      []LinkMark      `json:"links,omitempty"`
	// Sights join each candidate to remove to the ends of the pattern, all of which it sees.
	Sights []LinkMark `json:"sights,omitempty"`
	// Rules are the cages, lines and marks to pick out, as indices of the layout's constraints.
	Rules []int `json:"rules,omitempty"`
	// Cases says that RoleFirst is what is true in one case, and RoleSecond in the other.
	Cases bool `json:"cases,omitempty"`
	// Meanings is the legend in words, for each role in the drawing.
	Meanings map[Role]string `json:"meanings,omitempty"`
}

// HouseMark outlines a house.
type HouseMark struct {
	Name  string        `json:"name"`
	Cells []sudoku.Cell `json:"cells"`
	Role  Role          `json:"role"`

	house sudoku.House // which gives Name, once a language is chosen
}

// CellMark tints a cell.
type CellMark struct {
	Cell sudoku.Cell `json:"cell"`
	Role Role        `json:"role"`
}

// CandidateMark picks out a digit in an empty cell. It is to be drawn whether or
// not the player has that note.
type CandidateMark struct {
	Cell  sudoku.Cell  `json:"cell"`
	Digit sudoku.Digit `json:"digit"`
	Role  Role         `json:"role"`
}

// LinkMark is an arrow of a chain. A strong link, drawn solid, reads "if not
// here, then there". A weak one, drawn dashed, reads "if here, then not there".
type LinkMark struct {
	From   LinkEnd `json:"from"`
	To     LinkEnd `json:"to"`
	Strong bool    `json:"strong"`
	// Forces makes a solid arrow read "if here, then there too".
	Forces bool `json:"forces,omitempty"`
}

// LinkEnd is a digit in one cell, or in a group of them.
type LinkEnd struct {
	Cells []sudoku.Cell `json:"cells"`
	Digit sudoku.Digit  `json:"digit"`
}

// Role says what a marked thing does, and so how to draw it.
type Role string

// The roles.
const (
	RoleBase  Role = "base"  // a house that must hold the digits
	RoleCover Role = "cover" // a house that loses them

	RoleCore    Role = "core"    // the pattern's cells and candidates
	RoleExtra   Role = "extra"   // fins, extra digits, and digits that two sets compete for
	RoleFirst   Role = "first"   // one colour, or one set
	RoleSecond  Role = "second"  // the other colour, or another set
	RoleBlocker Role = "blocker" // a filled cell whose digit rules something out
	RoleWrong   Role = "wrong"   // a cell at fault, or where a contradiction shows

	RoleOn    Role = "on"    // a candidate that the reasoning takes as true
	RoleOff   Role = "off"   // a candidate that it takes as false
	RoleBoth  Role = "both"  // one that it takes as true in one branch, and as false in another
	RoleKnown Role = "known" // one that is true whatever is supposed

	RolePlace  Role = "place"  // the digit to place, and its cell
	RoleRemove Role = "remove" // a candidate to remove
)

// AddHouse outlines houses. Here and below, a mark replaces an earlier one on the same thing.
func (m *Marks) AddHouse(role Role, houses ...sudoku.House) {
	for _, h := range houses {
		m.Houses = slices.DeleteFunc(m.Houses, func(old HouseMark) bool { return old.house == h })
		m.Houses = append(m.Houses, HouseMark{Cells: listOf(h.Cells()), Role: role, house: h})
	}
}

// addRules picks out those of the constraints that have cells.
func (m *Marks) addRules(layout *sudoku.Layout, constraints []sudoku.Constraint) {
	if len(constraints) == 0 {
		return
	}
	for i, c := range layout.Constraints() {
		if c.Rule.HasCells() && isAmong(c, constraints) {
			m.Rules = append(m.Rules, i)
		}
	}
}

func isAmong(c sudoku.Constraint, list []sudoku.Constraint) bool {
	return slices.ContainsFunc(list, func(other sudoku.Constraint) bool {
		return other.Rule == c.Rule && slices.Equal(other.Cells, c.Cells) && slices.Equal(other.Circle, c.Circle)
	})
}

// AddCell tints cells.
func (m *Marks) AddCell(role Role, cells ...sudoku.Cell) {
	for _, c := range cells {
		m.Cells = slices.DeleteFunc(m.Cells, func(old CellMark) bool { return old.Cell == c })
		m.Cells = append(m.Cells, CellMark{c, role})
	}
}

// AddCandidate picks out a digit in cells.
func (m *Marks) AddCandidate(role Role, d sudoku.Digit, cells ...sudoku.Cell) {
	for _, c := range cells {
		m.Candidates = slices.DeleteFunc(m.Candidates, func(old CandidateMark) bool { return old.Cell == c && old.Digit == d })
		m.Candidates = append(m.Candidates, CandidateMark{c, d, role})
	}
}

// dropRivals takes the other candidates of a cell that is being filled out of the pattern,
// where they would look as if they were still possible.
func (m *Marks) dropRivals(placed logic.Candidate) {
	m.Candidates = slices.DeleteFunc(m.Candidates, func(mark CandidateMark) bool {
		return mark.Role == RoleCore && mark.Cell == placed.Cell && mark.Digit != placed.Digit
	})
}

// addFact marks a digit as true or false, or as both if it has been marked as the opposite.
func (m *Marks) addFact(on bool, d sudoku.Digit, cells ...sudoku.Cell) {
	for _, c := range cells {
		role, opposite := RoleOn, RoleOff
		if !on {
			role, opposite = opposite, role
		}
		if slices.Contains(m.Candidates, CandidateMark{c, d, opposite}) || slices.Contains(m.Candidates, CandidateMark{c, d, RoleBoth}) {
			role = RoleBoth
		}
		m.AddCandidate(role, d, c)
	}
}

func (m *Marks) addLink(from, to LinkEnd, strong bool) {
	if !slices.ContainsFunc(m.Links, func(old LinkMark) bool { return old.From.equal(from) && old.To.equal(to) }) {
		m.Links = append(m.Links, LinkMark{From: from, To: to, Strong: strong})
	}
}

// AddForcing draws the arrow "if here, then there too".
func (m *Marks) AddForcing(from, to logic.Candidate) {
	m.Links = append(m.Links, LinkMark{From: endAt(from.Cell, from.Digit), To: endAt(to.Cell, to.Digit), Strong: true, Forces: true})
}

// Named returns the marks with their houses' names and their legend.
func (m *Marks) Named(c *words.Catalogue) Marks {
	named := *m
	named.Houses = slices.Clone(m.Houses)
	for i, mark := range m.Houses {
		named.Houses[i].Name = c.Text(words.New("houseLabel", "house", mark.house))
	}
	named.Meanings = map[Role]string{}
	for _, entry := range m.Legend() {
		named.Meanings[entry.Role] = c.Text(entry.Meaning)
	}
	return named
}

func (e LinkEnd) equal(f LinkEnd) bool { return e.Digit == f.Digit && slices.Equal(e.Cells, f.Cells) }

func endAt(c sudoku.Cell, d sudoku.Digit) LinkEnd { return LinkEnd{[]sudoku.Cell{c}, d} }

func listOf(cells sudoku.CellSet) []sudoku.Cell { return slices.Collect(cells.All()) }
