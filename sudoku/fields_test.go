package sudoku_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

func TestFieldsAreWrittenOneWay(t *testing.T) {
	for _, c := range []struct {
		size       int
		read, want string
	}{
		{9, "variant=custom", ""},
		{9, "variant=custom rule=antidiagonal rule=diagonal", "variant=x"},
		{9, "Rule=Windoku variant=windoku", "variant=windoku"},
		{4, "variant=custom regions=aaabcabbccdbcddd", "variant=jigsaw regions=1112312233423444"},
		{16, "", "variant=custom"},
		{6, "variant=x", "variant=custom rule=diagonal rule=antidiagonal"},
		{4, "rule=diagonal variant=jigsaw regions=aaabcabbccdbcddd", "variant=custom regions=1112312233423444 rule=diagonal"},
		{9, "CAGE=15@R1C3-R1C1R2C1 rule=anti-king", "variant=custom rule=anti-king cage=15@r1c3r1c2r1c1r2c1"},
		{9, "thermo=r3c1-r1c3-r1c4 sandwich=0@r9c1-r1c1", "variant=custom thermo=r3c1r2c2r1c3r1c4 sandwich=0@r9c1-r1c1"},
		{9, "little-killer=4@r1c2r2c1 little-killer=9@r9c9", "variant=custom little-killer=4@r1c2-r2c1 little-killer=9@r9c9"},
		{25, "only=1ap@r25c25 arrow=r1c1-r1c2@r10c10", "variant=custom only=1AP@r25c25 arrow=r1c1r1c2@r10c10"},
	} {
		if l, err := sudoku.ParseLayout(c.size, c.read); err != nil || l.Fields() != c.want {
			t.Errorf("%s: got %v, want %s", c.read, err, c.want)
		}
	}
	for _, c := range ruletest.Counts(t) {
		if !testkit.Grid(t, c.Puzzle.String()).Equal(c.Puzzle) {
			t.Errorf("%v does not read back", c.Puzzle)
		}
	}
}

func TestANamedVariantHasOneLayout(t *testing.T) {
	for fields, want := range map[string]*sudoku.Layout{
		"variant=custom": sudoku.Classic(), "rule=diagonal rule=antidiagonal": sudoku.X(), "rule=windoku": sudoku.Windoku(),
	} {
		if got, err := sudoku.ParseLayout(9, fields); got != want {
			t.Errorf("%s: got %v, %v", fields, got, err)
		}
	}
}

func TestLayoutsAreEqualWhenTheirConstraintsAreInAnyOrder(t *testing.T) {
	layoutOf := func(fields string) *sudoku.Layout { return testkit.Grid(t, blanks(9)+" "+fields).Layout() }
	l := layoutOf("cage=3@r1c1r1c2 odd=r5c5")
	for fields, want := range map[string]bool{
		"odd=r5c5 cage=3@r1c1-r1c2": true, "cage=4@r1c1r1c2 odd=r5c5": false, "cage=3@r1c1r1c2": false, "": false,
	} {
		if l.Equal(layoutOf(fields)) != want {
			t.Errorf("%s should be equal: %t", fields, want)
		}
	}
}

func TestALayoutKeepsItsOwnCopyOfItsConstraints(t *testing.T) {
	arrow := func() sudoku.Constraint {
		return sudoku.Constraint{Rule: sudoku.RuleArrow, Circle: []sudoku.Cell{0}, Cells: []sudoku.Cell{1, 2}}
	}
	given := arrow()
	l, err := sudoku.NewLayout(9, "", given)
	if err != nil {
		t.Fatal(err)
	}
	given.Cells[0], l.Constraints()[0].Circle[0] = 50, 60
	if got := l.Constraints(); !reflect.DeepEqual(got, []sudoku.Constraint{arrow()}) {
		t.Errorf("got %v", got)
	}
}

