// Package solo reads the game ids of Solo, from Simon Tatham's Portable Puzzle Collection.
//
// An id is "PARAMETERS:GIVENS". A jigsaw adds ",REGIONS", and a killer then adds ",CAGES,SUMS".
package solo

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// parameters are the kind of puzzle.
type parameters struct {
	boxHeight, boxWidth         int
	jigsaw, diagonals, isKiller bool
}

// Read reads a word that is a game id, or a link to the game that ends in one. For
// another kind of word it returns neither puzzle nor error.
func Read(word string) (*puzzle.Puzzle, error) {
	_, id, isLink := strings.Cut(word, "solo.html#")
	if !isLink {
		id = word
	}
	end := strings.IndexAny(id, ":#")
	if end < 0 {
		return nil, nil
	}
	kind, ok := readParameters(id[:end])
	description := strings.TrimRight(id[end+1:], ".,")
	switch {
	case !ok:
		return nil, nil
	case id[end] == '#' && (isLink || text.IsNumber(description) && len(description) > 9):
		return nil, errors.New(`this is a random seed of Solo, which only names a puzzle: copy the game id from its "Specific" dialog instead`)
	case id[end] == '#':
		return nil, nil
	}
	p, err := read(kind, description)
	if err != nil && !isLink && !looksLikeDescription(description) {
		return nil, nil
	}
	return p, err
}

// looksLikeDescription tells a damaged id from a label, as in "3x3:easy" or "4x4:1..4.4..2..3..2.".
func looksLikeDescription(s string) bool {
	givens, _, _ := strings.Cut(s, ",")
	return len(s) >= 10 && !text.All(givens, text.IsCell) && strings.ContainsAny(s, "123456789_") &&
		!strings.Contains(s, ":") && s == strings.ToLower(s)
}

func cutNumber(s string) (n int, rest string) {
	rest = strings.TrimLeftFunc(s, text.IsNumeral)
	n, _ = strconv.Atoi(s[:len(s)-len(rest)]) // 0 if there is none, and huge if it is too long
	return n, rest
}

// readParameters reads such as "3x3", "2x3xk", "9jx" or "3x3m4da".
func readParameters(s string) (kind parameters, ok bool) {
	const longest = 25
	kind.boxHeight, s = cutNumber(s)
	if len(s) > 1 && s[0] == 'x' && text.IsNumeral(rune(s[1])) {
		kind.boxWidth, s = cutNumber(s[1:])
	} else if strings.Contains(s, "j") {
		kind.boxWidth = 1
	}
	kind.jigsaw = strings.Contains(s, "j") || kind.boxWidth == 1
	kind.diagonals = strings.Contains(s, "x")
	kind.isKiller = strings.Contains(s, "k")
	const symmetryAndDifficulty = "rma248dtbieu"
	ok = min(kind.boxHeight, kind.boxWidth) > 0 && max(kind.boxHeight, kind.boxWidth) <= longest &&
		strings.Trim(s, "jxk"+symmetryAndDifficulty) == ""
	return kind, ok
}

func read(kind parameters, description string) (*puzzle.Puzzle, error) {
	p, err := puzzle.New(kind.boxHeight * kind.boxWidth)
	if err != nil {
		return nil, err
	}
	parts, wanted := strings.Split(description, ","), 1
	if kind.jigsaw {
		wanted++
	}
	if kind.isKiller {
		wanted += 2
	}
	if len(parts) < wanted || len(parts) > wanted && len(parts[wanted]) > p.Size && strings.Contains(parts[wanted], "_") {
		return nil, fmt.Errorf("the Solo id has %s between commas, not %d", text.Counted(len(parts), "part"), wanted)
	}
	givens, err := readNumbers(parts[0], len(p.Givens))
	if err != nil {
		return nil, err
	}
	for c, given := range givens {
		if given > p.Size {
			return nil, fmt.Errorf("the Solo id has the digit %d, in a grid of %dx%[2]d", given, p.Size)
		}
		p.Givens[c] = sudoku.Digit(given)
	}
	if kind.diagonals {
		p.Add(sudoku.RuleDiagonal, 0)
		p.Add(sudoku.RuleAntidiagonal, 0)
	}
	var regions [][]sudoku.Cell
	if !kind.jigsaw {
		regions = p.Tiles(kind.boxHeight, kind.boxWidth)
	} else if regions, err = readBlocks(p.Shape, parts[1]); err != nil {
		return nil, err
	}
	if !p.SetRegions(regions) {
		return nil, fmt.Errorf("the regions of the Solo id do not have %d cells each", p.Size)
	}
	if kind.isKiller {
		err = readCages(p, parts[wanted-2], parts[wanted-1])
	}
	return p, err
}

