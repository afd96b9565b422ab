package tree

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// This file reads a puzzle that is a list of rows.

// readRows reads items that are meant as the rows of one puzzle.
func readRows(items []Node, required bool) (*draft.Draft, error) {
	if len(items) > draft.ClassicCells || len(items) < 3 && !required {
		return nil, nil
	}
	rows := make([]table.Row, 0, len(items))
	likely := make([]table.Row, 0, len(items))
	hasLists := slices.ContainsFunc(items, func(n Node) bool { return n.Kind == List })
	for i := range items {
		row, ok := items[i].Row()
		if ok {
			likely = append(likely, row)
		}
		// An object may have its name beside its rows, and code the words of a comment between them.
		isRemark := items[i].Key != "" || hasLists && items[i].Kind == Bare && !items[i].isNull()
		if ok || !isRemark {
			rows = append(rows, row)
		}
	}
	width := table.CommonWidth(likely)
	switch {
	case areTriples(items) && (required || len(items) != 27): // 27 may be the thirds of nine rows
		return table.Read(rows)
	case width > longestRow:
		if 2*len(likely) > width && len(rows) <= width+1 && draft.IsLarge(width) && isLargeGrid(likely, required) {
			return table.ReadLarge(rows)
		}
		return nil, nil
	case 2*len(likely) <= len(rows):
		return nil, nil
	}
	isIDs := items[0].Key != "" && (len(rows) < 8 && len(rows) != width || width == 4 && items[0].IsScalar()) // or a few years
	hasCells := slices.ContainsFunc(likely, func(row table.Row) bool { return slices.ContainsFunc(row.Cells, isCell) })
	looksLikeGrid := hasCells && isNearlyGrid(len(rows), width)
	if isIDs || !required && !looksLikeGrid {
		return nil, nil
	}
	return table.Read(rows)
}

// Row returns the row that a list or a string is, and whether it looks like one.
func (n *Node) Row() (table.Row, bool) {
	row := table.Row{Listed: true}
	switch content := n.content(); {
	case n.isRowObject():
		row = rowOf(n.Items)
	case content.Kind == Object || len(content.Items) > 25 || len(content.Text) > 4*25:
	case content.Kind == List:
		row = rowOf(content.Items)
	case text.Length(content.Text) > 9 || strings.Contains(content.Text, ","):
		l := text.Line{Text: text.Clean(content.Text)}
		read, isRow := table.ReadRow(l)
		if large, ok := table.LargeRow(l); ok && (!isRow || !draft.IsSize(read.Width())) {
			read = large
		} else if len(content.Text) > 4*longestRow {
			break
		}
		row.Cells = read.Cells
	case content.Kind == String || len(content.Text) == 9:
		for _, char := range text.Clean(content.Text) {
			row.Cells = append(row.Cells, text.Trim(string(char)))
		}
	}
	cells := 0
	for _, cell := range row.Cells {
		// What is no cell of ours may still show a row, to be refused with its cause.
		isOfLargerGrid := len(row.Cells) > 9 && draft.IsSymbol(cell)
		isSymbol := n.Kind == List && len(row.Cells) == 9 && len(cell) == 1
		if isCell(cell) || isOfLargerGrid || isSymbol {
			cells++
		}
	}
	row.Number = n.Line
	return row, len(row.Cells) >= 4 && 2*cells > len(row.Cells)
}

// isRowObject reports whether an object has a member for each of nine columns, in order.
// One with only a number for a name may as well be a column.
func (n *Node) isRowObject() bool {
	if n.Kind != Object || len(n.Items) != 9 || n.Key != "" && n.Key[0] != 'r' {
		return false
	}
	cells, _ := countCells(n.Items)
	return cells == 9 && slices.IsSortedFunc(n.Items, byKey) && len(n.Items[0].Key) == len(n.Items[8].Key)
}

// content returns the one list in a list, as in C++'s double braces, or the one member
// that an object wraps beside its number or name, or else the value itself.
func (n *Node) content() *Node {
	if n.Kind == List && len(n.Items) == 1 && n.Items[0].Kind == List {
		return &n.Items[0]
	}
	found := n
	for i := range n.Items {
		if m := &n.Items[i]; n.Kind == Object && (len(m.Items) > 0 || len(m.Text) >= 4 && !text.HasWord(m.Text)) {
			if found != n {
				return n
			}
			found = m
		}
	}
	return found
}

// isNearlyGrid reports whether a table of that shape is a grid, or a damaged one.
func isNearlyGrid(height, width int) bool {
	return width == 9 || width == height || draft.IsSize(height) || draft.IsSize(width) && height <= width+1
}

// areTriples reports whether items may be a puzzle's givens, each a row, a column and a digit.
func areTriples(items []Node) bool {
	return len(items) > 16 && text.Every(items, func(n Node) bool {
		cells, _ := countCells(n.Items)
		return cells == 3 && len(n.Items) == 3
	})
}

// isLargeGrid tells the rows of a large grid from sixteen whole 4x4s, and from a collection in which one has a slip.
func isLargeGrid(rows []table.Row, required bool) bool {
	beyondFour := 0
	for i := range rows {
		if table.HighestValue(rows[i:i+1]) > 4 {
			beyondFour++
		}
	}
	return 2*beyondFour > len(rows) || beyondFour > 0 && len(rows) == rows[0].Width() || required && rows[0].Width() != 16
}

// rearrange moves the digits of lists that were read as rows, if their name says that they are columns or boxes.
func rearrange(d *draft.Draft, name string) {
	height, width := gridsize.Box(d.Size)
	switch name {
	case "columns", "cols":
		d.Transpose()
	case "boxes", "blocks":
		d.Move(func(box, i int) int { return (box/height*height+i/width)*d.Size + box%height*width + i%width })
	}
}
