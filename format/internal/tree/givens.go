package tree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// stateNames are parts of the names of a board that is being played, or is solved.
const stateNames = "current state progress user player board cells values grid save now play work solution"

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
			return text.Every(n.Items, func(item Node) bool { return add(&item) })
		case flag == "true" || flag == "false" || n.isNull() || flag == "":
			mask = append(mask, flag == "true")
			isBoolean = isBoolean || flag == "true" || flag == "false"
		case strings.Trim(flag, "01") != "":
			return false
		default:
			for _, char := range flag {
				mask = append(mask, char == '1')
				ones += int(char - '0')
			}
		}
		return true
	}
	if !add(n) {
		return nil
	}
	size := gridsize.OfCells(len(mask))
	// No puzzle has more ones than rows.
	if size == 0 || !isBoolean && ones <= size && !text.HasAny(n.Key, "mask fixed lock") {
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

// masksIn returns the masks that say what they mark, among the members of an object and of
// the objects within it that have no board of their own.
func masksIn(object *Node, depth int) (masks []Node) {
	const deepest = 3
	for i := range object.Items {
		switch m := &object.Items[i]; {
		case m.Kind == Object && depth < deepest && puzzleMember(m) == nil && !slices.ContainsFunc(m.Items, isBoard):
			masks = append(masks, masksIn(m, depth+1)...)
		case m.Kind != Object && maskOf(m) != nil && (draft.Mask{Name: m.Key}.IsNamed() || strings.Contains(m.Key, "mask")):
			masks = append(masks, *m)
		}
	}
	return masks
}

func isBoard(m Node) bool {
	return text.HasAny(m.Key, stateNames) && m.Kind != Object && max(len(m.Items), len(m.Text)/4) >= 4 && maskOf(&m) == nil
}

// givensOf returns the puzzle of the grid d, which is the member from, and the other member
// that told its givens, if one did: a mask, or a second grid. Its other digits become entries.
func (b *Builder) givensOf(d *draft.Draft, from *Node, members []Node, named bool) (*draft.Draft, *Node, error) {
	isSure := !d.IsFull() && text.IsOneOf(from.Key, "givens puzzle quiz")
	likely, source := d, (*Node)(nil) // by a mask whose name does not say what it marks
	for i := range members {
		m := &members[i]
		if m.Key == from.Key || m.Key == "title" || m.IsScalar() && len(m.Text) < 16 || isAsideKey(m.Key) || text.HasAny(m.Key, draft.OtherNames) && !d.IsFull() {
			continue
		}
		mask := draft.Mask{Line: m.Line, Name: m.Key, Flags: maskOf(m)}
		if mask.Flags == nil && !isSure && mask.IsNamed() {
			mask.Flags = listedCells(m, d.Size)
			if mask.Flags != nil {
				b.Out.Notice(m.Line, fmt.Sprintf("%q was taken for a list of cells that are counted from 0", m.Key))
			}
		}
		if mask.Flags != nil {
			if puzzle := d.Masked(mask); puzzle != nil && mask.IsNamed() {
				return puzzle, m, nil
			} else if puzzle != nil && puzzle.Givens != d.Givens {
				likely, source = puzzle, m
			}
			continue
		}
		if mask.IsNamed() && strings.Count(m.Joined(), "true") > 16 && m.Kind == List && cellObjects(m) == nil {
			return nil, m, draft.FaultAt(m.Line, "%q marks the givens, but does not have true or false for each cell", m.Key)
		}
		isGiven := text.HasAny(m.Key, draft.GivenNames)
		isPlayers := text.HasAny(m.Key, "user player entr")
		if isSure && !m.IsScalar() || m.IsScalar() && !looksLikePuzzle(m.Text) || !named && !isGiven {
			continue
		}
		switch other, err := b.read(m, false); {
		case err != nil && (d.IsFull() || isGiven && !isSure):
			return nil, m, err // a later state is never read in place of a damaged puzzle
		case err != nil || other == nil || other.NumGivens() == 0 || other.Keeps(d.Cells()) && named || isPlayers:
		case !isSure && d.Keeps(other.Cells()):
			if !d.IsFull() {
				other.Progress().Entries = d.Givens
			}
			return other, m, nil
		case named && !other.IsFull():
			b.Out.Notice(m.Line, fmt.Sprintf("skipped %q, which looks like another puzzle, and read %q", m.Key, from.Key))
		}
	}
	return likely, source, nil
}
