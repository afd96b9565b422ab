package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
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

// firstMissing returns the first character of text that the typeface cannot set.
func (t typeface) firstMissing(text string) (char rune, found bool, err error) {
	glyphs, err := sfnt.Parse(fontFiles[t])
	if err != nil {
		return 0, false, err
	}
	for _, char := range text {
		// The PDF library takes 16-bit characters only, and sets them one by one
		// from the left, which would garble a right-to-left script.
		if char > 0xFFFF || !unicode.IsGraphic(char) || unicode.In(char, unicode.Hebrew, unicode.Arabic, unicode.Nko) {
			return char, true, nil
		}
		if glyph, err := glyphs.GlyphIndex(nil, char); err != nil || glyph == 0 {
			return char, true, err
		}
	}
	return 0, false, nil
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
	var missing rune
	for _, face := range [...]typeface{bold, wideRange} {
		char, found, err := face.firstMissing(title)
		if !found {
			return title, face, err
		}
		missing = char
	}
	return "", "", fmt.Errorf("the title cannot be printed: %w", noGlyph(missing))
}

func noGlyph(char rune) error {
	return fmt.Errorf("there is no glyph for %#U (the fonts cover Latin, Greek, Cyrillic, Armenian and Georgian)", char)
}

// prepareCaption does the same for a puzzle's own title, which is no reason to
// refuse a booklet: each character without a glyph becomes "?", and the error
// names the first. The plainer typeface is taken unless the other sets more.
func prepareCaption(title string) (string, typeface, error) {
	title = normalizeTitle(title)
	plain, lost, err := regular.substitute(title)
	if lost == 0 {
		return plain, regular, err
	}
	if wide, lostInWide, wideErr := wideRange.substitute(title); lostInWide < lost {
		return wide, wideRange, wideErr
	}
	return plain, regular, err
}

// substitute puts "?" for each character that the typeface cannot set, and counts them.
func (t typeface) substitute(text string) (_ string, lost int, first error) {
	for {
		char, found, err := t.firstMissing(text)
		if !found {
			return text, lost, cmp.Or(first, err)
		}
		if lost == 0 {
			first = fmt.Errorf(`part of the title is printed as "?": %w`, noGlyph(char))
		}
		lost += strings.Count(text, string(char))
		text = strings.ReplaceAll(text, string(char), "?")
	}
}
