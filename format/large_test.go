package format

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// largePuzzle returns the digits of a grid of that size, about half of them blank.
func largePuzzle(n int, seed uint64) []sudoku.Digit {
	rng := rand.New(rand.NewPCG(seed, uint64(n)))
	height, width := gridsize.Box(n)
	names, digits := rng.Perm(n), make([]sudoku.Digit, n*n)
	for c := range digits {
		if row := c / n; rng.IntN(2) == 0 {
			digits[c] = sudoku.Digit(1 + names[(row%height*width+row/height+c%n)%n])
		}
	}
	return digits
}

// An alphabet spells a digit, or returns "" for a blank.
type alphabet func(sudoku.Digit) string

func spelledWith(symbols string) alphabet {
	return func(d sudoku.Digit) string { return strings.TrimSpace((" " + symbols)[d : d+1]) }
}

var (
	standard   = spelledWith("123456789ABCDEFGHIJKLMNOP")
	fromNought = spelledWith("0123456789abcdefghijklmno")
	inLetters  = spelledWith("ABCDEFGHIJKLMNOPQRSTUVWXY")
	inNumbers  = alphabet(func(d sudoku.Digit) string { return strings.TrimLeft(strconv.Itoa(int(d)), "0") })
)

// shape is a way to lay out the cells of a large grid.
type shape struct{ start, rowStart, between, rowEnd, betweenRows, end, blank string }

func (s shape) of(digits []sudoku.Digit, spell alphabet) string {
	var rows []string
	for row := range slices.Chunk(digits, draft.LargeSizeOf(len(digits))) {
		var cells []string
		for _, d := range row {
			if cells = append(cells, spell(d)); d == sudoku.Blank {
				cells[len(cells)-1] = s.blank
			}
		}
		rows = append(rows, s.rowStart+strings.Join(cells, s.between)+s.rowEnd)
	}
	return s.start + strings.Join(rows, s.betweenRows) + s.end + "\n"
}

var (
	asLine  = shape{blank: "."}
	asRows  = shape{betweenRows: "\n", blank: "."}
	asSheet = shape{between: ",", betweenRows: "\n"}

	// packedShapes suit only one character a cell.
	packedShapes = []shape{
		asLine, asRows,
		{start: "Sunday puzzle\n", betweenRows: "\n", blank: "-"},
		{betweenRows: "/", blank: "."},
		{start: "id,puzzle\n7,", end: ",hard", blank: "_"},
		{start: `{"puzzle": "`, end: `"}`, blank: "."},
		{start: "rows = [\n", rowStart: `"`, rowEnd: `"`, betweenRows: ",\n", end: "]", blank: "."},
		{start: `{"grid": "`, betweenRows: `\n`, end: `"}`, blank: "."},
	}
	partedShapes = []shape{
		asSheet,
		{between: " ", betweenRows: " ", blank: "."},
		{between: ",", betweenRows: ","},
		{start: "# Sunday\n", rowStart: "  ", between: "  ", betweenRows: "\n", blank: "."},
		{between: " ", betweenRows: "\n\n", blank: "."},
		{between: "\t", betweenRows: "\r\n"},
		{rowStart: `"`, between: `";"`, rowEnd: `"`, betweenRows: "\n"},
		{rowStart: "| ", between: " | ", rowEnd: " |", betweenRows: "\n+---+---+\n", blank: " "},
		{start: "<table>", rowStart: "<tr><td>", between: "<td>", betweenRows: "\n", end: "</table>"},
		{between: " & ", rowEnd: ` \\`, betweenRows: "\n"},
		{start: `[{"value": "`, between: `"}, {"value": "`, betweenRows: `"}, {"value": "`, end: `"}]`},
		{start: "[", rowStart: `["`, between: `","`, rowEnd: `"]`, betweenRows: ",\n", end: "]"},
		{start: `{"board": ["`, between: `","`, betweenRows: `","`, end: `"]}`},
	}
	numberShapes = []shape{
		{between: " ", betweenRows: "\n", blank: "0"},
		{between: "\t", betweenRows: "\n", blank: "-1"},
		{between: " ", betweenRows: "\n", blank: ".."},
		{start: "[", rowStart: "[", between: ",", rowEnd: "]", betweenRows: ",", end: "]", blank: "null"},
		{rowStart: "[", between: ", ", rowEnd: "]", betweenRows: "\n", blank: "0"},
		{start: "int g[] = {", between: ", ", betweenRows: ",\n", end: "};", blank: "0"},
	}
)

