package text

import "strings"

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
