package kind

import (
	"math"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/cell"
	"github.com/ninefold/ninefold/scan/internal/plane"
)

// hasIrregularRegions reports whether lines are thick inside the boxes, and thin between them.
func (d *Drawing) hasIrregularRegions() bool {
	inside, between := d.weights(false), d.weights(true)
	all := slices.Concat(inside, between)
	thin, thick := plane.Quantile(all, 0.35), plane.Quantile(all, 0.87)
	if thick < 1.6*thin {
		return false
	}
	// Light and focus vary over a photograph, so a weight near the middle counts for neither.
	tooThick := count(inside, func(w float64) bool { return w > thin+0.7*(thick-thin) })
	tooThin := count(between, func(w float64) bool { return w < thin+0.25*(thick-thin) })
	return min(tooThick, tooThin) >= 3
}

// hasCages reports whether many edges, but not all, have another line close beside them.
func (d *Drawing) hasCages() bool {
	const nearest, farthest, narrow, faintest = 3, 12, 3, 0.03
	hasOutline := func(e *edge, side int) bool {
		for distance := nearest; distance <= farthest; distance++ {
			i := reach + side*distance
			everywhere := true
			for _, p := range e.profiles {
				everywhere = everywhere && max(p.depth(i, narrow), p.depth(i+side, narrow)) > faintest
			}
			if everywhere {
				return true
			}
		}
		return false
	}
	// A sharpened picture has echoes beside its thick lines, so those do not count.
	outlined := count(d.edges, func(e edge) bool { return !e.onBox && (hasOutline(&e, -1) || hasOutline(&e, 1)) })
	return outlined >= 14 && outlined < 100 || d.widenedEdges() >= 10
}

// widenedEdges counts the thin lines that have far more ink beside them than the
// cleanest do. In a blurred picture, that is all that shows of a cage.
func (d *Drawing) widenedEdges() int {
	var beside []float64
	for _, e := range d.edges {
		if e.onBox {
			continue
		}
		least := math.Inf(1)
		for _, p := range e.profiles {
			for _, side := range [...]int{-1, 1} {
				least = min(least, (p.depth(reach+5*side, reach)+p.depth(reach+7*side, reach))/2)
			}
		}
		beside = append(beside, least)
	}
	usual := plane.Quantile(beside, 0.2)
	return count(beside, func(ink float64) bool { return ink > 3*usual+0.04 })
}

// markedEdges counts the edges that are clean at both ends, and have ink on both sides of their middle.
func (d *Drawing) markedEdges() int {
	inkBeside := func(p *profile, side int) (ink float64) {
		for distance := 3; distance <= 8; distance++ {
			ink += p.depth(reach+side*distance, reach)
		}
		return ink
	}
	return count(d.edges, func(e edge) bool {
		isMarked := func(side int) bool {
			ends := max(inkBeside(&e.profiles[0], side), inkBeside(&e.profiles[stretches-1], side))
			return inkBeside(&e.profiles[stretches/2], side) > ends+0.6
		}
		return isMarked(-1) && isMarked(1)
	})
}

// hasDiagonalLine looks near the corners of a diagonal's cells, where no digit is in the way.
func (d *Drawing) hasDiagonalLine(rising bool) bool {
	at := func(x, y float64) float64 {
		if rising {
			x = 9*cell.Side - x
		}
		return float64(d.luma.At(x, y))
	}
	// The line runs from pixel 6 to 10 of a cell, and is compared with the paper 3 pixels aside.
	depthsFrom := func(rowShift int) (depths []float64) {
		for i := range 9 {
			x, y := float64(i*cell.Side), float64((i+rowShift)%9*cell.Side)
			for _, first := range [...]float64{6, cell.Side - 9} {
				var on, left, right float64
				for k := range 4 {
					t := first + float64(k)
					on += at(x+t, y+t)
					left += at(x+t-2, y+t+2)
					right += at(x+t+2, y+t-2)
				}
				depths = append(depths, (min(left, right)-on)/max(left, right, plane.DarkestPaper))
			}
		}
		return depths
	}
	// Pencil marks reach into corners too, but as much off the diagonal as on it.
	elsewhere := plane.Quantile(slices.Concat(depthsFrom(2), depthsFrom(4), depthsFrom(7)), 0.75)
	return plane.Quantile(depthsFrom(0), 0.25) > max(elsewhere, 0)+0.02
}
