package cli

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/sudoku"
)

// The lines of JSON that the list commands have in common. They are put together by
// hand, since encoding/json takes twice as long as solving a puzzle. No puzzle
// line or status has a character that needs escaping.

// appendJSONStart begins a puzzle's object. Append any other members, and then call appendJSONEnd.
func appendJSONStart(line []byte, puzzle *sudoku.Grid, status string) []byte {
	line, _ = puzzle.AppendText(append(line, `{"puzzle":"`...)) // it never fails
	return append(append(append(line, `","status":"`...), status...), '"')
}

// appendJSONEnd adds the puzzle's caption, if it has one, and ends the line.
func appendJSONEnd(line []byte, caption *stream.Caption) []byte {
	if caption != nil && *caption != (stream.Caption{}) {
		object, _ := json.Marshal(caption) // strings never fail
		line = append(append(line, ','), object[1:len(object)-1]...)
	}
	return append(line, "}\n"...)
}

func appendSolvedJSON(text []byte, puzzle, solution *sudoku.Grid, caption *stream.Caption) []byte {
	text = append(appendJSONStart(text, puzzle, "solved"), `,"solution":"`...)
	return appendJSONEnd(append(solution.AppendCells(text), '"'), caption)
}

func appendCountJSON(text []byte, puzzle *sudoku.Grid, caption *stream.Caption, count, limit int64) []byte {
	status := "counted"
	if count == limit {
		status = "limit"
	}
	text = append(appendJSONStart(text, puzzle, status), `,"count":`...)
	return appendJSONEnd(strconv.AppendInt(text, count, 10), caption)
}

// appendMember adds a member to a JSON object that already has one.
func appendMember(line []byte, name string, value any) []byte {
	text, _ := json.Marshal(value) // numbers and strings never fail
	return fmt.Appendf(line, ",%q:%s", name, text)
}
