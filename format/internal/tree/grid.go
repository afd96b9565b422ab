package tree

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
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

// isSplitString reports whether a list is a puzzle line that was cut to fit the lines of a program.
func isSplitString(n *Node) bool {
	isPart := func(item Node) bool {
		return item.Kind == String && len(item.Text) > longestRow && text.All(item.Text, text.IsCell)
	}
	return len(n.Items) < 6 && text.Every(n.Items, isPart) && len(n.Joined()) == draft.ClassicCells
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

// readString reads a puzzle line, or the text of a grid.
func readString(n *Node, required bool) (*draft.Draft, error) {
	s := text.Clean(n.Text)
	isCellOrSpace := func(char rune) bool { return text.IsCell(char) || char == ' ' }
	switch {
	case n.Kind == Bare && (n.isNull() || !required && len(s) < 40): // a number or a name
		return nil, nil
	case draft.SizeOf(text.Length(s)) != 0 && text.All(s, isCellOrSpace):
		return draft.Of(s), nil
	case draft.LargeSizeOf(text.Length(s)) != 0 && text.All(s, oneline.IsSymbol):
		if symbols := strings.Split(s, ""); required || draft.LooksLarge(symbols) || text.All(s, text.IsBlankMark) && n.Key != "" {
			return draft.OfSymbols(symbols), nil
		}
	}
	packed := text.Only(s, func(char rune) bool { return char > ' ' && !strings.ContainsRune(`,;|/[]{}()"'`, char) })
	if draft.SizeOf(text.Length(packed)) != 0 && text.All(packed, text.IsCell) && !strings.Contains(s, ",,") {
		return draft.Of(packed), nil
	}
	if rows := rowsIn(s, n.Line); rows != nil {
		return table.Read(rows)
	}
	d, err := oneline.Read(strings.Join(strings.FieldsFunc(s, func(char rune) bool { return char < ' ' && char != '\t' }), " "))
	if d != nil || err != nil {
		return d, err
	}
	// A link that has a name may only say where a puzzle came from.
	if err := oneline.UnreadableLink(s); err != nil && (required || n.Key == "") {
		return nil, err
	}
	if required && n.Kind == String {
		return nil, oneline.FieldFault(s)
	}
	return nil, nil
}

// rowsIn returns the rows of a string that is the text of a grid, or nil.
func rowsIn(s string, line int) []table.Row {
	const most = 100
	var rows, large []table.Row
	for _, content := range strings.SplitN(strings.Trim(s, "\r\n"), "\n", most) {
		l := text.Line{Number: line, Text: strings.TrimSuffix(content, "\r")}
		row, isRow := table.ReadRow(l)
		if isRow {
			rows = append(rows, row)
		}
		if wide, ok := table.LargeRow(l); ok && (!isRow || !row.IsBorder() || strings.ContainsFunc(content, text.IsLetter)) {
			large = append(large, wide)
		}
	}
	rows, large = table.Settle(rows), table.SettleLarge(large)
	switch width := table.CommonWidth(rows); {
	case !draft.IsSize(width) && draft.IsLarge(len(large)) && table.CommonWidth(large) == len(large):
		return large
	case len(rows) >= 4 && width >= 4 && width <= 16:
		return rows
	}
	return nil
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
			rows, from = append(rows, rowOf(n.Items[from:i])), i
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

// readRows reads items that are meant as the rows of one puzzle.
func readRows(items []Node, required bool) (*draft.Draft, error) {
	if len(items) > draft.ClassicCells || len(items) < 3 && !required {
		return nil, nil
	}
	rows, likely := make([]table.Row, 0, len(items)), make([]table.Row, 0, len(items))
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
