package markup

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

type htmlTable struct {
	rows   []htmlRow
	inCell bool
	inner  []htmlRow // the box that is a table in the open cell

	// Where some inputs are locked, the digits in the others are a player's.
	hasLocked bool
	unlocked  [][2]int // the row and column of each
}

func (t *htmlTable) noteInput(locked bool) {
	t.hasLocked = t.hasLocked || locked
	if last := len(t.rows) - 1; !locked && t.inCell && len(t.unlocked) < draft.MaxCells {
		t.unlocked = append(t.unlocked, [2]int{last, len(t.rows[last].cells)})
	}
}

// dropEntries empties the cells that a player has filled, and reports whether there were any.
func (t *htmlTable) dropEntries() (dropped bool) {
	for _, at := range t.unlocked {
		if t.hasLocked && at[0] < len(t.rows) && at[1] < len(t.rows[at[0]].cells) {
			t.rows[at[0]].cells[at[1]], dropped = "", true
		}
	}
	return dropped
}

type htmlRow struct {
	line  int
	cells []string
	below [2][]string // the further rows of a row of boxes
}

// endCell gives the text so far to the open cell, unless it is too long to be a cell of a grid.
func (h *HTML) endCell() {
	t := &h.tables[len(h.tables)-1]
	cell := strings.Join(strings.Fields(text.Clean(string(h.passage))), " ")
	if !t.inCell || len(cell) >= 16 {
		h.flush()
		cell = "text"
	}
	if t.inCell {
		row := &t.rows[len(t.rows)-1]
		if t.inner == nil {
			row.cells = append(row.cells, strings.ReplaceAll(cell, "|", "/"))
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

// endTable reads a table that looks like a grid. Pages have many others.
func (h *HTML) endTable() {
	h.endCell()
	if h.tables[len(h.tables)-1].dropEntries() {
		h.lines.Out.Notice(h.line, "skipped the digits in inputs that are not read-only, as a player's entries")
	}
	var rows []htmlRow
	for _, row := range h.tables[len(h.tables)-1].rows {
		for _, cells := range append([][]string{row.cells}, row.below[:]...) {
			if len(cells) > 1 {
				rows = append(rows, htmlRow{line: row.line, cells: cells})
			}
		}
	}
	h.tables = h.tables[:len(h.tables)-1]
	all, fitting := 0, 0
	for _, row := range rows {
		for _, cell := range row.cells {
			if _, ok := text.Cell(cell); ok || len(row.cells) >= 9 && text.IsNumber(strings.ReplaceAll(cell, " ", "")) {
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
		for _, row := range rows {
			h.readText(table.WithBars(row.cells), row.line)
		}
		h.lines.Flush()
	}
}
