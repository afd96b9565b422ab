package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// Programs save a board as it stands, or solved, and beside it what was given:
// a mask, or a second grid. Parts of their names tell which is which.
const (
	stateNames = "current state progress user player board cells values grid save now play work solution"
	givenNames = "fix lock froz give clue init orig readonly read_only reveal visible shown pre static start const immutable disabled problem question puzzle"
	openNames  = "edit hid blank empty hole user player open mutable changeable modifiable writable input removed"
	otherNames = "error invalid valid wrong select highlight conflict correct focus active hint"
)

var flagLetters = strings.NewReplacer("T", "1", "F", "0", "x", "1", "X", "1", "*", "1", ".", "0", "-", "0")

// maskOf returns a flag for each cell, if the value is so many booleans, or ones and zeros.
func maskOf(n *Node) (mask []bool) {
	if n.Kind == String && text.HasAny(n.Key, "mask fixed lock") {
		n = &Node{Key: n.Key, Text: flagLetters.Replace(n.Text)}
	}
	if len(n.Items) < 4 && len(n.Text) < 16 || len(n.Items) > draft.MaxCells || n.Kind == Object || strings.Trim(n.Text, "01") != "" {
		return nil
	}
	isBoolean, ones := false, 0
	var add func(n *Node) bool
	add = func(n *Node) bool {
		switch flag := strings.ToLower(n.Text); {
		case !n.IsScalar():
			return !slices.ContainsFunc(n.Items, func(item Node) bool { return !add(&item) })
		case flag == "true" || flag == "false" || n.isNull() || flag == "":
			mask, isBoolean = append(mask, flag == "true"), isBoolean || flag == "true" || flag == "false"
		case strings.Trim(flag, "01") != "":
			return false
		default:
			for _, char := range flag {
				mask, ones = append(mask, char == '1'), ones+int(char-'0')
			}
		}
		return true
	}
	// No puzzle has more ones than rows.
	if !add(n) || draft.SizeOf(len(mask)) == 0 || !isBoolean && ones <= draft.SizeOf(len(mask)) && !text.HasAny(n.Key, "mask fixed lock") {
		return nil
	}
	return mask
}

// listedCells returns the mask of a list of different cells, each an index or a row and a column, or nil.
func listedCells(n *Node, size int) []bool {
	if n.Kind != List || len(n.Items) < size*size/5 {
		return nil
	}
	mask := make([]bool, size*size)
	for _, item := range n.Items {
		c, err := strconv.Atoi(item.Joined())
		if len(item.Items) == 2 && c%10 < size {
			c = c/10*size + c%10
		} else if !item.IsScalar() {
			return nil
		}
		if err != nil || c < 0 || c >= len(mask) || mask[c] {
			return nil
		}
		mask[c] = true
	}
	return mask
}

// givensOf returns the puzzle of the grid d, which is the member from of an object, and
// the other member that told its givens, if one did. Its other digits become entries.
func (b *Builder) givensOf(d *draft.Draft, from, object *Node, named bool) (*draft.Draft, *Node, error) {
	isSure := !d.IsFull() && text.IsOneOf(from.Key, "givens puzzle quiz")
	var unnamed *Node // a mask whose name does not say what it marks
	for i := range object.Items {
		m := &object.Items[i]
		if m == from || m.Key == "title" || m.IsScalar() && len(m.Text) < 16 || isAsideKey(m.Key) || text.HasAny(m.Key, otherNames) && !d.IsFull() {
			continue
		}
		mask := maskOf(m)
		if mask == nil && !isSure && text.HasAny(m.Key, givenNames+" "+openNames) {
			if mask = listedCells(m, d.Size); mask != nil {
				b.Out.Notice(m.Line, fmt.Sprintf("%q was taken for a list of cells that are counted from 0", m.Key))
			}
		}
		if mask != nil {
			switch opens := text.HasAny(m.Key, openNames) && !strings.Contains(m.Key, "immutable"); {
			case len(mask) != len(d.Cells()) || !slices.Contains(mask, true) || text.HasAny(m.Key, otherNames):
			case opens || text.HasAny(m.Key, givenNames):
				return masked(d, mask, !opens), m, nil
			default:
				unnamed = m
			}
			continue
		}
		isGiven := text.HasAny(m.Key, givenNames)
		if (isGiven || text.HasAny(m.Key, openNames)) && strings.Count(m.Joined(), "true") > 16 && m.Kind == List && cellObjects(m) == nil {
			return nil, m, draft.FaultAt(m.Line, "%q marks the givens, but does not have true or false for each cell", m.Key)
		}
		if isSure && !m.IsScalar() || m.IsScalar() && !looksLikePuzzle(m.Text) || !named && !isGiven {
			continue
		}
		switch other, err := b.read(m, false); {
		case err != nil && (d.IsFull() || isGiven && !isSure):
			return nil, m, err // a later state is never read in place of a damaged puzzle
		case err != nil || other == nil || other.NumGivens() == 0 || other.Keeps(d.Cells()) && named:
		case !isSure && d.Keeps(other.Cells()) && !text.HasAny(m.Key, "user player entr"):
			if !d.IsFull() {
				other.Progress().Entries = d.Givens
			}
			return other, m, nil
		case named && !other.IsFull() && !text.HasAny(m.Key, "user player entr"):
			b.Out.Notice(m.Line, fmt.Sprintf("skipped %q, which looks like another puzzle, and read %q", m.Key, from.Key))
		}
	}
	if unnamed == nil {
		return d, nil, nil
	}
	// The givens are the cells that are marked unlike the blanks or, if none is blank, the fewer.
	mask := maskOf(unnamed)
	given := 2*len(slices.DeleteFunc(slices.Clone(mask), func(flag bool) bool { return !flag })) < len(mask)
	if blank := slices.Index(d.Cells(), sudoku.Blank); blank >= 0 {
		given = !mask[blank]
	}
	for c, digit := range d.Cells() {
		if digit == sudoku.Blank && mask[c] == given {
			return d, nil, nil // it marks something else
		}
	}
	if puzzle := masked(d, mask, given); puzzle.Givens != d.Givens {
		b.Out.Notice(unnamed.Line, fmt.Sprintf("%q was taken to mark the givens with %t", unnamed.Key, given))
		return puzzle, unnamed, nil
	}
	return d, nil, nil
}

// masked returns the puzzle whose givens have that flag. The rest of a solution is no progress.
func masked(d *draft.Draft, mask []bool, given bool) *draft.Draft {
	puzzle := *d
	for c, flag := range mask {
		if flag != given {
			if puzzle.Givens[c] = sudoku.Blank; !d.IsFull() {
				puzzle.Progress().Entries[c] = d.Givens[c]
			}
		}
	}
	return &puzzle
}
