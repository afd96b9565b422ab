// Package positionline writes a position of a classic puzzle, and a step that it
// has, as one line of text:
//
//	:technique:form:cells:candidates already removed:the step's eliminations:its placement
//
// Among the cells, "+" marks a digit that is no given. The candidate "436" is the
// digit 4 in row 3, column 6.
package positionline

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// Example is a position and what one of its steps concludes. The puzzle is
// taken to have one solution.
type Example struct {
	// Name is a technique, and Detail its form.
	Name, Detail string
	Position     *logic.Position

	Eliminations, Placements []logic.Candidate
}

// Of returns the example of a step in a position.
func Of(position *logic.Position, step logic.Step) Example {
	return Example{string(step.Technique), string(step.Form), position, step.Eliminations, step.Placements}
}

// Parse reads a line. Fields after the placement are ignored.
func Parse(line string) (e Example, err error) {
	fields := strings.Split(strings.TrimSpace(line), ":")
	if fields[0] != "" || len(fields) < 7 {
		return e, errors.New("a position needs six fields, each after a colon")
	}
	var lists [3][]logic.Candidate
	for i := range lists {
		if lists[i], err = parseCandidates(fields[4+i]); err != nil {
			return e, err
		}
	}
	e = Example{Name: fields[1], Detail: fields[2], Eliminations: lists[1], Placements: lists[2]}
	e.Position, err = parsePosition(fields[3], lists[0])
	return e, err
}

func parsePosition(cells string, removed []logic.Candidate) (*logic.Position, error) {
	var givens []byte
	var entries []logic.Candidate
	for i := 0; i < len(cells); i++ {
		if cells[i] != '+' || i+1 == len(cells) {
			givens = append(givens, cells[i])
			continue
		}
		i++
		entries = append(entries, logic.Candidate{Cell: sudoku.Cell(len(givens)), Digit: sudoku.Digit(cells[i] - '0')})
		givens = append(givens, '.')
	}
	puzzle, err := sudoku.ParseCells(sudoku.Classic(), givens)
	if err != nil {
		return nil, err
	}
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	return p, p.Apply(logic.Step{Placements: entries, Eliminations: removed})
}

func parseCandidates(text string) (list []logic.Candidate, err error) {
	for _, f := range strings.Fields(text) {
		if len(f) != 3 || strings.Trim(f, "123456789") != "" {
			return nil, fmt.Errorf("%.10q is not a digit, a row and a column", f)
		}
		cell := sudoku.Classic().At(int(f[1]-'1'), int(f[2]-'1'))
		list = append(list, logic.Candidate{Cell: cell, Digit: sudoku.Digit(f[0] - '0')})
	}
	return list, nil
}

// String returns the line that [Parse] reads.
func (e Example) String() string {
	givens, grid := e.Position.Givens(), e.Position.Grid()
	var cells []byte
	var removed []logic.Candidate
	for i, char := range grid.AppendCells(nil) {
		c := sudoku.Cell(i)
		if grid.Get(c) != givens.Get(c) {
			cells = append(cells, '+')
		}
		cells = append(cells, char)
		for d := range (grid.Candidates(c) &^ e.Position.Candidates(c)).All() {
			removed = append(removed, logic.Candidate{Cell: c, Digit: d})
		}
	}
	return strings.Join([]string{"", e.Name, e.Detail, string(cells), spell(removed), spell(e.Eliminations), spell(e.Placements)}, ":")
}

func spell(list []logic.Candidate) string {
	var words []string
	for _, c := range list {
		words = append(words, fmt.Sprintf("%d%d%d", c.Digit, sudoku.Classic().Row(c.Cell)+1, sudoku.Classic().Column(c.Cell)+1))
	}
	return strings.Join(words, " ")
}
