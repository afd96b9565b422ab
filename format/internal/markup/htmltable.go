package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

type htmlTable struct {
	rows   []htmlRow
	inCell bool
	inner  []htmlRow // the box that is a table in the open cell
}

type htmlRow struct {
	line  int
	cells []htmlCell
	below [2][]htmlCell // the further rows of a row of boxes
}

type htmlCell struct {
	text string
	role role
}

// role is what the tags of a cell say of its digit. Of several, the last in this list counts.
type role int

const (
	plain role = iota
	bold
	entry
	given
)

func roleOf(name, raw string) role {
	raw = strings.ToLower(raw)
	_, class, _ := strings.Cut(raw, "class=")
	if class != "" {
		class, _, _ = strings.Cut(class[1:], class[:1])
	}
	switch {
	case text.HasAny(raw, "readonly disabled") || text.HasAny(class, "given fixed clue initial locked prefilled original"):
		return given
	case name == "input" || text.HasAny(raw, `contenteditable> contenteditable="true"`) || text.HasAny(class, "user entry entered guess editable"):
		return entry
	case name == "b" || name == "strong":
		return bold
	}
	return plain
}

// dropEntries empties the cells that a player has filled, and reports whether there were any. They are
// the entries among other digits, or else the plain digits among enough that are marked.
func dropEntries(rows []htmlRow) bool {
	var digits [given + 1][]*htmlCell
	cells := 0
	for _, row := range rows[max(len(rows)-9, 0):] { // without any labels
		for i := max(len(row.cells)-9, 0); i < len(row.cells); i++ {
			if cell := &row.cells[i]; len(cell.text) == 1 && text.IsDigit(rune(cell.text[0])) {
				digits[cell.role] = append(digits[cell.role], cell)
			}
			cells++
		}
	}
	var entries []*htmlCell
	switch isSolved := len(digits[plain])+len(digits[bold]) == cells; {
	case 5*len(digits[given]) >= cells:
		entries = slices.Concat(digits[:given]...)
	case len(digits[plain])+len(digits[bold])+len(digits[given]) > 0 && !isSolved:
		entries = digits[entry]
	case isSolved && 5*len(digits[bold]) >= cells && len(digits[bold]) < len(digits[plain]):
		entries = digits[plain]
	}
	for _, cell := range entries {
		cell.text = ""
	}
	return len(entries) > 0
}

func (h *HTML) startLooseCell(name, raw string) {
	// Text among the cells of a 9x9, such as the label of a row, does not end them.
	if len(bytes.TrimSpace(h.passage)) > 0 {
		if len(h.loose) < draft.ClassicCells {
			h.cellTag = name
		}
		h.flush()
	}
	h.passage = h.passage[:0]
	h.cellTag = name
	h.role = roleOf(name, raw)
}

func (h *HTML) endLooseCell() {
	cell := h.cellText()
	h.cellTag = ""
	if len(cell) >= 16 || len(h.loose) > draft.MaxCells { // no cell of a grid
		h.flush()
		return
	}
	h.loose = append(h.loose, htmlCell{cell, h.role})
	h.passage = h.passage[:0]
}

// readLooseCells reads the cells that have followed one another outside a table.
func (h *HTML) readLooseCells() {
	cells := h.loose
	h.loose = nil
	if size := draft.SizeOf(len(cells)); size != 0 {
		var rows []htmlRow
		for row := range slices.Chunk(cells, size) {
			rows = append(rows, htmlRow{line: h.startLine, cells: row})
		}
		h.readRows(rows)
	} else if len(cells) > 4*4 {
		h.lines.Out.Doubt(h.startLine, draft.CountFault(len(cells)))
	}
}

func (h *HTML) cellText() string {
	return strings.Join(strings.Fields(text.Clean(string(h.passage))), " ")
}

// endCell gives the text so far to the open cell, unless it is too long to be a cell of a grid.
func (h *HTML) endCell() {
	t := &h.tables[len(h.tables)-1]
	cell := h.cellText()
	if !t.inCell || len(cell) >= 16 {
		h.flush()
		cell = "text"
	}
	if t.inCell {
		row := &t.rows[len(t.rows)-1]
		if t.inner == nil {
			row.cells = append(row.cells, htmlCell{strings.ReplaceAll(cell, "|", "/"), h.role})
		}
		for i, inner := range t.inner {
			if i == 0 {
				row.cells = append(row.cells, inner.cells...)
			} else {
				row.below[i-1] = append(row.below[i-1], inner.cells...)
			}
		}
	}
	const longest = 1000
	if len(t.rows) > longest || len(t.rows) > 0 && len(t.rows[len(t.rows)-1].cells) > longest {
		t.rows = nil // a list, whose long cells have been read
	}
	h.passage, h.startLine, t.inCell, t.inner = h.passage[:0], h.line, false, nil
}

func (h *HTML) endTable() {
	h.endCell()
	var rows []htmlRow
	for _, row := range h.tables[len(h.tables)-1].rows {
		for _, cells := range append([][]htmlCell{row.cells}, row.below[:]...) {
			if len(cells) > 1 {
				rows = append(rows, htmlRow{line: row.line, cells: cells})
			}
		}
	}
	h.tables = h.tables[:len(h.tables)-1]
	h.readRows(rows)
}

// readRows reads rows that look like a grid, or keeps them as a box of the table around them.
func (h *HTML) readRows(rows []htmlRow) {
	all, fitting := 0, 0
	for _, row := range rows {
		for _, cell := range row.cells {
			if _, ok := text.Cell(cell.text); ok || len(row.cells) >= 9 && (draft.IsSymbol(cell.text) && len(rows) > 11 || text.IsNumber(strings.ReplaceAll(cell.text, " ", ""))) {
				fitting++
			}
			all++
		}
	}
	switch {
	case 4*fitting < 3*all || all == 0:
	case len(h.tables) > 0 && len(rows) <= 3 && len(rows[0].cells) <= 3:
		h.tables[len(h.tables)-1].inner = rows
	case len(rows) >= 4 && len(rows[len(rows)/2].cells) >= 4:
		h.lines.Flush()
		if len(rows) <= 10 && dropEntries(rows) {
			h.lines.Out.Notice(rows[0].line, "skipped the digits that the page does not show as givens, as a player's entries")
		}
		for _, row := range rows {
			var cells []string
			for _, cell := range row.cells {
				cells = append(cells, cell.text)
			}
			h.readText(table.WithBars(cells), row.line)
		}
		h.lines.Flush()
	}
}
