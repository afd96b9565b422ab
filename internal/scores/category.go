package scores

import (
	"cmp"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// GridKind is the puzzles that go by one name.
type GridKind struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	// Title tells custom puzzles apart, as in "Thermo and arrow 6×6". A named variant has none.
	// It is in English, since it is also the key by which a table is asked for.
	Title string `json:"title,omitempty"`
	// ShownTitle is the title in the reader's language.
	ShownTitle string `json:"shownTitle,omitempty"`
}

// Category is the games that compete with one another.
type Category struct {
	Level game.Level
	GridKind
}

// CategoryOf returns that of a game.
func CategoryOf(start game.Start) Category {
	l := start.Givens.Layout()
	kind := GridKind{Variant: l.Variant(), Size: l.Size()}
	if start.IsCustom() {
		kind.Title = keyTitle(l)
	}
	return Category{start.Level, kind}
}

// compareKinds puts the named variants first, and then goes by falling size and by name.
func compareKinds(a, b GridKind) int {
	place := func(kind GridKind) int { return min(len(kind.Title), 1) }
	return cmp.Or(place(a)-place(b), b.Size-a.Size, cmp.Compare(a.Variant, b.Variant), cmp.Compare(a.Title, b.Title))
}

func compareCategories(a, b Category) int {
	return cmp.Or(compareKinds(a.GridKind, b.GridKind), a.Level.Compare(b.Level))
}
