package words

import (
	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/sudoku"
)

// WithSymbols returns a catalogue that names digits as those symbols show them:
// "an A", "the star". Sums and counts stay numbers.
func (c *Catalogue) WithSymbols(symbols draw.Symbols) *Catalogue {
	changed := *c
	changed.symbols = symbols
	return &changed
}

// HidesValues reports whether digits are named as letters or shapes, which do not show what they are worth.
func (c *Catalogue) HidesValues() bool { return c.symbols == draw.Letters || c.symbols == draw.Shapes }

// digitName returns a digit as a number, a letter or a shape.
func (c *Catalogue) digitName(d sudoku.Digit) Message {
	if c.symbols.Outline(d) != "" {
		return New("shape", "name", New("shapeName", "count", int(d)))
	}
	if text := c.symbols.Text(d); isLetter(text) {
		placeInAlphabet := int(text[0]-'A') + 1
		return New("letter", "letter", rendered(text), "count", placeInAlphabet)
	}
	return New("digit", "count", int(d))
}

// isLetter reports whether a text is one capital from A to Z.
func isLetter(text string) bool { return len(text) == 1 && text >= "A" && text <= "Z" }
