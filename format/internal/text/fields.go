package text

import (
	"bufio"
	"encoding/csv"
	"strings"
	"sync"
)

// IsDelimiter reports whether char parts the fields in a spreadsheet's export.
func IsDelimiter(char rune) bool { return char == ',' || char == ';' || char == '\t' }

// Fields splits one line of a spreadsheet's export. Tabs part fields only where
// nothing else does, and commas only where they are not decimal commas.
func Fields(line string) []string {
	// A spreadsheet that parts columns at another sign keeps a row in one cell, and saves it in quotes.
	if strings.Count(line, `"`) == 2 && line[0] == '"' && line[len(line)-1] == '"' {
		line = line[1 : len(line)-1]
	}
	delimiter, semicolons := ",", strings.Count(line, ";")
	switch commas := strings.Count(line, ","); {
	case semicolons >= max(commas-1, 1) || semicolons == 8 && commas < 18:
		delimiter = ";"
	case commas == 0:
		delimiter = "\t"
	case !strings.Contains(line, `"`):
		line = strings.ReplaceAll(line, ";", ",") // as between boxes
	}
	return Split(line, delimiter)
}

// buffers saves a csv.Reader from making one for each line.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// Split parts a line of CSV at a delimiter. It stops after more fields than a puzzle has.
func Split(line, delimiter string) []string {
	const most = 1 << 10
	if strings.Contains(line, `"`) {
		buffer := buffers.Get().(*bufio.Reader)
		defer buffers.Put(buffer)
		buffer.Reset(strings.NewReader(line))
		r := csv.NewReader(buffer)
		r.Comma = rune(delimiter[0])
		r.LazyQuotes = true
		r.TrimLeadingSpace = delimiter != "\t"
		if fields, err := r.Read(); err == nil {
			return fields[:min(len(fields), most)]
		}
	}
	return strings.SplitN(line, delimiter, most)
}
