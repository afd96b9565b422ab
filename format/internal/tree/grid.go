package tree

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// longestRow is the most cells of a list that is taken for a row, sound or not.
const longestRow = 12

// read reads a value that is one puzzle, sound or not: a string, a list of cells, or
// a list of rows. For anything else it returns nothing, since files hold all sorts of
// other values, unless a puzzle is required.
func (b *Builder) read(n *Node, required bool) (*draft.Draft, error) {
	switch {
	case n.spilled:
		return nil, nil
	case n.IsScalar():
		return readString(n, required)
	case n.Kind == Object && puzzleMember(n) != nil:
		return nil, nil
	}
	if d, err := b.readCellObjects(n); d != nil || err != nil {
		return d, err
	}
	if cells, flat := countCells(n.Items); flat && (required && len(n.Items) > 0 || 2*cells > len(n.Items) || len(n.Items) == 16*16) {
		return readFlat(n, required)
	}
	return readRows(n.Items, required)
}

// readString reads a puzzle line, or the text of a grid.
func readString(n *Node, required bool) (*draft.Draft, error) {
	s := text.Clean(n.Text)
	isCellOrSpace := func(char rune) bool { return text.IsCell(char) || char == ' ' }
	switch {
	case n.Kind == Bare && (n.isNull() || !required && len(s) < 40): // a number or a name
		return nil, nil
	case draft.SizeOf(text.Length(s)) != 0 && text.All(s, isCellOrSpace):
		return draft.Of(s), nil
	}
	packed := text.Only(s, func(char rune) bool { return char > ' ' && !strings.ContainsRune(`,;|/[]()"'`, char) })
	if draft.SizeOf(text.Length(packed)) != 0 && text.All(packed, text.IsCell) && !strings.Contains(s, ",,") {
		return draft.Of(packed), nil
	}
	var rows []table.Row
	for i, line := range strings.Split(strings.Trim(s, "\r\n"), "\n") {
		if row, ok := table.ReadRow(text.Line{Number: n.Line, Text: strings.TrimSuffix(line, "\r")}); ok && i < 100 {
			rows = append(rows, row)
		}
	}
	if rows = table.Settle(rows); len(rows) >= 4 && table.CommonWidth(rows) >= 4 && table.CommonWidth(rows) <= 16 {
		return table.Read(rows)
	}
	d, err := oneline.Read(strings.Join(strings.FieldsFunc(s, func(char rune) bool { return char < ' ' && char != '\t' }), " "))
	if d == nil && err == nil {
		if err = oneline.UnreadableLink(s); err != nil && n.Key != "" && !required {
			return nil, nil // it may only say where a puzzle came from
		} else if err == nil && required && n.Kind == String {
			err = oneline.FieldFault(s)
		}
	}
	return d, err
}

// countCells counts the cells among items, and reports whether all are scalars too short to be more.
func countCells(items []Node) (cells int, flat bool) {
	for i := range items {
		if !items[i].IsScalar() || len(items[i].Text) >= 16 {
			return 0, false
		}
		if _, ok := items[i].cell(); ok {
			cells++
		}
	}
	return cells, true
}

func (n *Node) cell() (string, bool) {
	if !n.IsScalar() {
		return "[...]", false
	}
	if len(n.Text) == 1 {
		return text.Cell(n.Text)
	}
	return text.Cell(text.Clean(n.Text))
}

func rowOf(items []Node) table.Row {
	row := table.Row{Listed: true, Cells: make([]string, len(items))}
	for i := range items {
		row.Cells[i], _ = items[i].cell()
	}
	if len(items) > 0 {
		row.Number = items[0].Line
	}
	return row
}

// readFlat reads a list of cells. Its line ends or bars may show its rows.
func readFlat(n *Node, required bool) (*draft.Draft, error) {
	var rows []table.Row
	from := 0
	for i := 1; i <= len(n.Items); i++ {
		if i == len(n.Items) || n.Items[i].Break {
			rows, from = append(rows, rowOf(n.Items[from:i])), i
		}
	}
	size, width := draft.SizeOf(len(n.Items)), table.CommonWidth(rows)
	switch {
	case len(n.Items) <= longestRow && !required, n.Kind == Object && (size != 9 || !slices.IsSortedFunc(n.Items, byKey)):
		return nil, nil
	case size == 0 && width == 9 && len(rows) > 9 && len(n.Items)%draft.MaxCells == 0:
		return nil, errors.New("the list runs several grids together: give each its own brackets")
	case size == 0 && (!draft.IsSize(width) || len(rows) < 3):
		return nil, draft.CountFault(len(n.Items))
	case size != 0 && (len(rows) != size || width != size):
		rows = make([]table.Row, 0, size)
		for row := range slices.Chunk(n.Items, size) {
			rows = append(rows, rowOf(row))
		}
	}
	return table.Read(rows)
}

