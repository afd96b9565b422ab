package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensedbold"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// typeface names a font whose licence lets it be embedded in a document.
type typeface string

const (
	regular typeface = "LiberationSans"
	bold    typeface = "LiberationSans-Bold"
	// wideRange is for titles that bold cannot set. It adds Armenian, Georgian,
	// rarer letters and many symbols.
	wideRange typeface = "DejaVuSansCondensed-Bold"
)

var fontFiles = map[typeface][]byte{
	regular:   liberationsansregular.TTF,
	bold:      liberationsansbold.TTF,
	wideRange: dejavusanscondensedbold.TTF,
}

// glyphs has each typeface's font, parsed.
var glyphs = sync.OnceValue(func() map[typeface]*sfnt.Font {
	fonts := map[typeface]*sfnt.Font{}
	for face, file := range fontFiles {
		fonts[face], _ = sfnt.Parse(file) // the files are embedded, and tested
	}
	return fonts
})

// lacks reports whether the typeface cannot set a character.
func (t typeface) lacks(char rune) bool {
	// The PDF library takes 16-bit characters only, and sets them one by one
	// from the left, which would garble a right-to-left script.
	if char > 0xFFFF || !unicode.IsGraphic(char) || unicode.In(char, unicode.Hebrew, unicode.Arabic, unicode.Nko) {
		return true
	}
	glyph, err := glyphs()[t].GlyphIndex(nil, char)
	return err != nil || glyph == 0
}

// missing returns the characters of text that the typeface cannot set.
func (t typeface) missing(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(char rune) bool { return !t.lacks(char) })
}

// longestTitle is in characters. It is about what a heading can hold.
const longestTitle = 120

// normalizeTitle returns a title as it will be printed.
func normalizeTitle(title string) string {
	// Text copied from a page often holds invisible marks, such as soft hyphens.
	title = strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Cf, char) {
			return -1
		}
		return char
	}, title)
	// Composed letters have glyphs of their own, whereas a loose accent is not placed well.
	return norm.NFC.String(strings.Join(strings.Fields(title), " "))
}

// prepareTitle returns the booklet's title as it will be printed, and a typeface
// that has all its characters.
func prepareTitle(title string) (string, typeface, error) {
	if !utf8.ValidString(title) {
		return "", "", errors.New("the title is not valid UTF-8")
	}
	title = normalizeTitle(title)
	if n := utf8.RuneCountInString(title); n > longestTitle {
		return "", "", fmt.Errorf("the title has %d characters, and a heading holds %d", n, longestTitle)
	}
	if len(bold.missing(title)) == 0 {
		return title, bold, nil
	}
	if missing := wideRange.missing(title); len(missing) > 0 {
		return "", "", fmt.Errorf("the title cannot be printed: %w", noGlyph(missing[0]))
	}
	return title, wideRange, nil
}

func noGlyph(char rune) error {
	return fmt.Errorf("there is no glyph for %#U (the fonts cover Latin, Greek, Cyrillic, Armenian and Georgian)", char)
}

// prepareCaption does the same for a puzzle's own title, which is no reason to
// refuse a booklet: each character without a glyph becomes "?", and the error
// names the first. The plainer typeface is taken unless the other sets more.
func prepareCaption(title string) (string, typeface, error) {
	title = normalizeTitle(title)
	face := regular
	if len(wideRange.missing(title)) < len(regular.missing(title)) {
		face = wideRange
	}
	missing := face.missing(title)
	if len(missing) == 0 {
		return title, face, nil
	}
	for _, char := range missing {
		title = strings.ReplaceAll(title, string(char), "?")
	}
	return title, face, fmt.Errorf(`part of the title is printed as "?": %w`, noGlyph(missing[0]))
}
