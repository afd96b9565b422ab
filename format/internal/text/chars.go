package text

import (
	"cmp"
	"fmt"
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
