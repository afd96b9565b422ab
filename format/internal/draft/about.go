package draft

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// About is what a setter says of a puzzle, beyond its title.
type About struct {
	Author, RulesText string
	// FPuzzles is the JSON that the puzzle was read from, with all that the setter drew.
	FPuzzles string
}

// longestRulesText is the most characters kept of the rules in words.
const longestRulesText = 10_000

// Cleaned returns a copy that no terminal acts on, or nil if it says nothing. The receiver may be nil.
func (about *About) Cleaned() *About {
	if about == nil {
		return nil
	}
	a := *about
	a.Author = text.Title(a.Author)
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	a.RulesText = strings.TrimSpace(strings.Map(func(char rune) rune {
		if char != '\n' && !text.IsShown(char) {
			return ' '
		}
		return char
	}, lineEnds.Replace(a.RulesText)))
	if text.Length(a.RulesText) > longestRulesText {
		a.RulesText = string([]rune(a.RulesText)[:longestRulesText-1]) + "…"
	}
	if a == (About{}) {
		return nil
	}
	return &a
}
