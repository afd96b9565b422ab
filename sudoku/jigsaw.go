package sudoku

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Jigsaw returns the layout whose regions are given by a label, a letter or
// digit, for each cell in reading order: N labels on N cells each. The regions
// need not be connected. They are numbered in order of first appearance.
func Jigsaw(regions string) (*Layout, error) {
	n := utf8.RuneCountInString(regions)
	if sizeOf(n) == 0 {
		return nil, fmt.Errorf("regions has %d labels, %s", n, otherCounts)
	}
	return NewLayout(sizeOf(n), regions)
}

func (l *Layout) setRegions(regions string) error {
	if n := utf8.RuneCountInString(regions); n != l.NumCells() {
		return fmt.Errorf("regions has %d labels, not %d", n, l.NumCells())
	}
	l.region = make([]uint8, l.NumCells())
	seen := make([]byte, 0, maxSize)
	for c, label := range regions { // a label is one byte, up to the first that is refused
		if !isLetterOrDigit(label) {
			return fmt.Errorf("region label %q at %s is not a letter or digit", label, l.CellName(Cell(c)))
		}
		i := bytes.IndexByte(seen, byte(label))
		if i < 0 {
			i, seen = len(seen), append(seen, byte(label))
		}
		l.region[c] = uint8(i)
	}
	for _, label := range seen {
		if n := strings.Count(regions, string(rune(label))); n != l.size {
			return fmt.Errorf("region %c has %d cells, not %d", label, n, l.size)
		}
	}
	l.blocks = partition(Region, l.size, func(c int) int { return int(l.region[c]) })
	return nil
}

// Regions returns the box or region of each cell in reading order, labelled
// as the digits are written, in the form that [Jigsaw] reads.
func (l *Layout) Regions() string { return string(l.appendRegions(make([]byte, 0, l.NumCells()))) }

func (l *Layout) appendRegions(dst []byte) []byte {
	for _, region := range l.region {
		dst = append(dst, symbols[region+1])
	}
	return dst
}

func isLetterOrDigit(r rune) bool {
	return '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}
