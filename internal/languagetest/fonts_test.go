package languagetest

import (
	"encoding/json"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"

	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/words"
)

// Print and pictures are set in these two fonts.
func TestTheFontsHaveEveryCharacterOfEveryLanguage(t *testing.T) {
	for _, tag := range words.Tags() {
		file, err := words.File(tag)
		expect.NoError(t, err)
		var groups map[string]any
		expect.NoError(t, json.Unmarshal(file, &groups))
		delete(groups, "page") // it is never printed
		characters := map[rune]bool{}
		for _, text := range textsIn(groups) {
			for _, char := range text + strings.ToUpper(text) {
				characters[char] = true
			}
		}
		delete(characters, '\n')
		for _, ttf := range [][]byte{liberationsansregular.TTF, liberationsansbold.TTF} {
			font, err := sfnt.Parse(ttf)
			expect.NoError(t, err)
			for char := range characters {
				if glyph, _ := font.GlyphIndex(nil, char); glyph == 0 {
					t.Errorf("%s.json has %#U, which a font lacks", tag, char)
				}
			}
		}
	}
}

func textsIn(group map[string]any) (texts []string) {
	for _, value := range group {
		switch value := value.(type) {
		case map[string]any:
			texts = append(texts, textsIn(value)...)
		case string:
			texts = append(texts, value)
		}
	}
	return texts
}
