package rulebook

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

var english = words.English()

func TestEveryRuleHasWordsOfItsOwn(t *testing.T) {
	ruleOf := map[string]sudoku.Rule{}
	for _, rule := range sudoku.Rules() {
		l := ruletest.LayoutWith(t, rule)
		statements := Statements(l)
		if len(statements) != 2 || statements[1].Rule != rule {
			t.Fatalf("%s: got the statements %v", rule, statements)
		}
		c := l.Constraints()[0]
		for _, m := range []words.Message{statements[1].Name, statements[1].Text, Name(c)} {
			text := english.Sentence(l, m)
			if other, taken := ruleOf[text]; taken || text == "" {
				t.Errorf("%s and %s are both %q", rule, other, text)
			}
			ruleOf[text] = rule
		}
		if title := english.Sentence(l, Title(l)); strings.HasPrefix(title, "Classic") {
			t.Errorf("%s has the title %q", rule, title)
		}
		phrases := Cells(l)
		for _, cell := range slices.Concat(c.Circle, c.Cells) {
			if len(phrases[cell]) == 0 || english.Spoken(l, phrases[cell][0]) == "" {
				t.Errorf("%s: nothing is said of %s", rule, l.CellName(cell))
			}
		}
	}
}

func TestEveryHouseOfALargeGridHasItsOwnName(t *testing.T) {
	l := testkit.Layout(t, 16, "variant=x rule=windoku rule=disjoint")
	names := map[string]bool{}
	for _, h := range l.Houses() {
		names[english.Sentence(l, words.New("houseLabel", "house", h))] = true
	}
	if len(names) != len(l.Houses()) || !names["Disjoint group 16"] {
		t.Errorf("%d houses have the names %v", len(l.Houses()), names)
	}
}

func TestTitles(t *testing.T) {
	for _, test := range []struct {
		size         int
		fields, want string
	}{
		{9, "", "Classic"},
		{16, "", "Classic 16×16"},
		{9, "variant=x", "X"},
		{9, "cage=3@r1c1r1c2", "Killer"},
		{9, "cage=r1c1r1c2", "Cages"},
		{6, "arrow=r1c1@r1c2r1c3 thermo=r2c1r2c2", "Thermo and arrow 6×6"},
		{9, "white=r1c1r1c2 black=r2c1r2c2 rule=non-consecutive rule=no-doubles", "Kropki"},
		{4, "regions=1112122233343444 rule=antidiagonal", "Diagonal and jigsaw 4×4"},
		{9, "rule=anti-king x=r1c1r1c2 v=r2c1r2c2 odd=r3c3 even=r4c4 thermo=r5c1r5c2", "Thermo, XV and two more rules"},
	} {
		l := testkit.Layout(t, test.size, test.fields)
		if got := english.Sentence(l, Title(l)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.fields, got, test.want)
		}
	}
}

func TestAStatementFitsThePuzzle(t *testing.T) {
	for fields, want := range map[string]string{
		"":                                      "each of 1 to 12 once",
		"cage=r1c1r1c2":                         "No digit repeats",
		"cage=r1c1r1c2 cage=3@r2c1r2c2":         "Where a cage has a number",
		"arrow=r1c1r1c2@r1c3r1c4":               "pill",
		"whisper=6@r1c1r1c2":                    "at least 6.",
		"whisper=6@r1c1r1c2 whisper=4@r2c1r2c2": "the number on that line",
		"entropic=r1c1-r1c4":                    "(1 to 4), one middle digit (5 to 8) and one high digit (9 to 12)",
		"sandwich=0@r1c1-r1c12":                 "the 1 and the 12",
		"white=r1c1r1c2":                        "Not every such pair",
		"variant=x":                             "two marked diagonals",
	} {
		l := testkit.Layout(t, 12, fields)
		statements := Statements(l)
		if got := english.Sentence(l, statements[len(statements)-1].Text); !strings.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", fields, got, want)
		}
	}
}

func TestANameTellsAConstraintFromItsFellows(t *testing.T) {
	for fields, want := range map[string]string{
		"cage=15@r2c1r1c1":                          "The 15 cage at r1c1",
		"cage=r1c1r2c1":                             "The cage at r1c1",
		"cage=9@r1c1r2c1 cage=9@r1c1r1c2":           "The 9 cage on r1c1 and r2c1",
		"thermo=r1c1-r1c3 thermo=r2c1-r2c3":         "The thermometer from r1c1",
		"thermo=r1c1-r1c3 thermo=r1c1-r3c1":         "The thermometer from r1c1 to r1c3",
		"thermo=r1c1r1c2r2c2 thermo=r1c1r2c1r2c2":   "The thermometer on r1c1, r1c2 and r2c2",
		"arrow=r5c5@r5c6r5c7 arrow=r5c5@r6c5r7c5":   "The arrow from r5c5 to r5c7",
		"white=r1c2r1c1":                            "The white dot between r1c1 and r1c2",
		"sandwich=10@r3c1-r3c9":                     "The 10 sandwich in row 3",
		"x-sum=25@r9c4-r1c4 x-sum=25@r1c4-r9c4":     "The 25 X-sum below column 4",
		"little-killer=9@r1c2-r2c1 rule=anti-king":  "The king's move rule",
		"little-killer=9@r1c2-r2c1 cage=3@r1c2r1c3": "The 9 diagonal from r1c2",
	} {
		l := testkit.Layout(t, 9, fields)
		if got := english.Sentence(l, Name(l.Constraints()[0])); got != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
	}
}

func TestAListenerCanFollowEveryMarkOfACell(t *testing.T) {
	l := testkit.Layout(t, 9, "cage=9@r1c2r2c2 thermo=r1c1-r1c3 greater=r1c1r1c2 arrow=r1c2@r2c3r3c4 sandwich=0@r1c2-r9c2")
	var got []string
	for _, m := range Cells(l)[1] {
		got = append(got, english.Spoken(l, m))
	}
	want := []string{
		"9 cage with row 2, column 2",
		"thermometer, cell 2 of 3, after row 1, column 1 and before row 1, column 3",
		"less than row 1, column 1",
		"circle of an arrow of length 2, going on to row 2, column 3",
		"the 0 sandwich in column 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
