package format

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestProgressIsKept(t *testing.T) {
	digits := sudoku.DigitsOf
	// In one, r1c3 (cell 2) has the candidates 8 and 9, and r1c4 has 5, 8 and 9.
	drawn := spell(one, ".", barred, rule)
	played := "378" + one[3:]
	for _, test := range []struct {
		name, text string
		entry      sudoku.Digit    // in r1c3
		candidates sudoku.DigitSet // in r1c4
		complete   bool
	}{
		{"givens only", one, 0, 0, false},
		{"plus", "37+8" + one[3:], 8, 0, false},
		{"HoDoKu", ":0000:x:37+8" + one[3:] + ":514:::", 8, digits(9), true},
		{"Simple Sudoku's moves", drawn + "\nI028\nE03009\n", 8, digits(5), true},
		{"Simple Sudoku's copy", drawn + "\n\n" + spell(played, ".", barred, rule) + "\n\n" + pencilOf(marksOf(played), barred), 8, digits(5, 9), true},
		{"a post's line and marks", one + "\nI am here:\n" + pencilOf(marksOf(played), barred), 8, digits(5, 9), true},
		{"a solution is no progress", gridOf(one) + "\n" + gridOf(solved), 0, 0, false},
		{"sdx", pencilOf(changed(marksOf(played), 2, "u8"), spaced), 8, digits(5, 9), true},
		{"SadMan", "[Puzzle]\n" + gridOf(one) + "\n[State]\n" + gridOf(played) + "[PencilMarks]\n,,,19,,,,,\n", 8, digits(1, 9), false},
		{"GNOME", gnomeSave(one, `,{"position":[0,2],"value":8,"fixed":false},{"position":[0,3],"value":0,"fixed":false,"earmarks":[1,9]}`), 8, digits(1, 9), false},
		{"OpenSudoku 1", playedData("1 ", "@|-|0|", "0|1,2,|1|"), 0, digits(1, 2), false},
		{"OpenSudoku 3", playedData("3 ", "@|0|0|", "8|0|1|"), 8, 0, false},
		{"OpenSudoku 4", playedData("4 ", "@|0|0|0|", "0|1|256|1|"), 0, digits(1, 9), false},
		{"KSudoku", ksudokuGame(`order="9" type="sudoku"`, one, `<simple-event index="18" value="9"/><simple-event index="18" value="8"/>
			<simple-event index="27" markers="100000001"/>`), 8, digits(1, 9), false},
		{"SudokuWiki's entries", packedLink(1 << 8), 8, 0, true},
		{"SudokuWiki's candidates", packedLink(1<<5 | 1<<9), 0, digits(5, 9), true},
		{"SudokuWiki B's entries", versionBLink(9 + 8), 8, 0, true},
		{"SudokuWiki B's candidates", versionBLink(18 + 5), 0, digits(1, 3), true},
	} {
		records := Parse(test.text, Options{})
		r := records[0]
		if len(records) != 1 || r.Err != nil || r.Entry(2) != test.entry || r.Candidates(3) != test.candidates ||
			r.CandidatesComplete() != test.complete || r.Started() != (test.entry != 0 || test.candidates != 0) {
			t.Errorf("%s: %q has the entry %d and the candidates %v, complete %t", test.name, summary(records), r.Entry(2), r.Candidates(3), r.CandidatesComplete())
		}
		if r.Entry(0) != 0 || r.Candidates(0) != 0 || r.Entry(-1) != 0 || r.Candidates(81) != 0 {
			t.Errorf("%s: a given, or a cell outside the grid, has an entry or candidates", test.name)
		}
	}
}

