package cli

import (
	"encoding/json"
	"strconv"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/sudoku"
)

// The lines that the list commands have in common. Their JSON is put together by
// hand, since encoding/json takes twice as long as solving a puzzle. No puzzle
// line or status has a character that needs escaping.

// startJSON begins a puzzle's object in the output's buffer. Append any other
// fields, and pass the result to endJSON.
func startJSON(out *stream.Output, puzzle *sudoku.Grid, status string) []byte {
	return appendJSONStart(out.AvailableBuffer(), puzzle, status)
}

func appendJSONStart(line []byte, puzzle *sudoku.Grid, status string) []byte {
	line, _ = puzzle.AppendText(append(line, `{"puzzle":"`...)) // it never fails
	return append(append(append(line, `","status":"`...), status...), '"')
}

// endJSON adds the puzzle's caption, if it has one, and writes the line.
func endJSON(out *stream.Output, line []byte, caption *stream.Caption) {
	_, _ = out.Write(appendJSONEnd(line, caption))
}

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

// appendFailure answers a puzzle with the word for why it has no answer.
func appendFailure(text []byte, asJSON bool, puzzle *sudoku.Grid, caption *stream.Caption, failure error) []byte {
	if asJSON {
		return appendJSONEnd(appendJSONStart(text, puzzle, failureWord(failure)), caption)
	}
	return append(append(text, failureWord(failure)...), '\n')
}

// printInvalid answers a record that could not be read.
func printInvalid(out *stream.Output, asJSON bool, err error) {
	_, _ = out.Write(appendInvalid(out.AvailableBuffer(), asJSON, err))
}

func appendInvalid(text []byte, asJSON bool, err error) []byte {
	if !asJSON {
		return append(text, wordInvalid+"\n"...)
	}
	object, _ := json.Marshal(struct { // strings never fail
		Status string `json:"status"`
		Error  string `json:"error"`
	}{wordInvalid, err.Error()})
	return append(append(text, object...), '\n')
}
