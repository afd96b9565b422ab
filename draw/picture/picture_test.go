package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

const classic = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7"

func svgOf(t *testing.T, board draw.Board, options Options) string {
	t.Helper()
	var b strings.Builder
	if err := SVG(&b, board, options); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func pngOf(t *testing.T, board draw.Board, options Options) image.Image {
	t.Helper()
	var b bytes.Buffer
	if err := PNG(&b, board, options); err != nil {
		t.Fatal(err)
	}
	pixels, err := png.Decode(&b)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

type document struct {
	Title       string `xml:"title"`
	Description string `xml:"desc"`
	Width       int    `xml:"width,attr"`
	Height      int    `xml:"height,attr"`
}

func parsed(t *testing.T, svg string) (d document) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &d); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAnSVGIsSmallAndNeedsNoFont(t *testing.T) {
	svg := svgOf(t, draw.Board{Givens: testkit.Grid(t, classic)}, Options{})
	if len(svg) > 6000 || strings.Contains(svg, "<text") || strings.Contains(svg, "font") {
		t.Errorf("%d bytes:\n%s", len(svg), svg)
	}
	// The puzzle has 24 givens, and no 9.
	if defined, used := strings.Count(svg, " id="), strings.Count(svg, "<use "); defined != 8 || used != 24 {
		t.Errorf("%d glyphs are defined, and %d used", defined, used)
	}
}

func TestAnSVGDefinesOnceWhateverItUses(t *testing.T) {
	reference := regexp.MustCompile(`href="#(\w+)"`)
	for _, counted := range ruletest.Counts(t)[:testkit.Rounds(5, 15, 300)] {
		svg := svgOf(t, draw.Board{Givens: counted.Puzzle}, Options{Legend: true})
		parsed(t, svg)
		checked := map[string]bool{}
		for _, match := range reference.FindAllStringSubmatch(svg, -1) {
			if id := match[1]; !checked[id] && strings.Count(svg, ` id="`+id+`"`) != 1 {
				t.Fatalf("%v: %s is not defined once", counted.Puzzle, id)
			}
			checked[match[1]] = true
		}
	}
}

func TestATitleStaysText(t *testing.T) {
	for title, want := range map[string]string{
		`</title><script>a & b) "c" %d`: `</title><script>a & b) "c" %d`,
		"bell\a and \xff":               "bell\uFFFD and \uFFFD",
		" ":                             "Sudoku: classic",
	} {
		if got := parsed(t, svgOf(t, draw.Board{}, Options{Title: title})).Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRulesAreStatedUnderTheGrid(t *testing.T) {
	board := draw.Board{Givens: testkit.Grid(t, "................ rule=anti-knight thermo=r1c1r1c2")}
	for _, options := range []Options{{}, {Legend: true}} {
		p, err := compose(board, options)
		if err != nil {
			t.Fatal(err)
		}
		var lines []string
		for _, s := range p.shapes {
			if s.Kind != draw.KindText {
				continue
			}
			lines = append(lines, s.Text)
			half := regular().width(s.Text) * s.Size / 2
			if s.At.X-half < p.frame.X || s.At.X+half > p.frame.X+p.frame.Width || s.At.Y < 4 || s.At.Y+s.Size/2 > p.frame.Y+p.frame.Height {
				t.Errorf("%q is not within the picture and under the grid", s.Text)
			}
		}
		description := parsed(t, svgOf(t, board, options)).Description
		for _, s := range rulebook.Statements(board.Givens.Layout()) {
			text := words.English().Sentence(board.Givens.Layout(), s.Text)
			if got, want := strings.Contains(strings.Join(lines, " "), text), options.Legend || s.Rule == sudoku.RuleAntiKnight; got != want {
				t.Errorf("with %+v, %q is stated: %v", options, text, got)
			}
			if !strings.Contains(description, text) {
				t.Errorf("a screen reader does not hear %q", text)
			}
		}
	}
}

func TestTheFontsHaveEveryCharacterThatIsDrawn(t *testing.T) {
	all := "Σ≥×–0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxyz"
	for _, counted := range ruletest.Counts(t) {
		all += strings.ReplaceAll(rulesOf(counted.Puzzle.Layout(), words.English()), "\n", "")
	}
	checked := map[rune]bool{}
	for _, char := range all {
		if checked[char] {
			continue
		}
		checked[char] = true
		for _, face := range []typeface{regular(), bold()} {
			if glyph, err := face.font.GlyphIndex(nil, char); glyph == 0 || err != nil {
				t.Errorf("no glyph for %q", char)
			}
		}
	}
}

func TestAPNGHasEachInkInItsPlace(t *testing.T) {
	board := draw.Board{Givens: testkit.Grid(t, "...............1 thermo=r1c1r1c2 black=r2c1r2c2 renban=r3c1-r3c3")}
	for _, isGrey := range []bool{false, true} {
		options := Options{Width: 420, Grey: isGrey} // 100 to a cell, and an edge of 10
		pixels, d := pngOf(t, board, options), parsed(t, svgOf(t, board, options))
		if size := pixels.Bounds().Size(); size != image.Pt(420, 420) || size != image.Pt(d.Width, d.Height) {
			t.Fatalf("the PNG is %v, and the SVG %+v", size, d)
		}
		for at, ink := range map[image.Point]draw.Ink{
			{2, 2}: draw.InkPaper, {10, 100}: draw.InkGrid, {60, 35}: draw.InkThermo, {160, 60}: draw.InkThermo,
			{115, 160}: draw.InkBlack, {72, 260}: draw.InkRenban, {85, 260}: draw.InkPaper, {361, 365}: draw.InkGiven,
		} {
			red, green, blue := ink.RGB()
			if isGrey {
				red, green, blue = ink.Grey(), ink.Grey(), ink.Grey()
			}
			if got := color.RGBAModel.Convert(pixels.At(at.X, at.Y)); got != (color.RGBA{red, green, blue, 255}) {
				t.Errorf("grey %v: %v is %v, want %s", isGrey, at, got, ink)
			}
		}
	}
}

func TestTheSmallestPNGOfAnyMixtureCanBePainted(t *testing.T) {
	for _, counted := range ruletest.Counts(t)[:testkit.Rounds(3, 10, 300)] {
		if width := pngOf(t, draw.Board{Givens: counted.Puzzle}, Options{Width: minWidth}).Bounds().Dx(); width != minWidth {
			t.Errorf("%v is %d pixels wide", counted.Puzzle, width)
		}
	}
}

func TestWhatCannotBeDrawnIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	tower := "................"
	for sum := range 30 {
		tower += fmt.Sprintf(" sandwich=%d@r1c1-r4c1", sum)
	}
	for want, options := range map[string]Options{
		"from 100 to 4000 pixels, not 99":   {Width: 99},
		"from 100 to 4000 pixels, not 4001": {Width: 4001},
		"the limit is 8000":                 {Width: 4000},
		"needs numbers":                     {Symbols: draw.Shapes},
		"unknown symbols":                   {Symbols: "runes"},
	} {
		for _, write := range []func(io.Writer, draw.Board, Options) error{SVG, PNG} {
			var b bytes.Buffer
			err := write(&b, draw.Board{Givens: testkit.Grid(t, tower)}, options)
			if err == nil || !strings.Contains(err.Error(), want) || b.Len() > 0 {
				t.Errorf("%+v: got %v and %d bytes, want %q", options, err, b.Len(), want)
			}
		}
	}
}

func TestOptionsThatPassTheirCheckDrawAClassicBoard(t *testing.T) {
	for _, symbols := range append(draw.AllSymbols(), "", "Shapes", "runes") {
		options := Options{Symbols: symbols}
		if checked, drawn := options.Check(), SVG(io.Discard, draw.Board{}, options); (checked == nil) != (drawn == nil) {
			t.Errorf("%q: the check gives %v, and drawing %v", symbols, checked, drawn)
		}
	}
}

func TestALegendListsTheSymbolsOfItsPuzzle(t *testing.T) {
	board := draw.Board{Givens: testkit.Grid(t, "................ quad=12@r1c1r1c2r2c1r2c2 only=13@r4c4")}
	for _, symbols := range []draw.Symbols{draw.Letters, draw.Shapes} {
		p, err := compose(board, Options{Legend: true, Symbols: symbols})
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range p.shapes {
			if strings.ContainsAny(s.Text, "1234") {
				t.Errorf("a picture of %s has %q", symbols, s.Text)
			}
		}
	}
}
