// Package foreign reads the puzzles that other programs pass around as one link or
// one line of text. Each form has a package of its own, below this one.
package foreign

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/foreign/iss"
	"github.com/ninefold/ninefold/format/internal/foreign/killer"
	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/foreign/puzzlink"
	"github.com/ninefold/ninefold/format/internal/foreign/solo"
	"github.com/ninefold/ninefold/format/internal/text"
)

// wordReaders read the forms that are one word. Each returns neither puzzle nor error for a word of another form.
var wordReaders = [...]func(word string) (*puzzle.Puzzle, error){killer.ReadJSudoku, killer.ReadPointers, puzzlink.Read, solo.Read}

// MayBeIn reports whether a line is worth reading. It spares most lines of a long list that.
func MayBeIn(line string) bool {
	isSolo := strings.ContainsAny(line, ":#") && hasShape(line)
	return isSolo || strings.ContainsAny(line, "~^<>`%") || text.HasAny(line, "N4Ig puzzles sudoku/ sudoku_ q=.") || iss.Starts(text.Trim(line))
}

// hasShape reports whether a line has such as "3x3" or "9j", with which Solo and JSudoku start.
func hasShape(line string) bool {
	for i := 1; i+1 < len(line); i++ {
		if (line[i] == 'j' || line[i] == 'x') && text.IsNumeral(rune(line[i-1])) {
			return true
		}
	}
	return false
}

// Read returns the puzzle that a line holds in another program's form, or why it
// cannot be read, or neither if the line has no such form.
func Read(line string) (found *puzzle.Puzzle, _ error) {
	line = Unescape(line)
	if packed, isPacked := fpuzzles.Find(line); isPacked {
		return readPacked(packed)
	}
	if items := iss.Find(line); items != "" {
		p, err := iss.Read(items)
		if err == nil && iss.CountItems(line) > iss.CountItems(items) {
			p.Notice("the line has more of ISS's text after a break, such as a comma, and that was ignored")
		}
		return p, err
	}
	for word := range strings.FieldsFuncSeq(line, isWordEnd) {
		p, err := readWord(word)
		switch {
		case err != nil:
			return nil, err
		case found == nil:
			found = p
		case p != nil && !p.SameAs(found):
			return nil, draft.ErrTwoPuzzles
		}
	}
	return found, nil
}

func isWordEnd(char rune) bool { return text.IsSpace(char) || strings.ContainsRune(`"()[]|;`, char) }

// readWord also tries the word without the quotes round it, and without the id that a CSV list
// has before it. Those characters cannot simply end a word, since some forms use them.
func readWord(word string) (*puzzle.Puzzle, error) {
	_, afterID, _ := strings.Cut(word, ",")
	var fault error
	for _, candidate := range [...]string{word, strings.Trim(word, "<>'`*"), afterID} {
		for _, readForm := range wordReaders {
			p, err := readForm(candidate)
			if p != nil && err == nil {
				return p, nil
			}
			fault = cmp.Or(fault, err)
		}
	}
	return nil, fault
}

// readPacked reads an f-puzzles link. A post often has the same puzzle once more, for SudokuPad.
func readPacked(packed string) (found *puzzle.Puzzle, _ error) {
	const mostLinks = 4
	for range mostLinks {
		source, err := fpuzzles.Unpack(packed)
		if err != nil {
			return nil, err
		}
		p, err := fpuzzles.Read(source)
		switch {
		case err != nil:
			return nil, err
		case found == nil:
			found = p
		case !p.SameAs(found):
			return nil, draft.ErrTwoPuzzles
		}
		var more bool
		packed, more = fpuzzles.Find(packed[1:])
		if !more {
			return found, nil
		}
	}
	return nil, draft.ErrTwoPuzzles
}

// Unescape undoes percent-encoding, even that of a link inside another. Unlike
// net/url it leaves a stray "%" as it is, since the line may have prose too.
func Unescape(s string) string {
	const deepest = 3
	for depth := 0; depth < deepest && strings.Contains(s, "%"); depth++ {
		parts := strings.Split(s, "%")
		for i, part := range parts[1:] {
			if b, err := strconv.ParseUint(part[:min(len(part), 2)], 16, 8); err == nil && len(part) >= 2 {
				parts[i+1] = string(rune(b)) + part[2:]
			} else {
				parts[i+1] = "%" + part
			}
		}
		s = strings.Join(parts, "")
	}
	return s
}
