package format

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/sudoku"
)

// written is the outcome of writing records.
type written struct {
	text     string
	kept     []Record // those that were written
	messages []string // notices, and then the causes for the others
	notices  int
}

func write(t failer, format Format, records ...Record) (w written) {
	var text strings.Builder
	var causes []string
	writer, err := NewWriter(&text, WriteOptions{Format: format, Notify: func(n Notice) { w.messages = append(w.messages, n.Text) }})
	if err != nil {
		t.Fatalf("%v", err)
	}
	for _, r := range records {
		if err := writer.Write(r); err != nil {
			causes = append(causes, err.Error())
		} else if r.Err == nil {
			w.kept = append(w.kept, r)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatalf("%v", err)
	}
	w.text, w.notices, w.messages = text.String(), len(w.messages), append(w.messages, causes...)
	return w
}

func (w written) says(part string) bool {
	return slices.ContainsFunc(w.messages, func(message string) bool { return strings.Contains(message, part) })
}

// checkRoundTrip holds that all that was written reads back, but for what a notice named.
func checkRoundTrip(t failer, format Format, records []Record) {
	w := write(t, format, records...)
	if len(w.kept) == 0 || w.says("keeps every given") || w.says("lone digits") {
		return
	}
	back := Parse(w.text, Options{})
	isSame := func(a, b Record) bool {
		// These have other kinds for some rules. TestRandomMixturesComeBackWithTheSameSolutions checks what they mean.
		if slices.Contains(foreignFormats, format) && b.Givens.Layout().Variant() == sudoku.VariantCustom {
			return a.Err == nil && slices.Equal(a.Givens.Digits(), b.Givens.Digits())
		}
		return a.Err == nil && a.Givens.String() == b.Givens.String()
	}
	if !slices.EqualFunc(back, w.kept, isSame) {
		t.Fatalf("%s wrote\n%s\nwhich reads as %q\nnot %q", format, w.text, summary(back), summary(w.kept))
	}
	for i, r := range w.kept {
		if format == Line {
			break
		}
		if r.title != "" && !w.says("title") && back[i].title != r.title {
			t.Fatalf("%s wrote\n%s\nwith the title %q, not %q", format, w.text, back[i].title, r.title)
		}
		for c := range sudoku.Cell(r.Givens.Layout().NumCells()) {
			got, want := back[i].Candidates(c), r.Candidates(c)
			if format == SS && r.shown(c) == sudoku.Blank { // it lists only removals from what the digits allow
				if want &= r.unseen(c); !back[i].CandidatesComplete() {
					got = r.unseen(c)
				}
			}
			if !w.says("entries") && back[i].Entry(c) != r.Entry(c) || !w.says("pencil marks") && r.hasCandidates() && got != want {
				t.Fatalf("%s wrote\n%s\nwhich loses the progress in cell %d", format, w.text, c)
			}
		}
	}
}

var awkwardTitles = []string{
	"", "", "Sunday", "=1+1", "'@a", `a,"b";c`, "</game><a>&", "variant=x", two, "[State]", "1234567", "a # b", "Dog", `\`, "https://a.org/" + two,
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var solutions []sudoku.Grid
	for _, layout := range append(testkit.Layouts(), slices.Repeat([]*sudoku.Layout{sudoku.Classic()}, 10)...) {
		solutions = append(solutions, testkit.FullGrid(layout, rng))
	}
	record := rapid.Custom(func(t *rapid.T) Record {
		r := Record{Givens: rapid.SampledFrom(solutions).Draw(t, "solution")}
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		p, open := &draft.Play{Complete: rng.IntN(2) == 0}, []float64{0, 0.6, 0.7, 0.75, 0.95, 1}[rng.IntN(6)]
		for c, digit := range r.Givens.Digits() {
			if rng.Float64() < open {
				_ = r.Givens.Set(sudoku.Cell(c), sudoku.Blank)
				p.Entries[c], p.Candidates[c] = digit*sudoku.Digit(rng.IntN(8)/7), sudoku.DigitSet(rng.IntN(512)).With(digit)
			}
		}
		if p.Implied = p.Complete; rng.IntN(3) == 0 {
			r.play = p.Beside(r.Givens)
		}
		if rng.IntN(10) == 0 {
			return Parse("", Options{})[0]
		}
		return r.WithTitle(rapid.OneOf(rapid.SampledFrom(awkwardTitles), rapid.String()).Draw(t, "title"))
	})
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" { // which would mean a random one
		expect.NoError(t, seed.Set("1"))
	}
	rapid.Check(t, func(t *rapid.T) {
		records := rapid.SliceOfN(record, 1, 6).Draw(t, "records")
		for _, format := range Formats() {
			checkRoundTrip(t, format, records)
		}
	})
}

func TestAFormatSaysWhatItCannotHold(t *testing.T) {
	nakedSingle := strings.Repeat(".", 3) + solved[3:]
	for _, test := range []struct {
		formats []Format
		text    string
		kept    int
		says    string
	}{
		{[]Format{Grid, Drawn, PencilMarks, SDK, SS, OpenSudoku}, linesOf(diagonal+" variant=x", hard), 1, "line 1: the format %s cannot hold variant=x"},
		{[]Format{PencilMarks, SDK, SS, OpenSudoku}, six, 0, "cannot hold a 6x6"},
		{[]Format{PencilMarks}, nakedSingle, 1, "which lone digits are givens"},
		{[]Format{PencilMarks}, "1" + empty[1:], 0, "fewer than 17 givens"},
		{[]Format{PencilMarks}, "12345678." + "........9" + empty[18:], 0, "no candidate, as r1c9"},
		{[]Format{Drawn, PencilMarks, SS}, linesOf(hard, hard), 2, "keeps every given"},
		{[]Format{SDK, SS}, linesOf(one, two), 2, "several puzzles"},
		{[]Format{Grid, Drawn, CSV}, "37+8" + one[3:], 1, "entries"},
		{[]Format{SS}, one + " # Sunday", 1, "a title"},
		{[]Format{CSV}, "# not variant=x\n" + gridOf(one), 1, "a title"},
	} {
		for _, format := range test.formats {
			w := write(t, format, Parse(test.text, Options{})...)
			if len(w.kept) != test.kept || !w.says(strings.Replace(test.says, "%s", string(format), 1)) {
				t.Errorf("%s kept %d of\n%s\nand said %q", format, len(w.kept), test.text, w.messages)
			}
		}
	}
	for _, format := range Formats() {
		if w := write(t, format, Parse(hard, Options{})...); len(w.messages) > 0 {
			t.Errorf("%s said %q of a plain puzzle", format, w.messages)
		}
		if w := write(t, format, Parse(one, Options{})[0], Parse(solved, Options{})[0]); !w.says("keeps every given") {
			t.Errorf("%s said %q of a puzzle and its solution", format, w.messages)
		}
	}
}

func TestOtherParsersSeeATitleAsText(t *testing.T) {
	const title = `=cmd|"a",'b' </game> & <script> \`
	records := []Record{Record{Givens: testkit.Grid(t, one)}.WithTitle(title), Parse("", Options{})[0]}

	table, err := csv.NewReader(strings.NewReader(write(t, CSV, records...).text)).ReadAll()
	if err != nil || len(table) != 3 || table[1][1] != "'"+title || table[2][0] != "invalid" {
		t.Errorf("CSV: %q, %v", table, err)
	}
	var objects []struct{ Puzzle, Title, Error string }
	text := write(t, JSON, records...).text
	if err := json.Unmarshal([]byte(text), &objects); err != nil || objects[0].Title != title || objects[1].Error == "" || strings.Contains(text, "<") {
		t.Errorf("JSON: %s, %v", text, err)
	}
	var document struct {
		Version string `xml:"version,attr"`
		Folder  struct {
			Name    string `xml:"name,attr"`
			Created string `xml:"created,attr"`
			Games   []struct {
				Note string `xml:"note,attr"`
			} `xml:"game"`
		} `xml:"folder"`
	}
	if err := xml.Unmarshal([]byte(write(t, OpenSudoku, records...).text), &document); err != nil || document.Version != "2" ||
		document.Folder.Name == "" || document.Folder.Created == "" || len(document.Folder.Games) != 1 || document.Folder.Games[0].Note != title {
		t.Errorf("XML: %+v, %v", document, err)
	}
	if text := write(t, JSON).text; text != "[\n]\n" {
		t.Errorf("an empty array is %q", text)
	}
}

// qqwing and HoDoKu take every digit and dot in a file for a cell.
func TestATitleAboveAGridHasNoCells(t *testing.T) {
	record := Parse(hard+" # No. 12", Options{})[0]
	for _, format := range []Format{Grid, Drawn, PencilMarks} {
		text := write(t, format, record).text
		if title, _, _ := strings.Cut(text, "\n"); strings.ContainsAny(title, ".0123456789") || Parse(text, Options{})[0].Title() != "No. 12" {
			t.Errorf("%s wrote %q", format, title)
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestAFailedWriteIsRemembered(t *testing.T) {
	w, _ := NewWriter(fullDisk{}, WriteOptions{})
	if err := w.Write(Record{}); !errors.Is(err, errFull) || !errors.Is(w.Close(), errFull) {
		t.Errorf("got %v", err)
	}
	if _, err := NewWriter(fullDisk{}, WriteOptions{Format: "doc"}); err == nil {
		t.Error("an unknown format was accepted")
	}
}
