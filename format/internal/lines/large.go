package lines

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// findLarge reads the rows of a large grid. They must have a digit that no smaller grid has, since
// sixteen lines of 16 characters may be 4x4s, and a sheet of 12 by 12 a 9x9 with margins.
func (r *Reader) findLarge(l text.Line) (int, *draft.Draft, error) {
	if l.Number <= r.notLarge || !mayStartLarge(l.Text) {
		return 0, nil, nil
	}
	// A grid does not start in the middle of a table.
	if row, ok := table.LargeRow(l); !ok || r.block.gap == 0 && !r.block.comment && r.titles.lines == 0 && r.RowWidth() == row.Width() {
		return 0, nil, nil
	}
	lines, ordinary := r.largeLines(l)
	rows := table.SettleLarge(lines)
	n := table.CommonWidth(rows)
	if len(rows) == 0 || !draft.IsLarge(n) || 2*len(rows) <= n {
		r.notLarge = l.Number + len(lines) - 2 // the last may start one
		return 0, nil, nil
	}
	isWord := text.HasWord(l.Text) && !strings.ContainsFunc(l.Text, text.IsBlankMark)
	if rows[0].Width() != n && len(rows) != n || len(rows) == n+1 && isWord {
		return 0, nil, nil // the line is a title
	}
	last := lines[len(lines)-1].Number
	if len(rows) >= 2*n {
		rows, last = rows[:n], rows[n-1].Number
	}
	isNamed := r.Out.Alphabet != "" && len(rows) == n
	if !isNamed && !hasHighDigit(rows, n) || areSmallPuzzles(rows) || table.AreLabelled(rows) || areSmall(table.Settle(ordinary)) {
		r.notLarge = last
		return 0, nil, nil
	}
	d, err := table.ReadLarge(rows)
	return last - l.Number + 1, d, err
}

// hasHighDigit reports whether rows of width n have a digit that the smaller grids which they might be have not.
func hasHighDigit(rows []table.Row, n int) bool {
	highest := table.HighestValue(rows)
	switch {
	case highest > 9:
		return true
	case len(rows) != n:
		return false
	case n == 8:
		return highest == 7 || highest == 8
	}
	return n == 16 && highest > 4
}

// areSmallPuzzles reports whether most rows are whole 4x4s, so that a high digit is a slip in one.
func areSmallPuzzles(rows []table.Row) bool {
	return 2*text.Count(rows, isSmallPuzzle) > len(rows)
}

// mayStartLarge quickly rules out most lines of a list, and most rows of a 9x9.
func mayStartLarge(line string) bool {
	const widest = 25 + 4
	run, cells, others := 0, 0, 0
	for _, b := range []byte(line) {
		run++
		switch {
		case run > widest || b == '+' || b == '=':
			return false
		case b == '.' || text.IsNumeral(rune(b)):
			cells++
		case b == ' ':
			run = 0
		case b == '|' || text.IsDelimiter(rune(b)) || b >= utf8.RuneSelf:
			run, others = 0, others+1
		}
	}
	return cells != 9 || others > 4 || strings.ContainsFunc(line, func(char rune) bool { return !strings.ContainsRune(" |.0123456789", char) })
}

// areSmall reports whether rows are those of a 4x4, 6x6 or 9x9, of which one may be damaged.
func areSmall(rows []table.Row) bool {
	n := table.CommonWidth(rows)
	return draft.IsSize(n) && text.Count(rows, func(row table.Row) bool { return row.Width() != n }) <= 1
}

// largeLines returns the rows and borders from l on that may be those of a large grid, and
// the same lines as a smaller grid would read them.
func (r *Reader) largeLines(l text.Line) (lines, ordinary []table.Row) {
	const mostRows = 2 * 25
	rows, width, gap, spaced := 0, 0, 0, false
	for line := range r.Src.Ahead() {
		l.Text = withoutCodeTags(line)
		row, isRow := table.ReadRow(l)
		large, isLarge := table.LargeRow(l)
		l.Number++
		switch {
		case text.Trim(l.Text) == "" && !isLarge:
			// An empty line parts bands, or ends a grid that is whole or has lost a row.
			gap++
			if gap > 1 || rows >= width || rows == width-1 && !spaced {
				return lines, ordinary
			}
			continue
		case isRow && row.IsBorder() && (!isLarge || !large.IsBorder() && !strings.ContainsFunc(l.Text, text.IsLetter)) && len(lines) < 4*mostRows:
			large = row
		case !isLarge || rows == mostRows || rows > 0 && rows%width == 0 && large.Width() != width:
			return lines, ordinary
		case r.Out.Alphabet == "" && isSmallPuzzle(large) && table.HighestValue(lines) <= 4:
			return lines, ordinary
		case large.IsBorder() && len(lines) < 4*mostRows: // an empty row, if spaces are the blanks
		default:
			rows++
			width = large.Width()
			spaced = gap > 0
		}
		lines, gap = append(lines, large), 0
		if isRow {
			ordinary = append(ordinary, row)
		}
	}
	return lines, ordinary
}

// isSmallPuzzle reports whether a row must be a whole 4x4, since it has one of 1 to 4 twice, as
// nearly all have. Such a line is answered at once.
func isSmallPuzzle(row table.Row) bool {
	digits := []byte(text.Only(row.Text, text.IsDigit))
	slices.Sort(digits)
	return text.Length(text.Trim(row.Text)) == 16 && table.HighestValue([]table.Row{row}) <= 4 && len(slices.Compact(digits)) < len(digits)
}
