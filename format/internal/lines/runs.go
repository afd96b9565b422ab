package lines

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign/killer"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
)

// Some lines mean one thing alone and another in a run of their kind. Each run is
// sought only as far as it is still possible, so that a typed line is answered at once.

// ReadRun reads the run that starts at the source's next line, and reports whether there is one.
func (r *Reader) ReadRun(l text.Line) bool {
	if l.Number <= r.inRun || r.sadman.section != "" {
		return false
	}
	if text.IsComment(l.Text) && startsWithBareLine(afterFirstLine(r.Src.WholeLines())) {
		return false // to seek a run would take as long as solving thirty puzzles
	}
	if strings.HasPrefix(l.Text, "{|") && r.readWikiTable(l) {
		return true
	}
	if text.Trim(l.Text) == asciiDocFence && r.readASCIIDocTable(l) {
		return true
	}
	// Each returns the number of lines in its run, or 0, and the grid that they are.
	for _, read := range [...]func(text.Line) (int, *draft.Draft, error){r.findNineByNine, r.findPlaces, r.findLarge, r.findLetters} {
		if lines, d, err := read(l); lines > 0 {
			r.closeBlockAbove(9)
			r.addGrid(l.Number, r.titles.take(), d, err)
			r.block.gap = 0
			for range lines {
				r.Src.SkipLine()
			}
			return true
		}
	}
	return false
}

func afterFirstLine(lines []byte) []byte {
	return bytes.TrimPrefix(lines[slices.IndexFunc(lines, text.IsLineEnd)+1:], []byte("\n"))
}

// startsWithBareLine reports whether the first of some lines has just the cells of a 9x9, as
// those of a list do. A comment above such a line is not the first row of a grid.
func startsWithBareLine(lines []byte) bool {
	if len(lines) <= draft.ClassicCells || !text.IsLineEnd(lines[draft.ClassicCells]) {
		return false
	}
	cells := lines[:draft.ClassicCells]
	return len(bytes.Trim(cells, ".0123456789")) == 0 && bytes.ContainsAny(cells, "123456789") // dots alone may be a border
}

// run returns the lines from l on, up to most of them, for as long as they fit.
func (r *Reader) run(l text.Line, most int, fits func(line string, before []string) bool) (lines []string) {
	if !fits(withoutCodeTags(l.Text), nil) {
		return nil
	}
	for line := range r.Src.Ahead() {
		line = withoutCodeTags(line)
		if !fits(line, lines) {
			break
		}
		lines = append(lines, line)
		if len(lines) == most {
			break
		}
	}
	return lines
}

// findNineByNine reads exactly nine lines of nine characters that hold only 1-9 and one
// other character, which is not a blank mark: spaces or "o", say.
func (r *Reader) findNineByNine(l text.Line) (int, *draft.Draft, error) {
	const longestSought = 1000
	blank := ""
	lines := r.run(l, longestSought, func(line string, _ []string) bool {
		if text.Length(line) != 9 || strings.ContainsFunc(line, text.IsBlankMark) {
			return false
		}
		others := []rune(blank + text.Only(line, func(char rune) bool { return !text.IsDigit(char) }))
		others = slices.Compact(others)
		if len(others) <= 1 {
			blank = string(others)
		}
		return len(others) <= 1
	})
	if len(lines) > 9 {
		r.inRun = l.Number + len(lines) - 1
	}
	if len(lines) != 9 || blank == "" {
		return 0, nil, nil
	}
	return 9, draft.Of(strings.Join(lines, "")), nil
}

// findPlaces reads nine lines of 81 as one pencil-mark grid, if each digit d is in place d of its nine.
func (r *Reader) findPlaces(l text.Line) (int, *draft.Draft, error) {
	lines := r.run(l, 9, func(line string, _ []string) bool { return oneline.IsRowOfPlaces(text.Trim(line)) })
	if len(lines) < 9 {
		return 0, nil, nil
	}
	d, err := oneline.ReadPlaces(text.Only(strings.Join(lines, ""), text.IsCell))
	return 9, d, err
}

// findLetters refuses nine rows of letters that are not words: a puzzle in letters, or a map of cages.
func (r *Reader) findLetters(l text.Line) (int, *draft.Draft, error) {
	cells, unlikeWords := "", 0
	lines := r.run(l, 9, func(line string, before []string) bool {
		if len(line) < 9 || len(line) > 40 || strings.ContainsFunc(line, text.IsDigit) {
			return false
		}
		row := []rune(text.Only(line, func(char rune) bool { return !text.IsSpace(char) && !text.IsDelimiter(char) && !text.IsBar(char) }))
		return len(row) == 9 && text.All(string(row), oneline.IsSymbol) && (before != nil || slices.ContainsFunc(row, text.IsLetter))
	})
	for _, line := range lines {
		row := text.Only(line, oneline.IsSymbol)
		cells += row
		if len(slices.Compact([]rune(row))) < 9 || strings.ContainsAny(row, ".0-_") {
			unlikeWords++
		}
	}
	if len(lines) < 9 || unlikeWords < 7 || len(text.Only(cells, text.IsLetter)) < 17 || draft.PatternFault(cells) == nil {
		return 0, nil, nil
	}
	r.Prose = true // its sums may follow
	return 9, nil, draft.PatternFault(cells)
}

// ReadWholeFile reads a file that is nothing but nine lines of nine characters, of
// which all but 1-9 are blanks, or such lines trimmed. It reports whether the file is one.
func (r *Reader) ReadWholeFile() bool {
	hasNine := func(row string) bool { return text.Length(row) == 9 }
	var rows []string
	untrimmed, trimmed, lines := true, true, 0
	for line := range r.Src.Ahead() {
		lines++
		if lines <= 9 {
			rows = append(rows, line)
			untrimmed = untrimmed && hasNine(line)
			trimmed = trimmed && len(line) <= 9 && text.All(line, oneline.IsDigitOrSpace) && !strings.HasSuffix(line, " ")
		}
		// Dots and zeros read the same line by line, which need not wait for the end.
		ordinary := lines == 9 && untrimmed && strings.Trim(strings.Join(rows, ""), ".0123456789") == ""
		// Nine spaces would be a tenth row.
		if ordinary || !untrimmed && !trimmed || lines > 9 && (text.Trim(line) != "" || hasNine(line)) {
			return false
		}
	}
	const frameOfFour = "+-+-+-+-+"
	if lines < 9 || r.Src.Err == nil || r.Src.Failed() || !slices.ContainsFunc(rows, hasNine) || rows[0] == frameOfFour && rows[8] == frameOfFour {
		return false
	}
	cells := ""
	for i, row := range rows {
		cells += row + strings.Repeat(" ", 9-text.Length(row))
		if !hasNine(row) {
			r.Out.Notice(i+1, "short rows were padded with blanks on the right, as an editor seems to have trimmed them")
		}
	}
	if p, err := killer.ReadPointers(cells); p != nil && err == nil {
		r.Out.Put(1, p.Draft(), nil)
		return true
	}
	others := text.Only(cells, func(char rune) bool { return !text.IsCell(char) && char != ' ' })
	err := draft.PatternFault(cells)
	if err == nil && len(slices.Compact([]rune(others))) > 1 {
		r.Out.Notice(1, fmt.Sprintf("nine lines of nine characters are a grid: all but 1 to 9 were read as blanks, even %.9q", others))
	}
	r.Out.Put(1, draft.Of(cells), err)
	return true
}
