package markup

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// attribute returns the value of the first of the named attributes that is not empty.
func attribute(tag xml.StartElement, names ...string) string {
	for _, name := range names {
		for _, a := range tag.Attr {
			if strings.EqualFold(a.Name.Local, name) && a.Value != "" {
				return a.Value
			}
		}
	}
	return ""
}

// readOpenSudoku reads one of OpenSudoku's games, and reports whether the element is one.
func (x *XML) readOpenSudoku(tag xml.StartElement, line int) bool {
	if tag.Name.Local == "folder" {
		x.collection = attribute(tag, "name")
	}
	data := attribute(tag, "data", "cells_data")
	if data == "" || tag.Name.Local != "game" && tag.Name.Local != "sudoku" {
		return false
	}
	d, err := readOpenSudokuData(strings.TrimSpace(text.Clean(data)))
	if err == nil {
		d.Title = cmp.Or(attribute(tag, "note", "user_note"), x.collection)
		d.Named = true
		for _, a := range tag.Attr {
			if a.Name.Local != "data" && a.Value != "" && draft.IsRuleKey(a.Name.Local) {
				d.Rules.State(a.Name.Local, a.Value)
			}
		}
	}
	x.tree.Out.Put(line, d, err)
	return true
}

// readOpenSudokuData reads bare cells, or a game in progress: "version: V" and then
// "value|notes|editable|" for each cell. Version 4 adds centre notes, and 5 a colour after them.
func readOpenSudokuData(data string) (*draft.Draft, error) {
	rest, versioned := strings.CutPrefix(data, "version:")
	if !versioned {
		if d := oneline.ReadCells(data); d != nil {
			return d, nil
		}
		if d, err := oneline.Read(data); d != nil || err != nil { // of another size, or with rules
			return d, err
		}
		return nil, oneline.FieldFault(data)
	}
	// Version 2 may double a bar.
	fields := strings.FieldsFunc(rest, func(char rune) bool { return char == '|' || char <= ' ' })
	if len(fields) == 0 || !text.IsOneOf(fields[0], "1 2 3 4 5") {
		return nil, fmt.Errorf("OpenSudoku's data is not of version 1 to 5, so it is not supported: %.20q", data)
	}
	version, fields := int(fields[0][0]-'0'), fields[1:]
	perCell := max(version, 3)
	if len(fields) != perCell*draft.ClassicCells {
		return nil, fmt.Errorf("the game's data has %s in %s, not 81 in %d",
			text.Counted(len(fields)/perCell, "cell"), text.Counted(len(fields), "field"), perCell*draft.ClassicCells)
	}
	d := &draft.Draft{Size: 9, Play: new(draft.Play)}
	for c := range sudoku.Cell(draft.ClassicCells) {
		cell := fields[int(c)*perCell:][:perCell]
		switch value, editable := cell[0], cell[perCell-1]; {
		case len(value) != 1 || !text.IsNumber(value):
			return nil, fmt.Errorf("%.20q at %s is neither a digit nor 0", value, sudoku.Classic().CellName(c))
		case editable == "0":
			d.Givens[c] = text.DigitOf(rune(value[0]))
		case editable == "1":
			d.Play.Entries[c] = text.DigitOf(rune(value[0]))
		default:
			return nil, fmt.Errorf("editable is %.20q at %s, not 0 or 1", editable, sudoku.Classic().CellName(c))
		}
		for _, notes := range cell[1:min(perCell-1, 3)] {
			// Version 1 lists the digits. Later ones have a bit for each.
			if bits, err := strconv.ParseUint(notes, 10, 16); err == nil && version > 1 {
				d.Play.Candidates[c] |= sudoku.DigitSet(bits)
			} else {
				d.Play.Candidates[c] |= text.DigitsIn(notes)
			}
		}
	}
	return d, nil
}
