// Package killer reads the two forms in which forums pass killer sudokus around.
package killer

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// ReadJSudoku reads a word such as "3x3:d:k:3841:7705:...", which has a number for each
// cell: 256 times the sum of its cage, plus the cage's own number. The "d" adds
// the diagonals. For another kind of word it returns neither puzzle nor error.
func ReadJSudoku(word string) (*puzzle.Puzzle, error) {
	parts := strings.SplitN(word, ":", 4)
	if len(parts) < 4 || parts[2] != "k" {
		return nil, nil
	}
	height, width, _ := strings.Cut(parts[0], "x")
	side, err := strconv.ParseUint(height, 10, 8)
	switch {
	case err != nil || !text.IsNumber(width):
		return nil, nil //nolint:nilerr // it is some other word
	case height != width:
		return nil, fmt.Errorf("JSudoku's boxes of %.10s are not supported, only square ones", parts[0])
	case parts[1] != "" && parts[1] != "d":
		return nil, puzzle.Lacking(parts[1])
	}
	p, err := puzzle.New(int(side * side))
	if err != nil {
		return nil, err
	}
	if parts[1] == "d" {
		p.Add(sudoku.RuleDiagonal, 0)
		p.Add(sudoku.RuleAntidiagonal, 0)
	}
	numbers, _, _ := strings.Cut(parts[3], ",")
	return p, readCageNumbers(p, strings.Split(strings.TrimRight(numbers, ":."), ":"))
}

func readCageNumbers(p *puzzle.Puzzle, fields []string) error {
	if len(fields) != len(p.Givens) {
		return fmt.Errorf("JSudoku's killer has %s, not %d", text.Counted(len(fields), "cell"), len(p.Givens))
	}
	const cagesPerSum = 256
	cages, sums := make([]int, len(fields)), make([]int, len(fields))
	for c, field := range fields {
		n, err := strconv.ParseUint(field, 10, 24)
		if err != nil {
			return fmt.Errorf("cell %d of JSudoku's killer, %.20q, is not the number of a cage", c+1, field)
		}
		cages[c] = int(n % cagesPerSum)
		sums[c] = int(n / cagesPerSum)
		if sums[c] == 0 { // its number may be that of a real cage
			cages[c] += cagesPerSum
		}
	}
	for _, cells := range puzzle.Groups(cages) {
		sum := sums[cells[0]]
		for _, c := range cells {
			if sums[c] != sum {
				return fmt.Errorf("cell %d of JSudoku's killer gives its cage the sum %d, and cell %d gives it %d", cells[0]+1, sum, c+1, sums[c])
			}
		}
		if sum > 0 {
			p.Add(sudoku.RuleCage, sum, cells...)
		} else if len(cells) > 1 {
			p.Notice("cells with the sum 0 were read as being in no cage, so their digits may repeat")
		}
	}
	return nil
}

const (
	// sumSymbols has the symbol of each sum, from 0 for a cage without one.
	sumSymbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	// pointers is a 3x3 picture of where each symbol points, from its middle.
	pointers = "`^'" + "< >" + ",v."

	size  = 9
	cells = size * size
)

// ReadPointers reads a word of 81 characters, in which one cell of each cage has
// the sum and the others point the way to that cell. For another kind of word it
// returns neither puzzle nor error.
func ReadPointers(word string) (*puzzle.Puzzle, error) {
	const shortest, longest, fewestPointers, mostStrays = cells / 2, cells + size, size, 2
	word = withoutPunctuation(word)
	if len(word) < shortest || len(word) > longest || len(text.Only(word, isPlainPointer)) < fewestPointers ||
		len(text.Only(word, isSum)) < size/2 || len(word)-len(text.Only(word, isSymbol)) > mostStrays {
		return nil, nil
	}
	if text.Length(word) != cells {
		return nil, fmt.Errorf("the killer's map of cages has %s, not %d", text.Counted(text.Length(word), "cell"), cells)
	}
	p, _ := puzzle.New(size)
	heads := make([]sudoku.Cell, cells)
	for c := range sudoku.Cell(cells) {
		var err error
		if heads[c], err = follow(p.Shape, word, c); err != nil {
			return nil, err
		}
	}
	for _, cage := range puzzle.Groups(heads) {
		if sum := strings.IndexByte(sumSymbols, word[heads[cage[0]]]); sum > 0 || len(cage) > 1 {
			p.Add(sudoku.RuleCage, sum, cage...)
		}
	}
	return p, nil
}

func isSum(char rune) bool { return strings.ContainsRune(sumSymbols, char) }

func isSymbol(char rune) bool {
	return isSum(char) || char != ' ' && strings.ContainsRune(pointers, char)
}

// isPlainPointer leaves out those that are common in other text.
func isPlainPointer(char rune) bool { return strings.ContainsRune("<^>`", char) }

// IsRowOfPointers reports whether a line may be the first of nine that make up such a word.
func IsRowOfPointers(line string) bool {
	return len(line) == size && text.All(line, isSymbol) && strings.ContainsFunc(line, isPlainPointer)
}

// withoutPunctuation drops the quotes around a map, or what follows it in a sentence
// or a CSV list. Within the map the same characters are pointers.
func withoutPunctuation(word string) string {
	if len(word) >= cells+2 && strings.IndexByte("`'", word[0]) >= 0 && word[cells+1] == word[0] {
		return word[1:][:cells]
	}
	if len(word) > cells && (word[cells] == ',' || word[cells:] == ".") {
		return word[:cells]
	}
	return word
}

// follow returns the cell with a sum that the pointers lead to from c.
func follow(shape puzzle.Shape, word string, c sudoku.Cell) (sudoku.Cell, error) {
	for range cells {
		if isSum(rune(word[c])) {
			return c, nil
		}
		direction := strings.IndexByte(pointers, word[c])
		if direction < 0 {
			return 0, fmt.Errorf("character %d of the killer's map of cages is neither a sum nor a pointer", c+1)
		}
		row, column := shape.Place(c)
		row, column = row+direction/3-1, column+direction%3-1
		if !shape.Inside(row, column) {
			return 0, fmt.Errorf("character %d of the killer's map of cages points out of the grid", c+1)
		}
		c = shape.Cell(row, column)
	}
	return 0, errors.New("the pointers of the killer's map of cages go round in a circle")
}
