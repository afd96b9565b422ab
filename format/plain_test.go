package format

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// checkShortCut holds the records and notices of a text to those without the short cut for plain lines.
func checkShortCut(t failer, text string, options Options) {
	got, gotNotices := readWithNotices(text, options, false)
	want, wantNotices := readWithNotices(text, options, true)
	checkSame(t, got, want)
	if !slices.Equal(gotNotices, wantNotices) {
		t.Fatalf("the notices are %v, not %v", gotNotices, wantNotices)
	}
}

func sameRecord(a, b Record) bool {
	_, clashingA := a.Clashing()
	_, clashingB := b.Clashing()
	return slices.Equal(clashingA, clashingB) && a.Line == b.Line && a.title == b.title && summary([]Record{a})[0] == summary([]Record{b})[0] &&
		(a.play == b.play || a.Err != nil || a.play != nil && b.play != nil && *a.play == *b.play)
}

type failer interface{ Fatalf(string, ...any) }

func checkSame(t failer, got, want []Record) {
	if len(got) != len(want) {
		t.Fatalf("got %q\nwant %q", summary(got), summary(want))
	}
	for i := range got {
		if !sameRecord(got[i], want[i]) {
			t.Fatalf("record %d is %+v\nwant %+v", i, got[i], want[i])
		}
	}
}

func TestTheShortCutAgreesWithTheGeneralRules(t *testing.T) {
	parts := []string{
		one, one, one, blanks(two, "0"), blanks(two, "x"), blanks(one, "?"), blanks(empty, "-"), diagonal + " variant=x",
		solved, solved, regions, fromZero, empty, nineInPlace, four, one[1:], "33" + one[2:],
		",", ",", " ", " ", "\t", "#", ":", `"`, "//", "=", "\n", "\n", "\r\n", "\r", "7", "ED=7.2/1.2", "variant", "variant=x", "regions=",
		"cages=a", "thermo=r1c2", "sum=3@r1c2", "odd=1", "(", "{1,2,3,4}", "<b>", "[code]", "é", "\x00", "https://a.org/", "sudokuwiki.org/a?bd=", "puzzle,title\n", ":514:", "4.3E+77", "%2E",
	}
	for seed := range testkit.Rounds(30, 100, 5000) {
		rng := rand.New(rand.NewPCG(uint64(seed), 2))
		var text strings.Builder
		for range 30 {
			line := ""
			for range 1 + rng.IntN(5) {
				line += parts[rng.IntN(len(parts))]
			}
			text.WriteString(linesOf(two, two, line, one+line, one+" "+line))
		}
		checkShortCut(t, text.String(), Options{})
	}
}

func TestTheShortCutPassesOverNothingThatLooksLikeARule(t *testing.T) {
	fields := []string{
		"r1c1r1c2", "R1C1-R1C9", "15@r1c1", "centre=r5c5", ".AntiKnight", ".Cage~12~R1C3~R1C4", ".~R1C3_8", "..Windoku", "%2EWindoku", "N4Igzg",
		"2x2:1b4a4b2b3b2a", "2x2::k:768:768:1:2:3:4:5:6:7:8:9:10:11:12:13:14:", "naked-single", "killer",
	}
	for _, rule := range sudoku.Rules() {
		fields = append(fields, string(rule), strings.ToUpper(string(rule)))
	}
	for _, field := range fields {
		for _, line := range []string{field + " " + two, field + "," + two, two + " " + field, two + ",7," + field + "#a", two + " # " + field} {
			t.Run(strings.Replace(line, two, "cells", 1), func(t *testing.T) { checkShortCut(t, linesOf(one, one, line, one), Options{}) })
		}
	}
}

// readWithNotices returns the records and the notices of a text.
func readWithNotices(text string, options Options, generalOnly bool) (records []Record, notices []Notice) {
	options.Notify = func(n Notice) { notices = append(notices, n) }
	r := NewReader(strings.NewReader(text), options)
	r.generalOnly = generalOnly
	for batch := make([]Record, 50); ; {
		n, err := r.ReadBatch(batch)
		if records = append(records, batch[:n]...); err != nil {
			return records, notices
		}
	}
}

func TestRunsOfVariantsAndFullGridsAreReadAsTheGeneralRulesDo(t *testing.T) {
	clashInX := "1" + empty[2:] + "1"
	scattered := strings.Repeat("abcdefghi", 9)
	cells := []string{one, diagonal, jigsaw, solved, solved, blanks(jigsaw, "x"), empty, nineInPlace, regions, clashInX, "?" + solved[1:]}
	fields := []string{
		"", "", "", " variant=x", " variant=windoku", " variant=jigsaw regions=" + regions, " regions=" + fromZero, " regions=" + scattered,
		" variant=jigsaw", " regions=" + regions[1:], " regions=1" + regions, " regions=9" + regions[1:], " variant=xv", "," + solved, "," + one,
	}
	tails := []string{"", "", "", "", " # A title", " #", " # variant=windoku", " # thermo=r1c1r1c2", " odd=r1c2", " 7.1", " # " + solved}
	others := []string{"", "# A comment", "solution,puzzle", "puzzle,title", "fixed = " + flatList(strings.Repeat("10", 41)[:81], "0")}
	variants := []sudoku.Variant{"", "", sudoku.VariantX, sudoku.VariantWindoku, sudoku.VariantJigsaw}
	for seed := range testkit.Rounds(20, 100, 5000) {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		pick := func(from []string) string { return from[rng.IntN(len(from))] }
		var text strings.Builder
		for range 8 {
			line := pick(cells) + pick(fields) + pick(tails) + pick([]string{"\n", "\r\n"})
			text.WriteString(strings.Repeat(line, 1+rng.IntN(1<<rng.IntN(6))))
			if rng.IntN(8) == 0 {
				text.WriteString(pick(others) + "\n")
			}
		}
		checkShortCut(t, text.String(), Options{Variant: variants[seed%len(variants)]})
	}
}

