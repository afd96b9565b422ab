package markup

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/format/internal/tree"
	"github.com/ninefold/ninefold/sudoku"
)

// readKSudoku reads KSudoku's saved game, and reports whether the element is one.
func (x *XML) readKSudoku(game *tree.Node) bool {
	puzzle := game.Member("puzzle")
	if puzzle.Member("graph") == nil {
		return false
	}
	d, err := readKSudokuPuzzle(puzzle.Member("graph"), text.Clean(puzzle.Member("values").Joined()))
	if err == nil {
		readKSudokuMoves(d, game.Member("history"))
	}
	x.tree.Out.Put(puzzle.Line, d, err)
	return true
}

// kSudokuCell returns the cell with that index. KSudoku counts column by column.
func kSudokuCell(index, size int) int { return index%size*size + index/size }

func readKSudokuPuzzle(graph *tree.Node, values string) (*draft.Draft, error) {
	size, _ := strconv.Atoi(graph.Member("order").Joined()) // 0 is refused below
	kind, specific := graph.Member("type").Joined(), graph.Member("specific-type").Joined()
	// Its 4x4 is a custom shape that has just one square of rows, columns and boxes.
	groups := graph.Member("sudokugroups")
	isSquare := kind == "custom" && specific == "Plain" && groups.Member("withblocks").Joined() == "1" && graph.Member("clique") == nil
	switch {
	case !isSquare && (kind != "sudoku" || specific != "" && specific != "Plain"):
		return nil, fmt.Errorf("KSudoku's type %.40q is not supported", strings.TrimSpace(cmp.Or(kind, "unnamed")+" "+specific))
	case size != 4 && size != 9:
		return nil, fmt.Errorf("KSudoku's %dx%[1]d grid is not supported", size)
	case text.Length(values) != size*size:
		return nil, fmt.Errorf("the puzzle has %s, not %d", text.Counted(text.Length(values), "cell"), size*size)
	}
	d := &draft.Draft{Size: size, Named: true}
	for i, char := range []rune(values) {
		if char >= 'b' && char <= 'j' {
			d.Givens[kSudokuCell(i, size)] = sudoku.Digit(char - 'a')
		} else if char != '_' {
			return nil, fmt.Errorf("character %d of the values, %q, is neither _ nor a letter from b to j", i+1, char)
		}
	}
	return d, nil
}

// readKSudokuMoves takes in the moves under an element: each a value, or a "0" or "1" for each pencil mark.
func readKSudokuMoves(d *draft.Draft, n *tree.Node) {
	index, err := strconv.Atoi(n.Member("index").Joined())
	if err != nil || index < 0 || index >= d.Size*d.Size {
		for i := 0; n != nil && i < len(n.Items); i++ {
			readKSudokuMoves(d, &n.Items[i])
		}
		return
	}
	c, p := kSudokuCell(index, d.Size), d.Progress()
	p.Entries[c], p.Candidates[c] = text.DigitsIn(n.Member("value").Joined()).Min(), 0
	for i, marker := range n.Member("markers").Joined() {
		if marker == '1' && i < d.Size {
			p.Candidates[c] = p.Candidates[c].With(sudoku.Digit(i + 1))
		}
	}
}