// byKey orders cells that are named "a1" to "i9", or numbered.
func byKey(a, b Node) int { return cmp.Or(len(a.Key)-len(b.Key), strings.Compare(a.Key, b.Key)) }

// Row returns the row that a list or a string is, and whether it looks like one.
func (n *Node) Row() (table.Row, bool) {
	row := table.Row{Listed: true}
	switch content := n.content(); {
	case content.Kind == Object || len(content.Items) > 25 || len(content.Text) > 4*longestRow:
	case content.Kind == List:
		row = rowOf(content.Items)
	case text.Length(content.Text) > 9 || strings.Contains(content.Text, ","):
		read, _ := table.ReadRow(text.Line{Text: text.Clean(content.Text)})
		row.Cells = read.Cells
	case content.Kind == String || len(content.Text) == 9:
		for _, char := range text.Clean(content.Text) {
			row.Cells = append(row.Cells, text.Trim(string(char)))
		}
	}
	cells := 0
	for _, cell := range row.Cells {
		if _, ok := text.Cell(cell); ok || len(row.Cells) > longestRow && len(cell) <= 2 || len(cell) == 1 && n.Kind == List && len(row.Cells) == 9 {
			cells++
		}
	}
	row.Number = n.Line
	return row, len(row.Cells) >= 4 && 2*cells > len(row.Cells)
}

// content returns the one member that an object wraps, beside its number or name, or else the value itself.
func (n *Node) content() *Node {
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

// readRows reads items that are meant as the rows of one puzzle. Inner lists are rows, never boxes.
func readRows(items []Node, required bool) (*draft.Draft, error) {
	const most = draft.MaxCells
	if len(items) > most || len(items) < 3 && !required {
		return nil, nil
	}
	rows, likely := make([]table.Row, 0, len(items)), make([]table.Row, 0, len(items))
	triples := 0
	for i := range items {
		row, ok := items[i].Row()
		if ok {
			likely = append(likely, row)
		} else if cells, _ := countCells(items[i].Items); cells == 3 && len(items[i].Items) == 3 {
			triples++
		}
		// An object may have its name beside its rows.
		if ok || items[i].Key == "" {
			rows = append(rows, row)
		}
	}
	width := table.CommonWidth(likely)
	switch {
	case triples == len(items) && triples > 16 && (required || triples != 27):
		return table.Read(rows)
	case width > longestRow:
		// Sixteen lists of sixteen may be 4x4 puzzles.
		isBeyondFour := func(row table.Row) bool {
			return !row.IsClean() || slices.Max(row.Cells) > "4" && slices.Max(row.Cells) <= "9"
		}
		if len(likely) == width && slices.ContainsFunc(likely, isBeyondFour) {
			return nil, draft.SizeFault(width)
		}
	case 2*len(likely) <= len(rows):
	case items[0].Key != "" && (len(rows) < 8 && len(rows) != width || width == 4 && items[0].IsScalar()): // a few years or ids
	case !required && !slices.ContainsFunc(likely, func(row table.Row) bool { return slices.ContainsFunc(row.Cells, isCell) }):
	case required || draft.IsSize(width) && (width == 9 || len(rows) <= width+1) || draft.IsSize(len(rows)) || width == len(rows):
		return table.Read(rows)
	}
	return nil, nil
}

func isCell(field string) bool {
	_, ok := text.Cell(field)
	return ok
}

// isOnePuzzle reports whether the first items of a list are cells or rows.
func isOnePuzzle(items []Node) bool {
	if len(items) == 0 {
		return false
	}
	cells, _ := countCells(items)
	row, isRow := items[0].Row()
	return 2*cells > len(items) || isRow && draft.IsSize(row.Width()) && items[0].Kind != Object
}
