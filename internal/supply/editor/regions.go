package editor

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// drawnLabels has the label of a cell in no region, and then that of each region.
const drawnLabels = "0123456789ABCDEFG"

// RegionSize is a drawn region's number, from 1, and how many cells it has.
type RegionSize struct {
	Region int `json:"region"`
	Cells  int `json:"cells"`
}

// base is a grid's size and regions, on which its rules are tried one by one.
type base struct {
	size    int
	regions string           // or "" for boxes
	bare    *sudoku.Layout   // with no rule
	words   *words.Catalogue // for say; baseOf and newBase leave it to their callers
}

// baseOf returns a grid with boxes, or a jigsaw whose regions are its rows. Those
// stand in for regions that are not drawn yet.
func baseOf(size int, jigsaw bool) base {
	if b, err := newBase(size, ""); err == nil && !jigsaw {
		return b
	}
	var rows strings.Builder
	for row := range size {
		rows.WriteString(strings.Repeat(drawnLabels[row+1:][:1], size))
	}
	b, _ := newBase(size, rows.String()) // each has as many cells as it needs
	return b
}

func newBase(size int, regions string) (base, error) {
	bare, err := sudoku.NewLayout(size, regions)
	if err != nil {
		return base{}, validate.Errorf("%v", err)
	}
	return base{size: size, regions: regions, bare: bare}, nil
}

func (b base) with(constraints ...sudoku.Constraint) (*sudoku.Layout, error) {
	return sudoku.NewLayout(b.size, b.regions, constraints...)
}

func (b base) say(m words.Message) string { return b.words.Sentence(b.bare, m) }

// base returns the draft's size and regions, and those drawn regions that have the wrong size.
func (d Draft) base() (b base, uneven []RegionSize, err error) {
	size := d.size()
	if err := checkSize(size); err != nil {
		return base{}, nil, err
	}
	if d.Variant != sudoku.VariantJigsaw {
		b, err = newBase(size, "")
		return b, nil, err
	}
	if d.Drawn {
		if len(d.Regions) != size*size || strings.Trim(d.Regions, drawnLabels[:size+1]) != "" {
			return base{}, nil, validate.Errorf("drawn regions need %d numbers from 0 to %d", size*size, size)
		}
		for region := 1; region <= size; region++ {
			if cells := strings.Count(d.Regions, drawnLabels[region:][:1]); cells != size {
				uneven = append(uneven, RegionSize{region, cells})
			}
		}
	}
	if len(uneven) > 0 {
		return baseOf(size, true), uneven, nil
	}
	b, err = newBase(size, d.Regions)
	return b, nil, err
}

// showDrawn gives a jigsaw the regions as the player has drawn and numbered them, where
// a layout numbers them in reading order. A cell in no region has the region -1.
func (s *Sketch) showDrawn(labels string) {
	s.Regions = labels
	shown := &s.Layout
	regions := make([]view.House, shown.Size)
	for cell := range labels {
		region := strings.IndexByte(drawnLabels, labels[cell]) - 1
		shown.Regions[cell] = region
		if region >= 0 {
			regions[region] = view.House{Kind: sudoku.Region, Number: region + 1, Cells: append(regions[region].Cells, cell)}
		}
	}
	regions = slices.DeleteFunc(regions, func(h view.House) bool { return len(h.Cells) == 0 })
	shown.Houses = slices.Concat(regions, shown.Houses[shown.Size:])
	for cell := range shown.Peers {
		var peers sudoku.CellSet
		for _, house := range shown.Houses {
			if slices.Contains(house.Cells, cell) {
				peers = peers.Union(sudoku.CellsOf(fromNumbers[sudoku.Cell](house.Cells)...))
			}
		}
		shown.Peers[cell] = view.Numbers(peers.Without(sudoku.Cell(cell)).All())
	}
	for _, clash := range s.Clashes {
		if clash.House != nil && clash.House.Kind == sudoku.Region {
			clash.House.Number = shown.Regions[clash.Cell] + 1
		}
	}
}
