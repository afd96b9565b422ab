// Package gridsize says which sizes a grid may have, and what follows from its size
// alone. Package sudoku keeps this private, so that the sizes can grow.
package gridsize

import "math"

// Largest is the size of the largest grid.
const Largest = 25

// Symbols holds the character of each digit, after that of a blank.
const Symbols = ".123456789ABCDEFGHIJKLMNOP"

// IsValid reports whether a grid may have so many rows.
func IsValid(size int) bool { return size >= 4 && size <= 16 || size == Largest }

// OfCells returns the size of the grid that has so many cells, or 0.
func OfCells(cells int) int {
	if size := int(math.Sqrt(float64(cells))); size*size == cells && IsValid(size) {
		return size
	}
	return 0
}

// Box returns the rows and columns of a box. It is as near to square as the size
// allows, and no higher than wide. A prime size has a height of 1: no boxes.
func Box(size int) (height, width int) {
	height = 1
	for rows := 2; rows*rows <= size; rows++ {
		if size%rows == 0 {
			height = rows
		}
	}
	return height, size / height
}
