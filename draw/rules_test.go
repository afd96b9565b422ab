package draw

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestACagesLineFollowsItsBorderAndItsHoles(t *testing.T) {
	for fields, want := range map[string]Path{
		"cage=r1c1r1c2r2c1": "M0.085 0.085L1.915 0.085L1.915 0.915L0.915 0.915L0.915 1.915L0.085 1.915L0.085 0.085",
		"cage=r1c1-r1c3r2c1r2c3r3c1-r3c3": "M0.085 0.085L2.915 0.085L2.915 2.915L0.085 2.915L0.085 0.085" +
			"M0.915 2.085L2.085 2.085L2.085 0.915L0.915 0.915L0.915 2.085",
	} {
		if got := drawn(t, fields); len(got) != 1 || got[0].Path != want {
			t.Errorf("%s: got %+v, want %s", fields, got, want)
		}
	}
}

func TestASumStandsInAGapAtTheTopLeftOfItsCage(t *testing.T) {
	shapes := drawn(t, "cage=15@r3c2r2c3r3c3")
	sum := ofKind(shapes, KindText)[0]
	if !(Rect{2, 1, 0.5, 0.3}).overlaps(Rect{X: sum.At.X, Y: sum.At.Y}) {
		t.Errorf("the sum is at %v, not in the corner of r2c3", sum.At)
	}
	var pen Point
	for s := range shapes[0].Path.Segments() {
		to := s.Points[0]
		if s.Op == 'L' && inkedBy(sum).overlaps(rectAround(pen.midway(to), max(to.X-pen.X, pen.X-to.X), max(to.Y-pen.Y, pen.Y-to.Y))) {
			t.Errorf("the line from %v to %v crosses the sum", pen, to)
		}
		pen = to
	}
}

func TestLabelsSayWhatAMarkAloneWouldNot(t *testing.T) {
	for fields, want := range map[string]string{
		"cage=9@r1c1r2c2 cage=r5c5r7c7":                                    "9a a b b",
		"cage=9@r1c1r1c2 sum=9@r3c1r3c2":                                   "9 Σ9",
		"cage=3@r1c1r1c2 cage=4@r1c1r2c1 cage=r1c1r1c2r1c3 sum=7@r1c1r2c1": "3 4 Σ7a a",
		"whisper=5@r1c1r1c2":                                               "",
		"whisper=5@r1c1r1c2 whisper=4@r3c1r3c2":                            "≥5 ≥4",
		"arrow=r1c1r1c2@r1c3r1c4":                                          "",
		"arrow=r1c2r1c1@r1c3r1c4":                                          "×1 ×10",
		"only=135@r1c1 only=345@r1c1":                                      "3 5",
		"only=1@r1c1 only=2@r1c1":                                          "–",
		"quad=21@r1c1r1c2r2c1r2c2 quad=223@r1c1r1c2r2c1r2c2":               "1 2 2 3",
	} {
		shapes := drawn(t, fields)
		if got := strings.Join(textsOf(shapes), " "); got != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
		wantNoTextsOverlap(t, shapes)
	}
}

func TestCagesThatOverlapLieOneWithinAnother(t *testing.T) {
	var lefts []float64
	for _, s := range drawn(t, "cage=r1c1r1c2 cage=r1c1r2c1 cage=r1c1r1c2r1c3 cage=r5c1r5c2") {
		lefts = append(lefts, pointsOf(s.Path)[0].X)
	}
	if want := []float64{0.085, 0.155, 0.225, 0.085}; !slices.Equal(lefts, want) {
		t.Errorf("the lines are at %v, want %v", lefts, want)
	}
}

func TestLinesMoveAsideOnlyWhereOneWouldHideOrProlongAnother(t *testing.T) {
	for fields, wantApart := range map[string]bool{
		"thermo=r1c1-r1c4 whisper=5@r1c2r1c3":     true,
		"renban=r1c1-r1c3 renban=r1c3-r1c5":       true,
		"thermo=r1c1r1c2r1c3 thermo=r1c1r1c2r2c2": false,
		"whisper=5@r1c1-r1c3 whisper=5@r1c3-r1c5": false,
		"renban=r2c1-r2c3 renban=r1c2-r3c2":       false,
	} {
		rows := map[float64]bool{}
		for _, s := range ofKind(drawn(t, fields), KindPath) {
			if s.Stroke != InkPaper {
				y := pointsOf(s.Path)[0].Y
				rows[y-float64(int(y))] = true
			}
		}
		if apart := len(rows) > 1; apart != wantApart {
			t.Errorf("%s: apart is %v", fields, apart)
		}
	}
}

