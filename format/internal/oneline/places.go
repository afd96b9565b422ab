package oneline

import (
	"fmt"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// ReadPlaces reads pencil marks as 729 cell characters: nine places a cell, digit d in place d.
func ReadPlaces(places string) (*draft.Draft, error) {
	marks := make([]draft.Mark, draft.ClassicCells)
	for i, char := range []rune(places) {
		c, place := i/9, i%9+1
		if digit := text.DigitOf(char); digit != sudoku.Blank && int(digit) != place {
			return nil, fmt.Errorf("character %d of the pencil marks, %q, is in the place for %d of r%dc%d", i+1, char, place, c/9+1, c%9+1)
		}
		marks[c].Digits = marks[c].Digits.With(text.DigitOf(char))
	}
	return draft.OfMarks(marks), nil
}

// IsRowOfPlaces reports whether s can be a ninth of what ReadPlaces reads: nine
// cells, each with a candidate.
func IsRowOfPlaces(s string) bool {
	i, marked := 0, 0
	for _, char := range s {
		if char == rune('1'+i%9) {
			marked |= 1 << (i / 9)
		} else if !text.IsBlankMark(char) {
			return false
		}
		i++
	}
	return i == draft.ClassicCells && marked == 1<<9-1
}
