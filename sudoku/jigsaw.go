package sudoku

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/ninefold/ninefold/internal/gridsize"
)

// Jigsaw returns the layout whose regions are given by a label, a letter or
// digit, for each cell in reading order: N labels on N cells each. The regions
// need not be connected. They are numbered in order of first appearance.
func Jigsaw(regions string) (*Layout, error) {
	n := utf8.RuneCountInString(regions)
	if gridsize.OfCells(n) == 0 {
		return nil, fmt.Errorf("regions has %d labels, %s", n, otherCounts)
	}
	return NewLayout(gridsize.OfCells(n), regions)
}

func (l *Layout) setRegions(regions string) error {
	if n := utf8.RuneCountInString(regions); n != l.NumCells() {
		return fmt.Errorf("regions has %d labels, not %d", n, l.NumCells())
	}
	region := make([]uint8, l.NumCells())
	var numberOf [256]uint8 // by label, from 1
	labels := make([]byte, 0, maxSize)
	for c := range region { // a label is one byte, up to the first that is refused
		label := regions[c]
		if numberOf[label] == 0 {
			if !isLetterOrDigit(rune(label)) {
				stray, _ := utf8.DecodeRuneInString(regions[c:])
				return fmt.Errorf("region label %q at %s is not a letter or digit", stray, l.CellName(Cell(c)))
			}
			labels = append(labels, label)
			numberOf[label] = uint8(len(labels))
		}
		region[c] = numberOf[label] - 1
	}
	for _, label := range labels {
		if n := bytes.Count(region, []byte{numberOf[label] - 1}); n != l.size {
			return fmt.Errorf("region %c has %d cells, not %d", label, n, l.size)
		}
	}
	l.region, l.blocks = region, newBlocks(Region, l.size, region)
	return nil
}

// Regions returns the box or region of each cell in reading order, labelled
// as the digits are written, in the form that [Jigsaw] reads.
func (l *Layout) Regions() string { return string(l.appendRegions(make([]byte, 0, l.NumCells()))) }

func (l *Layout) appendRegions(dst []byte) []byte {
	dst = slices.Grow(dst, len(l.region))
	labels := dst[len(dst):][:len(l.region)]
	for c, region := range l.region {
		labels[c] = symbols[region+1]
	}
	return dst[:len(dst)+len(labels)]
}

func isLetterOrDigit(r rune) bool {
	return '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}
