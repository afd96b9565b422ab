package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// Symmetry is a set of turns and mirrors that the givens' places keep. Its value is its name.
type Symmetry string

// The symmetries.
const (
	NoSymmetry   Symmetry = "none"
	Rotate180    Symmetry = "rotate180"    // a half turn
	Rotate90     Symmetry = "rotate90"     // a quarter turn
	Horizontal   Symmetry = "horizontal"   // the top mirrors the bottom
	Vertical     Symmetry = "vertical"     // the left mirrors the right
	Orthogonal   Symmetry = "orthogonal"   // horizontal and vertical
	Diagonal     Symmetry = "diagonal"     // a mirror from the top left to the bottom right
	Antidiagonal Symmetry = "antidiagonal" // a mirror from the top right to the bottom left
	Bidiagonal   Symmetry = "bidiagonal"   // diagonal and antidiagonal
	Full         Symmetry = "full"         // every turn and mirror of the square
)

// Symmetries returns every symmetry.
func Symmetries() []Symmetry {
	return []Symmetry{
		NoSymmetry, Rotate180, Rotate90, Horizontal, Vertical,
		Orthogonal, Diagonal, Antidiagonal, Bidiagonal, Full,
	}
}

// ParseSymmetry returns the symmetry of a name, in any letter case.
func ParseSymmetry(name string) (Symmetry, error) {
	if s := Symmetry(strings.ToLower(name)); slices.Contains(Symmetries(), s) {
		return s, nil
	}
	return "", fmt.Errorf("unknown symmetry %.40q: use %s", name, either(Symmetries()))
}

// A transform maps the square onto itself. last is the highest row and column.
type transform func(row, column, last int) (int, int)

// to returns the image of a cell in a grid of some size.
func (t transform) to(c sudoku.Cell, size int) sudoku.Cell {
	row, column := t(int(c)/size, int(c)%size, size-1)
	return sudoku.Cell(row*size + column)
}

func halfTurn(r, c, last int) (int, int)         { return last - r, last - c }
func quarterTurn(r, c, last int) (int, int)      { return c, last - r }
func flipRows(r, c, last int) (int, int)         { return last - r, c }
func flipColumns(r, c, last int) (int, int)      { return r, last - c }
func flipDiagonal(r, c, _ int) (int, int)        { return c, r }
func flipAntidiagonal(r, c, last int) (int, int) { return last - c, last - r }

// transforms returns the turns and mirrors that, repeated and combined, make up the symmetry.
func (s Symmetry) transforms() []transform {
	return map[Symmetry][]transform{
		Rotate180:    {halfTurn},
		Rotate90:     {quarterTurn},
		Horizontal:   {flipRows},
		Vertical:     {flipColumns},
		Orthogonal:   {flipRows, flipColumns},
		Diagonal:     {flipDiagonal},
		Antidiagonal: {flipAntidiagonal},
		Bidiagonal:   {flipDiagonal, flipAntidiagonal},
		Full:         {quarterTurn, flipRows},
	}[s]
}

// SymmetryOf returns the fullest symmetry that the places of a puzzle's givens keep.
func SymmetryOf(puzzle sudoku.Grid) Symmetry {
	return fullestSymmetry(puzzle.Filled(), puzzle.Layout().Size())
}

func fullestSymmetry(cells sudoku.CellSet, size int) Symmetry {
	// Each comes before those that it implies.
	for _, s := range [...]Symmetry{Full, Orthogonal, Bidiagonal, Rotate90, Rotate180, Horizontal, Vertical, Diagonal, Antidiagonal} {
		if s.isKeptBy(cells, size) {
			return s
		}
	}
	return NoSymmetry
}

func (s Symmetry) isKeptBy(cells sudoku.CellSet, size int) bool {
	for _, apply := range s.transforms() {
		for c := range cells.All() {
			if !cells.Has(apply.to(c, size)) {
				return false
			}
		}
	}
	return true
}
