package words

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/logic"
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
	polish := translation(t, "pl", `{
		"digit": "{{count}}",
		"house_row": "wiersz {{count}}", "house_row_locative": "wierszu {{count}}",
		"house_column": "kolumna {{count}}", "house_column_locative": "kolumnie {{count}}",
		"list": {"end": "{{list}} i {{item}}", "end_or": "{{list}} lub {{item}}"},
		"lacks": "W {{houses, or, locative}} brakuje cyfry {{digit}}.",
		"full": "{{house}} jest pełny.", "full_column": "{{house}} jest pełna.",
		"left_one": "{{count}} pole", "left_few": "{{count}} pola", "left_other": "{{count}} pól"
	}`)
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

// translation returns a catalogue as Load does, without making it the language's.
func translation(t *testing.T, tag, text string) *Catalogue {
	t.Helper()
	language, err := languageOf(tag)
	if err != nil {
		t.Fatal(err)
	}
	c, err := parse([]byte(text), language)
	if err != nil {
		t.Fatal(err)
	}
	c.fallback = English()
	return c
}

func TestFormsAreInheritedAndWordsAgreeWithAGender(t *testing.T) {
	polish := translation(t, "pl", `{
		"gender": {"row": "masculine", "column": "feminine", "box": "feminine", "arrow": "feminine"},
		"kind_row": "wiersz", "kind_row_locative": "wierszu", "kind_column": "kolumna", "kind_box": "ramka",
		"house": "{{kind, inherit}} {{count}}",
		"in": "w {{house, locative}}",
		"full": "pełny", "full_feminine": "pełna", "full_box": "wypełniona"
	}`)
	box, row, column := housesAt(0)
	arrow := sudoku.Constraint{Rule: sudoku.RuleArrow}
	for _, test := range []struct {
		message Message
		want    string
	}{
		{New("in", "house", row), "w wierszu 1"},
		{New("houseLabel", "house", row), "wiersz 1"},
		{New("full", "house", row), "pełny"},
		{New("full", "house", column), "pełna"},
		{New("full", "house", box), "wypełniona"},
		{New("full", "house", row, "constraint", arrow), "pełna"},
		{New("full", "noun", Noun(arrow)), "pełna"},
	} {
		if got := polish.Text(test.message); got != test.want {
			t.Errorf("%v: got %q, want %q", test.message, got, test.want)
		}
	}
}

func TestWhatATranslationLacksIsSaidInEnglish(t *testing.T) {
	french := translation(t, "fr", `{"kind_row": "ligne"}`)
	box, row, _ := housesAt(0)
	for want, message := range map[string]Message{
		"ligne 1":          New("houseLabel", "house", row),
		"box 1":            New("houseLabel", "house", box),
		"It took 0 steps.": New("walkthrough.solved", "count", 0), // French would take 0 for a singular
	} {
		if got := french.Text(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumbersAreWrittenAsTheLanguageDoes(t *testing.T) {
	const text = `{"all": "{{count}} {{count, number}} {{rating}}"}`
	for tag, want := range map[string]string{"en": "12345 12,345 11.0", "de": "12345 12.345 11,0", "pl": "12345 12\u00a0345 11,0"} {
		if got := translation(t, tag, text).Text(New("all", "count", 12345, "rating", logic.Rating(110))); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestCellsCanBeWrittenInWords(t *testing.T) {
	for want, cells := range map[string][]sudoku.Cell{
		"Row 1, column 1 and row 1, column 2 and row 4, column 7 are not 8":               {0, 1, 33},
		"Row 1, column 1; row 1, column 2; row 1, column 3 and row 4, column 7 are not 8": {0, 1, 2, 33},
	} {
		fact := New("chain.off", "cells", cells, "digit", sudoku.Digit(8))
		if got := English().WithCellsInWords(true).Sentence(classic, fact); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCellsInWordsThatHaveNoOpenCommaAreListedAsUsual(t *testing.T) {
	polish := translation(t, "pl", `{"cell_spoken": "pole ({{row}}, {{column}})", "all": "{{cells}}", "list": {"end": "{{list}} i {{item}}"}}`)
	got := polish.WithCellsInWords(true).Sentence(classic, New("all", "cells", []sudoku.Cell{0, 1, 33}))
	if want := "Pole (1, 1), pole (1, 2) i pole (4, 7)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUnknownLanguageIsRefusedWithTheKnownOnes(t *testing.T) {
	_, err := Of("xx")
	if err == nil || !strings.Contains(err.Error(), `"xx"`) || !strings.Contains(err.Error(), strings.Join(Tags(), ", ")) {
		t.Errorf("got %v", err)
	}
}

func TestAListsLastJoinCanDependOnTheNumberAfterIt(t *testing.T) {
	spanish := translation(t, "es", `{"any": "{{digits, or}}", "list": {"end_or": "{{list}} o {{item}}", "end_or_8": "{{list}} u {{item}}"}}`)
	for want, digits := range map[string]sudoku.DigitSet{"7 u 8": sudoku.DigitsOf(7, 8), "7, 8 o 9": sudoku.DigitsOf(7, 8, 9)} {
		if got := spanish.Text(New("any", "digits", digits)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
