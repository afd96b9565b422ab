package fullgrid

import (
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/sudoku"
)

// NamedJigsaw returns a jigsaw of a named size, 4, 6 or 9, by reshaping its boxes. The
// regions are connected and compact, and may have no solution.
func NamedJigsaw(r *random.Source, boxes *sudoku.Layout) *sudoku.Layout {
	g := regions{size: boxes.Size(), of: []byte(boxes.Regions()), random: r}
	for swaps := 8 * len(g.of); swaps > 0 || !g.irregular(); swaps-- {
		g.swapCells()
	}
	return g.layout(nil)
}

// irregular reports whether no region is a rectangle and no border runs straight
// across. Four cells make so few shapes that a 4x4 grid may keep some.
func (g *regions) irregular() bool {
	if g.size == 4 {
		return g.rectangles() < g.size
	}
	return g.rectangles() == 0 && g.straightCuts() == 0
}

// swapCells passes a cell from region to region until the first giver has one back.
// It is undone if that takes long, or leaves a region out of shape.
func (g *regions) swapCells() {
	const longestCycle = 4
	var before [9 * 9]uint8
	copy(before[:], g.of)
	changed := make([]uint8, 0, longestCycle)
	first := random.Pick(g.random, g.of)
	for giver := first; len(changed) < longestCycle; {
		cell, taker := g.borderCell(giver)
		g.of[cell] = taker
		changed = append(changed, giver)
		giver = taker
		if taker == first {
			if !slices.ContainsFunc(changed, g.isSnakeOrSplit) {
				return
			}
			break
		}
	}
	copy(g.of, before[:])
}

// borderCell returns a random cell of a region, and another region beside it.
func (g *regions) borderCell(region uint8) (cell int, beside uint8) {
	cells := make([]int, 0, 9+1)
	for c, of := range g.of {
		if of == region {
			cells = append(cells, c)
		}
	}
	for {
		cell = random.Pick(g.random, cells)
		if n := g.neighbours(cell)[g.random.Below(4)]; n >= 0 && g.of[n] != region {
			return cell, g.of[n]
		}
	}
}

// isSnakeOrSplit reports whether a region is in pieces or, at nine cells, is too thin.
// Nine cells that hang together share from 8 sides (a snake) to 12 (a box).
func (g *regions) isSnakeOrSplit(region uint8) bool {
	cells, edges := g.pieceAt(slices.Index(g.of, region))
	return cells < g.size || g.size == 9 && edges < 10
}

// straightCuts counts the borders that run straight across the whole grid.
func (g *regions) straightCuts() int {
	cuts := 0
	for line := 1; line < g.size; line++ {
		across, down := true, true
		for i := range g.size {
			across = across && g.of[line*g.size+i] != g.of[(line-1)*g.size+i]
			down = down && g.of[i*g.size+line] != g.of[i*g.size+line-1]
		}
		if across || down {
			cuts++
		}
	}
	return cuts
}
