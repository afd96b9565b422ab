package draft

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/gridsize"
	"github.com/ninefold/ninefold/sudoku"
)

// IsLarge reports whether n is a size beyond those of [IsSize]. Such a grid is read in
// fewer spellings, and in several alphabets.
func IsLarge(n int) bool { return gridsize.IsValid(n) && !IsSize(n) }

// LargeSizeOf returns the size of the large grid that has so many cells, or 0.
func LargeSizeOf(cells int) int {
	if n := gridsize.OfCells(cells); !IsSize(n) {
		return n
	}
	return 0
}

// Alphabet is the way in which a large grid writes its digits.
type Alphabet string

// The alphabets, each named for a 16x16.
const (
	Standard Alphabet = "1-G"
	Hex      Alphabet = "0-F"
	Letters  Alphabet = "A-P"
	Numbers  Alphabet = "numbers"
)

// UnknownAlphabet refuses a name that no alphabet has.
func UnknownAlphabet(name string) error {
	return fmt.Errorf("unknown alphabet %.40q: use 1-G, 0-F, A-P or numbers", name)
}

// Value returns what a cell of a large grid counts for: a number as it is, 10 for "A"
// and so on, and 0 for a blank. It returns -1 for what no alphabet has.
func Value(symbol string) int {
	switch {
	case isBlank(symbol):
		return 0
	case isLetter(symbol):
		return int(unicode.ToLower(rune(symbol[0]))-'a') + 10
	}
	if n, err := strconv.Atoi(strings.TrimSuffix(symbol, ".0")); err == nil && n >= 0 && n <= gridsize.Largest && len(symbol) <= len("16.0") {
		return n
	}
	return -1
}

// isBlank leaves out 0, which may be a digit. Beside numbers a mark may be doubled, as in "..".
func isBlank(symbol string) bool {
	return len(symbol) <= 2 && text.All(symbol, text.IsBlankMark) && !strings.Contains(symbol, "0")
}

func isLetter(symbol string) bool {
	return len(symbol) == 1 && text.IsASCIILetter(rune(symbol[0]))
}

// IsSymbol reports whether some alphabet has such a cell.
func IsSymbol(symbol string) bool { return Value(symbol) >= 0 }

// LooksLarge tells the cells of a large grid, sound or not, from a word, a hash or a
// program's table: it has digits, and many blanks or no digit more often than it has rows.
func LooksLarge(symbols []string) bool {
	n := LargeSizeOf(len(symbols))
	if n == 0 {
		return false
	}
	var counts [36]int
	kinds := 0
	for _, symbol := range symbols {
		value := Value(symbol)
		if value < 0 {
			return false
		}
		counts[value]++
		if counts[value] == 1 && value > 0 {
			kinds++
		}
	}
	if n < 9 && slices.Max(counts[9:]) > 0 { // part of a 9x9, or a word
		return false
	}
	return kinds > 0 && (kinds <= n && slices.Max(counts[1:]) <= n || (kinds > n/2 || n > 10) && 4*counts[0] >= len(symbols))
}

// OfSymbols makes a draft of a large grid from one symbol a cell.
func OfSymbols(symbols []string) *Draft {
	d := &Draft{Size: LargeSizeOf(len(symbols)), symbols: symbols}
	alphabet, _ := d.likelyAlphabet()
	_ = d.spell(alphabet) // the Collector finds any fault again
	return d
}

// ambiguity is how far the symbols of a grid leave its alphabet open.
type ambiguity int

const (
	settled ambiguity = iota
	renamed           // another alphabet fits, in which the same puzzle has other names for its digits
	open              // another fits as well
)

func (d *Draft) likelyAlphabet() (Alphabet, ambiguity) {
	var numbers, letters, zeros, blanks, highest int
	for _, symbol := range d.symbols {
		value := Value(symbol)
		highest = max(highest, value)
		switch {
		case isBlank(symbol):
			blanks++
		case value == 0:
			zeros++
		case isLetter(symbol):
			letters++
		default:
			numbers++
		}
	}
	// A digit comes at most once in a row, and a puzzle has one mark for its blanks.
	zeroIsDigit := zeros > 0 && zeros <= d.Size && (blanks > 0 || highest < d.Size)
	switch {
	case letters > 0 && numbers == 0 && highest > d.Size:
		return Letters, settled
	case letters > 0 && numbers == 0 && !zeroIsDigit, zeroIsDigit && highest >= d.Size:
		return Standard, open
	case zeroIsDigit:
		return Hex, settled
	case d.Size == 16 && letters > 0 && zeros == 0 && highest < d.Size:
		return Standard, renamed
	}
	return Standard, settled
}

// spell sets the givens from the symbols, or says which symbol the alphabet lacks.
func (d *Draft) spell(alphabet Alphabet) (err error) {
	for c, symbol := range d.symbols {
		digit, fits := Value(symbol), true
		switch {
		case alphabet == Letters && d.Size == 25 && strings.EqualFold(symbol, "X"):
			digit = 'X' - 'A' + 1
		case isBlank(symbol):
		case alphabet == Letters && digit != 0:
			digit, fits = digit-9, isLetter(symbol)
		case alphabet == Hex && digit >= 0:
			digit++
		case alphabet == Numbers:
			fits = !isLetter(symbol)
		}
		if fits && digit >= 0 && digit <= d.Size {
			d.Givens[c] = sudoku.Digit(digit)
		} else if err == nil {
			err = fmt.Errorf("%.20q at r%dc%d is neither a blank mark nor a digit of a %dx%[4]d", symbol, c/d.Size+1, c%d.Size+1, d.Size)
		}
	}
	return err
}

// settleAlphabet gives a large grid its digits.
func (c *Collector) settleAlphabet(line int, d *Draft) error {
	const choices = "--alphabet 1-G, 0-F or A-P"
	if d.symbols == nil {
		return nil
	}
	alphabet, doubt := d.likelyAlphabet()
	switch {
	case !slices.Contains([]Alphabet{"", Standard, Hex, Letters, Numbers}, c.Alphabet):
		return UnknownAlphabet(string(c.Alphabet))
	case c.Alphabet != "":
		alphabet = c.Alphabet
	case doubt == settled || d.Rules.IsCustom(): // a puzzle line has the standard one
	case doubt == open:
		return errors.New("the grid's symbols do not settle which digits they stand for: name their alphabet with " + choices)
	default:
		c.Notice(line, "a 16x16 with neither 0 nor G was read as 1-G: if its digits are 0-F, give --alphabet 0-F")
	}
	err := d.spell(alphabet)
	if err != nil && (c.Alphabet != "" || alphabet != Standard) {
		return fmt.Errorf("%w in the alphabet %s: --alphabet names another", err, alphabet)
	}
	return err
}
