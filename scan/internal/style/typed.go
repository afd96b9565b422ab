package style

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// findTyped marks the printed digits that are an app's entries, or the answers in a
// printed solution. It does so only in a screenshot or a clean scan, where
// thin strokes cannot be an accident of light or ink.
func (s *Styles) findTyped(printed []int) {
	for i := range s.cells {
		if s.isHandwritten(i) {
			return
		}
	}
	if !s.isEvenlyLit() {
		return
	}
	width := func(c *cell.Cell) float64 { return c.Mark.Weight / c.Darkness }
	usualWidth := plane.Median(s.measure(s.givens, width))
	weights := s.measure(s.givens, weight.of)
	usual := plane.Median(weights)
	heaviest := min(usual-0.25, slices.Min(weights)-boldness.least)
	var typed []int
	for _, i := range printed {
		c := &s.cells[i]
		isSameSize := math.Abs(height.of(c)-s.height) < 0.12
		isClear := c.Odds[c.Odds.Digit()] > 0.9*c.Odds.Printed()
		if isSameSize && isClear && weight.of(c) < heaviest && width(c) < usualWidth {
			typed = append(typed, i)
		}
	}
	// Givens that have faded are lighter too, but their strokes are no narrower.
	if plane.Median(s.measure(typed, width)) > 0.87*usualWidth {
		return
	}
	// A font may draw one of its digits thinner than the rest, but not two, nor paler.
	usualDepth := plane.Median(s.measure(s.givens, depth.of))
	proves := func(i int) bool {
		return s.cells[i].Odds.Digit() != s.cells[typed[0]].Odds.Digit() || depth.of(&s.cells[i]) < usualDepth-0.12
	}
	if !slices.ContainsFunc(typed, proves) {
		return
	}
	for _, i := range typed {
		s.Of[i] = Typed
	}
	// What is not plainly on the givens' side may be an entry too.
	light := plane.Median(s.measure(typed, weight.of))
	for _, i := range printed {
		if s.Of[i] != Typed && weight.of(&s.cells[i]) < light+0.55*(usual-light) {
			s.Of[i] = Foreign
		}
	}
}

// isEvenlyLit reports whether the givens are of one darkness, and a third of the cells have the very same paper.
func (s *Styles) isEvenlyLit() bool {
	darknesses := s.measure(s.givens, func(c *cell.Cell) float64 { return c.Darkness })
	if slices.Min(darknesses) < 0.8*slices.Max(darknesses) {
		return false
	}
	var greens []float64
	for i := range s.cells {
		greens = append(greens, s.cells[i].Paper[1])
	}
	slices.Sort(greens)
	const third, step = 27, 1.5 / 255
	for i, green := range greens[third-1:] {
		if green-greens[i] < step {
			return true
		}
	}
	return false
}
