package words

import (
	"maps"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/sudoku"
)

func TestADigitTakesTheArticleAndPluralOfItsSymbol(t *testing.T) {
	c, err := parse([]byte(`{"all": "{{digit}}; {{digit, a}}; {{digit, the}}; its {{digit, bare}}; two {{digit, plural}}"}`), languages[0])
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(c.wordings, English().wordings)
	for _, test := range []struct {
		symbols draw.Symbols
		digit   sudoku.Digit
		want    string
	}{
		{"", 11, "11; an 11; the 11; its 11; two 11s"},
		{draw.Digits, 8, "8; an 8; the 8; its 8; two 8s"},
		{draw.Digits, 11, "B; a B; the B; its B; two B's"},
		{draw.Digits, 15, "F; an F; the F; its F; two F's"},
		{draw.Letters, 8, "H; an H; the H; its H; two H's"},
		{draw.Shapes, 4, "the star; a star; the star; its star; two stars"},
		{draw.Shapes, 8, "the cross; a cross; the cross; its cross; two crosses"},
	} {
		if got := c.WithSymbols(test.symbols).Text(New("all", "digit", test.digit)); got != test.want {
			t.Errorf("%d in %s: got %q, want %q", test.digit, test.symbols, got, test.want)
		}
	}
}

func TestEachShapeHasTheNameOfItsOutline(t *testing.T) {
	for d := sudoku.Digit(1); draw.Shapes.Outline(d) != ""; d++ {
		got := English().WithSymbols(draw.Shapes).Text(New("single.leavesDigit", "digit", d))
		if want := "That leaves only the " + draw.Shapes.Text(d) + "."; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func symbolsIn(t *testing.T, tag string, symbols draw.Symbols) *Catalogue {
	t.Helper()
	c, err := Of(tag)
	if err != nil {
		t.Fatal(err)
	}
	return c.WithSymbols(symbols)
}

// The rest of such a sentence agrees with the word for a digit.
func TestALetterAmongDigitsIsCalledADigit(t *testing.T) {
	box := sudoku.Classic().HousesOf(0)[0]
	needs := New("single.houseNeeds", "house", box, "digit", sudoku.Digit(10))
	for tag, want := range map[string]string{"pl": "cyfry A", "sk": "číslica A"} {
		if got := symbolsIn(t, tag, draw.Digits).Text(needs); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestSetsAreNumberedWhereLettersAreTheSymbols(t *testing.T) {
	for _, tag := range Tags() {
		if got := symbolsIn(t, tag, draw.Letters).Text(New("set.name", "count", 2)); got != "2" {
			t.Errorf("%s: the second set is %q", tag, got)
		}
	}
}

func TestSpanishJoinsLettersByTheirSound(t *testing.T) {
	spanish := symbolsIn(t, "es", draw.Letters)
	const g, h, i, n, o = 7, 8, 9, 14, 15
	for _, c := range []struct {
		form   string
		digits sudoku.DigitSet
		want   string
	}{
		{"", sudoku.DigitsOf(g, h), "G y H"},
		{"", sudoku.DigitsOf(g, h, i), "G, H e I"},
		{"el", sudoku.DigitsOf(h, i), "la H y la I"},
		{"or", sudoku.DigitsOf(g, h), "G o H"},
		{"or", sudoku.DigitsOf(h, i), "H o I"},
		{"or", sudoku.DigitsOf(n, o), "N u O"},
	} {
		if got := (&renderer{Catalogue: spanish}).value(c.digits, []string{c.form}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
