// Package positionline writes a position of a puzzle, and a step that it
// has, as one line of text:
//
//	:technique:form:cells:candidates already removed:the step's eliminations:its placement
//
// The cells are a puzzle line, in which "+" marks a digit that is no given. The
// candidate "436" is the digit 4 in row 3, column 6, and past 9 each is a letter.
// Those already removed are what the houses would leave, but the position lacks.
package positionline

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/internal/gridsize"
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
	puzzle, entries, err := parsePuzzle(fields[3])
	if err != nil {
		return e, err
	}
	var lists [3][]logic.Candidate
	for i := range lists {
		if lists[i], err = parseCandidates(puzzle.Layout(), fields[4+i]); err != nil {
			return e, err
		}
	}
	e = Example{Name: fields[1], Detail: fields[2], Position: logic.NewPosition(puzzle), Eliminations: lists[1], Placements: lists[2]}
	e.Position.AssumeUnique()
	return e, e.Position.Apply(logic.Step{Placements: entries, Eliminations: lists[0]})
}

// valueOf returns 0 for what is no symbol.
func valueOf(symbol byte) int { return max(strings.IndexByte(gridsize.Symbols, symbol), 0) }

func parsePuzzle(text string) (puzzle sudoku.Grid, entries []logic.Candidate, err error) {
	cells, rules, _ := strings.Cut(text, " ")
	var givens []byte
	for i := 0; i < len(cells); i++ {
		if cells[i] != '+' || i+1 == len(cells) {
			givens = append(givens, cells[i])
			continue
		}
		i++
		entries = append(entries, logic.Candidate{Cell: sudoku.Cell(len(givens)), Digit: sudoku.Digit(valueOf(cells[i]))})
		givens = append(givens, '.')
	}
	puzzle, err = sudoku.Parse(string(givens) + " " + rules)
	return puzzle, entries, err
}

func parseCandidates(layout *sudoku.Layout, text string) (list []logic.Candidate, err error) {
	for _, f := range strings.Fields(text) {
		if len(f) != 3 || strings.Trim(f, gridsize.Symbols[1:layout.Size()+1]) != "" {
			return nil, fmt.Errorf("%.10q is not a digit, a row and a column", f)
		}
		cell := layout.At(valueOf(f[1])-1, valueOf(f[2])-1)
		list = append(list, logic.Candidate{Cell: cell, Digit: sudoku.Digit(valueOf(f[0]))})
	}
	return list, nil
}

// String returns the line that [Parse] reads.
func (e Example) String() string {
	givens, grid := e.Position.Givens(), e.Position.Grid()
	layout, byHouses := grid.Layout(), logic.NewPosition(grid)
	var cells []byte
	var removed []logic.Candidate
	for i, char := range grid.AppendCells(nil) {
		c := sudoku.Cell(i)
		if grid.Get(c) != givens.Get(c) {
			cells = append(cells, '+')
		}
		cells = append(cells, char)
		for d := range (byHouses.Candidates(c) &^ e.Position.Candidates(c)).All() {
			removed = append(removed, logic.Candidate{Cell: c, Digit: d})
		}
	}
	puzzle := strings.TrimSpace(string(cells) + " " + layout.Fields())
	return strings.Join([]string{
		"", e.Name, e.Detail, puzzle, spell(layout, removed), spell(layout, e.Eliminations), spell(layout, e.Placements),
	}, ":")
}

func spell(layout *sudoku.Layout, list []logic.Candidate) string {
	var words []string
	for _, c := range list {
		row, column := layout.Row(c.Cell)+1, layout.Column(c.Cell)+1
		words = append(words, string([]byte{gridsize.Symbols[c.Digit], gridsize.Symbols[row], gridsize.Symbols[column]}))
	}
	return strings.Join(words, " ")
}
