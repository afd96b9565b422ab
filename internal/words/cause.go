package words

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/sudoku"
)

// fixedGroup has the library's common errors and notices that have no details in them.
// Each is known by its whole English text, which a test finds in the source.
const fixedGroup = "fixedCause."

var fixedIDs = sync.OnceValue(func() map[string]string {
	ids := map[string]string{}
	for id, wordings := range English().wordings {
		if strings.HasPrefix(id, fixedGroup) {
			ids[wordings[0].parts[0]] = id
		}
	}
	return ids
})

// OfFixedText returns the message whose English is a text of the library, if there is one.
func OfFixedText(english string) (m Message, known bool) {
	id, known := fixedIDs()[english]
	return Message{id: id}, known
}

// OfError returns the message that says all that an error of the library says, if there is one.
func OfError(err error) (m Message, known bool) {
	// An error that wraps another may add to its text.
	if marked, ok := errors.AsType[*cause.Error](err); ok && marked.Error() == err.Error() {
		return ofMarked(marked), true
	}
	if clash, ok := errors.AsType[*sudoku.ClashError](err); ok && clash.Error() == err.Error() {
		size := clash.House.Cells().Len()
		at := func(c sudoku.Cell) Message { return cellAt(int(c)/size+1, int(c)%size+1) }
		return New("cause.clash", "digit", clash.Digit, "house", clash.House,
			"first", at(min(clash.Cell, clash.Peer)), "second", at(max(clash.Cell, clash.Peer))), true
	}
	return OfFixedText(err.Error())
}

func ofMarked(marked *cause.Error) Message {
	args := slices.Clone(marked.Args)
	for i := 1; i < len(args); i += 2 {
		switch value := args[i].(type) {
		case string:
			args[i] = Verbatim(value)
		case cause.Cell:
			args[i] = cellAt(value.Row, value.Column)
		case []cause.Cell:
			var cells []Message
			for _, cell := range value {
				cells = append(cells, cellAt(cell.Row, cell.Column))
			}
			args[i] = cells
		}
	}
	return Message{marked.ID, args}
}

func cellAt(row, column int) Message { return New("cell", "row", row, "column", column) }
