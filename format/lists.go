package format

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the forms that other tools read: JSON and CSV.

// appendObject writes a record as the JSON object that a Reader reads back.
func appendObject(dst []byte, r Record) []byte {
	layout := r.Givens.Layout()
	dst = append(r.Givens.AppendCells(append(dst, `{"puzzle":"`...)), '"')
	dst = appendRules(dst, strings.Fields(layout.Fields()))
	if r.title != "" {
		dst = appendMember(dst, "title", r.title)
	}
	if r.Author() != "" {
		dst = appendMember(dst, "author", r.Author())
	}
	if r.RulesText() != "" {
		dst = appendMember(dst, "rulesText", r.RulesText())
	}
	if r.hasEntries() {
		dst = append(dst, `,"entries":"`...)
		for c := range sudoku.Cell(layout.NumCells()) {
			dst = append(dst, cellChar(r.Entry(c)))
		}
		dst = append(dst, '"')
	}
	if r.hasCandidates() {
		dst = fmt.Appendf(dst, `,%q:[`, marksKey(r.CandidatesComplete()))
		for c := range sudoku.Cell(layout.NumCells()) {
			dst = append(appendDigits(append(dst, '"'), r.Candidates(c)), `",`...)
		}
		dst[len(dst)-1] = ']'
	}
	return append(dst, '}')
}

// appendRules writes the fields of a puzzle line: its variant and regions as members, and the rest as a list.
func appendRules(dst []byte, fields []string) []byte {
	for i, field := range fields {
		key, value, _ := strings.Cut(field, "=")
		if key != "variant" && key != "regions" {
			return appendMember(dst, "rules", fields[i:])
		}
		dst = appendMember(dst, key, value)
	}
	return dst
}

func marksKey(complete bool) string {
	if complete {
		return "candidates"
	}
	return "notes"
}

// appendMember writes a string or a list of them. What is special in HTML is escaped too, so
// that the document can stand in a page.
func appendMember(dst []byte, key string, value any) []byte {
	quoted, _ := json.Marshal(value) // strings never fail
	return fmt.Appendf(dst, ",%q:%s", key, quoted)
}

const csvHeader = "puzzle,title\n"

// appendCSV writes the whole puzzle line in the first column, where every size
// and variant reads back. A quote before a formula makes it text.
func appendCSV(dst []byte, r Record) []byte {
	if dst = append(appendPuzzleLine(dst, r), ','); r.title == "" {
		return append(dst, '\n')
	}
	if oneline.IsFormula(r.title) {
		r.title = "'" + r.title
	}
	row := bytes.NewBuffer(dst)
	w := csv.NewWriter(row)
	if strings.Contains(r.title, ";") && !strings.Contains(r.title, ",") {
		w.Comma = ';' // so that it is quoted for the spreadsheets that part columns there
	}
	_ = w.WriteAll([][]string{{r.title}}) // a Buffer never fails
	return row.Bytes()
}