func TestNumbersInCommentsAboveAListsLinesAreTitlesAndNoGrid(t *testing.T) {
	const title = "202401157"
	for _, end := range []string{"\n", "\r\n", "\r"} {
		records, notices := readWithNotices(strings.Repeat("# "+title+end+one+end, 12), Options{}, false)
		if len(records) != 12 || len(notices) > 0 || slices.ContainsFunc(records, func(r Record) bool { return r.Title() != title }) {
			t.Errorf("with %q, got %q and %v", end, summary(records), notices)
		}
	}
}

func TestTheShortCutReadsAListOf6x6sAsTheGeneralRulesDo(t *testing.T) {
	const puzzle, other = "4..3..5.24..2..........1..45.3..3..2", "..1..45.3.6..1........1..2.6.56..2.."
	const solution = "123456456123214365365214531642642531"
	for _, line := range []string{
		other, blanks(other, "0"), blanks(other, "-"), other + " # A title", other + " variant=x", "44" + other[2:], "7" + other[1:],
		other[1:], linesOf("123..."+solution[6:], solution), empty[:36], "", one, linesOf(one[:36], one[36:72], one[72:]),
	} {
		list := linesOf(puzzle, other, puzzle, line, puzzle, other)
		checkShortCut(t, list, Options{})
	}
}

// spelling writes a puzzle and its solution as one record of a long list.
type spelling struct {
	name  string
	spell func(puzzle, solution string) string
}

var plainForms = []spelling{
	{"plain", func(p, _ string) string { return p + "\n" }},
	{"zeros-crlf", func(p, _ string) string { return blanks(p, "0") + "\r\n" }},
	{"dashes", func(p, _ string) string { return blanks(p, "-") + "\n" }},
	{"rating", func(p, _ string) string { return p + " ED=7.2/1.2/1.2\n" }},
	{"rated", func(p, _ string) string { return p + "\t7.2\t1.2\t1.2\tvery-hard\tforcing-chain\n" }},
	{"nearly-rules", func(p, _ string) string { return "R1234," + p + ",N42,naked-single\n" }},
	{"comment", func(p, _ string) string { return p + " #17 Easy\n" }},
	{"csv", func(p, s string) string { return blanks(p, "0") + "," + s + "\n" }},
	{"csv-with-id", func(p, s string) string { return "123456," + p + "," + s + ",24,2.2\n" }},
	{"x", func(_, _ string) string { return diagonal + " variant=x\n" }},
	{"jigsaw", func(_, _ string) string { return jigsaw + " variant=jigsaw regions=" + regions + "\n" }},
	{"full", func(_, s string) string { return s + "\n" }},
	{"hash", func(p, _ string) string { return "00e7007138b0 " + p + "  7.1\n" }},
}

func TestPlainListsAllocateNextToNothing(t *testing.T) {
	for _, form := range plainForms {
		r := NewReader(strings.NewReader(strings.Repeat(form.spell(one, solved), 12_000)), Options{})
		batch := make([]Record, 1000)
		allocations := testing.AllocsPerRun(10, func() {
			for n := 0; n < len(batch); {
				more, err := r.ReadBatch(batch[n:])
				if n += more; err != nil {
					t.Fatal(err)
				}
			}
		})
		if allocations > 5 {
			t.Errorf("%s: %v allocations for 1000 lines", form.name, allocations)
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text []byte
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

// BenchmarkRead gives the time for one record.
func BenchmarkRead(b *testing.B) {
	forms := slices.Concat(plainForms, []spelling{
		{"variant-line", func(p, _ string) string { return p + " variant=classic\n" }},
		{"grid", func(p, _ string) string { return "Grid 01\n" + gridOf(p) }},
		{"json-lines", func(p, s string) string { return `{"puzzle":"` + p + `","solution":"` + s + "\"}\n" }},
		{"json-cells", func(p, _ string) string { return `{"board":` + flatList(p, "0") + "}\n" }},
		{"xml", func(p, _ string) string { return `<game data="` + blanks(p, "0") + "\"/>\n" }},
	})
	rng := rand.New(rand.NewPCG(1, 2))
	var puzzles, solutions []string
	for range 200 {
		puzzle, solution := testkit.Puzzle(sudoku.Classic(), 30, rng)
		puzzles, solutions = append(puzzles, puzzle.String()), append(solutions, solution.String())
	}
	for _, form := range forms {
		var text bytes.Buffer
		for range 2000 {
			i := rng.IntN(len(puzzles))
			text.WriteString(form.spell(puzzles[i], solutions[i]))
		}
		b.Run(form.name, func(b *testing.B) {
			r, batch := NewReader(&endless{text: text.Bytes()}, Options{}), make([]Record, 256)
			b.ReportAllocs()
			for left := b.N; left > 0; {
				n, err := r.ReadBatch(batch[:min(left, len(batch))])
				if left -= n; err != nil || batch[0].Err != nil {
					b.Fatal(err, batch[0].Err)
				}
			}
		})
	}
}
