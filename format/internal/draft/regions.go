package draft

import (
	"errors"
	"strings"
)

var errRegionMap = errors.New("the grid is a map of regions, not a puzzle: a jigsaw's regions go on its puzzle line, after regions=")

// IsRegions reports whether a field has N labels, each on N connected cells.
func IsRegions(field string, size int) bool {
	if len(field) != size*size {
		return false
	}
	var seen [MaxCells]bool
	var spread func(c int, label byte) int
	spread = func(c int, label byte) int {
		if c < 0 || c >= len(field) || field[c] != label || seen[c] {
			return 0
		}
		seen[c] = true
		cells := 1 + spread(c-size, label) + spread(c+size, label)
		if c%size > 0 {
			cells += spread(c-1, label)
		}
		if c%size < size-1 {
			cells += spread(c+1, label)
		}
		return cells
	}
	for c, label := range []byte(field) {
		if !seen[c] && (spread(c, label) != size || strings.Count(field, field[c:c+1]) != size) {
			return false
		}
	}
	return true
}
