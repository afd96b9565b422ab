// Package wide is a position of any size and rule as the techniques read it, and
// the search for its steps. The rating scale has its own, packages board and search, whose
// sets of two words rate a classic puzzle far faster than wide ones would.
//
// A technique is a [Finder]. It says what each pattern concludes, with
// [Search.Remove] or [Search.Put], and then calls [Search.Conclude] or [Search.Offer]
// with a function that writes the proof. The tables in package logic give it its
// name and rating.
//
// A [Board] knows houses only: a placement clears the cell's peers, and no more.
// Whatever another rule gives is some technique's step, so that it can be explained.
package wide

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Board is the digits and candidates of a position, indexed in each way that
// techniques ask for them. Only Place and Eliminate change it.
type Board struct {
	*Geometry
	Digit []sudoku.Digit
	// Candidates is empty for a filled cell.
	Candidates []sudoku.DigitSet
	// Places holds, by digit, the cells that have it as a candidate.
	Places []sudoku.CellSet
	// Missing holds, by house, the digits that it has yet to get.
	Missing       []sudoku.DigitSet
	Empty, Givens sudoku.CellSet
	// Unique says that the givens are known to have exactly one solution.
	Unique bool

	// positions holds, house after house, where each digit is a candidate.
	positions []Mask
	// changed lists a cell each time that it loses candidates.
	changed []sudoku.Cell
}

// Reset sets the board to a puzzle's givens.
func (b *Board) Reset(puzzle *sudoku.Grid) {
	g := geometryOf(puzzle.Layout())
	*b = Board{
		Geometry: g, Givens: puzzle.Filled(),
		Digit: cleared(b.Digit, g.Size*g.Size), Candidates: cleared(b.Candidates, g.Size*g.Size),
		Places: cleared(b.Places, g.Size+1), Missing: cleared(b.Missing, len(g.Houses)),
		positions: cleared(b.positions, len(g.Houses)*g.Size), changed: b.changed[:0],
	}
	b.Empty = g.AllCells.Minus(b.Givens)
	for h := range b.Missing {
		b.Missing[h] = g.Digits
	}
	for d := range g.Digits.All() {
		b.Places[d] = b.Empty
	}
	for c := range b.Givens.All() {
		d := puzzle.Get(c)
		b.Digit[c], b.Places[d] = d, b.Places[d].Minus(g.Peers[c])
		for _, seat := range g.HousesOf[c] {
			b.Missing[seat.House] &^= sudoku.DigitsOf(d)
		}
	}
	for c := range b.Empty.All() {
		b.Candidates[c] = b.LeftByHouses(c)
		b.togglePositions(c, b.Candidates[c])
	}
}

// cleared returns n zero values, in the list's own memory if that has room.
func cleared[T any](list []T, n int) []T {
	list = slices.Grow(list[:0], n)[:n]
	clear(list)
	return list
}

// Set makes the board a copy of another, in its own memory.
func (b *Board) Set(from *Board) {
	*b = Board{
		Geometry: from.Geometry, Empty: from.Empty, Givens: from.Givens, Unique: from.Unique,
		Digit: append(b.Digit[:0], from.Digit...), Candidates: append(b.Candidates[:0], from.Candidates...),
		Places: append(b.Places[:0], from.Places...), Missing: append(b.Missing[:0], from.Missing...),
		positions: append(b.positions[:0], from.positions...), changed: b.changed[:0],
	}
}

// Clone returns an independent copy.
func (b *Board) Clone() *Board {
	clone := new(Board)
	clone.Set(b)
	return clone
}

// Place fills the empty cell c with d, which its peers lose.
func (b *Board) Place(c sudoku.Cell, d sudoku.Digit) {
	b.Eliminate(c, b.Digits)
	b.Digit[c], b.Empty = d, b.Empty.Without(c)
	for _, seat := range b.HousesOf[c] {
		h := &b.Houses[seat.House]
		b.Missing[h.Index] &^= sudoku.DigitsOf(d)
		for position := range b.Positions(h, d).All() {
			peer := h.At[position]
			b.Candidates[peer] &^= sudoku.DigitsOf(d)
			b.togglePositions(peer, sudoku.DigitsOf(d))
			b.changed = append(b.changed, peer)
		}
	}
	b.Places[d] = b.Places[d].Minus(b.Peers[c])
}

