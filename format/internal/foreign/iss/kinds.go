// Package iss reads and writes the text of Interactive Sudoku Solver: items such as
// ".Cage~21~R1C1~R1C2", each a kind and its arguments.
package iss

import (
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// largestSize is the largest grid that ISS has.
const largestSize = 16

// The kinds that are one of our rules, by what their arguments are.
var (
	// gridKinds have none.
	gridKinds = map[string]sudoku.Rule{"AntiKnight": sudoku.RuleAntiKnight, "AntiKing": sudoku.RuleAntiKing, "StrictXV": sudoku.RuleNoXV}
	// lineKinds have cells, in order.
	lineKinds = map[string]sudoku.Rule{
		"Thermo": sudoku.RuleThermo, "Renban": sudoku.RuleRenban, "Palindrome": sudoku.RulePalindrome, "Between": sudoku.RuleBetween,
		"RegionSumLine": sudoku.RuleRegionSum, "Entropic": sudoku.RuleEntropic, "Zipper": sudoku.RuleZipper,
	}
	// edgeKinds have cells, and mark every edge between two of them.
	edgeKinds = map[string]sudoku.Rule{
		"WhiteDot": sudoku.RuleWhite, "BlackDot": sudoku.RuleBlack, "X": sudoku.RuleX, "V": sudoku.RuleV, "GreaterThan": sudoku.RuleGreater,
	}
	// twoEndedKinds have a row or column, and the clues at its start and its end.
	twoEndedKinds = map[string]sudoku.Rule{"XSum": sudoku.RuleXSum, "Skyscraper": sudoku.RuleSkyscraper}
)

// bareKinds are all those that take no argument, ours or not. Any other has a "~" after its name.
const bareKinds = "AntiKnight AntiKing AntiConsecutive AntiTaxicab StrictXV StrictKropki NoBoxes Windoku DisjointSets " +
	"GlobalEntropy GlobalMod DutchFlatmates Doppelganger ChaosConstruction RegionSameValues And Or End"

// groupKinds start or end a group of items.
const groupKinds = "And Or Replicate End"

// kindOf returns the name that a table has for a rule, or "".
func kindOf(kinds map[string]sudoku.Rule, rule sudoku.Rule) string {
	for name, named := range kinds {
		if named == rule {
			return name
		}
	}
	return ""
}

// A cell's row and column are one character each, so the sixteenth is "g".
const cellBase = largestSize + 1

func cellName(shape puzzle.Shape, c sudoku.Cell) string {
	row, column := shape.Place(c)
	return "R" + strconv.FormatInt(int64(row+1), cellBase) + "C" + strconv.FormatInt(int64(column+1), cellBase)
}

// diagonalFrom returns the little killer that ISS names by a cell, or nil. Each side
// of the grid has one direction, and no diagonal has two names.
func diagonalFrom(shape puzzle.Shape, c sudoku.Cell) []sudoku.Cell {
	row, column := shape.Place(c)
	switch last := shape.Size - 1; {
	case column == 0 && row < last:
		return shape.Ray(row, column, 1, 1)
	case row == 0:
		return shape.Ray(row, column, 1, -1)
	case column == last && row < last:
		return shape.Ray(row, column, -1, -1)
	case row == last && column > 0 && column < last:
		return shape.Ray(row, column, -1, 1)
	}
	return nil
}

// A relation says which digits two cells may hold. ISS has no kind for some of our
// rules, and takes them as a Pair or a PairX with the relation's table.
type relation func(a, b, size int) bool

func notConsecutive(a, b, _ int) bool     { return a != b+1 && b != a+1 }
func notDouble(a, b, _ int) bool          { return a != 2*b && b != 2*a }
func differentThirds(a, b, size int) bool { return 3*(a-1)/size != 3*(b-1)/size }

// negativeRules hold between the neighbours that have no dot.
var negativeRules = [...]struct {
	rule   sudoku.Rule
	allows relation
}{{sudoku.RuleNonConsecutive, notConsecutive}, {sudoku.RuleNoDoubles, notDouble}}

// table spells a relation with a bit for each pair of digits, six to a character and the lowest first.
func (allows relation) table(size int) string {
	const alphabet, bitsPerChar = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", 6
	table := make([]byte, size*size/bitsPerChar+1)
	for i := range size * size {
		if allows(i/size+1, i%size+1, size) {
			table[i/bitsPerChar] |= 1 << (i % bitsPerChar)
		}
	}
	for i, bits := range table {
		table[i] = alphabet[bits]
	}
	return strings.TrimRight(string(table), alphabet[:1])
}
