package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Line is a message in words.
type Line struct {
	Text string `json:"text"`
	// Spoken is the text for a screen reader, if it names cells.
	Spoken string `json:"spoken,omitempty"`
	// Cells are those that the text names, in its order.
	Cells []sudoku.Cell `json:"cells,omitempty"`
}

// Line renders a message as a sentence, which starts with a capital unless a cell's
// name comes first. It panics on a message or an argument that the catalogue cannot
// put into words, which the tests rule out.
func (c *Catalogue) Line(layout *sudoku.Layout, m Message) Line {
	r := renderer{Catalogue: c, layout: layout}
	line := Line{Text: r.sentence(m)}
	line.Cells = r.cells
	if len(line.Cells) > 0 {
		r.spoken = true
		line.Spoken = capitalised(r.message(m, nil))
	}
	return line
}

// Sentence returns only the Text of [Catalogue.Line], in half the time.
func (c *Catalogue) Sentence(layout *sudoku.Layout, m Message) string {
	return (&renderer{Catalogue: c, layout: layout}).sentence(m)
}

// Spoken renders a message for a screen reader, and leaves its first letter as it is.
func (c *Catalogue) Spoken(layout *sudoku.Layout, m Message) string {
	return (&renderer{Catalogue: c, layout: layout, spoken: true}).message(m, nil)
}

// Text renders a message that names no cell, and leaves its first letter as it is.
func (c *Catalogue) Text(m Message) string { return (&renderer{Catalogue: c}).message(m, nil) }

// Rating writes a rating with the language's decimal sign.
func (c *Catalogue) Rating(rating logic.Rating) string {
	const tenths = 10
	return c.locale.FmtNumber(float64(rating)/tenths, 1)
}

