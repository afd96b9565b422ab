package oneline

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// withArraysAsFields moves the cells that APL, BQN or J give the shape of a grid, as in
// "9 9⍴3 7 0 …", to the start of their line as one field. The rest is then read as on any line.
func withArraysAsFields(line string) (string, error) {
	const shortest = 2 * 4 * 4 // the cells of a 4x4, with their spaces
	if len(line) < shortest {
		return line, nil
	}
	const most = 3 // a puzzle, its solution, and one too many
	fields := ""
	for range most {
		before, cells, after := cutArray(line)
		if ReadCells(cells) == nil {
			if len(cells) >= longField {
				return "", FieldFault(cells)
			}
			break
		}
		fields += cells + " "
		line = before + " " + after
	}
	return fields + line, nil
}

// cutArray returns the digits that follow a line's sign for reshaping, if it has one, and the text around them.
func cutArray(line string) (before, cells, after string) {
	for _, reshape := range [...]string{"⍴", "⥊", "9 9 $", "9 9$"} {
		if before, rest, found := strings.Cut(line, reshape); found {
			after = strings.TrimLeft(rest, "0123456789 ‿")
			return before, text.Only(strings.TrimSuffix(rest, after), text.IsNumeral), after
		}
	}
	return line, "", ""
}