func TestTitlesAreKept(t *testing.T) {
	for text, want := range map[string][]string{
		linesOf(one+" # First ", two+"#Second", one, two+" #\tThird"):                                      {"First", "Second", "", "Third"},
		"Grid 01\n" + gridOf(one) + "2024-05-01\n" + gridOf(two):                                           {"Grid 01", "2024-05-01"},
		"Sunday\n======\n\n" + gridOf(one) + "\n" + gridOf(two):                                            {"Sunday", ""},
		"Some prose\nin two lines\n" + gridOf(one):                                                         {""},
		"#AUs\n#DSöndag\n#B01-05-2024\n" + gridOf(one):                                                     {"Söndag"},
		"quizzes,solutions\n" + one + "," + solved:                                                         {""},
		"id,puzzle,title\n1," + one + `,"A, ""B"""` + "\n2," + two + ",C\n":                                {`A, "B"`, "C"},
		`{"name": "Book", "all": [{"title": "\u001b[2J\u202eA\n", "grid": "` + one + `"}, "` + two + `"]}`: {"[2J A", "Book"},
		"<a><name>A &amp; B</name><game data='" + one + "'/><game note='C' data='" + two + "'/></a>":       {"A & B", "C"},
		inUTF16("\ufeff数独😀\n"+gridOf(one), binary.LittleEndian):                                            {"数独😀"},
		one + " #" + strings.Repeat("é", 300):                                                              {strings.Repeat("é", 200)},
	} {
		var got []string
		for _, r := range Parse(text, Options{}) {
			got = append(got, r.Title())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestTheVariantOptionAppliesWhereNoneIsStated(t *testing.T) {
	x := diagonal + " variant=x"
	text := linesOf(diagonal, diagonal, one+" variant=classic", jigsaw+" "+regions, four) + gridOf(diagonal)
	got := summary(Parse(text, Options{Variant: sudoku.VariantX}))
	if want := want(x, x, one, jigsawLine, four+" variant=custom rule=diagonal rule=antidiagonal", x); !slices.EqualFunc(got, want, matches) {
		t.Errorf("got %q", got)
	}
	got = summary(Parse(linesOf(one, one), Options{Variant: "knight"}))
	if !slices.EqualFunc(got, want("1: unknown variant", "2: unknown variant"), matches) {
		t.Errorf("got %q", got)
	}
}

func TestARefusalKnowsItsLinesAndCause(t *testing.T) {
	records := Parse("Title\n"+withLine(gridOf(one), 3, "5")+"\n33"+one[2:], Options{})
	short, _ := errors.AsType[*Error](records[0].Err)
	if records[0].Line != 2 || short.Line != 4 || short.Error() != "line 4: row 3 has 1 cell, not 9" {
		t.Errorf("the record is on line %d, with %v", records[0].Line, short)
	}
	if clash, ok := errors.AsType[*sudoku.ClashError](records[1].Err); !ok || clash.Digit != 3 {
		t.Errorf("got %v, want a clash", records[1].Err)
	}
}

func TestARecordRefusedForAClashKeepsItsDigits(t *testing.T) {
	records := Parse(linesOf("33"+one[2:], one[1:], "115"+four[3:], one), Options{})
	if layout, digits := records[0].Clashing(); layout != sudoku.Classic() || len(digits) != 81 || digits[1] != 3 || records[0].Started() {
		t.Errorf("got %v, %v", layout, digits)
	}
	for _, r := range records[1:] {
		if layout, _ := r.Clashing(); layout != nil {
			t.Errorf("line %d has more wrong than a clash, or nothing", r.Line)
		}
	}
}

func TestProgressBesideAGivenIsDropped(t *testing.T) {
	r := Parse(one, Options{})[0].WithProgress([]sudoku.Digit{1, 0, 8}, []sudoku.DigitSet{0, 3, 3, 3})
	if r.Entry(0) != 0 || r.Entry(2) != 8 || r.Candidates(1)|r.Candidates(2) != 0 || r.Candidates(3) != 3 || r.CandidatesComplete() {
		t.Errorf("got %+v", r.play)
	}
}

func TestARecordRefusedForABrokenRuleKeepsItsDigits(t *testing.T) {
	records := Parse(linesOf("3.2............. thermo=r1c1-r1c3", "3.2............. white=r1c1r2c2"), Options{})
	if layout, digits := records[0].Clashing(); layout == nil || len(layout.Constraints()) != 1 || digits[2] != 2 {
		t.Errorf("got %v, %v", layout, digits)
	}
	if layout, _ := records[1].Clashing(); layout != nil {
		t.Errorf("a malformed rule has the layout %v", layout)
	}
}

func TestAnEscapedEmojiInAProgramsTitleIsKept(t *testing.T) {
	if got := Parse(`game = {title: "Monday \ud83d\ude00", puzzle: "`+one+`"}`, Options{})[0].Title(); got != "Monday 😀" {
		t.Errorf("got %q", got)
	}
}
