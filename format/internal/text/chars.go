package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ninefold/ninefold/sudoku"
)

// IsDigit reports whether char is one of 1 to 9.
func IsDigit(char rune) bool { return char >= '1' && char <= '9' }

// IsNumeral reports whether char is one of 0 to 9.
func IsNumeral(char rune) bool { return char >= '0' && char <= '9' }

// IsBlankMark reports whether char stands for an empty cell.
func IsBlankMark(char rune) bool {
	return char == '.' || char == '0' || char == '-' || char == '_' || char == '*' || char == 'x' || char == 'X' || char == '?' || char == '·'
}

// IsCell reports whether char is a digit or a blank mark.
func IsCell(char rune) bool { return IsDigit(char) || IsBlankMark(char) }

// IsSpace reports whether char is a space or a tab.
func IsSpace(char rune) bool { return char == ' ' || char == '\t' }

// IsBar reports whether char draws an upright line.
func IsBar(char rune) bool {
	return char == '|' || char == '!' || char >= '─' && strings.ContainsRune("│┃║╎╏┆┇┊┋", char)
}

// IsLetter leaves out x, which is a blank mark.
func IsLetter(char rune) bool { return unicode.IsLetter(char) && char != 'x' && char != 'X' }

// IsLower reports whether char is one of a to z.
func IsLower(char rune) bool { return char >= 'a' && char <= 'z' }

// IsASCIILetter reports whether char is one of a to z, in either case.
func IsASCIILetter(char rune) bool { return IsLower(char) || char >= 'A' && char <= 'Z' }

// IsControl reports whether char has no place in a text file.
func IsControl(char rune) bool {
	return char < ' ' && char != '\t' && char != '\n' && char != '\r' || char == 0x7f
}

// DigitOf returns the digit that a character stands for. All but 1-9 are blanks.
func DigitOf(char rune) sudoku.Digit {
	if !IsDigit(char) {
		return sudoku.Blank
	}
	return sudoku.Digit(char - '0')
}

// DigitsIn returns the set of the digits that occur in s.
func DigitsIn(s string) (digits sudoku.DigitSet) {
	for _, char := range s {
		digits = digits.With(DigitOf(char))
	}
	return digits
}

// All reports whether every character of s passes the test.
func All(s string, test func(rune) bool) bool {
	for _, char := range s {
		if !test(char) {
			return false
		}
	}
	return true
}

// Only returns the characters of s that pass the test.
func Only(s string, test func(rune) bool) string {
	return string(slices.DeleteFunc([]rune(s), func(char rune) bool { return !test(char) }))
}

