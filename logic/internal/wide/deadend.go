package wide

import "github.com/ninefold/ninefold/sudoku"

// DeadEnd is an empty cell without a candidate or, if House is set, a digit without a place there.
type DeadEnd struct {
	Cell  sudoku.Cell
	House *House
	Digit sudoku.Digit
}

// Mark returns a point in the board's changes, for [Board.PlaceSingles].
func (b *Board) Mark() int { return len(b.changed) }

// BreaksRule reports whether the digits placed plainly break a constraint.
func (b *Board) BreaksRule() bool {
	if len(b.Constraints) == 0 {
		return false
	}
	_, err := b.Grid()
	return err != nil
}

// ApplyFails makes a move, and reports whether that breaks a rule or leads to a dead end.
func (b *Board) ApplyFails(m *Move) bool {
	mark := b.Mark()
	b.Apply(m)
	var checked houseSet
	for _, c := range b.changed[mark:] {
		if b.Options(c) == 0 {
			return true
		}
		for _, seat := range b.HousesOf[c] {
			if checked.add(seat.House) && b.placeless(&b.Houses[seat.House]) != sudoku.Blank {
				return true
			}
		}
	}
	return m.Placement.Digit != sudoku.Blank && len(b.Layout.Breaches(b.Digit, m.Placement.Cell)) > 0
}

// PlaceSingles places every single that the changes since a mark have made, and those
// that follow. It stops at a dead end, and then returns false.
func (b *Board) PlaceSingles(mark int) bool {
	for mark < len(b.changed) {
		var checked houseSet
		for end := len(b.changed); mark < end; mark++ {
			c := b.changed[mark]
			if b.Options(c) == 0 {
				return false
			}
			if b.Candidates[c].Len() == 1 {
				b.Place(c, b.Candidates[c].Min())
			}
			for _, seat := range b.HousesOf[c] {
				if checked.add(seat.House) && !b.placeHiddenSingles(&b.Houses[seat.House]) {
					return false
				}
			}
		}
	}
	return true
}

func (b *Board) placeHiddenSingles(h *House) (hasRoom bool) {
	for d := range b.Missing[h.Index].All() {
		switch positions := b.Positions(h, d); positions.Len() {
		case 0:
			return false
		case 1:
			b.Place(h.At[positions.Min()], d)
		}
	}
	return true
}

// houseSet has a bit for each house.
type houseSet [(MaxHouses + 63) / 64]uint64

// add reports whether the house is new to the set.
func (s *houseSet) add(house int) bool {
	word, bit := &s[house/64], uint64(1)<<(house%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// DeadEnd looks at the whole board. It prefers a cell, which is easier to see.
func (b *Board) DeadEnd() (end DeadEnd, found bool) {
	for c := range sudoku.Cell(len(b.Digit)) {
		if b.Options(c) == 0 {
			return DeadEnd{Cell: c}, true
		}
	}
	for i := range b.Houses {
		if d := b.placeless(&b.Houses[i]); d != sudoku.Blank {
			return DeadEnd{House: &b.Houses[i], Digit: d}, true
		}
	}
	return DeadEnd{}, false
}

// placeless returns a digit that a house lacks and has no place for, if there is one.
func (b *Board) placeless(h *House) sudoku.Digit {
	for d := range b.Missing[h.Index].All() {
		if b.Positions(h, d) == 0 {
			return d
		}
	}
	return sudoku.Blank
}
