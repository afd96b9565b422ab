// Package pattern reads where the givens of a puzzle are to go, as people write that: one line
// or a grid of marks, with or without walls, from a spreadsheet, or as a puzzle. Call [Read].
package pattern

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/textfile"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	longestFile  = 64 << 10
	smallestSize = 4

	blankMarks = ".0-_·□"
	givenMarks = "xX*#@123456789●■"
	// ringMarks are blanks as in "xoox", but givens as in "o..o".
	ringMarks = "oO○"
	// walls stand between cells, and dividerChars make up the lines between rows.
	walls        = "|!+[]\"│║┃"
	dividerChars = "-=+*.:'|! "
)

// Read returns the cells that a pattern marks, and the size of its grid. The name is a
// file, "-" for standard input, or the pattern itself.
func Read(name string, stdin io.Reader) (cells sudoku.CellSet, size int, err error) {
	text, err := textOf(name, stdin)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the caller names the file
	}
	if err != nil {
		return cells, 0, err
	}
	return parse(text)
}

// textOf reads a file, or standard input for "-". A name that is no file may be the pattern itself.
func textOf(name string, stdin io.Reader) (string, error) {
	from := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil && looksLikePattern(name) {
			return name, nil
		}
		if err != nil {
			return "", err
		}
		defer file.Close()
		from = file
	}
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(from), longestFile+1))
	if len(text) > longestFile {
		return "", errors.New("the file is too long to be one pattern")
	}
	return string(text), err
}

// looksLikePattern holds for a faulty pattern too, whose message is then about its cells.
func looksLikePattern(text string) bool {
	hasOnlyMarks := strings.Trim(text, blankMarks+givenMarks+ringMarks+walls+" \r\n") == ""
	_, _, err := parse(text)
	return err == nil || text != "" && hasOnlyMarks
}

// parse reads a drawn pattern, or else a puzzle in any format.
func parse(text string) (cells sudoku.CellSet, size int, err error) {
	if cells, size, err = parseDrawn(text); err == nil {
		return cells, size, nil
	}
	records := format.Parse(text, format.Options{})
	if len(records) != 1 || records[0].Givens.Filled().IsEmpty() {
		return cells, 0, err
	}
	return records[0].Givens.Filled(), records[0].Givens.Layout().Size(), nil
}

// parseDrawn reads one line or a grid, in which a given is an x, a 1, any digit or the like.
func parseDrawn(text string) (cells sudoku.CellSet, size int, err error) {
	lines := strings.FieldsFunc(text, func(char rune) bool { return char == '\n' || char == '\r' })
	lines = slices.DeleteFunc(lines, isComment)
	marks, err := marksOf(slices.DeleteFunc(slices.Clone(lines), isDivider))
	if err != nil {
		// Where "-" is a blank, a row such as "---------" looks like a divider.
		var errWithDividers error
		if marks, errWithDividers = marksOf(lines); errWithDividers != nil {
			return cells, 0, err
		}
	}
	givens := givenMarks
	if strings.ContainsAny(string(marks), blankMarks) {
		givens += ringMarks
	}
	for c, mark := range marks {
		if strings.ContainsRune(givens, mark) {
			cells = cells.With(sudoku.Cell(c))
		}
	}
	if cells.IsEmpty() {
		return cells, 0, errors.New("the pattern has no givens: mark each with an x")
	}
	return cells, sideOf(len(marks)), nil
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	isWord := func(char rune) bool { return unicode.IsLetter(char) && !strings.ContainsRune("xXoO", char) }
	isFence := strings.HasPrefix(line, "```")
	return isFence || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") && strings.ContainsFunc(line, isWord)
}

func isDivider(line string) bool {
	hasStroke := strings.Contains(line, "--") || strings.Contains(line, "==")
	return strings.ContainsAny(line, "─━═") || hasStroke && strings.Trim(line, dividerChars+"\t") == ""
}

// marksOf returns a character for each cell of a square grid.
func marksOf(lines []string) ([]rune, error) {
	var rows [][]rune
	for _, line := range fillEmptyFields(lines) {
		row, err := marksOfRow(line)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", len(rows)+1, err)
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	isGrid := len(rows) >= smallestSize
	isLikeFirst := func(row []rune) bool { return len(row) == len(rows[0]) }
	for i, row := range rows {
		switch {
		case len(rows) > 1 && len(row) == 81:
			return nil, errors.New("there are several patterns, and only one can be filled")
		case !isGrid || len(row) == len(rows):
		case i == 0 && isLikeFirst(rows[1]) && isLikeFirst(rows[2]):
			return nil, fmt.Errorf("the pattern has %d rows of %d cells, and must be square", len(rows), len(row))
		default:
			return nil, fmt.Errorf("row %d has %d cells, not %d", i+1, len(row), len(rows))
		}
	}
	marks := slices.Concat(rows...)
	if side := sideOf(len(marks)); side < smallestSize || side*side != len(marks) {
		return nil, fmt.Errorf("the pattern has %d cells, not 81 or those of another square grid", len(marks))
	}
	return marks, nil
}

func sideOf(cells int) int { return int(math.Sqrt(float64(cells))) }

// fillEmptyFields writes a blank in each cell that a spreadsheet has left empty.
func fillEmptyFields(lines []string) []string {
	lines = slices.Clone(lines)
	writesBlanks := strings.ContainsAny(strings.Join(lines, ""), blankMarks)
	isEmpty := func(field string) bool { return strings.Trim(field, `" `) == "" }
	for _, separator := range []string{",", ";", "\t"} {
		lacksSeparator := func(line string) bool { return !strings.Contains(line, separator) }
		rows := len(slices.DeleteFunc(slices.Clone(lines), lacksSeparator))
		for i, line := range lines {
			fields := strings.Split(line, separator)
			if lacksSeparator(line) || writesBlanks && len(fields) != rows {
				continue
			}
			// A separator may end each row. Eight rows of nine are more likely a row short.
			if len(fields) == rows+1 && len(fields) != 9 && isEmpty(fields[rows]) {
				fields = fields[:rows]
			}
			for j, field := range fields {
				if isEmpty(field) {
					fields[j] = "."
				}
			}
			lines[i] = strings.Join(fields, " ")
		}
	}
	return lines
}

func marksOfRow(line string) (row []rune, err error) {
	// A puzzle line may go on with a rating or a name.
	if fields := strings.Fields(line); len(fields) > 1 && len(fields[0]) == 81 {
		line = fields[0]
	}
	for _, char := range line {
		switch {
		case strings.ContainsRune(blankMarks+givenMarks+ringMarks, char):
			row = append(row, char)
		case !unicode.IsSpace(char) && !strings.ContainsRune(walls+",;", char):
			return nil, fmt.Errorf("%q is no cell: write x for a given and . for a blank", char)
		}
	}
	return row, nil
}