// Count returns how many of the items pass the test.
func Count[Item any](items []Item, test func(Item) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Every reports whether all the items pass the test.
func Every[Item any](items []Item, test func(Item) bool) bool {
	for _, item := range items {
		if !test(item) {
			return false
		}
	}
	return true
}

// HasAny reports whether s holds one of the words, which spaces part.
func HasAny(s, words string) bool {
	for word := range strings.SplitSeq(words, " ") {
		if strings.Contains(s, word) {
			return true
		}
	}
	return false
}

// IsOneOf reports whether s is one of the words, which spaces part.
func IsOneOf(s, words string) bool {
	for at := 0; s != "" && !strings.Contains(s, " "); at++ {
		i := strings.Index(words[at:], s)
		if i < 0 {
			break
		}
		if at += i; (at == 0 || words[at-1] == ' ') && (at+len(s) == len(words) || words[at+len(s)] == ' ') {
			return true
		}
	}
	return false
}

// IsNumber reports whether s is a run of numerals.
func IsNumber(s string) bool { return s != "" && All(s, IsNumeral) }

// IsBoolean reports whether s is true or false, in any letter case.
func IsBoolean(s string) bool { return strings.EqualFold(s, "true") || strings.EqualFold(s, "false") }

// CompareNames orders names that count up, as "a1" to "i9" or "c0" to "c80" do.
func CompareNames(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// Length counts characters, not bytes.
func Length(s string) int { return utf8.RuneCountInString(s) }

// Trim drops the spaces and tabs around s.
func Trim(s string) string {
	if s != "" && s[0] > ' ' && s[len(s)-1] > ' ' {
		return s
	}
	return strings.Trim(s, " \t")
}

// IsComment reports whether a trimmed line is a comment.
func IsComment(s string) bool { return strings.HasPrefix(s, "#") || strings.HasPrefix(s, "//") }

// WithoutComment drops a comment from the end of a line.
func WithoutComment(s string) string {
	if !strings.Contains(s, "# ") && !strings.Contains(s, "// ") {
		return s
	}
	for _, start := range [...]string{" // ", " # ", "\t// ", "\t# "} {
		s, _, _ = strings.Cut(s, start)
	}
	return s
}

// HasWord reports whether two letters stand in a row.
func HasWord(s string) bool {
	afterLetter := false
	for _, char := range s {
		letter := IsLetter(char)
		if letter && afterLetter {
			return true
		}
		afterLetter = letter
	}
	return false
}

// StartsWithCellName reports whether s starts as "r1c3" or "R34C5" do.
func StartsWithCellName(s string) bool {
	if s == "" || s[0] != 'r' && s[0] != 'R' {
		return false
	}
	rest := strings.TrimLeftFunc(s[1:], IsNumeral)
	return len(rest) < len(s)-1 && len(rest) > 1 && (rest[0] == 'c' || rest[0] == 'C') && IsDigit(rune(rest[1]))
}

// Counted reads as in "1 row" or "8 rows".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Clean drops what is invisible, and turns into ASCII the look-alikes that word
// processors and input methods make. A byte that is not UTF-8 becomes U+FFFD.
func Clean(s string) string {
	const ctrlZ = "\x1a" // ends a file from DOS
	s = strings.TrimSuffix(s, ctrlZ)
	var bits byte
	for i := range len(s) {
		bits |= s[i]
	}
	if bits < utf8.RuneSelf {
		return s
	}
	return strings.Map(func(char rune) rune {
		switch {
		case char == '\u200b' || char == '\ufeff':
			return -1
		case char == '\u00a0' || char == '\u2007' || char == '\u202f' || char == '\u3000':
			return ' '
		case char >= '！' && char <= '～':
			return char - '！' + '!'
		}
		return char
	}, s)
}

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

const (
	numberSuffixes = ". , u U L u8 i8 u16 i16 i32 u32 i64 u64 usize uy"
	blankNames     = `-1 null none nil undefined nan np.nan na nothing missing empty blank __ <> □ \.`
)

// Cell returns the one character that a field of a table or an item of a list
// stands for: "5" for 5.0 or 5u8, "." for null or -1, and "" for nothing at all.
// If the field is no cell, it comes back as it is.
func Cell(field string) (cell string, ok bool) {
	if len(field) == 1 && IsCell(rune(field[0])) {
		return field, true
	}
	field = strings.Trim(field, " \t\"'")
	if inner := strings.Trim(field, "*_`$<b/>"); len(inner) == 1 && len(field) > 2 { // Markdown's emphasis
		field = inner
	}
	switch {
	case field == "" || Length(field) == 1 && All(field, IsCell):
		return field, true
	case len(field) > len("undefined"):
		return field, false
	case len(field) > 1 && IsNumeral(rune(field[0])) && IsOneOf(strings.TrimPrefix(strings.TrimRight(field[1:], "0"), "_"), numberSuffixes):
		return field[:1], true
	case IsNumeral(rune(field[len(field)-1])) && IsOneOf(field[:len(field)-1], "@ 0x 0x0"): // @5 is Objective-C's
		return field[len(field)-1:], true
	case IsOneOf(strings.ToLower(field), blankNames):
		return ".", true
	}
	return field, false
}
