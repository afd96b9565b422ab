package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
)

// A large grid has cells such as "12" and "AB", which in other grids are two cells or a word.
// So its lines are read a second way, which counts only if they make a grid together.

// LargeRow reads a line as a row of a large grid, and reports whether it can be one.
func LargeRow(l text.Line) (Row, bool) {
	const narrowest, widest = 8, 25 + 4 // with labels and margins
	line := fromLaTeX(text.WithoutComment(l.Text))
	if len(line) < narrowest-1 || len(line) > 10*widest {
		return Row{}, false
	}
	words := strings.FieldsFunc(line, func(char rune) bool { return text.IsSpace(char) || text.IsBar(char) || char == '"' })
	r := Row{Line: l, barred: strings.ContainsFunc(line, text.IsBar), sheet: strings.ContainsFunc(line, text.IsDelimiter)}
	var fields []string
	if r.sheet {
		fields = text.Fields(line)
	} else if r.barred {
		fields = strings.Split(strings.TrimSuffix(strings.TrimPrefix(text.Trim(asciiBars(line)), "|"), "|"), "|")
		fields = cellsOfBoxes(fields)
	}
	for i, cells := range [...][]string{fields, words, strings.Split(strings.Join(words, ""), "")} {
		if len(cells) < narrowest || len(cells) > widest {
			continue
		}
		r.Cells = oneline.Symbols(slices.Clone(cells))
		r.delimited = i == 0
		strays := len(r.Cells) - text.Count(r.Cells, draft.IsSymbol)
		if strays == 0 || strays == 1 && len(cells) > 11 && !r.isWords() && (i < 2 || len(words) <= 5) { // a slip, to be named
			if r.barred && r.isEmpty() {
				r.kind = bars
			}
			isTitle := strays == 1 && cmp.Or(r.Cells[1:]...) == ""
			return r, !isTitle && (i < 2 || !r.isWords())
		}
	}
	return Row{}, false
}

// cellsOfBoxes cuts the parts between a row's bars into cells, if they are boxes in which each cell takes
// two or three characters, so that a blank may be spaces. Otherwise it returns the parts.
func cellsOfBoxes(parts []string) (cells []string) {
	for _, stride := range [...]int{2, 3} {
		width := len(parts[0]) / stride
		_, boxWidth := gridsize.Box(width * len(parts))
		isUneven := slices.ContainsFunc(parts, func(part string) bool { return len(part) != stride*width+1 || !strings.HasSuffix(part, " ") })
		if !draft.IsLarge(width*len(parts)) || boxWidth != width || isUneven {
			continue
		}
		for _, part := range parts {
			for i := range width {
				cells = append(cells, part[i*stride:][:stride])
			}
		}
		return cells
	}
	return parts
}

// isWords reports whether the row is likelier a title: it has letters of both cases, or one twice.
func (r *Row) isWords() bool {
	letters := text.Only(strings.Join(r.Cells, ""), text.IsLetter)
	sorted := []rune(letters)
	slices.Sort(sorted)
	isOneCase := letters == strings.ToUpper(letters) || letters == strings.ToLower(letters)
	return (!isOneCase || len(slices.Compact(sorted)) < len(sorted)) && 2*len(letters) > len(r.Cells)
}

// SettleLarge returns the rows that some lines hold, without the borders, labels and margins of a large grid.
func SettleLarge(lines []Row) []Row {
	rows, _ := withoutBorders(lines)
	if len(rows) < 2 {
		return rows
	}
	if inner := withinMargins(rows); len(inner) > 1 {
		rows = inner
	}
	width := CommonWidth(rows)
	labelsOf := func(rows []Row) (labels []string) {
		for _, r := range rows {
			labels = append(labels, r.Cells[0])
		}
		return labels
	}
	if n, header := len(rows)-1, rows[0]; (width == n || width == n+1) && len(header.Cells) >= n {
		if startsWithEmptyHeader(rows) && width == n || areLabels(header.Cells[len(header.Cells)-n:]) && (width == n || areLabels(labelsOf(rows[1:]))) {
			rows = rows[1:]
		}
	}
	hasLabels := width == len(rows)+1 && areLabels(labelsOf(rows))
	for i := range rows {
		if r := &rows[i]; hasLabels {
			r.Cells = r.Cells[1:]
		} else if len(r.Cells) == len(rows)+1 && width == len(r.Cells) && r.sheet && r.lastCell() == "" && endInDelimiter(rows[i:]) {
			r.Cells = r.Cells[:len(rows)]
		}
	}
	return rows
}

