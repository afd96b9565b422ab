package style

import (
	"cmp"
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// A trait is a measure in which all the givens are alike. A mark may differ from
// the givens near it by the tolerance, or by so many spreads if that is more. The
// spread is how much the givens differ among themselves, so a screenshot is held to
// a stricter standard than a blurred photograph.
type trait struct {
	of                 func(*cell.Cell) float64
	tolerance, spreads float64
}

var (
	height = trait{func(c *cell.Cell) float64 { return logarithm(c.Mark.Height) }, 0.2, 8}
	weight = trait{func(c *cell.Cell) float64 { return logarithm(c.Mark.Weight) }, 0.36, 8}
	depth  = trait{func(c *cell.Cell) float64 { return logarithm(c.Darkness) }, 0.2, 14}
)

// form returns the traits that glare leaves alone.
func (s *Styles) form() []trait {
	traits := []trait{
		height,
		{func(c *cell.Cell) float64 { return c.Mark.X }, 0.1, 8},
		{func(c *cell.Cell) float64 { return c.Mark.Y }, 0.075, 8},
	}
	// The hue of coloured ink changes with the light, as that of black ink does not.
	saturation := -plane.Median(s.measure(s.givens, blackness.of))
	for channel := range 3 {
		traits = append(traits, trait{func(c *cell.Cell) float64 { return c.Mark.Hue[channel] }, 0.04 + 0.3*saturation, 14})
	}
	return traits
}

// unlikeGivens returns the marks that differ from the givens in any of some traits.
func (s *Styles) unlikeGivens(traits ...trait) (unlike [81]bool) {
	var near [81][]int
	for i := range near {
		near[i] = s.nearestGivens(i)
	}
	for _, t := range traits {
		difference := func(i int) float64 {
			return math.Abs(t.of(&s.cells[i]) - plane.Median(s.measure(near[i], t.of)))
		}
		var differences []float64
		for _, i := range s.givens {
			differences = append(differences, difference(i))
		}
		limit := max(t.tolerance, t.spreads*plane.Median(differences))
		for i := range unlike {
			if s.hasMark(i) && !s.isCut(i) && difference(i) > limit {
				unlike[i] = true
			}
		}
	}
	return unlike
}

// nearestGivens returns the few other givens that have about the same light and focus as a cell.
func (s *Styles) nearestGivens(i int) []int {
	const few = 7
	others := slices.DeleteFunc(slices.Clone(s.givens), func(j int) bool { return j == i })
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(distance(i, a), distance(i, b)) })
	return others[:min(few, len(others))]
}

func distance(i, j int) float64 { return math.Hypot(float64(j/9-i/9), float64(j%9-i%9)) }

func logarithm(v float64) float64 { return math.Log(max(v, 0.001)) }
