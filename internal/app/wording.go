package app

import (
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// wordingSettings returns the player's settings, or none if they cannot be read,
// since a failing store must be put into words too.
func (c *call) wordingSettings() settings.Settings {
	chosen, err := c.settings()
	if err != nil {
		return settings.Settings{}
	}
	return chosen
}

// boardWords returns the catalogue that names a board's digits and cells as the player has chosen.
func (c *call) boardWords(l *sudoku.Layout, chosen settings.Settings) *words.Catalogue {
	return c.language.WithSymbols(chosen.SymbolsFor(l)).WithCellsInWords(chosen.CellsInWords)
}

// wordReply gives the reply's messages their text. It comes last, so that a notice
// that is stored for a retry is in no language.
func (c *call) wordReply() error {
	catalogue, layout := c.language, sudoku.Classic()
	if c.played != nil {
		layout = c.played
		catalogue = c.boardWords(layout, c.wordingSettings())
	}
	for _, m := range []*message.Message{c.reply.Error, c.reply.Notice} {
		if m != nil && m.Text == "" {
			m.Word(catalogue, layout)
		}
	}
	return nil
}
