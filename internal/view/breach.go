package view

import (
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Message says what is wrong with a clash, as a sentence.
func (c Clash) Message() words.Message {
	if c.Breach != nil {
		return c.Breach.message(c.Cells)
	}
	return words.New("clash.twice", "house", c.House.Name(), "kind", c.House.Kind, "count", c.House.Number, "digit", sudoku.Digit(c.Digit))
}

// Name names a house, which need not be one of a layout: the editor numbers regions as they were drawn.
func (h House) Name() words.Message { return words.New("house", "kind", h.Kind, "count", h.Number) }

// message says how the digits in some cells break the constraint.
func (b Breach) message(cells []int) words.Message {
	var entries []words.Message
	sum := 0
	for i, digit := range b.Digits {
		entries = append(entries, words.New("clash.entry", "digit", sudoku.Digit(digit), "cell", sudoku.Cell(cells[i])))
		sum += digit
	}
	var first sudoku.Cell // a rule of the whole grid has none, and names none
	if len(b.Cells) > 0 {
		first = sudoku.Cell(b.Cells[0])
	}
	isRepeat := len(b.Digits) == 2 && b.Digits[0] == b.Digits[1]
	if isRepeat && (b.Rule == sudoku.RuleCage || b.Rule == sudoku.RuleRenban) {
		return words.New("clash.repeats", "rule", b.Rule, "entries", entries)
	}
	return words.New("clash.breaks", "rule", b.Rule, "entries", entries, "cell", first, "value", b.Value, "sum", sum)
}