func TestAMalformedFieldIsRefusedWithItsCause(t *testing.T) {
	for field, want := range map[string]string{
		"cage=3@r1c1r1c9":               "r1c9 is outside the 8x8 grid",
		"cage=3@r0c1":                   "r0c1 is outside",
		"cage=3@r1c1,r1c2":              `",r1c2" is not a cell such as r1c2`,
		"cage=3@r1c1-":                  `"-" is not a cell`,
		"cage=3@r1c1-r2c3":              "r1c1-r2c3 is neither straight nor diagonal",
		"cage=3@":                       "it has no cells",
		"cage=0@r1c1":                   "for no sum, give the cells alone",
		"cage=x@r1c1":                   `"x" is not a whole number`,
		"cage=-3@r1c1":                  "from 0 to 99999",
		"sum=99999999999999999999@r1c1": "from 0 to 99999",
		"cage=r1c1r1c2r1c1":             "it has r1c1 twice",
		"cage=r1c1-r1c8r2c1":            "its 9 cells must differ",
		"renban=r1c1-r1c8r2c1":          "its 9 cells must differ",
		"sum=r1c1r1c2":                  "it needs a number",
		"thermo=3@r1c1r1c2":             "it takes cells alone",
		"arrow=r1c1r1c2":                "it needs its circle",
		"arrow=r1c1-r1c4@r2c1":          "its circle has 4 cells",
		"between=r1c1":                  "a cell at each end",
		"entropic=r1c1-r1c3":            "do not divide into thirds",
		"white=r1c8r2c1":                "do not touch",
		"v=r1c1-r1c3":                   "it needs 2 cells, not 3",
		"only=r1c1":                     "it needs digits",
		"only=10@r1c1":                  "'0' is not a digit",
		"only=9@r1c1":                   "9 is not a digit of the 8x8 grid",
		"quad=12@r1c8r2c1r2c8r3c1":      "not the four round a corner",
		"quad=12345@r1c1r1c2r2c1r2c2":   "5 digits for 4 cells",
		"little-killer=9@r1c1-r3c3":     "not a diagonal from edge to edge",
		"little-killer=3@r1c2":          "not a diagonal from edge to edge",
		"sandwich=9@r1c1-r8c8":          "not a whole row or column",
		"x-sum=9@r1c1-r1c7":             "not a whole row or column",
		"rule=thermo":                   "it needs cells",
		"rule=windoku":                  "it needs a 9x9 grid or a 16x16 one",
		"anti-king=r1c1":                "write rule=anti-king",
	} {
		key, _, _ := strings.Cut(field, "=")
		if _, err := sudoku.ParseLayout(8, field); !says(err, want) || !strings.HasPrefix(err.Error(), key+"=") {
			t.Errorf("%s: got %v, want %s", field, err, want)
		}
	}
	for line, want := range map[string]string{
		blanks(9) + " rule=fog": `the rule "fog" is not supported`,
		blanks(7):               "has no boxes: add regions=",
		blanks(17):              "has 289 cells",
		"0" + blanks(16)[1:]:    "write the digits from 1 to G",
		"H" + blanks(16)[1:]:    "'H' at r1c1 is not a digit",

		blanks(4) + " rule=disjoint regions=aaabcabbccdbcddd": "it needs ordinary boxes",
		blanks(9) + " variant=x variant=windoku odd=r1c1":     "two different variant= fields",
		blanks(4) + " odd=\x1b[2J":                            "odd=?[2J",
	} {
		if _, err := sudoku.Parse(line); !says(err, want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func TestAMalformedConstraintIsRefusedWithItsCause(t *testing.T) {
	one := []sudoku.Cell{0}
	for want, c := range map[string]sudoku.Constraint{
		`the rule "" is not`:  {},
		"cell 81 is outside":  {Rule: sudoku.RuleOdd, Cells: []sudoku.Cell{81}},
		"cell -1 is outside":  {Rule: sudoku.RuleArrow, Circle: []sudoku.Cell{-1}, Cells: one},
		"it takes no number":  {Rule: sudoku.RuleOdd, Value: 1, Cells: one},
		"it takes no digits":  {Rule: sudoku.RuleOdd, Digits: []sudoku.Digit{1}, Cells: one},
		"it takes no circle":  {Rule: sudoku.RuleOdd, Circle: one, Cells: one},
		"and takes no cells":  {Rule: sudoku.RuleAntiKing, Cells: one},
		"it has no digits":    {Rule: sudoku.RuleOnly, Cells: one},
		"200 is not a digit":  {Rule: sudoku.RuleOnly, Digits: []sudoku.Digit{200}, Cells: one},
		"more than 1000 cell": {Rule: sudoku.RuleOdd, Cells: make([]sudoku.Cell, 1001)},
	} {
		if _, err := sudoku.NewLayout(9, "", c); !says(err, want) {
			t.Errorf("%.80v: got %v, want %s", c, err, want)
		}
	}
}

func TestTheLimitsOnRulesAreExact(t *testing.T) {
	thousand := " odd=" + strings.Repeat("r1c1-r1c25", 40)
	for _, c := range []struct{ within, more, want string }{
		{strings.Repeat(" odd=r1c1", 5000), " odd=r1c1", "more than 5000 rules"},
		{thousand, "r2c1", "more than 1000 cells"},
		{strings.Repeat(thousand, 50), " odd=r1c1", "more than 50000 cells in all"},
	} {
		if _, err := sudoku.ParseLayout(25, c.within); err != nil {
			t.Error(err)
		}
		if _, err := sudoku.ParseLayout(25, c.within+c.more); !says(err, c.want) || len(err.Error()) > 200 {
			t.Errorf("got %.300v, want %s", err, c.want)
		}
	}
}

func TestALaterVariantReplacesAnEarlierOneWhereThereIsNoOtherRule(t *testing.T) {
	for fields, want := range map[string]string{
		"variant=classic variant=x":                       "variant=x",
		"variant=x variant=classic":                       "",
		"regions=a regions=" + sudoku.Classic().Regions(): "variant=jigsaw regions=" + sudoku.Classic().Regions(),
	} {
		if g, err := sudoku.Parse(blanks(9) + " " + fields); err != nil || g.Layout().Fields() != want {
			t.Errorf("%s gives %v, %v", fields, g, err)
		}
	}
}
