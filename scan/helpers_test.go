package scan_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
	"github.com/ninefold/ninefold/sudoku"
)

// The puzzle has givens to spare, r1c1 among them, so the rules cannot tell when one is lost.
const (
	puzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

var (
	newsprint = color.RGBA{R: 222, G: 216, B: 200, A: 255}
	bluePen   = color.RGBA{R: 25, G: 50, B: 160, A: 255}
	pencil    = color.Gray{Y: 125}
)

// only returns the solution's digits in some cells, and dots elsewhere.
func only(cells ...int) string {
	line := bytes.Repeat([]byte("."), 81)
	for _, c := range cells {
		line[c] = solution[c]
	}
	return string(line)
}

// blanks returns the puzzle's empty cells.
func blanks() (cells []int) {
	for c := range 81 {
		if puzzle[c] == '.' {
			cells = append(cells, c)
		}
	}
	return cells
}

func lineOf(digits [81]sudoku.Digit) string {
	var line []byte
	for _, d := range digits {
		line = append(line, ".123456789"[d])
	}
	return string(line)
}

// readOne reads a picture of one grid.
func readOne(t *testing.T, img image.Image) scan.Reading {
	t.Helper()
	readings, err := scan.ReadImage(t.Context(), img)
	if err != nil || len(readings) != 1 {
		t.Fatalf("got %d readings and the error %v, want one reading", len(readings), err)
	}
	return readings[0]
}

func wantPuzzle(t *testing.T, r scan.Reading, want string) {
	t.Helper()
	if grid, err := r.Grid(); err != nil || grid.String() != want {
		t.Errorf("read %s with the error %v\nwant %s", lineOf(r.Digits), err, want)
	}
}

// wantDoubts checks that exactly these cells are in doubt, and that Grid refuses.
func wantDoubts(t *testing.T, r scan.Reading, reason scan.Reason, cells ...int) {
	t.Helper()
	var want []scan.Doubt
	for _, c := range cells {
		want = append(want, scan.Doubt{Cell: sudoku.Cell(c), Reason: reason})
	}
	if !slices.Equal(r.Doubts, want) {
		t.Errorf("the doubts are %v, want %v", r.Doubts, want)
	}
	if _, err := r.Grid(); err == nil {
		t.Error("Grid returned a puzzle")
	}
}

// newspaper returns the puzzle in dark grey on newsprint.
func newspaper() testpicture.Page {
	p := testpicture.NewPage(9, 44, newsprint, color.Gray{Y: 35})
	p.Rule(9, testpicture.Boxes(9, 3, 3))
	p.Print(puzzle)
	return p
}
