package oneline

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// readLarge reads a large grid that is one of a line's fields, or has a field for each cell.
// Where the line states rules, its first field is the grid even if it is empty or damaged.
func readLarge(line string, fields []string, stated draft.Rules) (*draft.Draft, error) {
	var found *draft.Draft
	for i, field := range fields {
		if draft.LargeSizeOf(text.Length(field)) == 0 || isRuling(field) && !text.HasWord(field) {
			continue
		}
		symbols := strings.Split(field, "")
		switch {
		case found != nil && draft.IsRegions(field, found.Size):
			stated.OfferRegions(field)
		case !draft.LooksLarge(symbols) && (i > 0 || !stated.AreStated() && !isEmptyLargeGrid(field)):
		case found == nil || found.IsFull():
			found = draft.OfSymbols(symbols)
		case isAnotherPuzzle(draft.OfSymbols(symbols), found):
			return nil, draft.ErrTwoPuzzles
		}
	}
	if found == nil {
		found = readSpreadSymbols(line, stated)
	}
	if found != nil {
		found.Rules = stated
	}
	return found, nil
}

// isEmptyLargeGrid leaves out the sizes up to 10x10, which may be part of a 9x9 or a dotted line.
func isEmptyLargeGrid(field string) bool {
	return len(field) > 10*10 && (strings.Trim(field, ".") == "" || strings.Trim(field, "0") == "")
}

// readSpreadSymbols reads cells that spaces or commas part, or rows that slashes part.
func readSpreadSymbols(line string, stated draft.Rules) *draft.Draft {
	fewest := 8 * 8 // a row of a 25x25, or of a sheet, is no 5x5
	if stated.AreStated() {
		fewest = 5 * 5
	}
	body, _, _ := strings.Cut(line, "#")
	if rule := strings.Index(body, "="); rule >= 0 {
		body = body[:max(strings.LastIndexFunc(body[:rule], IsSeparator), 0)]
	}
	if len(body) < fewest || len(body) > 8*draft.MaxCells {
		return nil
	}
	fields := strings.FieldsFunc(body, partsCells)
	// An id or a level may stand beside them.
	fields = slices.DeleteFunc(fields, func(field string) bool { return len(fields) > 8*8 && text.HasWord(field) })
	spellings := [][]string{fields, text.Fields(body)}
	if draft.IsLarge(len(fields)) && text.Every(fields, func(row string) bool { return len(row) == len(fields) }) {
		spellings[0] = strings.Split(strings.Join(fields, ""), "")
	}
	for _, symbols := range spellings {
		if len(symbols) < fewest {
			continue
		}
		symbols = Symbols(symbols)
		if draft.LooksLarge(symbols) {
			return draft.OfSymbols(symbols)
		}
	}
	return nil
}

// Symbols turns the fields of a large grid into its cells, in place.
func Symbols(fields []string) []string {
	for i, field := range fields {
		fields[i], _ = text.Cell(field)
	}
	return fields
}
