// Package ksudoku reads the square grids and killers among KSudoku's saved games.
package ksudoku

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/format/internal/tree"
	"github.com/ninefold/ninefold/sudoku"
)

// Read reads the element "game".
func Read(game *tree.Node) (*puzzle.Puzzle, error) {
	graph := game.Member("puzzle").Member("graph")
	kind := graph.Member("type").Joined()
	specific := graph.Member("specific-type").Joined()
	isSquare := kind == "custom" && isOneSquare(graph) && !strings.EqualFold(specific, "Mathdoku")
	if !isSquare && (kind != "sudoku" || specific != "" && specific != "Plain") {
		return nil, fmt.Errorf("KSudoku's type %.40q is not supported", strings.TrimSpace(cmp.Or(kind, "unnamed")+" "+specific))
	}
	p, err := puzzle.New(number(graph, "order"))
	if err != nil {
		return nil, err
	}
	if err := readValues(p, text.Clean(game.Member("puzzle").Member("values").Joined())); err != nil {
		return nil, err
	}
	if err := readGroups(p, graph, kind == "sudoku" || graph.Member("sudokugroups").Member("withblocks").Joined() != "0"); err != nil {
		return nil, err
	}
	readMoves(p, game.Member("history"))
	return p, readCages(p, graph)
}

// number returns an attribute, or 0 if it is no number.
func number(element *tree.Node, name string) int {
	n, _ := strconv.Atoi(element.Member(name).Joined())
	return n
}

// children returns the elements of a name. In the tree, those that follow one another are a list.
func children(parent *tree.Node, name string) (elements []tree.Node) {
	for _, item := range parent.Items {
		if item.Key == name && item.Kind == tree.List {
			elements = append(elements, item.Items...)
		} else if item.Key == name {
			elements = append(elements, item)
		}
	}
	return elements
}

// isOneSquare reports whether a custom shape is one square of rows and columns, unlike a samurai or a cube.
func isOneSquare(graph *tree.Node) bool {
	size := number(graph, "order")
	return len(children(graph, "sudokugroups")) == 1 && graph.Member("roxdokugroups") == nil &&
		cmp.Or(number(graph, "sizex"), size) == size && cmp.Or(number(graph, "sizey"), size) == size && number(graph, "sizez") <= 1
}

// cellAt returns the cell with that index. KSudoku counts column by column.
func cellAt(shape puzzle.Shape, index int) sudoku.Cell {
	return shape.Cell(index%shape.Size, index/shape.Size)
}

// readValues reads the givens, from "b" for 1 on.
func readValues(p *puzzle.Puzzle, values string) error {
	if text.Length(values) != len(p.Givens) {
		return draft.WrongCount(text.Length(values), len(p.Givens))
	}
	last := 'a' + rune(p.Size)
	for i, char := range []rune(values) {
		if char >= 'b' && char <= last {
			p.Givens[cellAt(p.Shape, i)] = sudoku.Digit(char - 'a')
		} else if char != '_' {
			return fmt.Errorf("character %d of the values, %q, is neither _ nor a letter from b to %c", i+1, char, last)
		}
	}
	return nil
}

func readCells(shape puzzle.Shape, element *tree.Node) (cells []sudoku.Cell, _ error) {
	for field := range strings.FieldsSeq(element.Member("text").Joined()) {
		index, err := strconv.Atoi(field)
		if err != nil || index < 0 || index >= shape.Size*shape.Size {
			return nil, fmt.Errorf("KSudoku's cell %.20q is not one of a %dx%[2]d grid", field, shape.Size)
		}
		cells = append(cells, cellAt(shape, index))
	}
	if len(cells) == 0 || len(cells) != number(element, "size") {
		return nil, fmt.Errorf("a group of KSudoku's has %s, and the size %d", text.Counted(len(cells), "cell"), number(element, "size"))
	}
	return cells, nil
}

// readGroups reads the further groups of cells that differ. Without boxes, the first of them are the regions.
func readGroups(p *puzzle.Puzzle, graph *tree.Node, hasBoxes bool) error {
	var groups [][]sudoku.Cell
	for _, clique := range children(graph, "clique") {
		cells, err := readCells(p.Shape, &clique)
		if err != nil {
			return err
		}
		groups = append(groups, cells)
	}
	if height, width := p.BoxShape(); hasBoxes && height != width {
		return fmt.Errorf("KSudoku has no boxes for a %dx%[1]d grid", p.Size)
	}
	if !hasBoxes {
		regions := groups[:min(len(groups), p.Size)]
		p.SetRegions(regions)
		groups = groups[len(regions):]
	}
	p.AddHouses(groups)
	return nil
}

func readCages(p *puzzle.Puzzle, graph *tree.Node) error {
	const noOperator, add = 0, 4
	cages := children(graph, "cage")
	if len(cages) == 0 && strings.EqualFold(graph.Member("specific-type").Joined(), "KillerSudoku") {
		return errors.New("KSudoku's killer has no cages")
	}
	for _, cage := range cages {
		cells, err := readCells(p.Shape, &cage)
		switch operator := number(&cage, "operator"); {
		case err != nil:
			return err
		case operator != add && (operator != noOperator || len(cells) > 1):
			return puzzle.Lacking("a cage that is not a sum")
		case number(&cage, "value") < 1:
			return errors.New("a cage of KSudoku's has no sum")
		}
		slices.Sort(cells)
		p.Add(sudoku.RuleCage, number(&cage, "value"), cells...)
	}
	return nil
}

// readMoves takes in the moves under an element: each a value, or a "0" or "1" for each pencil mark.
func readMoves(p *puzzle.Puzzle, n *tree.Node) {
	index, err := strconv.Atoi(n.Member("index").Joined())
	if err != nil || index < 0 || index >= len(p.Givens) {
		for i := 0; n != nil && i < len(n.Items); i++ {
			readMoves(p, &n.Items[i])
		}
		return
	}
	c := cellAt(p.Shape, index)
	p.Entries[c], p.Notes[c] = sudoku.Blank, 0
	if value := number(n, "value"); value >= 1 && value <= p.Size {
		p.Entries[c] = sudoku.Digit(value)
	}
	for i, marker := range n.Member("markers").Joined() {
		if marker == '1' && i < p.Size {
			p.Notes[c] = p.Notes[c].With(sudoku.Digit(i + 1))
		}
	}
}