// readNumbers reads a number for each cell. A letter is a run of 1 to 26 blanks, and "_" parts two numbers.
func readNumbers(s string, cells int) (numbers []int, _ error) {
	for s != "" && len(numbers) <= cells {
		switch char := s[0]; {
		case char >= 'a' && char <= 'z':
			numbers = append(numbers, make([]int, char-'a'+1)...)
			s = s[1:]
		case char == '_':
			s = s[1:]
		case text.IsDigit(rune(char)):
			var n int
			n, s = cutNumber(s)
			numbers = append(numbers, n)
		default:
			return nil, fmt.Errorf("%.1q stands for no cell in a Solo id", s)
		}
	}
	switch {
	case len(numbers) > cells:
		return nil, fmt.Errorf("the Solo id has more than %d cells", cells)
	case len(numbers) < cells:
		return nil, fmt.Errorf("the Solo id has %s, not %d", text.Counted(len(numbers), "cell"), cells)
	}
	return numbers, nil
}

// readBlocks reads regions or cages by their walls. The edges between cells come along
// the rows and then down the columns, and after them one more wall.
func readBlocks(shape puzzle.Shape, s string) ([][]sudoku.Cell, error) {
	var edges []puzzle.Pair
	for _, transposed := range [...]bool{false, true} {
		for i := range shape.Size * (shape.Size - 1) {
			line, at := i/(shape.Size-1), i%(shape.Size-1)
			if transposed {
				edges = append(edges, puzzle.Pair{shape.Cell(at, line), shape.Cell(at+1, line)})
			} else {
				edges = append(edges, puzzle.Pair{shape.Cell(line, at), shape.Cell(line, at+1)})
			}
		}
	}
	walls, err := readWalls(s, len(edges)+1)
	if err != nil {
		return nil, err
	}
	blocks := make([]int, shape.Size*shape.Size)
	for c := range blocks {
		blocks[c] = c
	}
	for i, edge := range edges {
		kept, merged := blocks[edge[0]], blocks[edge[1]]
		for c := 0; c < len(blocks) && !walls[i]; c++ {
			if blocks[c] == merged {
				blocks[c] = kept
			}
		}
	}
	return puzzle.Groups(blocks), nil
}

// readWalls reads which edges are walls. "_" is a wall, "a" to "y" are 1 to 25
// open edges and then a wall, and "z" is 25 open edges alone.
func readWalls(s string, edges int) (walls []bool, _ error) {
	for _, char := range s {
		switch {
		case len(walls) > edges:
		case char == '_':
			walls = append(walls, true)
		case char >= 'a' && char <= 'y':
			walls = append(append(walls, make([]bool, char-'a'+1)...), true)
		case char == 'z':
			walls = append(walls, make([]bool, 25)...)
		default:
			return nil, fmt.Errorf("%q stands for no wall in a Solo id", char)
		}
	}
	if len(walls) != edges {
		return nil, errors.New("the walls of the Solo id do not fit its grid")
	}
	return walls, nil
}

// readCages reads the cages, and the sums, of which each stands in one cell of its cage.
func readCages(p *puzzle.Puzzle, walls, numbers string) error {
	cages, err := readBlocks(p.Shape, walls)
	if err != nil {
		return err
	}
	sums, err := readNumbers(numbers, len(p.Givens))
	if err != nil {
		return err
	}
	for _, cells := range cages {
		sum := 0
		for _, c := range cells {
			if sum != 0 && sums[c] != 0 {
				return fmt.Errorf("a cage of the Solo id has two sums, %d and %d", sum, sums[c])
			}
			sum = max(sum, sums[c])
		}
		if sum > 0 || len(cells) > 1 {
			p.Add(sudoku.RuleCage, sum, cells...)
		}
	}
	return nil
}
