package text

import (
	"strings"
	"unicode"
)

// MaxTitle is the most characters kept of a title.
const MaxTitle = 200

// IsShown reports whether a terminal only shows char, and does not act on it.
func IsShown(char rune) bool {
	const nonJoiner, joiner = '\u200c', '\u200d' // part of the spelling in some scripts
	return unicode.IsPrint(char) || char == joiner || char == nonJoiner
}

// Title makes s one short line that no terminal acts on.
func Title(s string) string {
	s = Trim(strings.Map(func(char rune) rune {
		if !IsShown(char) {
			return ' '
		}
		return char
	}, Clean(s)))
	if Length(s) > MaxTitle {
		s = Trim(string([]rune(s)[:MaxTitle]))
	}
	return strings.Clone(s) // so that a title does not keep a long line alive
}

const plainSigns, subscripts = "0123456789.", "₀₁₂₃₄₅₆₇₈₉․"

// InSubscripts spells the numerals and dots of a title so that no program takes them for
// cells. qqwing and HoDoKu know no comments, and read every digit in a file.
func InSubscripts(title string) string { return respell(title, plainSigns, subscripts) }

// FromSubscripts undoes InSubscripts.
func FromSubscripts(title string) string { return respell(title, subscripts, plainSigns) }

func respell(s, from, to string) string {
	return strings.Map(func(char rune) rune {
		if i := strings.IndexRune(from, char); i >= 0 {
			return []rune(to)[Length(from[:i])]
		}
		return char
	}, s)
}