func endInDelimiter(rows []Row) bool {
	return text.Every(rows, func(r Row) bool { return r.lastCell() == "" })
}

// withinMargins returns the square that lies among a sheet's empty rows and columns, or nil.
func withinMargins(rows []Row) []Row {
	top := len(rows)
	bottom := -1
	left := len(rows[0].Cells)
	right := -1
	highest := 0
	for i, r := range rows {
		for j, cell := range r.Cells {
			if cell != "" {
				top = min(top, i)
				bottom = i
				left = min(left, j)
				right = max(right, j)
				highest = max(highest, draft.Value(cell))
			}
		}
	}
	n := bottom - top + 1
	isWhole := len(rows) == len(rows[0].Cells) && draft.IsLarge(len(rows)) && highest > n // its edge is only empty
	if bottom < 0 || n != right-left+1 || isWhole || slices.ContainsFunc(rows, func(r Row) bool { return !r.sheet || len(r.Cells) != len(rows[0].Cells) }) {
		return nil
	}
	rows = rows[top : bottom+1]
	for i := range rows {
		rows[i].Cells = rows[i].Cells[left : right+1]
	}
	return rows
}

// areLabels reports whether cells count up from 0, 1 or A.
func areLabels(cells []string) bool {
	start := draft.Value(cells[0])
	for i, cell := range cells {
		if draft.Value(cell) != start+i && !strings.EqualFold(cell, "X") {
			return false
		}
	}
	return start == 0 || start == 1 || start == 10
}

// AreLabelled reports whether the letters in some rows are no digits, but words such as "Row", which
// stand again in the next row.
func AreLabelled(rows []Row) bool {
	repeats := 0
	for i := 1; i < len(rows); i++ {
		for j, cell := range rows[i].Cells {
			if value := draft.Value(cell); (value < 0 || value > 9) && cell == rows[i-1].cell(j) {
				repeats++
			}
		}
	}
	return 2*repeats > len(rows)
}

// HighestValue returns the most that a cell of the rows counts for, as [draft.Value] has it.
func HighestValue(rows []Row) (highest int) {
	for _, r := range rows {
		for _, cell := range r.Cells {
			highest = max(highest, draft.Value(cell))
		}
	}
	return highest
}

// ReadLarge reads rows that must be one large grid, or says what is wrong with them.
func ReadLarge(rows []Row) (*draft.Draft, error) {
	if width := CommonWidth(rows); len(rows) != width {
		return nil, rowCountFault(len(rows), width)
	}
	return readLarge(rows)
}

func readLarge(rows []Row) (*draft.Draft, error) {
	var symbols []string
	for i, r := range rows {
		if len(r.Cells) != len(rows) {
			return nil, widthFault(r, i, len(r.Cells), len(rows))
		}
		if j := slices.IndexFunc(r.Cells, func(cell string) bool { return !draft.IsSymbol(cell) }); j >= 0 {
			return nil, draft.StrayFault(r.Number, fmt.Sprintf("%.20q", r.Cells[j]), i+1, j+1)
		}
		symbols = append(symbols, r.Cells...)
	}
	if len(rows) == 10 && rows[0].Cells[0] == "" && HighestValue(rows) < 10 {
		return nil, errors.New("the table has 10 rows of 10 cells, but its first row and column do not count up as labels do")
	}
	d := draft.OfSymbols(symbols)
	d.Barred = rows[0].barred
	return d, checkWalls(rows)
}
