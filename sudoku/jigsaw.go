package sudoku

import (
	"fmt"
	"strings"
)

// Jigsaw returns the layout whose regions are given by a label, a letter or
// digit, for each cell in reading order: N labels on N cells each. The regions
// need not be connected. They are numbered in order of first appearance.
func Jigsaw(regions string) (*Layout, error) {
	labels := []rune(regions)
	size := sizeOf(len(labels))
	if size == 0 {
		return nil, fmt.Errorf("regions has %d labels, not 81, 36 or 16", len(labels))
	}
	region := make([]uint8, len(labels))
	var seen []byte
	for c, label := range labels {
		if !isLetterOrDigit(label) {
			return nil, fmt.Errorf("region label %q at r%dc%d is not a letter or digit", label, c/size+1, c%size+1)
		}
		i := strings.IndexByte(string(seen), byte(label))
		if i < 0 {
			i, seen = len(seen), append(seen, byte(label))
		}
		region[c] = uint8(i)
	}
	for _, label := range seen {
		if n := strings.Count(regions, string(rune(label))); n != size {
			return nil, fmt.Errorf("region %c has %d cells, not %d", label, n, size)
		}
	}
	return newLayout(VariantJigsaw, size, region), nil
}

// Regions returns the box or region of each cell in reading order, labelled
// from 1, in the form that [Jigsaw] reads.
func (l *Layout) Regions() string {
	labels := make([]byte, l.NumCells())
	for c := range labels {
		labels[c] = '1' + l.region[c]
	}
	return string(labels)
}

func isLetterOrDigit(r rune) bool {
	return '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}
