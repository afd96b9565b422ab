package fpuzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// This file draws the kinds that scripts add to f-puzzles. SudokuPad, and f-puzzles
// without the scripts, show only their drawings.

// A style is how a kind of line looks. The scripts drop a drawing that has the name of a kind of theirs.
type style struct{ name, colour, colourInWords string }

var lineStyles = map[sudoku.Rule]style{
	sudoku.RuleRenban:    {"Renban", "#F067F0", "pink"},
	sudoku.RuleRegionSum: {"Region Sum Line", "#2ECBFF", "blue"},
	sudoku.RuleEntropic:  {"Entropic Line", "#FFCCAA", "peach"},
	sudoku.RuleModular:   {"Modular Line", "#33BBBB", "teal"},
	sudoku.RuleZipper:    {"Zipper Line", "#CDB1EC", "lavender"},
}

var (
	germanWhisper = style{"German Whispers", "#67F067", "green"}
	dutchWhisper  = style{"Dutch Whispers", "#FF9A00", "orange"}
	otherWhisper  = style{"Whispers with a number", "#C9A26B", "brown"}
)

// outsideStyles have the frame that tells a clue from a sandwich's.
var outsideStyles = map[sudoku.Rule]struct{ name, frame string }{
	sudoku.RuleXSum:       {"X Sum", "◯"},
	sudoku.RuleSkyscraper: {"Skyscraper", "▯"},
}

func (w *writer) styleOf(k sudoku.Constraint) style {
	switch {
	case k.Rule != sudoku.RuleWhisper:
		return lineStyles[k.Rule]
	case k.Value == rule.GermanGap(w.Size):
		return germanWhisper
	case k.Value == rule.GermanGap(w.Size)-1:
		return dutchWhisper
	}
	return otherWhisper
}

// drawAddedKinds draws each such rule that the setter has not.
func (w *writer) drawAddedKinds() {
	drawn := w.drawnPlaces()
	for _, k := range w.Constraints {
		cells := w.names(k.Cells...)
		if line := w.styleOf(k); line.name != "" && !drawn["line"+placesKey(cells)] {
			w.add("line", object{"lines": [][]string{cells}, "outlineC": line.colour, "width": 0.25, "fromConstraint": line.name})
			if line == otherWhisper {
				w.addText(cells[0], strconv.Itoa(k.Value), 0.4, line.name)
			}
		}
		if clue := outsideStyles[k.Rule]; clue.name != "" {
			if place, _ := outsidePlace(w.Shape, k.Cells); !drawn["text"+place] {
				w.addText(place, clue.frame, 1.2, clue.name)
				w.addText(place, strconv.Itoa(k.Value), 0.7, clue.name)
			}
		}
	}
	for c, allowed := range w.allowedIn() {
		place := w.names(sudoku.Cell(c))[0]
		if w.Givens[c] == sudoku.Blank && allowed != 0 && allowed != w.AllDigits() && !drawn["text"+place] {
			w.addText(place, w.digitsInRows(allowed), min(0.4, 3.6/float64(w.Size)), "Given Pencil Marks")
		}
	}
}

// drawnPlaces returns the keys of the lines and texts that the document has.
func (w *writer) drawnPlaces() map[string]bool {
	source, drawn := reader{members: w.members}, map[string]bool{}
	for _, m := range source.drawings("line") {
		for _, line := range m.Lines {
			drawn["line"+placesKey(line)] = true
		}
	}
	for _, m := range source.drawings("text") {
		drawn["text"+placesKey(m.Cells)] = true
	}
	return drawn
}

func (w *writer) addText(place, value string, size float64, name string) {
	w.add("text", object{"cells": []string{place}, "value": value, "fontC": "#000000", "size": size, "fromConstraint": name})
}

// digitsInRows spells digits so that they fit in a cell.
func (w *writer) digitsInRows(digits sudoku.DigitSet) string {
	const perRow = 5
	var rows []string
	for row := range slices.Chunk(numbers(digits), perRow) {
		spelt := strings.Trim(fmt.Sprint(row), "[]")
		if w.Size <= 9 {
			spelt = strings.ReplaceAll(spelt, " ", "")
		}
		rows = append(rows, spelt)
	}
	return strings.Join(rows, "\n")
}
