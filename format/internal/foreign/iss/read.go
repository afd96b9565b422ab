package iss

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// reader is the state of reading one text.
type reader struct {
	*puzzle.Puzzle
	puzzle.Faults

	bare   map[string]bool // the kinds of the whole grid that wait for the end of the text
	pieces [][]sudoku.Cell // of jigsaws
	apart  map[sudoku.Rule]map[puzzle.Pair]bool

	// Within one group, a clue takes the place of an earlier one at the same place.
	groups []map[place]int
}

type place struct {
	rule  sudoku.Rule
	cells puzzle.Pair
}

// Read reads a text, which has no spaces.
func Read(items string) (*puzzle.Puzzle, error) {
	size, err := readSize(items)
	if err != nil {
		return nil, err
	}
	r := reader{bare: map[string]bool{}, apart: map[sudoku.Rule]map[puzzle.Pair]bool{}, groups: []map[place]int{{}}}
	if r.Puzzle, err = puzzle.New(size); err != nil {
		return nil, err
	}
	for item := range strings.SplitSeq(items, ".") {
		arguments := strings.Split(item, "~")
		r.readItem(arguments[0], arguments[1:])
		switch {
		case len(r.Constraints)+len(r.pieces)+len(r.groups) > puzzle.MostMarks:
			return nil, puzzle.ErrManyMarks
		case r.First != nil && len(r.Missing) == 0: // what we lack may have cells of its own
			return nil, fmt.Errorf("%.40q: %w", "."+item, r.First)
		}
	}
	if len(r.Missing) == 0 {
		r.finishRegions()
		r.finishNegativeRules()
	}
	if len(r.groups) > 1 && len(r.Missing) == 0 {
		return nil, errors.New(`an ".And" has no ".End"`)
	}
	return r.Puzzle, puzzle.Lacking(r.Missing...)
}

// readSize reads the Shape, such as "6x6", "9x9~1-9" or "9x9~~Sudoku", wherever it stands.
func readSize(items string) (int, error) {
	size := 0
	for item := range strings.SplitSeq(items, ".") {
		shape, isShape := strings.CutPrefix(item, "Shape~")
		if !isShape {
			continue
		}
		parts := strings.SplitN(shape+"~~", "~", 3)
		rows, columns, _ := strings.Cut(parts[0], "x")
		n, err := strconv.Atoi(rows)
		switch digits, kind := strings.TrimPrefix(parts[1], "1-"), strings.Trim(parts[2], "~"); {
		case err != nil || rows != columns || n > largestSize:
			return 0, fmt.Errorf("the shape %.20q is not supported: ISS's grid must be square, from 4x4 to 16x16", parts[0])
		case digits != "" && digits != rows:
			return 0, fmt.Errorf("the shape %.20q is not supported: the digits must be 1 to %d", shape, n)
		case kind != "" && kind != "Sudoku":
			return 0, fmt.Errorf("the shape %.20q is not supported: it is no sudoku", shape)
		case size != 0 && size != n:
			return 0, errors.New("the text has two different shapes")
		}
		size = n
	}
	return cmp.Or(size, 9), nil
}

func (r *reader) readItem(kind string, arguments []string) {
	switch {
	case gridKinds[kind] != "":
		r.Add(gridKinds[kind], 0)
	case lineKinds[kind] != "":
		r.readLine(lineKinds[kind], 0, arguments)
	case edgeKinds[kind] != "":
		r.readEdges(edgeKinds[kind], r.cells(arguments))
	case text.IsOneOf(kind, "NoBoxes Windoku DisjointSets AntiConsecutive StrictKropki"):
		r.bare[kind] = true
	case kind == "" || kind == "Given":
		for _, argument := range arguments {
			r.readGiven(argument)
		}
	case text.IsOneOf(kind, groupKinds):
		r.readGroup(kind)
	case text.IsOneOf(kind, "Shape SearchPriority RegionSameValues"): // none of them adds a rule
	case kind == "AllDifferent":
		r.addCage(0, r.cells(arguments))
	case len(arguments) == 0 && !text.IsOneOf(kind, bareKinds):
		r.Fail("it is cut short, or is no item of ISS")
	case len(arguments) == 0:
		r.Lack(kind)
	default:
		r.readHeaded(kind, arguments[0], arguments[1:])
	}
}

