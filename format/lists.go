package format

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strings"

	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the forms that other tools read: JSON and CSV.

// object is a record as the JSON that a Reader reads back.
type object struct {
	Puzzle     string   `json:"puzzle"`
	Variant    string   `json:"variant,omitempty"`
	Regions    string   `json:"regions,omitempty"`
	Rules      []string `json:"rules,omitempty"`
	Title      string   `json:"title,omitempty"`
	Author     string   `json:"author,omitempty"`
	RulesText  string   `json:"rulesText,omitempty"`
	Entries    string   `json:"entries,omitempty"`
	Candidates []string `json:"candidates,omitempty"`
	Notes      []string `json:"notes,omitempty"`
}

// appendObject escapes what is special in HTML too, so that the document can stand in a page.
func appendObject(dst []byte, r Record) []byte {
	if r.about != nil || r.play != nil || r.Givens.Layout().Variant() == sudoku.VariantCustom {
		encoded, _ := json.Marshal(objectOf(r)) // strings never fail
		return append(dst, encoded...)
	}
	// The records of a long list take half the time this way.
	dst = append(dst, `{"puzzle":"`...)
	dst = append(r.Givens.AppendCells(dst), '"')
	for field := range strings.FieldsSeq(r.Givens.Layout().Fields()) { // a variant and regions, with nothing to escape
		key, value, _ := strings.Cut(field, "=")
		dst = append(dst, `,"`+key+`":"`+value+`"`...)
	}
	if r.title != "" {
		title, _ := json.Marshal(r.title)
		dst = append(append(dst, `,"title":`...), title...)
	}
	return append(dst, '}')
}

func objectOf(r Record) *object {
	layout := r.Givens.Layout()
	o := &object{Puzzle: string(r.Givens.AppendCells(nil)), Title: r.title, Author: r.Author(), RulesText: r.RulesText()}
	for field := range strings.FieldsSeq(layout.Fields()) {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "variant":
			o.Variant = value
		case "regions":
			o.Regions = value
		default:
			o.Rules = append(o.Rules, field)
		}
	}
	if r.hasEntries() {
		entries := make([]byte, layout.NumCells())
		for c := range entries {
			entries[c] = cellChar(r.Entry(sudoku.Cell(c)))
		}
		o.Entries = string(entries)
	}
	if r.hasCandidates() {
		marks := make([]string, layout.NumCells())
		for c := range marks {
			marks[c] = string(appendDigits(nil, r.Candidates(sudoku.Cell(c))))
		}
		if r.CandidatesComplete() {
			o.Candidates = marks
		} else {
			o.Notes = marks
		}
	}
	return o
}

const csvHeader = "puzzle,title\n"

// appendCSV writes the whole puzzle line in the first column, where every size
// and variant reads back. A quote before a formula makes it text.
func appendCSV(dst []byte, r Record) []byte {
	dst = append(appendPuzzleLine(dst, r), ',')
	if r.title == "" {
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
