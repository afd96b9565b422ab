// Package puzzlink reads the sudoku links of puzz.link and the other sites that run pzprjs.
package puzzlink

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// Read reads a word that ends in "?sudoku/WIDTH/HEIGHT/CELLS". For another kind of
// word it returns neither puzzle nor error.
func Read(word string) (*puzzle.Puzzle, error) {
	_, query, _ := strings.Cut(word, "?")
	var parts []string
	for pair := range strings.SplitSeq(query, "&") {
		if strings.HasPrefix(pair, "sudoku") {
			parts = strings.Split(strings.TrimRight(pair, "/,="), "/")
		}
	}
	switch {
	case len(parts) < 3 || !text.IsOneOf(parts[0], "sudoku sudoku_edit sudoku_play"):
		return nil, nil
	case strings.HasPrefix(parts[1], "v:"):
		return nil, errors.New("the link says that its puzzle has rules of its own, and does not hold them")
	case !text.IsNumber(parts[1]) || !text.IsNumber(parts[2]):
		return nil, nil
	case parts[1] != parts[2]:
		return nil, fmt.Errorf("a grid of %.5sx%.5s is not supported: it is not square", parts[1], parts[2])
	case !text.IsOneOf(parts[1], "4 6 9 16 25"): // at other sizes its walls make no boxes
		return nil, fmt.Errorf("puzz.link's grid of %.5sx%.5[1]s is not supported: the sizes are 4, 6, 9, 16 and 25", parts[1])
	}
	size, _ := strconv.Atoi(parts[1])
	p, _ := puzzle.New(size)
	cells, _, _ := strings.Cut(strings.Join(parts[3:], "/"), ",")
	return p, readCells(p, cells)
}

// readCells reads digits in base 16, with a "-" before two places, and "g" to "z" for 1 to 20 blanks.
func readCells(p *puzzle.Puzzle, s string) error {
	c := 0
	for s != "" && c < len(p.Givens) {
		switch char := s[0]; {
		case char >= 'g' && char <= 'z':
			c += int(char-'g') + 1
			s = s[1:]
		case char == '.':
			p.Notice("a question mark in the link's grid was read as a blank")
			c++
			s = s[1:]
		default:
			number, length := s[:1], 1
			if char == '-' && len(s) >= 3 {
				number, length = s[1:3], 3
			}
			digit, err := strconv.ParseUint(number, 16, 8)
			if err != nil || digit < 1 || int(digit) > p.Size {
				return fmt.Errorf("cell %d of the link's puzzle, %q, is no digit of a %dx%[3]d grid", c+1, s[:length], p.Size)
			}
			p.Givens[c] = sudoku.Digit(digit)
			c++
			s = s[length:]
		}
	}
	switch {
	case c < len(p.Givens):
		return fmt.Errorf("the link's puzzle has %s, not %d", text.Counted(c, "cell"), len(p.Givens))
	case c > len(p.Givens) || s != "" && s != ".": // a full stop after the link ends the sentence
		return fmt.Errorf("the link's puzzle has more than %d cells", len(p.Givens))
	}
	return nil
}