// Eliminate takes digits from the candidates of c. Those that it lacks are ignored.
func (b *Board) Eliminate(c sudoku.Cell, digits sudoku.DigitSet) {
	digits &= b.Candidates[c]
	if digits == 0 {
		return
	}
	b.Candidates[c] &^= digits
	for d := range digits.All() {
		b.Places[d] = b.Places[d].Without(c)
	}
	b.togglePositions(c, digits)
	b.changed = append(b.changed, c)
}

// togglePositions adds c to the positions of digits in its houses, or takes it out.
func (b *Board) togglePositions(c sudoku.Cell, digits sudoku.DigitSet) {
	for _, seat := range b.HousesOf[c] {
		positions, bit := b.positions[seat.House*b.Size:], Mask(1)<<(uint(seat.Position)%32)
		for i := range Mask(digits).All() {
			positions[i] ^= bit
		}
	}
}

// Options returns what a cell may hold: its candidates, or its digit if it is filled.
func (b *Board) Options(c sudoku.Cell) sudoku.DigitSet { return b.Candidates[c].With(b.Digit[c]) }

// LeftByHouses returns the digits that none of a cell's houses has yet.
func (b *Board) LeftByHouses(c sudoku.Cell) sudoku.DigitSet {
	left := b.Digits
	for _, seat := range b.HousesOf[c] {
		left &= b.Missing[seat.House]
	}
	return left
}

// Positions returns the positions in a house that have d as a candidate.
func (b *Board) Positions(h *House, d sudoku.Digit) Mask { return b.positions[h.Index*b.Size+int(d)-1] }

// PositionsByDigit returns the same for every digit, with d at index d-1. The caller must not change it.
func (b *Board) PositionsByDigit(h *House) []Mask { return b.positions[h.Index*b.Size:][:b.Size] }

// PlacesIn returns the cells of a house that have d as a candidate.
func (b *Board) PlacesIn(h *House, d sudoku.Digit) sudoku.CellSet {
	return b.Places[d].Intersect(h.Cells)
}

// PlacesSeeing returns the places of d that see, by any rule, each of its places among some cells.
func (b *Board) PlacesSeeing(cells []sudoku.Cell, d sudoku.Digit) sudoku.CellSet {
	seeing := b.Places[d]
	for _, c := range cells {
		if b.Candidates[c].Has(d) {
			seeing = seeing.Intersect(b.Sees[c])
		}
	}
	return seeing
}

// PlacedIn returns the digits that some cells have been filled with.
func (b *Board) PlacedIn(cells []sudoku.Cell) (digits sudoku.DigitSet) {
	for _, c := range cells {
		digits = digits.With(b.Digit[c])
	}
	return digits
}

// NumEmpty returns the number of a house's empty cells.
func (b *Board) NumEmpty(h *House) int { return b.Missing[h.Index].Len() }

// NumCandidates counts the candidates of the whole board.
func (b *Board) NumCandidates() (n int) {
	for _, candidates := range b.Candidates {
		n += candidates.Len()
	}
	return n
}

// CandidatesIn returns the digits that any of the cells has as a candidate.
func (b *Board) CandidatesIn(cells sudoku.CellSet) (digits sudoku.DigitSet) {
	for c := range cells.All() {
		digits |= b.Candidates[c]
	}
	return digits
}

// WithCandidates returns the cells that have exactly n candidates.
func (b *Board) WithCandidates(n int) (cells sudoku.CellSet) {
	for c, candidates := range b.Candidates {
		if candidates.Len() == n {
			cells = cells.With(sudoku.Cell(c))
		}
	}
	return cells
}

// Bivalue returns the cells that have exactly two candidates.
func (b *Board) Bivalue() sudoku.CellSet { return b.WithCandidates(2) }

// Grid returns the board's digits. It fails if they break a rule other than a house's.
func (b *Board) Grid() (sudoku.Grid, error) { return sudoku.FromDigits(b.Layout, b.Digit) }
