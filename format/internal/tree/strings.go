package tree

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file reads a puzzle that is one string, or is cut into a few.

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
	rows = table.Settle(rows)
	large = table.SettleLarge(large)
	switch width := table.CommonWidth(rows); {
	case !draft.IsSize(width) && draft.IsLarge(len(large)) && table.CommonWidth(large) == len(large):
		return large
	case len(rows) >= 4 && width >= 4 && width <= 16:
		return rows
	}
	return nil
}

// isSplitString reports whether a list is a puzzle line that was cut to fit the lines of a program.
func isSplitString(n *Node) bool {
	isPart := func(item Node) bool {
		return item.Kind == String && len(item.Text) > longestRow && text.All(item.Text, text.IsCell)
	}
	return len(n.Items) < 6 && text.Every(n.Items, isPart) && len(n.Joined()) == draft.ClassicCells
}