func capitalised(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if width == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// renderer renders one line, and collects the cells that it names.
type renderer struct {
	*Catalogue
	layout *sudoku.Layout
	spoken bool
	cells  []sudoku.Cell
}

// rendered is an argument that is in words already.
type rendered string

func (r *renderer) sentence(m Message) string { return r.asSentence(r.message(m, nil)) }

// asSentence starts a text with a capital, unless it starts with a cell's short name.
func (r *renderer) asSentence(text string) string {
	if len(r.cells) > 0 && !r.cellsInWords && !r.spoken && strings.HasPrefix(text, r.value(r.cells[0], nil)) {
		return text
	}
	return capitalised(text)
}

func (r *renderer) message(m Message, forms []string) string {
	switch m.id {
	case "":
		return ""
	case verbatimID:
		return r.value(m.arg("text"), nil)
	}
	v := r.choose(m, forms)
	pieces := make([]string, 0, 8)
	for i, gap := range v.gaps {
		filling := r.value(m.arg(gap.name), gap.asks(forms))
		if slices.Contains(gap.forms, formCapital) {
			filling = r.asSentence(filling)
		}
		pieces = append(pieces, v.parts[i], filling)
	}
	return strings.Join(append(pieces, v.parts[len(v.gaps)]), "")
}

func (r *renderer) value(value any, forms []string) string {
	switch value := value.(type) {
	case rendered:
		return string(value)
	case Verbatim:
		return string(value)
	case int:
		if slices.Contains(forms, formNumber) {
			return r.locale.FmtNumber(float64(value), 0)
		}
		return strconv.Itoa(value)
	case logic.Rating:
		return r.Rating(value)
	case Message:
		return r.message(value, forms)
	case Count:
		return r.message(New("count", "count", int(value)), forms)
	case sudoku.Digit:
		return r.message(r.digitName(value), forms)
	case sudoku.Cell:
		if !slices.Contains(r.cells, value) {
			r.cells = append(r.cells, value)
		}
		if r.cellsInWords {
			forms = append(slices.Clip(forms), tagSpoken)
		}
		return r.message(cellAt(r.layout.Row(value)+1, r.layout.Column(value)+1), forms)
	case logic.Candidate:
		return r.message(New("digitsIn", "digits", value.Digit, "place", value.Cell), forms)
	case sudoku.Constraint:
		return r.message(nameOf(r.layout, value), forms)
	case sudoku.HouseKind:
		return r.message(New("kind", "kind", value), forms)
	case sudoku.House:
		return r.message(New("house", "kind", value.Kind(), "count", value.Number()), forms)
	case []sudoku.House:
		if numbers := sharedKindNumbers(value); len(numbers) > 1 {
			return r.message(New("houses", "kind", value[0].Kind(), "numbers", numbers), forms)
		}
	}
	items, isList := itemsOf(value)
	if !isList {
		panic(fmt.Sprintf("words: no words for an argument of type %T", value))
	}
	return r.list(items, forms)
}

func (r *renderer) list(items []any, forms []string) (list string) {
	// If cells have commas of their own, a few are all joined as the last two are, and more by semicolons.
	const few = 3
	hasCommas := r.cellsInWords && slices.ContainsFunc(items, isCell) && r.cellHasOpenComma()
	middleForms := forms
	if hasCommas {
		middleForms = append(slices.Clip(forms), "semicolon")
	}
	for i, item := range items {
		word := r.value(item, forms)
		switch {
		case i == 0:
			list = word
		case i < len(items)-1 && (!hasCommas || len(items) > few):
			list = r.message(New("list.middle", "list", rendered(list), "item", rendered(word)), middleForms)
		default:
			end := New("list.end", "list", rendered(list), "item", rendered(word), "count", leadingNumber(word), "initial", leadingLetter(word))
			list = r.message(end, forms)
		}
	}
	return list
}

// leadingNumber returns the number that a text starts with, or 0. Its sound can
// change the word before it: Spanish has "6 o 7", but "7 u 8".
func leadingNumber(text string) int {
	rest := strings.TrimLeft(text, "0123456789")
	number, _ := strconv.Atoi(strings.TrimSuffix(text, rest))
	return number
}

// leadingLetter does the same for a symbol that is a letter: "G y H", but "H e I".
func leadingLetter(text string) rendered {
	first, _, _ := strings.Cut(text, " ")
	if !isLetter(first) {
		return ""
	}
	return rendered(first)
}

// cellHasOpenComma reports whether a cell in words has a comma outside brackets, as "row 4, column 7" has.
func (r *renderer) cellHasOpenComma() bool {
	outside, _, _ := strings.Cut(r.message(cellAt(1, 1), []string{tagSpoken}), "(")
	return strings.Contains(outside, ",")
}

func isCell(item any) bool {
	_, ok := item.(sudoku.Cell)
	return ok
}

// sharedKindNumbers returns the numbers of houses that can be named together, as
// in "rows 2 and 5", or else nothing.
func sharedKindNumbers(houses []sudoku.House) (numbers []any) {
	for _, h := range houses {
		if h.Kind() != houses[0].Kind() || h.Kind() == sudoku.Diagonal {
			return nil
		}
		numbers = append(numbers, h.Number())
	}
	return numbers
}

func itemsOf(value any) (items []any, isList bool) {
	switch value := value.(type) {
	case []any:
		return value, true
	case []Message:
		return asAny(value), true
	case []sudoku.Cell:
		return asAny(value), true
	case []sudoku.House:
		return asAny(value), true
	case []sudoku.Digit:
		return asAny(value), true
	case []sudoku.Constraint:
		return asAny(value), true
	case []logic.Candidate:
		return asAny(value), true
	case sudoku.CellSet:
		return asAny(slices.Collect(value.All())), true
	case sudoku.DigitSet:
		return asAny(slices.Collect(value.All())), true
	}
	return nil, false
}

func asAny[T any](items []T) []any {
	all := make([]any, len(items))
	for i, item := range items {
		all[i] = item
	}
	return all
}
