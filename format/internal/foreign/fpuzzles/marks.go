package fpuzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/sudoku"
)

// This file reads one mark of each kind.

// clue returns a mark's number, and reports whether it has one. A clue such as "<10" is a rule that we lack.
func (r *reader) clue(m mark) (int, bool) {
	value := strings.TrimSpace(string(m.Value))
	n, err := strconv.ParseUint(value, 10, 31)
	if err != nil && strings.Trim(value, "?") != "" {
		r.Lack(fmt.Sprintf("%s %.10s", r.member, value))
	}
	return int(n), err == nil
}

// skip tells of a mark that says nothing as it stands.
func (r *reader) skip(what string) {
	r.Notice(fmt.Sprintf("skipped a mark of f-puzzles' %q that has %s: it may stand for a rule of its own", r.member, what))
}

func (r *reader) readCage(k kind, m mark) {
	sum, _ := r.clue(m)
	if cells := puzzle.Distinct(r.cells(m.Cells)); len(cells) > 1 || len(cells) == 1 && sum > 0 {
		r.Add(k.rule, sum, cells...)
	} else {
		r.skip("no sum, and no two cells")
	}
}

func (r *reader) readExtraRegion(_ kind, m mark) {
	r.extraRegions = append(r.extraRegions, puzzle.Distinct(r.cells(m.Cells)))
}

func (r *reader) readLines(k kind, m mark) {
	value, hasValue := r.clue(m)
	switch {
	case k.rule != sudoku.RuleWhisper:
		if hasValue {
			r.Lack(fmt.Sprintf("%s %d", k.member, value))
		}
	case hasValue:
	case k.member == "dutchwhispers":
		value = rule.GermanGap(r.Size) - 1
	default:
		value = rule.GermanGap(r.Size)
	}
	if len(m.Lines) == 0 {
		r.fail(`a mark has no "lines"`)
	}
	for _, line := range m.Lines {
		if !r.AddLine(k.rule, value, r.cells(line)) {
			r.skip("too short a line")
		}
	}
}

// readArrow reads a circle or pill with its lines. Each line starts in it, and has the whole sum.
func (r *reader) readArrow(k kind, m mark) {
	circle := r.cells(m.Cells)
	if len(m.Lines) == 0 {
		r.skip("no line")
	}
	for _, line := range m.Lines {
		switch cells := r.cells(line); {
		case len(cells) < 2:
			r.skip("too short a line")
		case !slices.Contains(circle, cells[0]):
			r.fail("the line from %.20q does not start in its circle", line[0])
		default:
			r.Constraints = append(r.Constraints, sudoku.Constraint{Rule: k.rule, Circle: circle, Cells: cells[1:]})
		}
	}
	if !slices.IsSorted(circle) {
		r.Notice("a pill's cells are not listed in reading order: its number was read as they are listed")
	}
}

func (r *reader) addEdge(rule sudoku.Rule, m mark) {
	if len(m.Cells) != 2 {
		r.fail("a mark has %d cells, not 2", len(m.Cells))
		return
	}
	r.Add(rule, 0, r.cells(m.Cells)...)
}

// readDot reads a dot, on which a setter may write another difference or ratio than ours.
func (r *reader) readDot(k kind, m mark) {
	usual := scalar("1")
	if k.rule == sudoku.RuleBlack {
		usual = "2"
	}
	if value := cmp.Or(m.Value, usual); value != usual {
		r.Lack(fmt.Sprintf("%s %.10s", k.member, value))
	}
	r.addEdge(k.rule, m)
}

func (r *reader) readXV(k kind, m mark) {
	switch strings.ToUpper(strings.TrimSpace(string(m.Value))) {
	case "X":
		r.addEdge(sudoku.RuleX, m)
	case "V":
		r.addEdge(sudoku.RuleV, m)
	case "":
		r.skip("no letter")
	default:
		r.Lack(fmt.Sprintf("%s %.10s", k.member, m.Value))
	}
}

func (r *reader) readExtreme(k kind, m mark) {
	r.extremes[k.member] = append(r.extremes[k.member], r.cell(m.Cell))
}

func (r *reader) readParity(k kind, m mark) {
	digits := r.OddDigits()
	if k.rule == sudoku.RuleEven {
		digits ^= r.AllDigits()
	}
	r.Allow(r.cell(m.Cell), digits)
}

func (r *reader) readQuad(k kind, m mark) {
	if len(m.Values) == 0 {
		r.skip("no digit")
		return
	}
	quad := sudoku.Constraint{Rule: k.rule, Cells: r.cells(m.Cells)}
	for _, value := range m.Values {
		quad.Digits = append(quad.Digits, r.digit(scalar(value)))
	}
	r.Constraints = append(r.Constraints, quad)
}

// readOutside reads a clue in the margin, such as at "R0C3", which is above column 3.
func (r *reader) readOutside(k kind, m mark) {
	value, hasValue := r.clue(m)
	if !hasValue {
		r.skip("no number")
		return
	}
	row, column, ok := parsePlace(m.Cell)
	step := [2]int{r.inwards(row), r.inwards(column)}
	if k.rule == sudoku.RuleLittleKiller {
		step = directions[m.Direction]
	}
	if !ok || step == [2]int{} || r.Inside(row, column) || !r.Inside(row+step[0], column+step[1]) {
		r.fail("the clue at %.20q does not point into the grid from its edge", m.Cell)
		return
	}
	r.Add(k.rule, value, r.Ray(row+step[0], column+step[1], step[0], step[1])...)
}

// inwards returns the step towards the grid from a row or a column.
func (r *reader) inwards(index int) int {
	switch {
	case index < 0:
		return 1
	case index >= r.Size:
		return -1
	}
	return 0
}
