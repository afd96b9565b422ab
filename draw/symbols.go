package draw

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// Symbols is a way to show digits. Its value is its name on the command line, and
// the zero value means [Numbers].
type Symbols string

// The ways to show digits.
const (
	Numbers Symbols = "numbers" // 1 to 25
	Digits  Symbols = "digits"  // 1 to 9 and then A to P, as in a puzzle line
	Letters Symbols = "letters" // A to Y
	Shapes  Symbols = "shapes"  // outlines that a child can name and draw, up to 9x9
)

// AllSymbols returns every way to show digits.
func AllSymbols() []Symbols { return []Symbols{Numbers, Digits, Letters, Shapes} }

// ParseSymbols returns the symbols of a name, in any letter case.
func ParseSymbols(name string) (Symbols, error) {
	for _, s := range AllSymbols() {
		if strings.EqualFold(name, string(s)) {
			return s, nil
		}
	}
	return "", unknownSymbols(name)
}

func unknownSymbols(name string) error {
	return fmt.Errorf("unknown symbols %q: use numbers, digits, letters or shapes", name)
}

// figures are the [Shapes], each in the unit square. The easiest to draw come first.
var figures = [...]struct {
	name    string
	outline Path
}{
	{"circle", "M0.5 0.2C0.666 0.2 0.8 0.334 0.8 0.5C0.8 0.666 0.666 0.8 0.5 0.8C0.334 0.8 0.2 0.666 0.2 0.5C0.2 0.334 0.334 0.2 0.5 0.2Z"},
	{"square", "M0.23 0.23L0.77 0.23L0.77 0.77L0.23 0.77Z"},
	{"triangle", "M0.5 0.2L0.82 0.77L0.18 0.77Z"},
	{"star", "M0.5 0.18L0.588 0.409L0.833 0.422L0.643 0.576L0.706 0.813L0.5 0.68L0.294 0.813L0.357 0.576L0.167 0.422L0.412 0.409Z"},
	{"heart", "M0.5 0.8C0.38 0.69 0.18 0.56 0.18 0.39C0.18 0.2 0.43 0.16 0.5 0.36C0.57 0.16 0.82 0.2 0.82 0.39C0.82 0.56 0.62 0.69 0.5 0.8Z"},
	{"moon", "M0.71 0.22C0.5 0.12 0.26 0.26 0.26 0.5C0.26 0.74 0.5 0.88 0.71 0.78C0.56 0.74 0.48 0.63 0.48 0.5C0.48 0.37 0.56 0.26 0.71 0.22Z"},
	{"diamond", "M0.5 0.17L0.72 0.5L0.5 0.83L0.28 0.5Z"},
	{"cross", "M0.4 0.2L0.6 0.2L0.6 0.4L0.8 0.4L0.8 0.6L0.6 0.6L0.6 0.8L0.4 0.8L0.4 0.6L0.2 0.6L0.2 0.4L0.4 0.4Z"},
	{"cloud", "M0.3 0.71C0.13 0.71 0.12 0.48 0.28 0.47C0.26 0.27 0.53 0.21 0.58 0.39C0.67 0.34 0.76 0.41 0.73 0.5C0.88 0.52 0.87 0.71 0.71 0.71Z"},
}

// Check says why the symbols cannot serve a layout: there are only nine shapes, and
// neither shapes nor letters can be added up or compared. A nil layout is the classic one.
func (s Symbols) Check(layout *sudoku.Layout) error {
	layout = cmp.Or(layout, sudoku.Classic())
	switch s {
	case "", Numbers, Digits:
		return nil
	case Letters, Shapes:
	default:
		return unknownSymbols(string(s))
	}
	if n := layout.Size(); s == Shapes && n > len(figures) {
		return fmt.Errorf("there are %d shapes, and a %dx%d grid needs %d", len(figures), n, n, n)
	}
	for _, c := range layout.Constraints() {
		if needsNumbers(c) {
			return fmt.Errorf("the rule %s needs numbers, so it cannot be shown with %s", c.Rule, s)
		}
	}
	return nil
}

// needsNumbers reports whether a constraint asks more than which digits are the same.
func needsNumbers(c sudoku.Constraint) bool {
	switch c.Rule {
	case sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku, sudoku.RuleDisjoint,
		sudoku.RuleAntiKnight, sudoku.RuleAntiKing, sudoku.RulePalindrome, sudoku.RuleOnly, sudoku.RuleQuad:
		return false
	case sudoku.RuleCage:
		return c.Value != 0
	}
	return true
}

// highestLettered is the highest digit of the largest grid.
const highestLettered = 25

// Text returns a digit as it is written. For [Shapes] that is a name which never
// changes: circle, square, triangle, star, heart, moon, diamond, cross or cloud.
// A digit that has no shape or letter is a number, and [sudoku.Blank] is "".
func (s Symbols) Text(d sudoku.Digit) string {
	switch {
	case d == sudoku.Blank:
		return ""
	case d > highestLettered:
	case s == Letters:
		return string(rune('A' + d - 1))
	case s == Digits && d > 9:
		return string(rune('A' + d - 10))
	case s.Outline(d) != "":
		return figures[d-1].name
	}
	return strconv.Itoa(int(d))
}

// Outline returns a digit's shape, to be stroked in a cell from (0, 0) to (1, 1).
// It is empty for a digit that is written.
func (s Symbols) Outline(d sudoku.Digit) Path {
	if s != Shapes || d == sudoku.Blank || int(d) > len(figures) {
		return ""
	}
	return figures[d-1].outline
}

// Shape returns a digit as a given, centred on a point, at a type size.
func (s Symbols) Shape(d sudoku.Digit, centre Point, size float64) Shape {
	shape := s.shape(d, centre, size, InkGiven, true)
	shape.Layer, shape.Constraint = LayerDigits, noConstraint
	return shape.rounded()
}

func (s Symbols) shape(d sudoku.Digit, centre Point, size float64, ink Ink, isBold bool) Shape {
	outline := s.Outline(d)
	if outline == "" {
		written := text(s.Text(d), centre, size, ink)
		written.Bold = isBold
		return written
	}
	side := size / defaultDigitSize
	width := 0.03 * side
	if isBold {
		width = 0.055 * side
	}
	return pathShape(outline.placed(centre, side)).stroked(ink, max(width, 0.018))
}

// width returns the room that the widest of a layout's digits needs, at a type size of 1.
func (s Symbols) width(highest int) float64 {
	switch {
	case s == Shapes && highest <= len(figures):
		return 1.1
	case s == Letters, s == Digits && highest > 9:
		return 0.8
	case highest > 9:
		return 1.12
	}
	return 0.56
}