func TestOneOfTwoLikeLinesIsSeenToPassOverTheOther(t *testing.T) {
	for fields, want := range map[string]bool{
		"thermo=r2c1-r2c3 thermo=r1c2-r3c2":       true,
		"thermo=r1c1r2c2 thermo=r1c2r2c1":         true,
		"thermo=r1c1r1c2r1c3 thermo=r1c1r1c2r2c2": false,
		"thermo=r2c1-r2c3 whisper=5@r1c2-r3c2":    false,
	} {
		if got := slices.ContainsFunc(drawn(t, fields), func(s Shape) bool { return s.Stroke == InkPaper }); got != want {
			t.Errorf("%s: has a bridge is %v", fields, got)
		}
	}
}

func TestALineDoesNotSeemToHoldTheCellsThatItSkips(t *testing.T) {
	for _, s := range drawn(t, "whisper=5@r1c1r1c2r1c4r1c5") {
		if s.Dash == nil && s.Path != "M0.5 0.5L1.5 0.5M3.5 0.5L4.5 0.5" {
			t.Errorf("got %s", s.Path)
		}
	}
}

func TestASignPointsAtTheLesserCell(t *testing.T) {
	for fields, want := range map[string]Point{"greater=r1c1r1c2": {1.06, 0.5}, "greater=r1c2r1c1": {0.94, 0.5}, "greater=r2c1r1c1": {0.5, 0.94}} {
		if tip := pointsOf(ofKind(drawn(t, fields), KindPath)[0].Path)[1]; tip != want {
			t.Errorf("%s points to %v, want %v", fields, tip, want)
		}
	}
}

func TestTwoDotsOnOneEdgeBothShow(t *testing.T) {
	dots := drawn(t, "white=r1c1r1c2 black=r1c2r1c1")
	if len(dots) != 2 || dots[0].At.X != 1 || dots[1].At.X != 1 || dots[0].At.distance(dots[1].At) < 2*dots[0].Radius {
		t.Errorf("got %+v", dots)
	}
}

func TestALittleKillerPointsAlongItsDiagonal(t *testing.T) {
	for cells, want := range map[string]struct{ corner, step Point }{
		"r1c2-r8c9": {Point{1, 0}, Point{1, 1}},
		"r8c9-r1c2": {Point{9, 8}, Point{-1, -1}},
		"r3c1-r1c3": {Point{0, 3}, Point{1, -1}},
		"r1c1":      {Point{1, 0}, Point{-1, 1}},
		"r9c9":      {Point{8, 9}, Point{1, -1}},
	} {
		points := pointsOf(ofKind(drawn(t, "little-killer=5@"+cells), KindPath)[0].Path)
		tail, tip := points[0], points[1]
		if tip.distance(want.corner) > 0.15 || tail.direction(tip).distance(Point{}.direction(want.step)) > 0.01 {
			t.Errorf("%s: the arrow runs from %v to %v", cells, tail, tip)
		}
	}
}

func TestCluesAtOnePlaceStandInARow(t *testing.T) {
	d := Rules(testkit.Layout(t, 9, "sandwich=10@r1c4-r9c4 x-sum=25@r1c4-r9c4 skyscraper=3@r1c4-r9c4 "+
		"little-killer=12@r1c3-r3c1 little-killer=22@r1c5-r5c9 little-killer=23@r1c5-r5c9"), Options{})
	wantNoTextsOverlap(t, d.Shapes)
	wantWellFormed(t, d)
	for _, clue := range ofKind(d.Shapes, KindText) {
		if int(clue.At.X) != 3 || clue.At.Y > 0 {
			t.Errorf("%s is at %v, not above column 4", clue.Text, clue.At)
		}
	}
	if m := d.Margins; m.Left+m.Right+m.Bottom != 0 {
		t.Errorf("the margins are %+v", m)
	}
}

func TestAJigsawHasItsBordersAndNamesARegionInPieces(t *testing.T) {
	layout := testkit.Layout(t, 4, "regions=1112312233244443")
	shapes := Puzzle(Board{Givens: sudoku.NewGrid(layout)}, Options{}).Shapes
	if got := strings.Join(textsOf(shapes), ""); got != "ccccdddd" {
		t.Errorf("the letters are %q", got)
	}
	const alongFirstRow = "M0 1L1 1M2 1L3 1"
	if !strings.Contains(string(shapes[1].Path), alongFirstRow) {
		t.Errorf("the borders are %s", shapes[1].Path)
	}
}
