package draw

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
)

// drawn returns the shapes of a 9x9 layout's rules.
func drawn(t *testing.T, fields string) []Shape {
	t.Helper()
	return Rules(testkit.Layout(t, 9, fields), Options{}).Shapes
}

func ofKind(shapes []Shape, kind Kind) []Shape {
	return slices.DeleteFunc(slices.Clone(shapes), func(s Shape) bool { return s.Kind != kind })
}

func textsOf(shapes []Shape) (texts []string) {
	for _, s := range ofKind(shapes, KindText) {
		texts = append(texts, s.Text)
	}
	return texts
}

func pointsOf(p Path) (points []Point) {
	for s := range p.Segments() {
		points = append(points, s.Points[:s.numPoints()]...)
	}
	return points
}

func inkedBy(text Shape) Rect {
	return rectAround(text.At, textWidth(text.Text, text.Size)-0.001, capHeight*text.Size)
}

func wantNoTextsOverlap(t *testing.T, shapes []Shape) {
	t.Helper()
	texts := ofKind(shapes, KindText)
	for i, a := range texts {
		for _, b := range texts[:i] {
			if inkedBy(a).overlaps(inkedBy(b)) {
				t.Errorf("%q at %v overlaps %q at %v", a.Text, a.At, b.Text, b.At)
			}
		}
	}
}
