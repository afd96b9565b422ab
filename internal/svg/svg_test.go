package svg

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
)

func TestRelativeStepsGoOnFromWhereThePenIs(t *testing.T) {
	const path draw.Path = "M1 1L2 1L2 0.5L1.5 2ZM3 3C3 4 2.5 4 2 3"
	start, steps := relative(path.Segments(), 100)
	if want := "h100v-50l-50 150zm200 200c0 100-50 100-100 0"; start != (draw.Point{X: 100, Y: 100}) || steps != want {
		t.Errorf("got %v and %s, want %s", start, steps, want)
	}
}

func TestALongOutlineThatRecursIsDefinedOnce(t *testing.T) {
	var stars []draw.Shape
	for i := range 4 {
		stars = append(stars, draw.Shapes.Shape(4, draw.Point{X: float64(i)}, 0.64))
	}
	var p Painter
	body := p.Paint(stars)
	if strings.Count(body, "<g ") != 1 || strings.Count(body, "<use ") != 3 || strings.Count(p.Definitions(), "<path ") != 1 {
		t.Errorf("got %s", body)
	}
	if again := p.Definitions(); again != "" {
		t.Errorf("defined again: %s", again)
	}
}
