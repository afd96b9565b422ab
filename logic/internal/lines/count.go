package lines

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// These techniques count the digits of one kind, such as the even ones, in a house.
// A domino that must have one of them uses one up, though we cannot tell where.

var dominoRules = []sudoku.Rule{sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleWhisper}

// dominoesOf holds, by house, a link for each two of its cells that such a rule joins.
var dominoesOf = wide.Derived(func(g *wide.Geometry) [][]*link {
	links := linksUnder(g, dominoRules)
	if links == nil {
		return nil
	}
	dominoes := make([][]*link, len(g.Houses))
	for c, fromCell := range links {
		for i := range fromCell {
			for _, seat := range g.HousesOf[c] {
				if l := &fromCell[i]; l.from < l.to && g.Houses[seat.House].Cells.Has(l.to) {
					dominoes[seat.House] = append(dominoes[seat.House], l)
				}
			}
		}
	}
	return dominoes
})

// ParityCount finds a house whose odd digits, or even ones, are all spoken for.
func ParityCount(s *wide.Search) { countKinds(s, rule.OddDigits&s.Digits, s.Digits&^rule.OddDigits) }

// HighLowCount does the same for the digits below the middle, and those above it.
func HighLowCount(s *wide.Search) {
	countKinds(s, digitsum.UpTo(s.Size/2), s.Digits&^digitsum.UpTo((s.Size+1)/2))
}

func countKinds(s *wide.Search, first, second sudoku.DigitSet) {
	dominoes := dominoesOf(s.Geometry)
	if dominoes == nil {
		return
	}
	for h := range s.UnsettledHouses() {
		if inHouse := dominoes[h.Index]; len(inHouse) > 0 && (countKind(s, h, inHouse, first) || countKind(s, h, inHouse, second)) {
			return
		}
	}
}

func countKind(s *wide.Search, h *wide.House, dominoes []*link, kind sudoku.DigitSet) (stop bool) {
	var alone sudoku.CellSet
	for _, c := range h.At {
		if s.Candidates[c] != 0 && s.Candidates[c]&^kind == 0 {
			alone = alone.With(c)
		}
	}
	var room [wide.MaxSize / 2]*link
	chosen, used := room[:0], alone
	for _, l := range dominoes {
		near, far := s.Candidates[l.from], s.Candidates[l.to]
		if near != 0 && far != 0 && !used.Has(l.from) && !used.Has(l.to) && l.partners(near&^kind)&far&^kind == 0 {
			chosen, used = append(chosen, l), used.With(l.from).With(l.to)
		}
	}
	if len(chosen) == 0 || alone.Len()+len(chosen) != (s.Missing[h.Index]&kind).Len() {
		return false
	}
	s.RemoveFrom(h.Cells.Minus(used), kind)
	return s.Conclude(func(step *proof.Step) {
		step.Base, step.Digits = []sudoku.House{h.House}, kind
		if !alone.IsEmpty() {
			step.AddPart(proof.RoleCore, alone, kind)
		}
		for _, l := range chosen {
			cite(step, l.constraint)
			step.AddInOrder(proof.RoleSet, kind, l.from, l.to)
		}
	})
}
