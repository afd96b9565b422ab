// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad reads too,
// with the kinds of rule that the scripts of dclamage/SudokuSolver add to it.
package fpuzzles

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// document is a puzzle's members, by name.
type document map[string]json.RawMessage

// square is a cell of the member "grid".
type square struct {
	Value scalar `json:"value"`
	Given bool   `json:"given"`
	// Region is missing for the cell's box, and null for no region at all.
	Region      json.RawMessage `json:"region"`
	GivenMarks  []scalar        `json:"givenPencilMarks"`
	CentreMarks []scalar        `json:"centerPencilMarks"`
	CornerMarks []scalar        `json:"cornerPencilMarks"`
	Colour      any             `json:"c"`
}

// SquareMembers are all that a square may have, in lower case.
const SquareMembers = "value given region givenpencilmarks centerpencilmarks cornerpencilmarks c carray highlight candidates parity"

// Spelling returns a member's name, which has been put in lower case, as f-puzzles spells it.
func Spelling(member string) string {
	const mixedCase = "givenPencilMarks centerPencilMarks cornerPencilMarks cArray baseC outlineC fontC fromConstraint isNewConstraint highlightConflicts"
	for name := range strings.FieldsSeq(mixedCase) {
		if strings.EqualFold(name, member) {
			return name
		}
	}
	return member
}

// mark is one rule or drawing in the list of its kind. Each kind uses some of the fields.
type mark struct {
	Cell      string        `json:"cell,omitempty"`
	Cells     []string      `json:"cells,omitempty"`
	Lines     [][]string    `json:"lines,omitempty"`
	Direction string        `json:"direction,omitempty"`
	Value     scalar        `json:"value,omitempty"`
	Values    []json.Number `json:"values,omitempty"`
	// FromConstraint names the rule that a drawing shows.
	FromConstraint string `json:"fromConstraint,omitempty"`
}

// scalar is a number or a string, which the programs that write the form mix freely.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		return json.Unmarshal(raw, (*string)(s))
	}
	if string(raw) != "null" {
		*s = scalar(raw)
	}
	return nil
}

// flags are the members that turn on a rule of the whole grid.
var flags = [...]struct {
	member string
	rule   sudoku.Rule
}{
	{"diagonal-", sudoku.RuleDiagonal},
	{"diagonal+", sudoku.RuleAntidiagonal},
	{"antiknight", sudoku.RuleAntiKnight},
	{"antiking", sudoku.RuleAntiKing},
	{"nonconsecutive", sudoku.RuleNonConsecutive},
}

// negatives are the rules that the member "negative" lists.
var negatives = map[string]sudoku.Rule{"ratio": sudoku.RuleNoDoubles, "xv": sudoku.RuleNoXV}

// A kind is a member that lists marks.
type kind struct {
	member string
	rule   sudoku.Rule
	read   func(*reader, kind, mark)
}

// kinds has the first member for a rule first, since that is the one written.
var kinds = [...]kind{
	{"killercage", sudoku.RuleCage, (*reader).readCage},
	{"extraregion", sudoku.RuleCage, (*reader).readExtraRegion},
	{"thermometer", sudoku.RuleThermo, (*reader).readLines},
	{"arrow", sudoku.RuleArrow, (*reader).readArrow},
	{"whispers", sudoku.RuleWhisper, (*reader).readLines},
	{"germanwhispers", sudoku.RuleWhisper, (*reader).readLines},
	{"dutchwhispers", sudoku.RuleWhisper, (*reader).readLines},
	{"renban", sudoku.RuleRenban, (*reader).readLines},
	{"palindrome", sudoku.RulePalindrome, (*reader).readLines},
	{"betweenline", sudoku.RuleBetween, (*reader).readLines},
	{"regionsumline", sudoku.RuleRegionSum, (*reader).readLines},
	{"entropicline", sudoku.RuleEntropic, (*reader).readLines},
	{"modularline", sudoku.RuleModular, (*reader).readLines},
	{"zipperline", sudoku.RuleZipper, (*reader).readLines},
	{"difference", sudoku.RuleWhite, (*reader).readDot},
	{"ratio", sudoku.RuleBlack, (*reader).readDot},
	{"xv", sudoku.RuleX, (*reader).readXV},
	{"minimum", sudoku.RuleGreater, (*reader).readExtreme},
	{"maximum", sudoku.RuleGreater, (*reader).readExtreme},
	{"odd", sudoku.RuleOdd, (*reader).readParity},
	{"even", sudoku.RuleEven, (*reader).readParity},
	{"quadruple", sudoku.RuleQuad, (*reader).readQuad},
	{"littlekillersum", sudoku.RuleLittleKiller, (*reader).readOutside},
	{"sandwichsum", sudoku.RuleSandwich, (*reader).readOutside},
	{"xsum", sudoku.RuleXSum, (*reader).readOutside},
	{"skyscraper", sudoku.RuleSkyscraper, (*reader).readOutside},
}

// The other members, by what they are.
const (
	drawingMembers = "line text circle rectangle cage"
	fogMembers     = "fogofwar foglight triggereffect"
	plainMembers   = "size grid title author ruleset solution metadata highlightconflicts disabledlogic truecandidatesoptions"
)

// directions are those of a little killer, in rows down and columns across.
var directions = map[string][2]int{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}

// placeName names a cell, or a place just outside the grid.
func placeName(row, column int) string { return fmt.Sprintf("R%dC%d", row+1, column+1) }

func parsePlace(name string) (row, column int, ok bool) {
	rest, hasRow := strings.CutPrefix(strings.ToUpper(name), "R")
	rowText, columnText, _ := strings.Cut(rest, "C")
	row, rowFault := strconv.Atoi(rowText)
	column, columnFault := strconv.Atoi(columnText)
	return row - 1, column - 1, hasRow && rowFault == nil && columnFault == nil
}

func cellNames(shape puzzle.Shape, cells ...sudoku.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, placeName(shape.Place(c)))
	}
	return names
}

// outsidePlace returns where the clue of a row, column or diagonal stands, and the step from there.
func outsidePlace(shape puzzle.Shape, cells []sudoku.Cell) (name string, step [2]int) {
	row, column := shape.Place(cells[0])
	switch {
	case len(cells) > 1:
		step[0], step[1] = shape.Step(cells[0], cells[1])
	case row == column: // a corner, which the diagonal only brushes
		step = directions["DL"]
	default:
		step = directions["DR"]
	}
	return placeName(row-step[0], column-step[1]), step
}
