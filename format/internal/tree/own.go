package tree

import (
	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file reads the members that Ninefold writes beside a puzzle.

// readAbout reads the setter's name and words that Ninefold writes beside a puzzle.
func readAbout(object *Node, d *draft.Draft) {
	about := draft.About{Author: scalar(object.Member("author")), RulesText: scalar(object.Member("rulestext"))}
	if about != (draft.About{}) {
		d.About = &about
	}
}

// readProgress reads the entries and marks that Ninefold writes beside a puzzle.
func readProgress(object *Node, d *draft.Draft) {
	cells := d.Size * d.Size
	if entries := scalar(object.Member("entries")); text.Length(entries) == cells {
		for c, char := range []rune(entries) {
			d.Progress().Entries[c] = digitsIn(string(char), d.Size).Min()
		}
	}
	for _, key := range [...]string{"notes", "candidates"} {
		if marks := object.Member(key); marks != nil && len(marks.Items) == cells {
			d.Progress().Complete = key == "candidates"
			for c := range cells {
				d.Play.Candidates[c] = digitsIn(marks.Items[c].Joined(), d.Size)
			}
		}
	}
}

// digitsIn returns the digits in s, of which those past 9 are letters.
func digitsIn(s string, size int) (digits sudoku.DigitSet) {
	for _, char := range s {
		if value := draft.Value(string(char)); value > 0 && value <= size {
			digits = digits.With(sudoku.Digit(value))
		}
	}
	return digits
}
