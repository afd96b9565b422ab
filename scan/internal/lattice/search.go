package lattice

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// mostPixels is the largest level that is searched for seeds.
const mostPixels = 1_500_000

// search looks for grids with dark lines.
type search struct {
	pyramid []surface // each half as wide as the one before
	found   []Lattice
	tries   int // of a place for a node
}

func pyramidOf(p plane.Plane) []surface {
	// The second test gives a long, narrow picture a level that is small enough to search.
	const smallestSide = 120
	pyramid := []surface{{p, 1}}
	for last := pyramid[0]; min(last.W, last.H) >= 2*smallestSide || len(last.Pix) > mostPixels; {
		last = surface{last.Half(), last.scale / 2}
		pyramid = append(pyramid, last)
	}
	return pyramid
}

// run tries the seeds of each level, the coarsest first.
func (s *search) run(ctx context.Context) {
	const (
		mostTries  = 30_000 // bounds the time spent on graph paper or a tiled wall
		widestLine = 4      // as a radius in pixels
	)
	for _, level := range slices.Backward(s.pyramid) {
		if len(level.Pix) > mostPixels {
			return
		}
		ink := level.Blurred(0.6, 0.6).Ink(widestLine)
		// The first threshold suits a sharp, noisy picture, and the second a blurred one.
		for _, threshold := range [...]float32{0.07, 0.02} {
			for _, from := range findSeeds(ink, threshold) {
				if ctx.Err() != nil || s.tries > mostTries {
					return
				}
				for i := range from {
					from[i] = from[i].times(1 / level.scale)
				}
				s.try(from)
			}
		}
	}
}

func (s *search) try(from seed) {
	if s.isExplored(from) {
		return
	}
	const smallestCell = 18 // pixels
	level := s.pyramid[0]
	for _, coarser := range s.pyramid {
		if from.side()*coarser.scale >= smallestCell {
			level = coarser
		}
	}
	s.tries++
	m := newMesh(level, from)
	if m == nil {
		return
	}
	s.tries += m.grow()
	if cells := m.extent(); min(cells.Dx(), cells.Dy()) >= 2 {
		s.found = append(s.found, m.lattice(cells))
	}
}

// isExplored reports whether a seed lies in a flawless grid, or where several seeds of its size have led to none.
func (s *search) isExplored(from seed) bool {
	const attempts = 5
	failures := 0
	for _, l := range s.found {
		if !l.contains(from.centre()) {
			continue
		}
		isFlawless := l.isRuled && l.gaps == 0
		isOfItsSize := l.cellSide() < 1.7*from.side()
		if isFlawless && (l.IsNineByNine() || isOfItsSize && l.Columns == l.Rows && l.Rows >= 4) {
			return true
		}
		if isOfItsSize {
			failures++
		}
	}
	return failures >= attempts
}