func lineOf(digits []sudoku.Digit) string {
	return strings.TrimSpace(asLine.of(digits, standard)) + " variant=custom"
}

func TestLargeGridsAreReadInEveryShapeAndAlphabet(t *testing.T) {
	for _, n := range []int{8, 10, 12, 14, 15, 16, 25} {
		digits := largePuzzle(n, 1)
		read := func(shapes []shape, spell alphabet) {
			for _, s := range shapes {
				text := s.of(digits, spell)
				if got := summary(Parse(text, Options{})); !slices.Equal(got, want(lineOf(digits))) {
					t.Errorf("%dx%[1]d\n%.120s\ngives %.120q", n, text, got)
				}
			}
		}
		read(slices.Concat(packedShapes, partedShapes), standard)
		read(slices.Concat(partedShapes, numberShapes), inNumbers)
		if n >= 16 {
			read(slices.Concat(packedShapes, partedShapes), fromNought)
			read(slices.Concat(packedShapes, partedShapes), inLetters)
		}
	}
}

var (
	sixteen     = largePuzzle(16, 2)
	sixteenRows = asRows.of(sixteen, standard)
	fiveRegions = " variant=custom regions=1112211322433324435544555"
)

func withLabels(sheet string) string {
	labelled := ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P\n"
	for i, row := range strings.Fields(sheet) {
		labelled += strconv.Itoa(i+1) + "," + row + "\n"
	}
	return labelled
}

var largeExamples = []example{
	{"among other puzzles", linesOf(four, one) + sixteenRows + sixteenRows + gridOf(two), want(four, one, lineOf(sixteen), lineOf(sixteen), two)},
	{"drawn below a 9x9", gridOf(one) + "\n" + write(nil, Drawn, Parse(sixteenRows, Options{})...).text, want(one, lineOf(sixteen))},
	{"zeros for blanks", blanks(sixteenRows, "0"), want(lineOf(sixteen))},
	{"in bands", withLine(withLine(sixteenRows, 9, "", strings.Fields(sixteenRows)[8]), 5, "", strings.Fields(sixteenRows)[4]), want(lineOf(sixteen))},
	{"with labels", withLabels(asSheet.of(sixteen, inNumbers)), want(lineOf(sixteen))},
	{"in a link", Link("https://example.org/", Parse(sixteenRows, Options{})[0].Givens), want(lineOf(sixteen))},
	{"with spaces for blanks", blanks(write(nil, Drawn, Parse(sixteenRows, Options{})...).text, " "), want(lineOf(sixteen))},
	{"below a title and a gap", "Week 3" + strings.Repeat(strings.Repeat(",", 15)+"\n", 2) + asSheet.of(sixteen, inNumbers), want(lineOf(sixteen))},
	{"with a final separator", shape{between: ";", rowEnd: ";", betweenRows: "\n"}.of(sixteen, inNumbers), want(lineOf(sixteen))},
	{"with margins", shape{start: strings.Repeat(",", 17) + "\n", rowStart: ",,", between: ",", betweenRows: "\n"}.of(sixteen, inNumbers), want(lineOf(sixteen))},
	{"with rules", strings.TrimSpace(asLine.of(sixteen, inLetters)) + " sum=20@r16c15r16c16", want(lineOf(sixteen) + " sum=20@r16c15r16c16")},
	{"a 5x5", linesOf("1"+empty[:24]+fiveRegions, "1"+empty[:24]+" aaabbaacbbdcccbddceeddeee"), slices.Repeat(want("1"+empty[:24]+fiveRegions), 2)},
	{
		"a 5x5 in JSON", `{"grid": [[1,0,0,0,0]` + strings.Repeat(",[0,0,0,0,0]", 4) + `], "regions": "1112211322433324435544555"}`,
		want("1" + empty[:24] + fiveRegions),
	},
	{"a 5x5 without regions", "1" + empty[:24], want("1: the 5x5 grid has no boxes")},
	{"an empty 8x8", empty[:64] + " variant=custom", want(empty[:64] + " variant=custom")},
	{"most of a 9x9 is no 8x8", two[:64], want("1: the puzzle has 64 cells, not 81")},
	{"a hash is no 8x8", linesOf("9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08", one), want(one)},
	{"4x4s with a slip", linesOf("O"+four[1:]) + strings.Repeat(four+"\n", 15), append(want("1: character 1"), slices.Repeat(want(four), 15)...)},
	{"a lost row", withLine(sixteenRows, 5), want("1: the grid has 15 rows, not 16")},
	{"a short row", withLine(sixteenRows, 5, "1..4..........."), want("5: row 5 has 15 cells, not 16")},
	{"a short line", asLine.of(sixteen, standard)[1:], want("1: the puzzle has 255 cells, not 256")},
	{"a stray", withLine(sixteenRows, 5, "1..4.......%...."), want(`5: "%" at r5c12 is neither`)},
	{"a letter too high", withLine(sixteenRows, 5, "1..4.......H...."), want(`1: "H" at r5c12 is neither a blank mark nor a digit of a 16x16`)},
	{"a 17x17", strings.Repeat("1"+strings.Repeat(" .", 16)+"\n", 17), want("1: a grid of 17x17 is not supported")},
}

