package lattice

import (
	"math"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// A seed is a patch of paper that is enclosed by ink and shaped like a cell. Its
// corners run clockwise. One good seed is enough to find a whole grid.
type seed [4]Point

func (s seed) centre() Point { return s[0].towards(s[2], 0.5) }

func (s seed) side() float64 { return math.Sqrt(s[2].minus(s[0]).cross(s[3].minus(s[1])) / 2) }

// findSeeds returns the seeds among the pixels that have less ink than the threshold.
func findSeeds(ink plane.Plane, threshold float32) []seed {
	const smallest, largest = 7 * 7, 80 * 80
	var seeds []seed
	for region := range ink.Components(-math.MaxFloat32, threshold) {
		if len(region) < smallest || len(region) > largest {
			continue
		}
		if s := cornersOf(region, ink.W); s.isCellShaped(len(region)) {
			seeds = append(seeds, s)
		}
	}
	return seeds
}

// cornersOf finds a diagonal of a region, and the pixels farthest from it on either side.
func cornersOf(region []int, width int) seed {
	place := func(pixel int) Point { return Point{float64(pixel%width) + 0.5, float64(pixel/width) + 0.5} }
	farthest := func(distance func(Point) float64) (best Point) {
		most := math.Inf(-1)
		for _, pixel := range region {
			p := place(pixel)
			if d := distance(p); d > most {
				best, most = p, d
			}
		}
		return best
	}
	first := place(region[0])
	var s seed
	s[2] = farthest(func(p Point) float64 { return p.minus(first).length() })
	s[0] = farthest(func(p Point) float64 { return p.minus(s[2]).length() })
	diagonal := s[2].minus(s[0])
	s[1] = farthest(func(p Point) float64 { return p.cross(diagonal) })
	s[3] = farthest(diagonal.cross)
	return s
}

// isCellShaped reports whether the corners are nearly those of a square, as a
// slanted camera sees it, and a region of the given area fills it but for a digit.
func (s seed) isCellShaped(area int) bool {
	top, bottom := s[1].minus(s[0]), s[2].minus(s[3])
	left := s[3].minus(s[0])
	filled := float64(area) / math.Pow(s.side()+1, 2)
	aspect := top.length() / left.length()
	return filled > 0.6 && filled < 1.3 &&
		aspect > 0.55 && aspect < 1.8 &&
		top.minus(bottom).length() < 0.25*s.side() &&
		top.cross(left) > 0.75*top.length()*left.length()
}
