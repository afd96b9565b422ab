package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// RegionSize is a drawn region's number, from 1, and how many cells it has.
type RegionSize struct {
	Region int `json:"region"`
	Cells  int `json:"cells"`
}

// judgeDrawn judges a jigsaw whose regions the player has numbered, and may not have finished.
func (j editJob) judgeDrawn(ctx context.Context) (Editor, error) {
	plain, err := sudoku.Standard(sudoku.VariantClassic, cmp.Or(j.Edit.Size, 9))
	if err != nil {
		return Editor{}, badRequest("%v", err)
	}
	labels, size := j.Edit.Regions, plain.Size()
	if len(labels) != plain.NumCells() || strings.Trim(labels, "0123456789"[:size+1]) != "" {
		return Editor{}, badRequest("drawn regions need %d numbers from 0 to %d", plain.NumCells(), size)
	}
	layout, uneven := viewDrawn(plain, labels)
	if len(uneven) > 0 {
		digits, err := j.digits(plain)
		return Editor{
			Layout: layout, Regions: labels, Digits: asNumbers(digits), Solutions: SolutionsNone, Uneven: uneven,
			Clashes: []ClashView{}, DeadEnds: []int{}, Added: []int{},
		}, err
	}
	editor, err := j.judgeGrid(ctx)
	// A layout numbers its regions in reading order, which the player need not have done.
	editor.Layout, editor.Regions = layout, labels
	for i, clash := range editor.Clashes {
		if clash.House.Kind == sudoku.Region {
			editor.Clashes[i].House.Number = layout.Regions[clash.Cell] + 1
		}
	}
	return editor, err
}

// viewDrawn puts drawn regions in place of a plain layout's boxes, and returns those
// of the wrong size. A cell in no region has the region -1.
func viewDrawn(plain *sudoku.Layout, labels string) (view LayoutView, uneven []RegionSize) {
	view = LayoutView{Variant: sudoku.VariantJigsaw, Size: plain.Size()}
	members := make([][]int, plain.Size())
	for cell, label := range labels {
		region := int(label - '1')
		view.Regions = append(view.Regions, region)
		if region >= 0 {
			members[region] = append(members[region], cell)
		}
	}
	for region, cells := range members {
		if len(cells) != plain.Size() {
			uneven = append(uneven, RegionSize{region + 1, len(cells)})
		}
		if len(cells) > 0 {
			view.Houses = append(view.Houses, HouseView{sudoku.Region, region + 1, cells})
		}
	}
	for _, house := range plain.Houses() {
		if house.Kind() != sudoku.Box {
			view.Houses = append(view.Houses, viewHouse(house))
		}
	}
	for cell := range plain.NumCells() {
		var peers sudoku.CellSet
		for _, house := range view.Houses {
			if slices.Contains(house.Cells, cell) {
				peers = peers.Union(sudoku.CellsOf(viewEach(house.Cells, func(c int) sudoku.Cell { return sudoku.Cell(c) })...))
			}
		}
		view.Peers = append(view.Peers, numbers(peers.Without(sudoku.Cell(cell)).All()))
	}
	return view, uneven
}

// checkRegions clears the digits of blame if even the empty grid has no solution.
func (e *Editor) checkRegions(ctx context.Context, l *sudoku.Layout) error {
	solvable, err := solve.Solvable(ctx, sudoku.NewGrid(l))
	if err == nil && !solvable {
		e.BadRegions, e.DeadEnds = true, []int{}
	}
	return err
}
