package tree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// The names of the members of an object that is one cell.
const (
	valueNames  = "value val v digit number num n current currentvalue content text given initial clue solution"
	rowNames    = "row r y i rowindex row_index rowid rowidx rownumber"
	columnNames = "col column c x j colindex columnindex col_index column_index colid columnid colidx colnumber columnnumber"
	pairNames   = "position pos coord coords coordinate coordinates location cell"
	placeNames  = rowNames + " " + columnNames + " " + pairNames + " index id idx box block square"
	noteNames   = "earmarks notes candidates marks pencilmarks centerpencilmarks"
)

// readCellObjects reads a list with an object for each cell, or for each that is not
// empty, as GNOME Sudoku saves it. It turns them into one object with a list for each
// member, so that a flag beside each value is a mask like any other.
func (b *Builder) readCellObjects(list *Node) (*draft.Draft, error) {
	cells := cellObjects(list)
	if cells == nil || text.HasAny(list.Key, "move histor undo redo step hint event action log") {
		return nil, nil
	}
	places, size, err := placesOf(cells)
	if size == 0 && err == nil {
		if list.Kind == List && len(cells) > 70 && len(cells) <= 2*draft.ClassicCells && first(cells[0], valueNames) != nil {
			return nil, draft.CountFault(len(cells))
		}
		return nil, nil
	}
	board := Node{Kind: Object}
	for i, cell := range cells {
		for _, m := range cell.Items {
			if text.IsOneOf(m.Key, noteNames) {
				m.Key = "notes"
			} else if text.IsOneOf(m.Text, "given fixed clue initial locked prefilled") { // as in "type": "given"
				m.Key, m.Text = "given", "true"
			}
			if board.Member(m.Key) == nil && !text.IsOneOf(m.Key, placeNames) && len(board.Items) < 32 {
				board.Items = append(board.Items, Node{Kind: List, Key: m.Key, Line: list.Line, Items: make([]Node, size*size)})
			}
			if column := board.Member(m.Key); column != nil && err == nil {
				column.Items[places[i]] = m
			}
		}
	}
	values := first(&board, valueNames)
	for i := 0; values == nil && i < len(board.Items) && len(cells) == draft.ClassicCells; i++ {
		if n, _ := countCells(board.Items[i].Items); n == draft.ClassicCells && !isAsideKey(board.Items[i].Key) && maskOf(&board.Items[i]) == nil {
			values = &board.Items[i]
		}
	}
	// So many objects are likelier a collection than a damaged grid.
	if values == nil || err != nil && len(cells) > 2*draft.ClassicCells {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	d := readFlatLarge(values, false)
	if draft.IsSize(size) {
		d, err = readFlat(values, true)
	} else if d == nil {
		return nil, nil
	}
	if err == nil {
		d, _, err = b.givensOf(d, values, board.Items, false)
	}
	if err != nil {
		return nil, err
	}
	readProgress(&board, d)
	stateRegions(d, board.Member("region"))
	return d, nil
}

// cellObjects returns the items of a list, or of its rows, if all are small objects or null.
func cellObjects(list *Node) (cells []*Node) {
	if len(list.Items) == 0 || list.Items[0].IsScalar() && isSet(&list.Items[0]) {
		return nil
	}
	objects := 0
	for i := range list.Items {
		row := list.Items[i : i+1]
		if inner := list.Items[i].content(); inner.Kind == List && slices.ContainsFunc(inner.Items, func(n Node) bool { return n.Kind == Object }) ||
			list.Items[i].Kind == List && objects > 0 {
			row = inner.Items
		}
		for j := range row {
			cell := &row[j]
			isLarge := func(m Node) bool {
				return len(m.Text) > 40 || len(m.Items) > 9 || len(m.Items) > 0 && !m.Items[0].IsScalar()
			}
			if cell.Kind != Object && isSet(cell) || slices.ContainsFunc(cell.Items, isLarge) || puzzleMember(cell) != nil || len(cells) > draft.MaxCells {
				return nil
			}
			cells = append(cells, cell)
			objects += min(len(cell.Items), 1)
		}
	}
	if objects == 0 {
		return nil
	}
	return cells
}

// positionOf returns the row and column that a cell states, and whether it does.
func positionOf(cell *Node) (draft.Placed, bool) {
	row, column := first(cell, rowNames), first(cell, columnNames)
	switch pair := first(cell, pairNames); {
	case pair == nil:
	case pair.Kind == Object:
		return positionOf(pair)
	case len(pair.Items) == 2:
		row, column = &pair.Items[0], &pair.Items[1]
	case text.StartsWithCellName(pair.Text):
		place, ok := positionIn(pair.Text)
		return draft.Placed{Line: cell.Line, Row: place.Row - 1, Column: place.Column - 1}, ok
	}
	r, rowErr := strconv.Atoi(scalar(row))
	c, columnErr := strconv.Atoi(scalar(column))
	return draft.Placed{Line: cell.Line, Row: r, Column: c}, rowErr == nil && columnErr == nil
}

// positionIn reads a name for a cell, such as "r1c3", "0,2" or "a3", and reports whether it is one.
func positionIn(name string) (draft.Placed, bool) {
	numerals := text.Only(name, text.IsNumeral)
	switch {
	case len(name) == 2 && len(numerals) == 1 && name[0] >= 'a' && name[0] <= 'i':
		return draft.Placed{Row: int(name[0]-'a') + 1, Column: int(name[1] - '0')}, true
	case len(numerals) == 2 && !strings.Contains(name, numerals):
		return draft.Placed{Row: int(numerals[0] - '0'), Column: int(numerals[1] - '0')}, true
	}
	return draft.Placed{}, false
}

// readKeyedCells reads an object whose members are cells, each named for its place or its index.
func readKeyedCells(object *Node) (*draft.Draft, error) {
	n := len(object.Items)
	if cells, _ := countCells(object.Items); n < draft.FewestGivens || n > draft.ClassicCells || 10*cells < 9*n {
		return nil, nil
	}
	var placed []draft.Placed
	for i := range object.Items {
		m := &object.Items[i]
		place, ok := positionIn(m.Key)
		if index, err := strconv.Atoi(m.Key); err == nil && n < draft.ClassicCells {
			place, ok = draft.Placed{Row: index / 9, Column: index % 9}, true
			if text.Every(object.Items, func(m Node) bool { return len(m.Key) == 2 }) { // a row and a column, as "07"
				place = draft.Placed{Row: index / 10, Column: index % 10}
			}
		}
		if !ok {
			return nil, nil
		}
		place.Line = m.Line
		place.Cell, _ = m.cell()
		placed = append(placed, place)
	}
	return draft.OfPlaced(placed)
}

// indexesOf returns the place of each cell in a 9x9, if each has an index of its own.
func indexesOf(cells []*Node) (places []int) {
	for _, cell := range cells {
		index, err := strconv.Atoi(scalar(first(cell, "index idx")))
		if err != nil || index < 0 || index >= draft.ClassicCells || slices.Contains(places, index) {
			return nil
		}
		places = append(places, index)
	}
	return places
}

// placesOf returns where each cell lies, by its row and column, its index or else its
// order, and the size of the grid. That is 0 if they are no grid.
func placesOf(cells []*Node) (places []int, size int, err error) {
	size = draft.SizeOf(len(cells))
	if size == 0 && len(cells) >= 8*8 {
		size = draft.LargeSizeOf(len(cells))
	}
	var placed []draft.Placed
	for _, cell := range cells {
		if place, ok := positionOf(cell); ok {
			placed = append(placed, place)
		}
	}
	isGivens := !draft.IsSize(size) && len(cells) >= draft.FewestGivens && len(cells) < 70
	switch indexes := indexesOf(cells); {
	case indexes != nil && placed == nil && (isGivens || size == 9):
		return indexes, 9, nil
	case len(placed) < len(cells):
		for c := range size * size {
			places = append(places, c)
		}
		return places, size, nil
	case cells[0].Member("position") != nil && !draft.IsSize(size) && len(cells) < draft.ClassicCells: // GNOME Sudoku counts from 0, and may list few cells
		places, err = draft.LocateFrom(placed, 0, 9)
		return places, 9, err
	case len(cells) < 8:
		return nil, 0, nil
	}
	return draft.Locate(placed)
}

// stateRegions takes in the cells' regions, counted from 0, where they are not the boxes.
func stateRegions(d *draft.Draft, regions *Node) {
	boxes, err := sudoku.Standard(sudoku.VariantClassic, d.Size)
	if regions == nil || err != nil {
		return
	}
	labels := ""
	for c, region := range regions.Items {
		labels += cmp.Or(region.Joined(), strconv.Itoa(boxes.Region(sudoku.Cell(c))-boxes.Region(0)))
	}
	if jigsaw, err := sudoku.Jigsaw(labels); err != nil || jigsaw.Regions() != boxes.Regions() {
		d.Rules.State("regions", labels)
	}
}
