package lattice

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// Find returns the grids of at least four cells each way. Of several in one
// place it keeps one, and prefers nine by nine. It stops early if ctx ends.
func Find(ctx context.Context, luma plane.Plane) []Lattice {
	const smallestPicture = 32 // pixels
	if min(luma.W, luma.H) < smallestPicture {
		return nil
	}
	dark, light := search{pyramid: pyramidOf(luma)}, search{pyramid: pyramidOf(luma.Inverted())}
	var other sync.WaitGroup
	other.Go(func() { light.run(ctx) })
	dark.run(ctx)
	other.Wait()
	for i := range light.found {
		light.found[i].LightLines = true
	}
	return distinct(append(dark.found, light.found...))
}

// distinct drops each lattice that overlaps a better one, and those that are too small.
func distinct(all []Lattice) (kept []Lattice) {
	// Sharpening puts a faint light line beside each dark one, and a mesh may follow those.
	merit := func(l Lattice) float64 {
		merit := (float64(l.Columns*l.Rows) - float64(l.gaps)/2) * math.Sqrt(l.strength)
		if l.IsNineByNine() {
			return 2 * merit
		}
		return merit
	}
	slices.SortStableFunc(all, func(a, b Lattice) int { return cmp.Compare(merit(b), merit(a)) })
	for _, l := range all {
		overlaps := func(k Lattice) bool { return k.contains(l.Centre()) || l.contains(k.Centre()) }
		if l.isRuled && min(l.Columns, l.Rows) >= 4 && !slices.ContainsFunc(kept, overlaps) {
			kept = append(kept, l)
		}
	}
	return kept
}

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