func TestLargeGrids(t *testing.T) { check(t, largeExamples) }

func TestAnAmbiguousAlphabetAsksForTheOption(t *testing.T) {
	dots := strings.Repeat(".", 254)
	for _, test := range []struct {
		text     string
		alphabet Alphabet
		want     string
	}{
		{"AB" + dots, "", "--alphabet"},
		{"0G" + dots, "", "--alphabet"},
		{"1F" + dots, "", "--alphabet 0-F"},
		{"AB" + dots + " variant=custom", "", "AB" + dots},
		{"AB" + dots, AlphabetStandard, "AB" + dots},
		{"AB" + dots, AlphabetLetters, "12" + dots},
		{"1F" + dots, AlphabetHex, "2G" + dots},
		{"1G" + dots, AlphabetHex, `"G" at r1c2 is neither`},
		{linesOf(chunks("12"+dots, 16)...), AlphabetStandard, "12" + dots},
	} {
		got := ""
		records := Parse(test.text, Options{Alphabet: test.alphabet, Notify: func(n Notice) { got += n.Text }})
		if got += strings.Join(summary(records), "\n"); len(records) != 1 || !strings.Contains(got, test.want) {
			t.Errorf("%.20s in %q gives %.200q, want %.20q", test.text, test.alphabet, got, test.want)
		}
	}
	for name, want := range map[string]Alphabet{"HEX": AlphabetHex, "a-y": AlphabetLetters, "1-16": AlphabetNumbers, "1-P": AlphabetStandard, "greek": ""} {
		if got, err := ParseAlphabet(name); got != want || (err != nil) != (want == "") {
			t.Errorf("%s is %q, %v", name, got, err)
		}
	}
}

func TestLargeGridsAreWrittenWholeOrRefused(t *testing.T) {
	var lines []string
	for _, n := range []int{8, 10, 12, 14, 15, 16, 25} {
		lines = append(lines, lineOf(largePuzzle(n, 3))+" # Sunday")
	}
	records := Parse(linesOf(lines...), Options{})
	records[6] = records[6].WithProgress(slices.Repeat([]sudoku.Digit{0, 25}, 312), slices.Repeat([]sudoku.DigitSet{sudoku.DigitsOf(3, 24)}, 625))
	for _, format := range []Format{Line, Grid, Drawn, CSV, JSON, JSONLines} {
		if w := write(t, format, records...); len(w.kept) != len(lines) {
			t.Errorf("%s said %q", format, w.messages)
		}
		checkRoundTrip(t, format, records)
	}
	for _, format := range []Format{PencilMarks, SDK, SS, OpenSudoku} {
		if w := write(t, format, records...); len(w.kept) != 0 || !w.says("cannot hold a 16x16") {
			t.Errorf("%s kept %d, and said %q", format, len(w.kept), w.messages)
		}
	}
	if w := write(t, Grid, Parse(strings.Repeat(".", 256)+" variant=custom", Options{})...); !w.says("too few") {
		t.Errorf("an empty 16x16, which reads as sixteen 4x4s, gave %q", w.messages)
	}
}

// Labels in letters make a table of ten by ten, and its last row may seem to start a large grid.
func TestATableIsReadTwiceAsItIsOnce(t *testing.T) {
	for _, e := range kinds(t) {
		if strings.HasSuffix(e.name, ".md") && e.want[0] == one {
			if got := summary(Parse(e.text+"\n"+e.text, Options{})); slices.ContainsFunc(got, func(record string) bool { return record != one }) {
				t.Errorf("%s twice gives %q", e.name, got)
			}
		}
	}
}

func TestAnUnknownAlphabetIsRefused(t *testing.T) {
	got := summary(Parse("19AF"+strings.Repeat(".", 252), Options{Alphabet: "hex"}))
	if !slices.EqualFunc(got, want(`1: unknown alphabet "hex"`), matches) {
		t.Errorf("got %q", got)
	}
}
