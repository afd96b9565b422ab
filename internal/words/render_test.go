package words

import (
	"reflect"
	"testing"

	"github.com/go-playground/locales/pl"

	"github.com/ninefold/ninefold/sudoku"
)

var classic = sudoku.Classic()

// housesAt returns the box, row and column of a cell.
func housesAt(c sudoku.Cell) (box, row, column sudoku.House) {
	houses := classic.HousesOf(c)
	return houses[0], houses[1], houses[2]
}

func TestALineCarriesItsCellsAndSpellsThemOutForAListener(t *testing.T) {
	box, _, _ := housesAt(0)
	fact := New("chain.off", "cells", []sudoku.Cell{10, 1}, "digit", sudoku.Digit(8))
	for _, test := range []struct {
		message Message
		want    Line
	}{
		{Message{}, Line{}},
		{New("single.houseNeeds", "digit", sudoku.Digit(8), "house", box), Line{Text: "Box 1 needs an 8."}},
		{New("chain.offByHouse", "fact", fact, "kind", sudoku.Box, "cells", sudoku.CellsOf(0)), Line{
			Text:   "r2c2 and r1c2 are not 8 (same box as r1c1)",
			Spoken: "Row 2, column 2 and row 1, column 2 are not 8 (same box as row 1, column 1)",
			Cells:  []sudoku.Cell{10, 1, 0},
		}},
	} {
		if got := English().Line(classic, test.message); !reflect.DeepEqual(got, test.want) {
			t.Errorf("got %+v, want %+v", got, test.want)
		}
	}
}

func TestALanguageCanHaveCasesGendersPluralsAndItsOwnOrder(t *testing.T) {
	polish, err := parse([]byte(`{
		"digit": "{{count}}",
		"house_row": "wiersz {{count}}", "house_row_locative": "wierszu {{count}}",
		"house_column": "kolumna {{count}}", "house_column_locative": "kolumnie {{count}}",
		"list": {"end": "{{list}} i {{item}}", "end_or": "{{list}} lub {{item}}"},
		"lacks": "W {{houses, or, locative}} brakuje cyfry {{digit}}.",
		"full": "{{house}} jest pełny.", "full_column": "{{house}} jest pełna.",
		"left_one": "{{count}} pole", "left_few": "{{count}} pola", "left_other": "{{count}} pól"
	}`), pl.New())
	if err != nil {
		t.Fatal(err)
	}
	_, row, column := housesAt(1)
	for want, message := range map[string]Message{
		"W wierszu 1 lub kolumnie 2 brakuje cyfry 5.": New("lacks", "digit", sudoku.Digit(5), "houses", []sudoku.House{row, column}),
		"Wiersz 1 jest pełny.":                        New("full", "house", row),
		"Kolumna 2 jest pełna.":                       New("full", "house", column),
		"1 pole":                                      New("left", "count", 1),
		"12 pól":                                      New("left", "count", 12),
		"22 pola":                                     New("left", "count", 22),
	} {
		if got := polish.Line(classic, message).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFinishedTextIsNoArgument(t *testing.T) {
	defer func() {
		if got, want := recover(), "words: no words for an argument of type string"; got != want {
			t.Errorf("got %v, want a panic: %s", got, want)
		}
	}()
	English().Text(New("chain.then", "fact", "r1c1 is 5"))
}
