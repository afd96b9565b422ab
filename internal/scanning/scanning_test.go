package scanning

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/scan"
)

func TestAPageIsDescribedByItsClassicGrids(t *testing.T) {
	classic := scan.Reading{
		Doubts:  []scan.Doubt{{Cell: 2, Reason: scan.ReasonUnclear}},
		Picture: image.NewRGBA(image.Rect(0, 0, 18, 18)),
	}
	classic.Digits[0], classic.Entries[80] = 4, 7
	got := Of([]scan.Reading{{Err: scan.ErrOtherGrid}, classic})
	if len(got.Grids) != 1 || got.Failure != "" {
		t.Fatalf("got %d grids and the failure %q, want one grid", len(got.Grids), got.Failure)
	}
	grid := got.Grids[0]
	if grid.Digits[0] != 4 || grid.Entries[80] != 7 || !slices.Equal(grid.Doubts, []Doubt{{2, scan.ReasonUnclear}}) {
		t.Errorf("got the digits %v, the entries %v and the doubts %v", grid.Digits, grid.Entries, grid.Doubts)
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(grid.Picture)); err != nil || size.Width != 18 {
		t.Errorf("the picture is %d pixels wide, with the error %v", size.Width, err)
	}
}
