package canvas

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// Typeface names a font whose licence lets it be embedded in a document.
type Typeface string

// The typefaces.
const (
	Regular Typeface = "LiberationSans"
	Bold    Typeface = "LiberationSans-Bold"
	// WideRange is for titles that the others cannot set. It adds Armenian, Georgian,
	// rarer letters and many symbols.
	WideRange Typeface = "DejaVuSansCondensed-Bold"
)

var fontFiles = map[Typeface][]byte{
	Regular:   liberationsansregular.TTF,
	Bold:      liberationsansbold.TTF,
	WideRange: dejavusanscondensedbold.TTF,
}

// glyphs has each typeface's font, parsed.
var glyphs = sync.OnceValue(func() map[Typeface]*sfnt.Font {
	fonts := map[Typeface]*sfnt.Font{}
	for face, file := range fontFiles {
		fonts[face], _ = sfnt.Parse(file) // the files are embedded, and tested
	}
	return fonts
})

// lacks reports whether the typeface cannot set a character.
func (t Typeface) lacks(char rune) bool {
	// The PDF library takes 16-bit characters only, and sets them one by one
	// from the left, which would garble a right-to-left script.
	if char > 0xFFFF || !unicode.IsGraphic(char) || unicode.In(char, unicode.Hebrew, unicode.Arabic, unicode.Nko) {
		return true
	}
	glyph, err := glyphs()[t].GlyphIndex(nil, char)
	return err != nil || glyph == 0
}

// missing returns the characters of text that the typeface cannot set.
func (t Typeface) missing(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(char rune) bool { return !t.lacks(char) })
}

// Phrase is text from a user as it will be printed, with a typeface that has all its characters.
type Phrase struct {
	Text string
	Face Typeface
}

// NewPhrase prepares text for the preferred typeface, or for [WideRange] if that
// sets more of it. Each character without a glyph becomes "?", and the error names the first.
func NewPhrase(text string, preferred Typeface) (Phrase, error) {
	p := Phrase{normalize(text), preferred}
	if len(WideRange.missing(p.Text)) < len(preferred.missing(p.Text)) {
		p.Face = WideRange
	}
	missing := p.Face.missing(p.Text)
	if len(missing) == 0 {
		return p, nil
	}
	p.Text = strings.Map(func(char rune) rune {
		if p.Face.lacks(char) {
			return '?'
		}
		return char
	}, p.Text)
	return p, fmt.Errorf("there is no glyph for %#U (the fonts cover Latin, Greek, Cyrillic, Armenian and Georgian)", missing[0])
}

func normalize(text string) string {
	// Text copied from a page often holds invisible marks, such as soft hyphens.
	text = strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Cf, char) {
			return -1
		}
		return char
	}, text)
	const noBreakSpaces = "\u00a0\u202f"
	words := strings.FieldsFunc(strings.TrimSpace(text), func(char rune) bool {
		return unicode.IsSpace(char) && !strings.ContainsRune(noBreakSpaces, char)
	})
	// Composed letters have glyphs of their own, whereas a loose accent is not placed well.
	return norm.NFC.String(strings.Join(words, " "))
}
