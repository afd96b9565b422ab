package game

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// untidy gives back, on the board that a move is about to make, the notes that the
// game itself left out because of an entry that the move takes away. It does so for
// right entries too, or the notes would tell which are wrong.
func (g *Game) untidy(next Board) {
	for c := range g.board.Entries().All() {
		d := g.board.squares[c].Entry
		if next.squares[c].Entry == d {
			continue
		}
		for peer := range next.Layout().Peers(c).All() {
			square := &next.squares[peer]
			if !next.Unseen(peer).Has(d) || square.Eliminated.Has(d) {
				continue
			}
			for _, kind := range [...]NoteKind{Corner, Centre} {
				if notes := square.notesOf(kind); !notes.Has(d) && g.tidiedAway(peer, d, kind) {
					*notes = notes.With(d)
				}
			}
		}
	}
}

// tidiedAway reports whether c lacks the note d by the game's doing and not the
// player's: an entry cleared it, or Fill in notes left it out.
func (g *Game) tidiedAway(c sudoku.Cell, d sudoku.Digit, kind NoteKind) bool {
	for _, m := range slices.Backward(g.moves[:g.made]) {
		i := slices.IndexFunc(m.after, func(change Change) bool { return change.Cell == c })
		if i < 0 {
			continue
		}
		before, after := m.before[i].Square(), m.after[i].Square()
		had, has := *before.notesOf(kind), *after.notesOf(kind)
		switch {
		case had == has:
		case m.kind == KindFillNotes:
			return true
		case had.Has(d):
			return m.enters(d, g.Layout().Peers(c))
		case has == 0 && m.kind != KindEnter && m.kind != KindApplyHint:
			return false // the player has wiped the cell since
		}
	}
	return false
}

// enters reports whether the move puts d in one of the cells.
func (m move) enters(d sudoku.Digit, cells sudoku.CellSet) bool {
	for i, change := range m.after {
		if cells.Has(change.Cell) && change.Entry == d && m.before[i].Entry != d {
			return true
		}
	}
	return false
}
