package oneline

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// readReshaped reads the cells that APL, BQN or J give the shape of a grid, as
// in "9 9⍴3 7 0 …". For another line it returns neither draft nor error.
func readReshaped(line string) (*draft.Draft, error) {
	const shortest = 2 * 4 * 4 // the cells of a 4x4, with their spaces
	if len(line) < shortest {
		return nil, nil
	}
	for _, reshape := range [...]string{"⍴", "⥊", "9 9 $", "9 9$"} {
		_, rest, found := strings.Cut(line, reshape)
		if !found {
			continue
		}
		after := strings.TrimLeft(rest, "0123456789 ‿")
		cells := text.Only(strings.TrimSuffix(rest, after), text.IsNumeral)
		if d := ReadCells(cells); d != nil {
			return d, nil
		}
		if len(cells) >= longField {
			return nil, FieldFault(cells)
		}
	}
	return nil, nil
}
