package game

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// MaxColour is the highest colour; 0 is none.
const MaxColour = 9

// Square is all that the player has put in one cell. Its notes stay under an
// entry, and come back when that is erased.
type Square struct {
	Entry  sudoku.Digit
	Corner sudoku.DigitSet
	Centre sudoku.DigitSet
	// Eliminated holds the candidates that applied hints have ruled out. Unlike a
	// missing note, it is proof.
	Eliminated sudoku.DigitSet
	Colour     uint8
	// NoteColours has the colour of each candidate, digit 1 first.
	NoteColours [9]uint8
}

// Notes returns the notes of both kinds.
func (s Square) Notes() sudoku.DigitSet { return s.Corner | s.Centre }

func (s *Square) notesOf(kind NoteKind) *sudoku.DigitSet {
	if kind == Centre {
		return &s.Centre
	}
	return &s.Corner
}

func (s *Square) dropNote(d sudoku.Digit) {
	s.Corner, s.Centre = s.Corner.Without(d), s.Centre.Without(d)
	s.NoteColours[d-1] = 0
}

func (s *Square) clearNotes() { s.Corner, s.Centre, s.NoteColours = 0, 0, [9]uint8{} }

// Board is a puzzle with what the player has put on it. Unlike a
// [sudoku.Grid], it may hold clashes.
type Board struct {
	givens  sudoku.Grid
	squares []Square
}

// NewBoard returns a board with no entry or note.
func NewBoard(givens sudoku.Grid) Board {
	return Board{givens, make([]Square, givens.Layout().NumCells())}
}

// Sketch returns a board with no givens, and a digit or blank for each cell as
// its entries. The digits must fit the layout.
func Sketch(layout *sudoku.Layout, digits []sudoku.Digit) Board {
	b := NewBoard(sudoku.NewGrid(layout))
	for c, d := range digits {
		b.squares[c].Entry = d
	}
	return b
}

func (b Board) clone() Board { return Board{b.givens, slices.Clone(b.squares)} }

// Givens returns the puzzle.
func (b Board) Givens() sudoku.Grid { return b.givens }

// Layout returns the puzzle's rules.
func (b Board) Layout() *sudoku.Layout { return b.givens.Layout() }

// Square returns what the player has put in c.
func (b Board) Square(c sudoku.Cell) Square { return b.squares[c] }

// IsGiven reports whether the puzzle fills c.
func (b Board) IsGiven(c sudoku.Cell) bool { return b.givens.Get(c) != sudoku.Blank }

// Digit returns the given or entry in c, or a blank.
func (b Board) Digit(c sudoku.Cell) sudoku.Digit { return max(b.givens.Get(c), b.squares[c].Entry) }

func (b Board) where(holds func(sudoku.Cell) bool) sudoku.CellSet {
	var cells sudoku.CellSet
	for c := range sudoku.Cell(len(b.squares)) {
		if holds(c) {
			cells = cells.With(c)
		}
	}
	return cells
}

// Entries returns the cells that the player has filled.
func (b Board) Entries() sudoku.CellSet {
	return b.where(func(c sudoku.Cell) bool { return b.squares[c].Entry != sudoku.Blank })
}

// Empty returns the cells with neither a given nor an entry.
func (b Board) Empty() sudoku.CellSet {
	return b.where(func(c sudoku.Cell) bool { return b.Digit(c) == sudoku.Blank })
}

// Unseen returns the digits that no peer of c holds, whatever c holds itself.
func (b Board) Unseen(c sudoku.Cell) sudoku.DigitSet {
	unseen := b.Layout().Digits()
	for peer := range b.Layout().Peers(c).All() {
		unseen = unseen.Without(b.Digit(peer))
	}
	return unseen
}

// Candidates returns the possible digits of an empty cell: those that no peer
// holds and no applied hint has ruled out.
func (b Board) Candidates(c sudoku.Cell) sudoku.DigitSet {
	if b.Digit(c) != sudoku.Blank {
		return 0
	}
	return b.Unseen(c) &^ b.squares[c].Eliminated
}

// Remaining returns how many of a digit are still to be placed.
func (b Board) Remaining(d sudoku.Digit) int {
	placed := b.where(func(c sudoku.Cell) bool { return b.Digit(c) == d })
	return max(0, b.Layout().Size()-placed.Len())
}

// Clash is an entry whose digit stands in a peer too.
type Clash struct {
	Digit      sudoku.Digit
	Cell, Peer sudoku.Cell
	House      sudoku.House
}

// Clashes returns each pair of clashing cells once.
func (b Board) Clashes() []Clash {
	var clashes []Clash
	for c := range b.Entries().All() {
		for _, clash := range b.clashesOf(c) {
			if clash.Peer < c || b.IsGiven(clash.Peer) {
				clashes = append(clashes, clash)
			}
		}
	}
	return clashes
}

func (b Board) clashesOf(c sudoku.Cell) []Clash {
	var clashes []Clash
	d := b.Digit(c)
	for peer := range b.Layout().Peers(c).All() {
		if d != sudoku.Blank && b.Digit(peer) == d {
			house, _ := b.Layout().SharedHouse(c, peer)
			clashes = append(clashes, Clash{d, c, peer, house})
		}
	}
	return clashes
}

// IsFull reports whether every cell holds a digit.
func (b Board) IsFull() bool {
	for c := range sudoku.Cell(len(b.squares)) {
		if b.squares[c].Entry == sudoku.Blank && !b.IsGiven(c) {
			return false
		}
	}
	return true
}

// Grid returns the givens and entries together, unless they clash.
func (b Board) Grid() (sudoku.Grid, bool) {
	digits := make([]sudoku.Digit, len(b.squares))
	for c := range digits {
		digits[c] = b.Digit(sudoku.Cell(c))
	}
	grid, err := sudoku.FromDigits(b.Layout(), digits)
	return grid, err == nil
}

func (b Board) isSolved() bool {
	if !b.IsFull() {
		return false
	}
	_, sound := b.Grid()
	return sound
}

// changesTo returns what must be set to turn b into next.
func (b Board) changesTo(next Board) []Change {
	var changes []Change
	for c, square := range next.squares {
		if square != b.squares[c] {
			changes = append(changes, changeTo(sudoku.Cell(c), square))
		}
	}
	return changes
}

func (b Board) set(changes []Change) {
	for _, change := range changes {
		b.squares[change.Cell] = change.Square()
	}
}

// tidy clears the digit in c from the notes of its peers.
func (b Board) tidy(c sudoku.Cell) {
	for peer := range b.Layout().Peers(c).All() {
		b.squares[peer].dropNote(b.Digit(c))
	}
}
