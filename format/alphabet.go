package format

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
)

// Alphabet is the way in which a grid of another size than 4, 6 or 9 writes its digits.
type Alphabet string

// The alphabets. Each is named for a 16x16, and serves the other sizes likewise.
const (
	AlphabetStandard = Alphabet(draft.Standard) // 1 to 9 and then letters, as Ninefold writes
	AlphabetHex      = Alphabet(draft.Hex)      // from 0, which is no blank: "0" is the digit 1
	AlphabetLetters  = Alphabet(draft.Letters)  // "A" is the digit 1
	AlphabetNumbers  = Alphabet(draft.Numbers)  // 1 to 16, parted by spaces or commas
)

// ParseAlphabet returns the alphabet of that name, in any letter case. It also knows
// "standard", "hex" and "letters", and the ranges of other sizes, such as "A-Y".
func ParseAlphabet(name string) (Alphabet, error) {
	lower := strings.ToLower(name)
	first, last, _ := strings.Cut(lower, "-")
	isRange := draft.Value(last) > 1
	switch {
	case lower == "numbers" || isRange && first == "1" && len(last) == 2:
		return AlphabetNumbers, nil
	case lower == "standard" || isRange && first == "1":
		return AlphabetStandard, nil
	case lower == "hex" || isRange && first == "0":
		return AlphabetHex, nil
	case lower == "letters" || isRange && first == "a":
		return AlphabetLetters, nil
	}
	return "", draft.UnknownAlphabet(name)
}
