package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/textfile"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	longestPatternFile = 64 << 10
	smallestPattern    = 4

	patternBlanks = ".0-_·□"
	patternGivens = "xX*#@123456789●■"
	// patternRings are blanks as in "xoox", but givens as in "o..o".
	patternRings = "oO○"
	// patternWalls stand between cells, and patternRules make up the lines between rows.
	patternWalls = "|!+[]\"│║┃"
	patternRules = "-=+*.:'|! "
)

// readPattern is generate --pattern. It sets the order's pattern, and its size.
func (g *generateCommand) readPattern(cmd *cobra.Command) error {
	if err := newOutputGuard(cmd, []string{g.pattern}).CheckStdout(); err != nil {
		return err
	}
	text, err := patternText(g.pattern, cmd.InOrStdin())
	if err != nil {
		return fmt.Errorf("--pattern: %w", err)
	}
	cells, size, err := parsePattern(text)
	switch {
	case err != nil:
		return fmt.Errorf("--pattern %s: %w", terminal.PlainText(g.pattern), err)
	case cmd.Flags().Changed("size") && g.order.Size != size:
		return fmt.Errorf("the pattern is %dx%[1]d, but --size is %d", size, g.order.Size)
	}
	g.order.Pattern, g.order.Size = cells, size
	return nil
}

// patternText reads a file, or standard input for "-". A name that is no file may be the pattern itself.
func patternText(name string, stdin io.Reader) (string, error) {
	from := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			if looksLikePattern(name) {
				return name, nil
			}
			return "", err
		}
		defer file.Close()
		from = file
	}
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(from), longestPatternFile+1))
	if len(text) > longestPatternFile {
		return "", errors.New("the file is too long to be one pattern")
	}
	return string(text), err
}

// looksLikePattern holds for a faulty pattern too, whose message is then about its cells.
func looksLikePattern(text string) bool {
	hasOnlyMarks := strings.Trim(text, patternBlanks+patternGivens+patternRings+patternWalls+" \r\n") == ""
	_, _, err := parsePattern(text)
	return err == nil || text != "" && hasOnlyMarks
}

// parsePattern reads a drawn pattern, or else a puzzle in any format.
func parsePattern(text string) (cells sudoku.CellSet, size int, err error) {
	if cells, size, err = parseDrawnPattern(text); err == nil {
		return cells, size, nil
	}
	records := format.Parse(text, format.Options{})
	if len(records) != 1 || records[0].Givens.Filled().IsEmpty() {
		return cells, 0, err
	}
	return records[0].Givens.Filled(), records[0].Givens.Layout().Size(), nil
}

// parseDrawnPattern reads one line or a grid, in which a given is an x, a 1, any digit or the like.
func parseDrawnPattern(text string) (cells sudoku.CellSet, size int, err error) {
	lines := strings.FieldsFunc(text, func(char rune) bool { return char == '\n' || char == '\r' })
	lines = slices.DeleteFunc(lines, isPatternComment)
	marks, err := patternMarks(slices.DeleteFunc(slices.Clone(lines), isPatternRule))
	if err != nil {
		// Where "-" is a blank, a row such as "---------" looks like a rule.
		var errWithRules error
		if marks, errWithRules = patternMarks(lines); errWithRules != nil {
			return cells, 0, err
		}
	}
	givens := patternGivens
	if strings.ContainsAny(string(marks), patternBlanks) {
		givens += patternRings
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

func isPatternComment(line string) bool {
	line = strings.TrimSpace(line)
	isWord := func(char rune) bool { return unicode.IsLetter(char) && !strings.ContainsRune("xXoO", char) }
	isFence := strings.HasPrefix(line, "```")
	return isFence || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") && strings.ContainsFunc(line, isWord)
}

func isPatternRule(line string) bool {
	hasStroke := strings.Contains(line, "--") || strings.Contains(line, "==")
	return strings.ContainsAny(line, "─━═") || hasStroke && strings.Trim(line, patternRules+"\t") == ""
}

// patternMarks returns a character for each cell of a square grid.
func patternMarks(lines []string) ([]rune, error) {
	var rows [][]rune
	for _, line := range fillEmptyFields(lines) {
		row, err := patternRow(line)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", len(rows)+1, err)
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	isGrid := len(rows) >= smallestPattern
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
	if side := sideOf(len(marks)); side < smallestPattern || side*side != len(marks) {
		return nil, fmt.Errorf("the pattern has %d cells, not 81 or those of another square grid", len(marks))
	}
	return marks, nil
}

func sideOf(cells int) int { return int(math.Sqrt(float64(cells))) }

// fillEmptyFields writes a blank in each cell that a spreadsheet has left empty.
func fillEmptyFields(lines []string) []string {
	lines = slices.Clone(lines)
	writesBlanks := strings.ContainsAny(strings.Join(lines, ""), patternBlanks)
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

func patternRow(line string) (row []rune, err error) {
	// A puzzle line may go on with a rating or a name.
	if fields := strings.Fields(line); len(fields) > 1 && len(fields[0]) == 81 {
		line = fields[0]
	}
	for _, char := range line {
		switch {
		case strings.ContainsRune(patternBlanks+patternGivens+patternRings, char):
			row = append(row, char)
		case !unicode.IsSpace(char) && !strings.ContainsRune(patternWalls+",;", char):
			return nil, fmt.Errorf("%q is no cell: write x for a given and . for a blank", char)
		}
	}
	return row, nil
}
