package draw

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/sudoku"
)

var unmarked = []sudoku.Rule{
	sudoku.RuleAntiKnight, sudoku.RuleAntiKing, sudoku.RuleNonConsecutive, sudoku.RuleNoDoubles, sudoku.RuleNoXV,
}

func TestEveryRuleHasAMarkAndASampleOrIsKnownToHaveNone(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rule := range sudoku.Rules() {
		layout := sudoku.Classic()
		if !rule.HasCells() {
			layout = testkit.Layout(t, 9, "rule="+string(rule))
		}
		for len(layout.Constraints()) == 0 {
			layout, _ = ruletest.Solved(rng, 6, rule)
		}
		shapes, want := Rules(layout, Options{}).Shapes, !slices.Contains(unmarked, rule)
		if got := len(shapes) > 0; got != want {
			t.Errorf("%s has a mark: %v, want %v", rule, got, want)
		}
		if got := len(Sample(rule, Options{}).Shapes) > 0; got != want {
			t.Errorf("%s has a sample: %v, want %v", rule, got, want)
		}
		for _, s := range shapes {
			if s.Constraint < 0 || layout.Constraints()[s.Constraint].Rule != rule {
				t.Errorf("a shape of %s names constraint %d", rule, s.Constraint)
			}
		}
		wantWellFormed(t, Sample(rule, Options{}))
	}
}

// Widths and numbers are left out too, since only a ruler or a reader would tell by those.
func TestNoTwoRulesDifferByColourAlone(t *testing.T) {
	ruleOf := map[string]sudoku.Rule{}
	for _, rule := range sudoku.Rules() {
		form := ""
		for _, s := range Sample(rule, Options{}).Shapes {
			form += fmt.Sprintln(s.Kind, s.Path, s.At, s.Radius, s.Dash, s.Fill.Grey() == 255, s.Stroke.Grey() == 255)
		}
		if other, taken := ruleOf[form]; taken && form != "" {
			t.Errorf("%s looks like %s without colour", rule, other)
		}
		ruleOf[form] = rule
	}
}

func TestDigitsShowOnEveryInkThatLiesUnderThem(t *testing.T) {
	luminance := func(ink Ink) float64 {
		linear := func(level uint8) float64 { return math.Pow((float64(level)/255+0.055)/1.055, 2.4) }
		red, green, blue := ink.RGB()
		return 0.2126*linear(red) + 0.7152*linear(green) + 0.0722*linear(blue)
	}
	under := []Ink{InkShade, InkParity, InkGroup, InkPatternTint, InkContrastTint, InkAsideTint, InkPlaceTint, InkRemoveTint}
	for _, style := range lineStyles {
		under = append(under, style.ink)
	}
	for _, ink := range under {
		// WCAG asks 4.5 of small type, and 3 of large.
		for digit, least := range map[Ink]float64{InkNote: 4.5, InkGiven: 4.5, InkEntry: 3} {
			if contrast := (luminance(ink) + 0.05) / (luminance(digit) + 0.05); contrast < least {
				t.Errorf("%s on %s has a contrast of %.1f", digit, ink, contrast)
			}
		}
		if ink.Grey() < 150 {
			t.Errorf("%s is too dark a grey to write on", ink)
		}
	}
}

func TestEveryInkHasAColour(t *testing.T) {
	for _, name := range testkit.Constants(t, ".", "Ink") {
		if !slices.Contains(Inks(), Ink(name)) {
			t.Errorf("the palette lacks %s", name)
		}
	}
}

func wantWellFormed(t *testing.T, d Drawing) {
	t.Helper()
	const overhang = 0.06
	isInside := func(p Point) bool {
		return p.X >= -d.Margins.Left-overhang && p.X <= d.Width+d.Margins.Right+overhang &&
			p.Y >= -d.Margins.Top-overhang && p.Y <= d.Height+d.Margins.Bottom+overhang
	}
	layers, inks := []Layer{LayerUnder, LayerGrid, LayerOver, LayerDigits}, append(Inks(), "")
	for _, s := range d.Shapes {
		if layers = layers[max(0, slices.Index(layers, s.Layer)):]; layers[0] != s.Layer {
			t.Fatalf("out of order: %+v", s)
		}
		if !slices.Contains(inks, s.Fill) || !slices.Contains(inks, s.Stroke) || s.Fill+s.Stroke == "" {
			t.Fatalf("no known ink: %+v", s)
		}
		var corners []Point
		if s.Kind == KindPath {
			var rewritten Path
			for segment := range s.Path.Segments() {
				rewritten += command(segment.Op, segment.Points[:segment.numPoints()]...)
				// A curve's handles may lie outside.
				corners = append(corners, segment.Points[max(0, segment.numPoints()-1)])
			}
			if rewritten != s.Path {
				t.Fatalf("%q reads as %q", s.Path, rewritten)
			}
		} else {
			reach := Point{s.Radius + inkedBy(s).Width/2, s.Radius + inkedBy(s).Height/2}
			corners = []Point{s.At.minus(reach), s.At.plus(reach)}
		}
		for _, p := range corners {
			if !isInside(p) {
				t.Fatalf("%v is outside the margins %v: %+v", p, d.Margins, s)
			}
		}
	}
}

