package fullgrid

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/sudoku"
)

// largestFreeJigsaw is the largest size at which random regions soon have a grid.
const largestFreeJigsaw = 9

// Jigsaw returns connected, compact regions under some rules of the whole grid,
// and a full grid that fits them, or soon gives up.
func Jigsaw(ctx context.Context, r *random.Source, size int, rules []sudoku.Constraint) (*sudoku.Layout, []sudoku.Digit, error) {
	g := bands(r, size)
	if size > largestFreeJigsaw || size == largestFreeJigsaw && len(rules) > 0 {
		return g.reshapeAroundDigits(ctx, rules)
	}
	const layouts = 100
	for range layouts {
		for swaps := 4 * len(g.of); swaps > 0 || g.rectangles() > size/4; swaps-- {
			g.swapAny()
		}
		layout := g.layout(rules)
		digits, err := fillWithin(ctx, r, layout, 4*len(g.of))
		if !IsNoGrid(err) {
			return layout, digits, err
		}
	}
	return nil, nil, ErrGaveUp
}

// bands returns the boxes of a size, or regions that are nearly boxes if it has
// none: a band of h rows, read column by column, is cut into h regions.
func bands(r *random.Source, size int) *regions {
	g := &regions{size: size, of: make([]byte, size*size), random: r}
	if boxes, err := sudoku.Standard(sudoku.VariantClassic, size); err == nil {
		copy(g.of, boxes.Regions())
		return g
	}
	count := 2
	if size > 9 {
		count = size / 3
	}
	for band := range count {
		top := band * size / count
		height := (band+1)*size/count - top
		for i := range height * size {
			g.of[(top+i%height)*size+i/height] = labels[top+i/size]
		}
	}
	return g
}

// reshapeAroundDigits is for layouts where random regions would seldom have a grid,
// or hide it well. It fills the boxes, and lets regions swap cells that hold the same
// digit, which keeps the grid valid. Each new filling offers new swaps.
func (g *regions) reshapeAroundDigits(ctx context.Context, rules []sudoku.Constraint) (*sudoku.Layout, []sudoku.Digit, error) {
	const rounds, mostRounds = 6, 12
	digits, err := Fill(ctx, g.random, g.layout(rules))
	if err != nil {
		if IsNoGrid(err) {
			err = ErrGaveUp // other regions might have a grid
		}
		return nil, nil, err
	}
	first := slices.Clone(g.of)
	for round := 0; ; round++ {
		g.swapEqualDigits(digits, first)
		layout := g.layout(rules)
		if round >= rounds && g.rectangles() == 0 || round == mostRounds {
			if !layout.IsJigsaw() || slices.Equal(first, g.of) {
				return nil, nil, ErrGaveUp
			}
			return layout, digits, nil
		}
		switch other, err := g.refill(ctx, layout, digits); {
		case err == nil:
			digits = other
		case !IsNoGrid(err):
			return nil, nil, err
		}
	}
}

// refill erases some of the digits wherever they stand, and fills their cells anew.
func (g *regions) refill(ctx context.Context, layout *sudoku.Layout, digits []sudoku.Digit) ([]sudoku.Digit, error) {
	const erased = 9
	rank := random.Order[int](g.random, g.size)
	kept := slices.Clone(digits)
	for c, d := range kept {
		if rank[d-1] < erased {
			kept[c] = sudoku.Blank
		}
	}
	return newFiller(g.random, layout).fill(ctx, kept, 4*len(digits))
}

// swapEqualDigits makes the swaps that keep a grid valid, and that take some cell
// away from its first region.
func (g *regions) swapEqualDigits(digits []sudoku.Digit, first []byte) {
	for _, a := range random.Order[int](g.random, len(g.of)) {
		for _, n := range g.neighbours(a) {
			if n < 0 || g.of[n] == g.of[a] || g.of[a] != first[a] {
				continue
			}
			for b, label := range g.of {
				if label == g.of[n] && digits[b] == digits[a] {
					g.trySwap(a, b)
					break
				}
			}
		}
	}
}

// swapAny tries to swap two cells across a border.
func (g *regions) swapAny() {
	a := g.random.Below(len(g.of))
	n := g.neighbours(a)[g.random.Below(4)]
	if n < 0 || g.of[n] == g.of[a] {
		return
	}
	var across []int
	for b, label := range g.of {
		if label == g.of[n] && g.touches(b, g.of[a]) {
			across = append(across, b)
		}
	}
	g.trySwap(a, random.Pick(g.random, across))
}

// trySwap swaps the regions of two cells, unless that leaves one out of shape.
func (g *regions) trySwap(a, b int) {
	g.of[a], g.of[b] = g.of[b], g.of[a]
	if g.misshapen(a) || g.misshapen(b) {
		g.of[a], g.of[b] = g.of[b], g.of[a]
	}
}

func (g *regions) touches(cell int, label byte) bool {
	around := g.neighbours(cell)
	return slices.ContainsFunc(around[:], func(n int) bool { return n >= 0 && g.of[n] == label })
}

// misshapen reports whether a cell's region is in pieces, or too thin. A snake of
// n cells has n-1 inner edges, and a region needs one more for every three cells past four.
func (g *regions) misshapen(cell int) bool {
	cells, edges := g.pieceAt(cell)
	return cells < g.size || edges < g.size-1+(g.size-4)/3
}
