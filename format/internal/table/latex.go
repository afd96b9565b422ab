package table

import (
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format/internal/text"
)

// fromLaTeX turns into a row with bars that of a tabular, of the sudoku package,
// or of a macro or a drawing that brackets each cell. It leaves other lines as they are.
func fromLaTeX(line string) string {
	const longest = 1000
	if !strings.ContainsAny(line, `\&[.`) || len(line) > longest {
		return line
	}
	row, _, _ := strings.Cut(text.Trim(line), `\\`)
	switch {
	case strings.Count(row, "|") >= 8 && row[0] == '|' && strings.HasSuffix(row, "|.") && (strings.Count(row, "|") == 10 || !strings.Contains(row, ".|")):
		return WithBars(strings.Split(row[1:len(row)-2], "|"))
	case strings.Count(row, "&") >= 3 && !strings.ContainsAny(row, ";="):
		return withoutCommands(strings.Split(row, "&"))
	case strings.HasPrefix(row, `\`) && strings.Count(row, ",") == 8 && strings.HasSuffix(row, "}") && strings.Contains(row, "}{"):
		_, cells, _ := strings.Cut(row, "}{")
		return withoutCommands(strings.Split(cells, ","))
	case strings.HasPrefix(row, `\`) && strings.Count(row, "{") == 9 && strings.Count(row, "}") == 9:
		return withoutCommands(strings.Split(row, "}")[:9])
	case strings.HasPrefix(row, "[") && strings.Count(row, "[") == 9 && !strings.Contains(row, ",") && strings.HasSuffix(row, "]"):
		return WithBars(strings.Split(row[1:len(row)-1], "]"))
	case strings.HasPrefix(row, `\`) && text.HasAny(row, "hline cline rule") && !strings.ContainsAny(row, "&|"):
		return "-+-"
	}
	return line
}

// IsLaTeXRow reports whether a line is a row or a rule in LaTeX.
func IsLaTeXRow(line string) bool { return fromLaTeX(line) != line }

// WithBars draws a row with a bar between each two cells.
func WithBars(cells []string) string {
	return "| " + strings.ReplaceAll(strings.Join(cells, " | "), "[", "") + " |"
}

// withoutCommands draws a row whose cells may be styled, as `\textcolor{blue}{5}` is.
// A command alone, such as `\cdot`, is a blank.
func withoutCommands(cells []string) string {
	for i, cell := range cells {
		if strings.Contains(cell, "phantom") {
			cell = ""
		}
		cell = cell[strings.LastIndex(cell, "{")+1:]
		for strings.Contains(cell, `\`) {
			before, command, _ := strings.Cut(cell, `\`)
			cell = before + strings.TrimLeftFunc(command, unicode.IsLetter)
		}
		cells[i] = strings.Trim(cell, "}$~ \t")
	}
	return WithBars(cells)
}

// LaTeXRows returns the rows of a table that shares a line with its start, or nil.
func LaTeXRows(line string) []string {
	if !strings.Contains(line, `\`) {
		return nil
	}
	line, _, _ = strings.Cut(line, `\end{`)
	if _, rows, ok := strings.Cut(line, `\begin{sudoku`); ok && strings.Contains(rows, "|.") {
		_, rows, _ = strings.Cut(rows, "}")
		return strings.SplitAfterN(text.Trim(rows), "|.", strings.Count(rows, "|."))
	}
	if strings.Count(line, `\\`) < 3 || strings.Count(line, "&") < 12 {
		return nil
	}
	if first, _, _ := strings.Cut(line, "&"); strings.Contains(first, `\begin{`) {
		line = line[strings.LastIndex(first, "}")+1:]
	}
	return strings.Split(line, `\\`)
}