func TestRandomMixturesStayWithinTheirMargins(t *testing.T) {
	for _, counted := range ruletest.Counts(t)[:testkit.Rounds(30, 100, 300)] {
		t.Run("", func(t *testing.T) {
			t.Log(counted.Puzzle)
			wantWellFormed(t, Puzzle(Board{Givens: counted.Puzzle, Notes: Candidates(counted.Puzzle)}, Options{}))
		})
	}
}

func TestADrawingPassesThroughJSON(t *testing.T) {
	want := Puzzle(Board{Givens: testkit.Grid(t, "1............... cage=5@r1c1r1c2 renban=r2c1r2c2 x-sum=1@r1c1-r1c4")}, Options{})
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got Drawing
	if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestNotesKeepClearOfEachOtherAndOfLabels(t *testing.T) {
	for _, size := range []int{4, 9, 16, 25} {
		for _, symbols := range []Symbols{Numbers, Digits, Letters} {
			layout := testkit.Layout(t, size, "cage=10@r1c1r1c2r2c1r2c2 only=1234@r1c2")
			all := layout.Digits()
			board := Board{Givens: sudoku.NewGrid(layout), Notes: []sudoku.DigitSet{all, all}}
			shapes := Puzzle(board, Options{Symbols: symbols}).Shapes
			if got, want := len(textsOf(shapes)), 2*size+5; got != want {
				t.Errorf("size %d has %d texts, want %d", size, got, want)
			}
			if symbols == Numbers {
				wantNoTextsOverlap(t, shapes)
			}
		}
	}
}

func TestABoardShowsOneThingInACell(t *testing.T) {
	board := Board{
		Givens:  testkit.Grid(t, "1..............."),
		Entries: []sudoku.Digit{2, 1, 9, 0, 3},
		Notes:   []sudoku.DigitSet{15, 15, sudoku.DigitsOf(2, 7)},
		Marks: Marks{
			Candidates: []Mark{{Cells: []sudoku.Cell{4, 16, -1}, Digit: 4}, {Cells: []sudoku.Cell{5}, Digit: 99}},
			Houses:     []Mark{{Cells: []sudoku.Cell{700}}},
			Links:      []Link{{}},
		},
	}
	var got []string
	for _, s := range ofKind(Puzzle(board, Options{}).Shapes, KindText) {
		got = append(got, fmt.Sprintf("%s %s in %d,%d", s.Fill, s.Text, int(s.At.Y), int(s.At.X)))
	}
	if want := "given 1 in 0,0; entry 1 in 0,1; note 2 in 0,2; paper 4 in 1,0"; strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestAnArrowRunsFromOneBadgeToTheOther(t *testing.T) {
	from, to := Mark{Cells: []sudoku.Cell{0}, Digit: 5}, Mark{Cells: []sudoku.Cell{8, 4}, Digit: 5}
	shapes := Puzzle(Board{Marks: Marks{Links: []Link{{from, to, LinkWeak}}}}, Options{}).Shapes
	shaft, head := shapes[len(shapes)-2], shapes[len(shapes)-1]
	start, tip := pointsOf(shaft.Path)[0], pointsOf(head.Path)[0]
	if start.distance(Point{0.5, 0.5}) > 0.2 || tip.distance(Point{4.5, 0.5}) > 0.2 || shaft.Dash == nil {
		t.Errorf("want a dashed arrow from r1c1 to the nearer of its group, got %+v and %+v", shaft, head)
	}
}

func TestAPathStopsAtWhatIsMalformed(t *testing.T) {
	for path, want := range map[Path]int{"": 0, "M0 0L1 1Z": 3, "M0 0L1": 1, "m0 0": 0, "M0 0Lx y": 1, "Z": 1} {
		if got := len(slices.Collect(path.Segments())); got != want {
			t.Errorf("%q has %d segments, want %d", path, got, want)
		}
	}
}

func BenchmarkTheMostRules(b *testing.B) {
	fields := strings.Builder{}
	for i := range 2500 {
		fmt.Fprintf(&fields, "sum=%d@r1c1-r1c9 whisper=%[1]d@r1c1-r9c9 ", i+1)
	}
	layout := testkit.Layout(b, 9, fields.String())
	for b.Loop() {
		Rules(layout, Options{})
	}
}

func TestASizeThatMakesNoSenseTakesItsDefault(t *testing.T) {
	board := Board{Entries: []sudoku.Digit{1}, Notes: []sudoku.DigitSet{0, sudoku.DigitsOf(2)}}
	want := Puzzle(board, Options{})
	for _, size := range []float64{-1, 50, math.NaN(), math.Inf(1)} {
		if got := Puzzle(board, Options{BorderWidth: size, DigitSize: size, NoteSize: size}); !reflect.DeepEqual(got, want) {
			t.Errorf("%v gives another drawing", size)
		}
	}
}
