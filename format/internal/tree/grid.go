package tree

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format/internal/draft"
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
	case n.searchedEarly:
		return nil, nil
	case n.IsScalar():
		return readString(n, required)
	case n.Kind == Object && puzzleMember(n) != nil:
		return nil, nil
	}
	if d, err := b.readCellObjects(n); d != nil || err != nil {
		return d, err
	}
	if n.Kind == Object {
		if d, err := readKeyedCells(n); d != nil || err != nil {
			return d, err
		}
	}
	blankNames(n)
	cells, flat := countCells(n.Items)
	if d := readFlatLarge(n, required); flat && d != nil {
		return d, nil
	}
	looksLikeCells := 2*cells > len(n.Items)
	if flat && (looksLikeCells || required && len(n.Items) > 0) {
		return readFlat(n, required)
	}
	if isSplitString(n) {
		return draft.Of(n.Joined()), nil
	}
	d, err := readRows(n.Items, required)
	if d != nil {
		rearrange(d, n.Key)
	}
	return d, err
}

// blankNames makes blanks of the constants or variables in a 9x9 that has only such names and digits.
func blankNames(list *Node) {
	var names []*Node
	digits := 0
	for i := range list.Items {
		row := list.Items[i].Items
		if len(list.Items) == draft.ClassicCells {
			row = list.Items[i : i+1]
		}
		for j := range row {
			switch cell := &row[j]; {
			case cell.Kind != Bare || cell.Key != "" || cell.Text == "":
				return
			case len(cell.Text) == 1 && text.IsDigit(rune(cell.Text[0])):
				digits++
			case isCell(cell.Text): // beside a blank that we know, a name may be a slip
				return
			case cell.Text[0] == '_' || unicode.IsLetter(rune(cell.Text[0])):
				names = append(names, cell)
			default:
				return
			}
		}
	}
	const fewestBlanks = 9 // one or two names are slips
	if digits >= draft.FewestGivens && len(names) >= fewestBlanks && digits+len(names) == draft.ClassicCells {
		for _, name := range names {
			name.Text = "."
		}
	}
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
	if text.Every(items, func(n Node) bool { return text.IsBoolean(n.Text) }) { // a row of a mask
		for i := range items {
			row.Cells[i] = "0"
			if strings.EqualFold(items[i].Text, "true") {
				row.Cells[i] = "1"
			}
		}
	}
	if len(items) > 0 {
		row.Number = items[0].Line
	}
	return row
}

// readFlatLarge reads a list of the cells of a large grid, or returns nil.
func readFlatLarge(n *Node, required bool) *draft.Draft {
	if n.Kind != List || draft.LargeSizeOf(len(n.Items)) == 0 {
		return nil
	}
	if symbols := rowOf(n.Items).Cells; required || len(symbols) >= 8*8 && draft.LooksLarge(symbols) {
		return draft.OfSymbols(symbols)
	}
	return nil
}

// readFlat reads a list of cells. Its line ends or bars may show its rows.
func readFlat(n *Node, required bool) (*draft.Draft, error) {
	var rows []table.Row
	from := 0
	for i := 1; i <= len(n.Items); i++ {
		if i == len(n.Items) || n.Items[i].Break {
			rows = append(rows, rowOf(n.Items[from:i]))
			from = i
		}
	}
	size, width := draft.SizeOf(len(n.Items)), table.CommonWidth(rows)
	switch {
	case len(n.Items) <= longestRow && !required:
		return nil, nil
	case size == 0 && !required && len(n.Items) < 70 && !strings.ContainsFunc(n.Joined(), text.IsDigit): // a program's counters
		return nil, nil
	case n.Kind == Object && (size != 9 || !slices.IsSortedFunc(n.Items, byKey)): // not a member for each cell
		return nil, nil
	case size == 0 && width == 9 && len(rows) > 9 && len(n.Items)%draft.ClassicCells == 0:
		return nil, errors.New("the list runs several grids together: give each its own brackets")
	case size == 0 && (!draft.IsSize(width) || len(rows) < 3):
		return nil, draft.Showing(strings.Join(rowOf(n.Items).Cells, ""), draft.CountFault(len(n.Items)))
	case size != 0 && (len(rows) != size || width != size):
		rows = make([]table.Row, 0, size)
		for row := range slices.Chunk(n.Items, size) {
			rows = append(rows, rowOf(row))
		}
	}
	return table.Read(rows)
}

// byKey orders cells that are named "a1" to "i9", or numbered.
func byKey(a, b Node) int { return text.CompareNames(a.Key, b.Key) }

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
