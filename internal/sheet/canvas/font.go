package canvas

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"

	"github.com/ninefold/ninefold/internal/sheet/paper"
)

// Font is how text is set. Its size is in points.
type Font struct {
	Face Typeface
	Size float64
	Ink  Ink
}

// CapHeight returns the height of a digit or capital at a type size.
func CapHeight(size float64) float64 { return 0.7 * size * paper.Point }

// LineHeight returns the distance between two baselines at a type size.
func LineHeight(size float64) float64 { return 1.35 * size * paper.Point }

// rulers has, for each typeface, a document that only measures text of one point.
var rulers = map[Typeface]func() *fpdf.Fpdf{
	Regular:   newRuler(Regular),
	Bold:      newRuler(Bold),
	WideRange: newRuler(WideRange),
}

func newRuler(face Typeface) func() *fpdf.Fpdf {
	return sync.OnceValue(func() *fpdf.Fpdf {
		pdf := newPDF(paper.Size{Width: 100, Height: 100})
		pdf.SetCellMargin(0) // SplitText would take it off each line
		pdf.AddUTF8FontFromBytes(string(face), "", fontFiles[face])
		pdf.SetFont(string(face), "", 1)
		return pdf
	})
}

// Width returns the room that text takes.
func (f Font) Width(text string) float64 { return f.Size * rulers[f.Face]().GetStringWidth(text) }

// Fit makes text fit a width: in smaller type, down to a size, and failing that cut short.
func (f Font) Fit(text string, width, smallest float64) (Font, string) {
	if natural := f.Width(text); natural > width {
		f.Size = max(f.Size*0.999*width/natural, smallest)
	}
	return f, f.Shorten(text, width)
}

// Shorten cuts text that is too wide, and ends it in an ellipsis.
func (f Font) Shorten(text string, width float64) string {
	if f.Width(text) <= width {
		return text
	}
	room := width - f.Width("…")
	if room < 0 {
		return ""
	}
	for i, char := range text {
		room -= f.Width(string(char))
		if room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// wordsOf splits text where a line may end: at ordinary spaces, but not at those that
// French puts between a word and its punctuation.
func wordsOf(text string) (words []string) {
	for word := range strings.SplitSeq(text, " ") {
		last := len(words) - 1
		isClosing := word != "" && strings.Trim(word, "»:;!?.,") == ""
		if last >= 0 && (isClosing || words[last] == "«") {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
	}
	return words
}

// WidestWord returns the least width to which [Font.Wrap] breaks no word of a text.
func (f Font) WidestWord(text string) (width float64) {
	for _, word := range wordsOf(text) {
		width = max(width, f.Width(word))
	}
	return width
}

// Wrap breaks text into lines of a width: between words, and within a longer word.
func (f Font) Wrap(text string, width float64) []string {
	words := wordsOf(text)
	for i, word := range words {
		words[i] = strings.Map(f.standIn, word)
	}
	// The lines of the stand-ins say how many letters of the text go on each.
	letters := []rune(text)
	var lines []string
	for _, line := range rulers[f.Face]().SplitText(strings.Join(words, " "), width/f.Size) {
		length := utf8.RuneCountInString(line)
		lines = append(lines, string(letters[:length]))
		letters = []rune(strings.TrimPrefix(string(letters[length:]), " "))
	}
	return lines
}

// standIn returns what SplitText is given for a character of a word. It would take one of
// no width, such as a loose accent, for wider than any line, and break at any kind of space.
func (f Font) standIn(char rune) rune {
	const narrow, asWideAsASpace = '\'', 't'
	switch {
	case f.Width(string(char)) == 0:
		return narrow
	case unicode.Is(unicode.Zs, char):
		return asWideAsASpace
	}
	return char
}
