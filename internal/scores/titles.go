package scores

import (
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Titles has the shown title of each kind of custom puzzle, by its English one.
type Titles map[string]string

// TitlesOf returns those of some games, in a language.
func TitlesOf(sums []*saved.Summary, c *words.Catalogue) Titles {
	titles := Titles{}
	for _, s := range sums {
		titles.Add(s.Start.Givens.Layout(), c)
	}
	return titles
}

// Add takes in the title of a layout, if it is a custom one.
func (t Titles) Add(l *sudoku.Layout, c *words.Catalogue) {
	if l.Variant() == sudoku.VariantCustom {
		t[keyTitle(l)] = c.Sentence(l, rulebook.Title(l))
	}
}

func keyTitle(l *sudoku.Layout) string { return words.English().Sentence(l, rulebook.Title(l)) }

// Show gives the table's kinds their shown titles.
func (table *ScoreTable) Show(titles Titles) {
	table.ShownTitle = titles[table.Title]
	for i, kind := range table.CustomKinds {
		table.CustomKinds[i].ShownTitle = titles[kind.Title]
	}
}

// Show gives each row its shown title.
func (s *Statistics) Show(titles Titles) {
	for i, row := range s.Rows {
		s.Rows[i].ShownTitle = titles[row.Title]
	}
}
