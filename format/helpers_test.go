package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// The puzzles that the tests spell in every way.
const (
	one      = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7"
	two      = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"
	hard     = "8.7.26.5...4.8.6.7..617...8452613879761892543938547162273.5...66.523.7..1.976...5" // no single
	gappy    = "371...4..2...6.8...5.....1..........4....5.6....7...528..................6..12..7" // rows 4 and 8 are empty
	diagonal = "..8756.43.7..93.85354..8...6....7..9587964...9..5..467....4......5.3.7.4439..562."
	four     = "1..4.4..2..3..2."
	six      = "12...6.56...2.4..1...2.4.4.6..6....5"
	regions  = "111122222113132444133332224133555444663555744666555778699977778666978788999998888"
	jigsaw   = "1..2.....................3.........4..................5.......................6.7"
)

// solved is the solution of one.
const solved = "378521496291364875654879213965283741742915368183746952829657134517438629436192587"

// rowsOf cuts cells into rows.
func rowsOf(cells string) []string {
	var rows []string
	for row := range slices.Chunk([]rune(cells), draft.SizeOf(utf8.RuneCountInString(cells))) {
		rows = append(rows, string(row))
	}
	return rows
}

// spell writes each row in the places "@" of a pattern, with a blank mark, and
// puts a line between the bands unless that is none.
func spell(cells, blank, pattern, between string) string {
	var text strings.Builder
	rows := rowsOf(cells)
	band, _ := gridsize.Box(len(rows))
	for i, row := range rows {
		if i > 0 && i%band == 0 && between != none {
			text.WriteString(between + "\n")
		}
		line := pattern
		for _, char := range row {
			line = strings.Replace(line, "@", strings.Replace(string(char), ".", blank, 1), 1)
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

const (
	none    = "none"
	compact = "@@@@@@@@@"
	barred  = "@ @ @ | @ @ @ | @ @ @"
	rule    = "------+-------+------"
)

func gridOf(cells string) string { return strings.Join(rowsOf(cells), "\n") + "\n" }

func blanks(cells, mark string) string { return strings.ReplaceAll(cells, ".", mark) }

func apart(cells, separator string) string { return strings.Join(strings.Split(cells, ""), separator) }

func linesOf(texts ...string) string { return strings.Join(texts, "\n") + "\n" }

// withLine replaces line n, from 1, by any number of lines.
func withLine(text string, n int, replacement ...string) string {
	return strings.Join(slices.Replace(strings.Split(text, "\n"), n-1, n, replacement...), "\n")
}

// marksOf returns each cell's given or candidates.
func marksOf(cells string) []string {
	g, _ := sudoku.Parse(cells)
	marks := make([]string, classicCells)
	for c := range sudoku.Cell(classicCells) {
		marks[c] = string(appendDigits(nil, g.Candidates(c).With(g.Get(c))))
	}
	return marks
}

func pencilOf(marks []string, pattern string) string {
	var text strings.Builder
	for row := range slices.Chunk(marks, 9) {
		line := pattern
		for _, field := range row {
			line = strings.Replace(line, "@", field, 1)
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// placesOf writes pencil marks as 729 characters.
func placesOf(marks []string) string {
	var text strings.Builder
	for _, field := range marks {
		for _, digit := range "123456789" {
			if !strings.ContainsRune(field, digit) {
				digit = '.'
			}
			text.WriteRune(digit)
		}
	}
	return text.String()
}

func readAll(r *Reader) (records []Record, err error) {
	batch := make([]Record, 7)
	for err == nil {
		var n int
		n, err = r.ReadBatch(batch)
		records = append(records, batch[:n]...)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return records, err
}

// summary gives a puzzle line for each puzzle, and "LINE: cause" for each refusal.
func summary(records []Record) []string {
	var texts []string
	for _, r := range records {
		if refusal, ok := errors.AsType[*Error](r.Err); ok {
			texts = append(texts, fmt.Sprintf("%d: %v", refusal.Line, refusal.Cause))
		} else {
			texts = append(texts, r.Givens.String())
		}
	}
	return texts
}

// example is a file and its records: each a puzzle line, or the start of
// "LINE: cause". A want that starts with "note: " is part of a notice.
type example struct {
	name, text string
	want       []string
}

func want(records ...string) []string { return records }

// check reads each example whole, and again a byte at a time.
func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			for _, r := range []io.Reader{strings.NewReader(e.text), iotest.OneByteReader(strings.NewReader(e.text))} {
				var notes []string
				records, err := readAll(NewReader(r, Options{Notify: func(n Notice) { notes = append(notes, "note: "+n.Text) }}))
				got := append(summary(records), notes...)
				if err != nil || !slices.EqualFunc(got, e.want, matches) {
					t.Fatalf("%.2000s\ngot  %q, %v\nwant %q", e.text, got, err, e.want)
				}
			}
		})
	}
}

func matches(got, want string) bool {
	if part, isNote := strings.CutPrefix(want, "note: "); isNote {
		return strings.HasPrefix(got, "note: ") && strings.Contains(got, part)
	}
	return got == want || strings.Contains(want, ": ") && strings.HasPrefix(got, want)
}

const (
	noteSkipped = "note: skipped a grid"
	notePencil  = "note: lone digits"
	noPuzzle    = "1: no puzzle found"
)
