package format

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the files of other Sudoku programs.

// appendSDK writes SudoCue's nine rows, or SadMan's sections if there is progress.
func appendSDK(dst []byte, r Record, sections bool) []byte {
	if r.title != "" {
		dst = append(append(append(dst, "#D"...), r.title...), '\n')
	}
	if sections {
		dst = append(dst, "[Puzzle]\n"...)
	}
	dst = appendRows(dst, 9, r.Givens.Get)
	if !r.Started() {
		return dst
	}
	dst = appendRows(append(dst, "[State]\n"...), 9, r.shown)
	if !r.hasCandidates() {
		return dst
	}
	dst = append(dst, "[PencilMarks]\n"...)
	for c := range sudoku.Cell(draft.ClassicCells) {
		dst = appendDigits(dst, r.Candidates(c))
		if c%9 == 8 {
			dst = append(dst, '\n')
		} else {
			dst = append(dst, ',')
		}
	}
	return dst
}

// appendSS writes the grid, and then the moves that lead to its state.
func appendSS(dst []byte, r Record) []byte {
	for c := range sudoku.Cell(draft.ClassicCells) {
		if c == 27 || c == 54 {
			dst = append(dst, "-----------\n"...)
		}
		dst = append(dst, cellChar(r.Givens.Get(c)))
		switch c % 9 {
		case 2, 5:
			dst = append(dst, '|')
		case 8:
			dst = append(dst, '\n')
		}
	}
	if !r.Started() {
		return dst
	}
	dst = append(dst, '\n')
	for c := range sudoku.Cell(draft.ClassicCells) {
		if entry := r.Entry(c); entry != sudoku.Blank {
			dst = fmt.Appendf(dst, "I%02d%d\n", c, entry)
		}
	}
	for c := range sudoku.Cell(draft.ClassicCells) {
		if r.CandidatesComplete() && r.shown(c) == sudoku.Blank {
			for digit := range (r.unseen(c) &^ r.Candidates(c)).All() {
				dst = fmt.Appendf(dst, "E%02d%03d\n", c, digit)
			}
		}
	}
	return dst
}

// OpenSudoku reads a game's progress and note only in version 2, and only within a folder.
const (
	openSudokuStart = xml.Header + `<opensudoku version="2">` + "\n" + `<folder name="Ninefold" created="0">` + "\n"
	openSudokuEnd   = "</folder>\n</opensudoku>\n"
)

func appendOpenSudoku(dst []byte, r Record) []byte {
	if r.Started() {
		dst = append(dst, `  <game state="0" data="version: 3&#10;`...) // being played
	} else {
		dst = append(dst, `  <game data="`...)
	}
	for c := range sudoku.Cell(draft.ClassicCells) {
		dst = append(dst, '0'+byte(r.shown(c)))
		if r.Started() {
			editable := 0
			if r.Givens.Get(c) == sudoku.Blank {
				editable = 1
			}
			dst = fmt.Appendf(dst, "|%d|%d|", uint32(r.Candidates(c)), editable)
		}
	}
	if r.title != "" {
		var note strings.Builder
		_ = xml.EscapeText(&note, []byte(r.title)) // a Builder never fails
		dst = append(append(dst, `" note="`...), note.String()...)
	}
	return append(dst, "\"/>\n"...)
}
