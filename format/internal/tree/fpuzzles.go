package tree

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/text"
)

// readFPuzzles reads an object that is f-puzzles' JSON. For another it returns neither draft nor error.
func readFPuzzles(object *Node) (*draft.Draft, error) {
	if !isFPuzzles(object) {
		return nil, nil
	}
	p, err := fpuzzles.Read(string(appendJSON(nil, object)))
	if err != nil {
		return nil, err
	}
	return p.Draft(), nil
}

// isFPuzzles asks for more than the shape of the grid, which other programs share: for
// some member that only f-puzzles has, or else for nothing that it lacks.
func isFPuzzles(object *Node) bool {
	grid := object.Member("grid")
	if object.Kind != Object || grid == nil || grid.Kind != List || len(grid.Items) == 0 {
		return false
	}
	var hasGiven, isOwn, hasOtherCells, hasOtherMembers bool
	for _, row := range grid.Items {
		if row.Kind != List {
			return false
		}
		for _, cell := range row.Items {
			if cell.IsScalar() || cell.Kind == List && len(cell.Items) > 0 {
				return false
			}
			for _, m := range cell.Items {
				hasGiven = hasGiven || m.Key == "given"
				isOwn = isOwn || text.IsOneOf(m.Key, "region givenpencilmarks centerpencilmarks cornerpencilmarks")
				hasOtherCells = hasOtherCells || !text.IsOneOf(m.Key, fpuzzles.SquareMembers)
			}
		}
	}
	for i := range object.Items {
		m := &object.Items[i]
		isOwn = isOwn || m.Key == "ruleset" || fpuzzles.IsRule(m.Key) && (!m.IsScalar() || m.Text == "true") || !m.IsScalar() && namesCell(m)
		hasOtherMembers = hasOtherMembers || !fpuzzles.IsKnown(m.Key)
	}
	if hasOtherCells && !hasGiven && object.Member("ruleset") == nil {
		return false // its givens may go by another name
	}
	return object.Member("size") != nil && (isOwn || hasGiven && !hasOtherCells && !hasOtherMembers)
}

// namesCell reports whether a value has a cell as f-puzzles spells it.
func namesCell(n *Node) bool {
	return strings.HasPrefix(n.Text, "R") && text.StartsWithCellName(n.Text) ||
		slices.ContainsFunc(n.Items, func(item Node) bool { return namesCell(&item) })
}

func appendJSON(dst []byte, n *Node) []byte {
	switch {
	case n.isNull():
		return append(dst, "null"...)
	case n.Kind == Bare && json.Valid([]byte(strings.ToLower(n.Text))):
		return append(dst, strings.ToLower(n.Text)...)
	case n.IsScalar():
		return appendString(dst, n.Text)
	case n.Kind == List && (len(n.Items) > 0 || n.Key != ""): // an empty item is a cell's object
		return append(appendItems(append(dst, '['), n), ']')
	}
	return append(appendItems(append(dst, '{'), n), '}')
}

func appendItems(dst []byte, n *Node) []byte {
	for i := range n.Items {
		if i > 0 {
			dst = append(dst, ',')
		}
		if n.Kind == Object {
			dst = append(appendString(dst, fpuzzles.Spelling(n.Items[i].Key)), ':')
		}
		dst = appendJSON(dst, &n.Items[i])
	}
	return dst
}

func appendString(dst []byte, s string) []byte {
	quoted, _ := json.Marshal(s) // a string never fails
	return append(dst, quoted...)
}
