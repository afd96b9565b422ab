package lines

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// Pairs is some rules between two cells. Its methods are the finders that they share.
type Pairs struct {
	constraints func(*wide.Geometry) []*sudoku.Constraint
	links       func(*wide.Geometry) [][]link
	// fans has each cell's links under one constraint: both its neighbours on a
	// whisper line, say, or all four under the non-consecutive rule.
	fans  func(*wide.Geometry) [][]link
	forks func(*wide.Geometry) []fork
	runs  func(*wide.Geometry) []run
	pairs func(*wide.Geometry) []seenPair
}

// The rules between two cells.
var (
	WhiteDots      = pairsUnder(sudoku.RuleWhite)
	BlackDots      = pairsUnder(sudoku.RuleBlack)
	XV             = pairsUnder(sudoku.RuleX, sudoku.RuleV)
	Marks          = pairsUnder(sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV)
	Greater        = pairsUnder(sudoku.RuleGreater)
	NonConsecutive = pairsUnder(sudoku.RuleNonConsecutive)
	NoDoubles      = pairsUnder(sudoku.RuleNoDoubles)
	NoXV           = pairsUnder(sudoku.RuleNoXV)
	Whispers       = pairsUnder(sudoku.RuleWhisper)
	Palindromes    = pairsUnder(sudoku.RulePalindrome)
)

func pairsUnder(rules ...sudoku.Rule) *Pairs {
	links := wide.Derived(func(g *wide.Geometry) [][]link { return linksUnder(g, rules) })
	return &Pairs{
		constraints: wide.ConstraintsOf(rules...),
		links:       links,
		fans:        wide.Derived(func(g *wide.Geometry) [][]link { return fansOf(links(g)) }),
		forks:       wide.Derived(func(g *wide.Geometry) []fork { return forksOf(g, links(g)) }),
		runs:        wide.Derived(func(g *wide.Geometry) []run { return runsOf(g, links(g)) }),
		pairs:       wide.Derived(func(g *wide.Geometry) []seenPair { return seenPairsOf(g, links(g)) }),
	}
}

func fansOf(links [][]link) (fans [][]link) {
	for _, fromCell := range links {
		start := 0
		for end := 1; end <= len(fromCell); end++ {
			if end == len(fromCell) || fromCell[end].constraint != fromCell[start].constraint {
				fans, start = append(fans, fromCell[start:end]), end
			}
		}
	}
	return fans
}

// Unpaired removes the digits that have no partner at all: a 7 on a black dot, or a 5
// on a whisper line. It makes one step of all the constraints that lose the same digits.
func (p *Pairs) Unpaired(s *wide.Search) {
	all := p.constraints(s.Geometry)
	scan(s, all, func(s *wide.Search, first *sudoku.Constraint) bool {
		if !p.removeUnpaired(s, first) {
			return false
		}
		// A sign's two cells lose different digits, so each sign has its own step.
		isAlike := func(c *sudoku.Constraint) bool {
			return c == first || c.Rule == first.Rule && c.Value == first.Value && c.Rule != sudoku.RuleGreater
		}
		for _, c := range all {
			if isAlike(c) {
				p.removeUnpaired(s, c)
			}
		}
		return s.Conclude(func(step *proof.Step) {
			for _, c := range all {
				loses := func(e proof.Candidate) bool { return slices.Contains(c.Cells, e.Cell) }
				if isAlike(c) && slices.ContainsFunc(step.Eliminations, loses) {
					cite(step, c)
				}
			}
		})
	})
}

func (p *Pairs) removeUnpaired(s *wide.Search, constraint *sudoku.Constraint) (removesAny bool) {
	links := p.links(s.Geometry)
	for _, c := range constraint.Cells {
		for i := range links[c] {
			l := &links[c][i]
			if l.constraint != constraint {
				continue
			}
			if paired := l.partners(s.Digits); s.Candidates[l.to]&^paired != 0 {
				keep(s, l.to, paired)
				removesAny = true
			}
		}
	}
	return removesAny
}

// FromPlaced keeps, beside a filled cell, only the partners of its digit.
func (p *Pairs) FromPlaced(s *wide.Search) { p.narrow(s, true) }

// FromCandidates keeps, beside an empty cell, only the partners of its candidates.
func (p *Pairs) FromCandidates(s *wide.Search) { p.narrow(s, false) }

func (p *Pairs) narrow(s *wide.Search, wantsFilled bool) {
	fans := p.fans(s.Geometry)
	for i := range s.Unsettled(len(fans), func(i int) []sudoku.Cell { return cellsOfFan(fans[i]) }) {
		fan := fans[i]
		isFilled := s.Digit[fan[0].from] != sudoku.Blank
		if isFilled != wantsFilled {
			continue
		}
		if isFilled && placeBeside(s, fan) || narrowBeside(s, fan) {
			return
		}
	}
}

func cellsOfFan(fan []link) []sudoku.Cell {
	cells := []sudoku.Cell{fan[0].from}
	for _, l := range fan {
		cells = append(cells, l.to)
	}
	return cells
}

func placeBeside(s *wide.Search, fan []link) (stop bool) {
	for i := range fan {
		l := &fan[i]
		allowed := l.partners(s.Options(l.from))
		if !l.constraint.Rule.HasCells() || !settles(s, l.to, allowed) {
			continue
		}
		s.Put(l.to, (allowed & s.Candidates[l.to]).Min())
		if s.Conclude(func(step *proof.Step) { provePartners(s, step, fan[i:i+1]) }) {
			return true
		}
	}
	return false
}

func narrowBeside(s *wide.Search, fan []link) (stop bool) {
	for i := range fan {
		keep(s, fan[i].to, fan[i].partners(s.Options(fan[i].from)))
	}
	return s.Conclude(func(step *proof.Step) { provePartners(s, step, fan) })
}

func provePartners(s *wide.Search, step *proof.Step, fan []link) {
	cite(step, fan[0].constraint)
	addSources(s, step, fan[0].from)
	for i := range fan {
		l := &fan[i]
		if allowed := l.partners(s.Options(l.from)); len(step.Placements) > 0 || s.Candidates[l.to]&^allowed != 0 {
			step.AddInOrder(proof.RoleAllowed, allowed, l.to)
		}
	}
}
