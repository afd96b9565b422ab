package sheet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
)

const (
	easyPuzzle   = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7"
	twoSolutions = "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	noSolution   = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
	site         = "https://example.org/sudoku/"
)

func puzzleOf(t *testing.T, line string) Puzzle {
	return NewPuzzle(t.Context(), testkit.Grid(t, line), 0)
}

// oneOfEach returns a puzzle in every layout.
func oneOfEach(t *testing.T) []Puzzle {
	rng := rand.New(rand.NewPCG(5, 9))
	var puzzles []Puzzle
	for _, layout := range testkit.Layouts() {
		givens, _ := testkit.Puzzle(layout, layout.NumCells()/2, rng)
		puzzles = append(puzzles, NewPuzzle(t.Context(), givens, 0))
	}
	return puzzles
}

// save writes a booklet, and returns its path.
func save(t *testing.T, options Options, puzzles ...Puzzle) string {
	t.Helper()
	var pdf bytes.Buffer
	if _, err := Write(t.Context(), &pdf, puzzles, options); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "booklet.pdf")
	if err := os.WriteFile(path, pdf.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// tool runs a program of poppler-utils or zbar-tools, which read the PDF with
// none of our code.
func tool(t *testing.T, name string, args ...string) string {
	t.Helper()
	packages := map[string]string{"pdftotext": "poppler-utils", "pdftoppm": "poppler-utils", "zbarimg": "zbar-tools"}
	output, err := exec.Command(testkit.NeedProgram(t, name, packages[name]), args...).Output()
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return string(output)
}

func pagesOf(t *testing.T, path string) []string {
	return strings.Split(tool(t, "pdftotext", "-raw", "-enc", "UTF-8", "-eol", "unix", path, "-"), "\f")
}

func TestPageCount(t *testing.T) {
	puzzles := slices.Repeat([]Puzzle{puzzleOf(t, easyPuzzle)}, 13)
	for options, want := range map[Options]int{
		{}:                              4 + 2,
		{PerPage: 1}:                    13 + 2,
		{PerPage: 2, Cover: true}:       1 + 7 + 2,
		{PerPage: 6, NoSolutions: true}: 3,
		{LargePrint: true}:              13 + 4,
	} {
		if got, err := Write(t.Context(), io.Discard, puzzles, options); got != want || err != nil {
			t.Errorf("%+v: got %d pages, %v; want %d", options, got, err, want)
		}
	}
}

func TestPagesHoldTheGivensTheCaptionAndTheSolution(t *testing.T) {
	p := puzzleOf(t, easyPuzzle)
	pages := pagesOf(t, save(t, Options{}, p))
	for i, want := range []string{strings.ReplaceAll(easyPuzzle, ".", "") + "1Easy·1.2", p.solution.String()} {
		if got := strings.Join(strings.Fields(pages[i]), ""); !strings.Contains(got, want) {
			t.Errorf("page %d reads %q, without %q", i+1, got, want)
		}
	}
}

func TestCandidatesAreThoseThatTheGivensLeave(t *testing.T) {
	page := pagesOf(t, save(t, Options{Candidates: true}, puzzleOf(t, "12343412.1.3.3.1")))[0]
	const givens, candidates = "123434121331", "24242424"
	if got := strings.Join(strings.Fields(page), ""); !strings.Contains(got, givens+candidates) {
		t.Errorf("the page reads %q", got)
	}
}

func TestTitlesInEuropeanScripts(t *testing.T) {
	p := puzzleOf(t, easyPuzzle)
	for title, want := range map[string]string{
		`Łódź (Þórs) \ ğőș`:  `Łódź (Þórs) \ ğőș`,
		"Σουντόκου Ґанок":    "Σουντόκου Ґанок",
		"Սուդոկու სუდოკუ":    "Սուդոկու სუდოკუ",
		"Cafe\u0301\n\ttwo":  "Café two",
		"\ufeffRät\u00adsel": "Rätsel",
	} {
		if page := pagesOf(t, save(t, Options{Title: title}, p))[0]; !strings.Contains(page, want) {
			t.Errorf("the page lacks %q: %q", want, page)
		}
	}
}

func TestAnEmptyTitlePrintsNone(t *testing.T) {
	pages := pagesOf(t, save(t, Options{Cover: true}, puzzleOf(t, easyPuzzle)))
	if strings.Contains(strings.Join(pages, ""), "Sudoku") || !strings.HasPrefix(pages[1], "Puzzle 1\n") {
		t.Errorf("the pages read %q", pages)
	}
}

func TestAPuzzlesOwnTitleIsPrintedAsFarAsItCanBe(t *testing.T) {
	titles := []struct{ title, printed, note string }{
		{"id17", "id17", ""},
		{"Սուդոկու", "Սուդոկու", ""},
		{"数独 Nº 7", "?? Nº 7", "no glyph for U+6570"},
		{strings.Repeat("m", 200), "mmm…", ""},
	}
	var puzzles []Puzzle
	for _, c := range titles {
		p := puzzleOf(t, easyPuzzle)
		if err := p.SetTitle(c.title); (err == nil) != (c.note == "") || !strings.Contains(fmt.Sprint(err), c.note) {
			t.Errorf("%q: got %v, want %q", c.title, err, c.note)
		}
		puzzles = append(puzzles, p)
	}
	page := pagesOf(t, save(t, Options{}, puzzles...))[0]
	for _, c := range titles {
		if !strings.Contains(page, c.printed) {
			t.Errorf("the page lacks %q: %q", c.printed, page)
		}
	}
}

func TestWrappingLosesNoLetterAndKeepsAccentsInTheirWords(t *testing.T) {
	c, f := newCanvas(size{210, 297}, ""), font{bold, 46, black}
	for text, want := range map[string]string{
		"Судо\u0301ку для всей семьи": "Судо\u0301ку для|всей семьи",
		"mmmmmmmmm mm": "mmmmmm|mmm mm",
		"":             "",
	} {
		if got := strings.Join(c.wrap(f, text, 100), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongWordOnTheCoverStaysWhole(t *testing.T) {
	const word = "Donaudampfschifffahrtsgesellschaft"
	if cover := pagesOf(t, save(t, Options{Title: "Die " + word, Cover: true}, puzzleOf(t, easyPuzzle)))[0]; !strings.Contains(cover, word) {
		t.Errorf("the cover reads %q", cover)
	}
}

func TestBadOptionsAreRefusedWithTheCause(t *testing.T) {
	for options, want := range map[Options]string{
		{Title: "数独"}:                            "no glyph for U+6570 '数'",
		{Title: "fun 😀"}:                         "no glyph for U+1F600",
		{Title: "סודוקו"}:                        "no glyph for U+05E1",
		{Title: "a\x1b[2J"}:                      "no glyph for U+001B (",
		{Title: "caf\xe9"}:                       "not valid UTF-8",
		{Title: strings.Repeat("é", 121)}:        "121 characters",
		{Paper: "a5"}:                            "a4 or letter",
		{PerPage: 3}:                             "1, 2, 4 or 6",
		{Link: "example.org"}:                    "not a web address",
		{Link: site + strings.Repeat("x", 1000)}: "room for 200",
	} {
		if err := options.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestQRCodesScanUnderAndBesideTheGrid(t *testing.T) {
	puzzles := oneOfEach(t)
	for perPage, large := range map[int]bool{2: true, 6: false} {
		path := save(t, Options{PerPage: perPage, LargePrint: large, Paper: "letter", Link: site, NoSolutions: true}, puzzles...)
		tool(t, "pdftoppm", "-gray", "-r", "200", path, path)
		images, _ := filepath.Glob(path + "*.pgm")
		links := strings.Fields(tool(t, "zbarimg", append([]string{"-q", "--raw", "-Sdisable", "-Sqrcode.enable"}, images...)...))
		for _, p := range puzzles {
			if want := format.Link(site, p.givens); !slices.Contains(links, want) {
				t.Errorf("%d a page: no code reads %s", perPage, want)
			}
		}
	}
}

func TestALinkGoesIntoItsCodeAsASCII(t *testing.T) {
	for link, want := range map[string]string{
		" https://bücher.example/für alle/ ":   "https://b%C3%BCcher.example/f%C3%BCr%20alle/",
		"https://example.org/?club=Köln Süd":   "https://example.org/?club=K%C3%B6ln+S%C3%BCd",
		"http://example.org:81/a%2Fb/?z&a=%20": "http://example.org:81/a%2Fb/?z&a=%20",
	} {
		if got, err := prepareSite(link); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}

func TestGridsAndCaptionsStayOnThePageAndApart(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		for _, perPage := range []int{1, 2, 4, 6} {
			for _, caption := range []float64{7, 35} {
				d, _ := Options{Paper: paper, PerPage: perPage}.design()
				checkFrames(t, fmt.Sprint(paper, perPage, caption), d.body(), d.puzzles.frames(d.body(), caption, d.gutter), caption)
			}
		}
	}
}

func checkFrames(t *testing.T, name string, body rect, frames []rect, caption float64) {
	const slack = 1e-9
	for i, f := range frames {
		if f.x < body.x-slack || f.y < body.y-slack || f.right() > body.right()+slack || f.bottom()+caption > body.bottom()+slack {
			t.Errorf("%s: grid %d at %v leaves %v", name, i, f, body)
		}
		for j, earlier := range frames[:i] {
			if f.x <= earlier.right() && f.y <= earlier.bottom()+caption {
				t.Errorf("%s: grid %d is not after grid %d", name, i, j)
			}
		}
	}
}

func TestARegionInPiecesIsLettered(t *testing.T) {
	for regions, want := range map[string]string{"1122112233443344": "", "1122112233433444": "cccc"} {
		page := pagesOf(t, save(t, Options{}, puzzleOf(t, "................ variant=jigsaw regions="+regions)))[0]
		got := slices.DeleteFunc(strings.Fields(page), func(word string) bool { return strings.Trim(word, "abcd") != "" })
		if strings.Join(got, "") != want {
			t.Errorf("regions %s are lettered %q, want %q", regions, got, want)
		}
	}
}

func TestImproperPuzzlesSaySo(t *testing.T) {
	many, none := puzzleOf(t, twoSolutions), puzzleOf(t, noSolution)
	if !errors.Is(many.Fault(), solve.ErrManySolutions) || !errors.Is(none.Fault(), solve.ErrNoSolution) {
		t.Errorf("the faults are %v and %v", many.Fault(), none.Fault())
	}
	if !testkit.Solves(many.givens, many.solution) {
		t.Errorf("%v is not one of the solutions", many.solution)
	}
	text := strings.Join(pagesOf(t, save(t, Options{Cover: true}, many, none)), "")
	for phrase, want := range map[string]bool{
		"Many solutions": true, "One of many solutions": true, "No solution": true, "has one solution": false,
	} {
		if strings.Contains(text, phrase) != want {
			t.Errorf("the booklet has %q: %v", phrase, !want)
		}
	}
}

func TestAnUnfinishedRatingIsNeverPrintedAsExact(t *testing.T) {
	for _, c := range []struct {
		rating logic.Rating
		exact  bool
		want   string
	}{{45, true, "Very hard · 4.5"}, {45, false, "Not rated"}, {95, false, "Master · 9.5+"}} {
		var p Puzzle
		p.setRating(c.rating, c.exact)
		if p.label() != c.want {
			t.Errorf("got %q, want %q", p.label(), c.want)
		}
	}
}

func TestAMonsterIsPrintedWithoutWaitingForItsRating(t *testing.T) {
	monster := testkit.Grid(t, ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....")
	p := NewPuzzle(t.Context(), monster, 5*time.Millisecond)
	if label := p.label(); !strings.HasSuffix(label, "+") && label != "Not rated" {
		t.Errorf("got %q", label)
	}
}

func TestAnEndedContextWritesNothing(t *testing.T) {
	p := puzzleOf(t, easyPuzzle)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var pdf bytes.Buffer
	if _, err := Write(ctx, &pdf, []Puzzle{p}, Options{}); !errors.Is(err, context.Canceled) || pdf.Len() > 0 {
		t.Errorf("got %v, and %d bytes", err, pdf.Len())
	}
}
