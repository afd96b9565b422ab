package table

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// pencilFields returns a row's fields, or enough of them to show that it is too long.
func pencilFields(line string) []string {
	fields := make([]string, 0, 9)
	for field := range strings.FieldsFuncSeq(line, func(char rune) bool { return isRowChar(char) && !text.IsCell(char) }) {
		fields = append(fields, field)
		if len(fields) > draft.ClassicCells {
			break
		}
	}
	return fields
}

// readMarks reads nine fields of rising digits, or returns nil. "u8" is an entry.
// Other signs and letters mark a step of a solution, and are dropped.
func readMarks(line string) (marks []draft.Mark) {
	const shortest = 2*9 - 1
	if len(line) < shortest {
		return nil
	}
	fields := pencilFields(line)
	if len(fields) != 9 || slices.ContainsFunc(fields, isNotRising) {
		return nil
	}
	for _, field := range fields {
		marks = append(marks, draft.Mark{Digits: text.DigitsIn(field), IsEntry: len(field) == 2 && field[0] == 'u'})
	}
	return marks
}

// isNotRising reports whether a field lacks digits, or has one that is no higher than the one before.
func isNotRising(field string) bool {
	last := '0'
	for _, char := range field {
		if text.IsNumeral(char) {
			if char <= last {
				return true
			}
			last = char
		}
	}
	return last == '0'
}

// isPencilled reports whether the row says more than a row of givens could.
func (r Row) isPencilled() bool {
	return slices.ContainsFunc(r.marks, func(m draft.Mark) bool { return m.IsEntry || m.Digits.Len() > 1 })
}

// isPencilGrid reports whether some cell has several candidates, or is an entry, and none is a blank.
func isPencilGrid(rows []Row) bool {
	return len(rows) == 9 && slices.ContainsFunc(rows, Row.isPencilled) && !slices.ContainsFunc(rows, func(r Row) bool {
		return r.marks == nil && (slices.Contains(r.Cells, "") || slices.ContainsFunc(pencilFields(r.Text), isBlankMark))
	})
}

func readPencilGrid(rows []Row) (*draft.Draft, error) {
	var marks []draft.Mark
	for i, r := range rows {
		if r.marks == nil {
			fields := pencilFields(r.Text)
			column := slices.IndexFunc(fields, isNotRising)
			if len(fields) != 9 || column < 0 {
				return nil, widthFault(r, i, len(fields), 9)
			}
			return nil, draft.FaultAt(r.Number, "the pencil marks %.20q at r%dc%d are not rising digits", fields[column], i+1, column+1)
		}
		marks = append(marks, r.marks...)
	}
	return draft.OfMarks(marks), nil
}