// readHeaded reads a kind whose first argument is unlike the rest.
func (r *reader) readHeaded(kind, head string, rest []string) {
	switch kind {
	case "Cage":
		r.addCage(r.number(cmp.Or(head, "0")), r.cells(rest))
	case "Sum":
		r.readSum(head, r.cells(rest))
	case "Arrow":
		r.addArrow(r.cells([]string{head}), r.cells(rest))
	case "PillArrow":
		r.readPillArrow(r.number(head), r.cells(rest))
	case "Whisper":
		if !text.IsNumber(head) {
			head, rest = "5", append([]string{head}, rest...)
		}
		r.readLine(sudoku.RuleWhisper, r.number(head), rest)
	case "Modular":
		if head != "3" {
			r.Lack("Modular~" + head)
		}
		r.readLine(sudoku.RuleModular, 0, rest)
	case "Diagonal":
		r.readDiagonal(head)
	case "Jigsaw":
		labels := head
		if len(rest) > 0 { // older texts have the shape first
			labels = rest[len(rest)-1]
		}
		r.readJigsaw(labels)
	case "RegionSize":
		if head != strconv.Itoa(r.Size) {
			r.Lack(kind)
		}
	case "Quad":
		r.readQuad(r.cell(head), rest)
	case "LittleKiller", "Sandwich", "XSum", "Skyscraper":
		r.readOutside(kind, head, rest)
	case "Pair", "PairX":
		r.readRelation(kind, head, rest)
	default:
		r.Lack(kind)
	}
}

func (r *reader) number(s string) int {
	n, err := strconv.ParseUint(s, 10, 31)
	if err != nil {
		r.Fail("%.20q is not a whole number from 0 up", s)
	}
	return int(n)
}

func (r *reader) digit(s string) sudoku.Digit {
	n := r.number(s)
	if n < 1 || n > r.Size {
		r.Fail("%d is not a digit of a %dx%[2]d grid", n, r.Size)
		return 1
	}
	return sudoku.Digit(n)
}

func (r *reader) cell(name string) sudoku.Cell {
	if lower := strings.ToLower(name); len(lower) == len("r1c1") && lower[0] == 'r' && lower[2] == 'c' {
		row, _ := strconv.ParseUint(lower[1:2], cellBase, 8) // 0 is outside
		column, _ := strconv.ParseUint(lower[3:], cellBase, 8)
		if r.Inside(int(row)-1, int(column)-1) {
			return r.Cell(int(row)-1, int(column)-1)
		}
	}
	r.Fail("%.20q is not a cell of a %dx%[2]d grid", name, r.Size)
	return 0
}

func (r *reader) cells(names []string) (cells []sudoku.Cell) {
	if len(names) == 0 {
		r.Fail("it has no cells")
	}
	for _, name := range names {
		cells = append(cells, r.cell(name))
	}
	return cells
}

func (r *reader) readGroup(kind string) {
	switch {
	case kind == "End" && len(r.groups) == 1:
		r.Fail("it ends no group")
	case kind == "End":
		r.groups = r.groups[:len(r.groups)-1]
	default:
		r.groups = append(r.groups, map[place]int{})
		if kind != "And" {
			r.Lack(kind)
		}
	}
}

// readGiven reads such as "R1C1_5", or "R1C1_1_3_5" for the digits that a cell may hold.
func (r *reader) readGiven(argument string) {
	parts := strings.Split(argument, "_")
	c := r.cell(parts[0])
	var digits sudoku.DigitSet
	for _, part := range parts[1:] {
		digits = digits.With(r.digit(part))
	}
	switch {
	case digits == 0:
		r.Fail("%.20q has no digit", argument)
	case digits.Len() == 1 && (r.Givens[c] == sudoku.Blank || r.Givens[c] == digits.Min()):
		r.Givens[c] = digits.Min()
	case len(r.Constraints) <= puzzle.MostMarks:
		r.Allow(c, digits)
	}
}

func (r *reader) readLine(rule sudoku.Rule, value int, names []string) {
	r.AddLine(rule, value, r.cells(names))
}

func (r *reader) readEdges(rule sudoku.Rule, cells []sudoku.Cell) {
	cells = puzzle.Distinct(cells)
	before := len(r.Constraints)
	for i, c := range cells {
		for _, neighbour := range r.Neighbours(c) {
			if slices.Contains(cells[i:], neighbour) {
				r.Add(rule, 0, c, neighbour)
			}
		}
	}
	if len(r.Constraints) == before {
		r.Fail("no two of its cells touch along an edge")
	}
}

func (r *reader) readDiagonal(direction string) {
	switch direction {
	case "-1":
		r.Add(sudoku.RuleDiagonal, 0)
	case "1":
		r.Add(sudoku.RuleAntidiagonal, 0)
	default:
		r.Fail("its direction is neither 1 nor -1")
	}
}
