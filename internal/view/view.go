// Package view has the parts of a board as the page draws them: its layout, houses,
// cells and clashes. The game, the editor and the lessons all send these. In the
// page's types their names end in View.
package view

import (
	"iter"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Layout is the shape of a grid, and its rules as they are drawn and worded.
type Layout struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	// Regions gives each cell's box or region, from 0. A thick line parts two that differ.
	Regions []int `json:"regions"`
	// Houses lists the boxes or regions, the rows, the columns, then any diagonals, windows or groups.
	Houses []House `json:"houses"`
	// Peers lists, for each cell, the others that share a house with it.
	Peers [][]int `json:"peers"`

	// Title names the kind of puzzle, as in "Thermo and arrow 6×6".
	Title string `json:"title,omitempty"`
	// Statements has the rule of rows, columns and boxes, and then each other kind of rule.
	Statements []Statement `json:"statements,omitempty"`
	Marks      *RuleMarks  `json:"marks,omitempty"`
	// Alphabets has the other ways in which the digits can be shown, by the name of their symbols.
	Alphabets map[draw.Symbols]Alphabet `json:"alphabets,omitempty"`
}

// House is a group of cells that must hold every digit once.
type House struct {
	Kind   sudoku.HouseKind `json:"kind"`
	Number int              `json:"number"` // from 1
	Cells  []int            `json:"cells"`
}

// LayoutOf returns the shape of a grid.
func LayoutOf(l *sudoku.Layout, c *words.Catalogue) Layout {
	return layoutDrawnWith(l, c, draw.Options{})
}

// largeSumSize is the type size of a cage's sum in large print, in cells.
const largeSumSize = 0.32

// LargePrintLayoutOf is [LayoutOf] with larger sums, which leave the notes less room.
func LargePrintLayoutOf(l *sudoku.Layout, c *words.Catalogue) Layout {
	return layoutDrawnWith(l, c, draw.Options{SumSize: largeSumSize})
}

func layoutDrawnWith(l *sudoku.Layout, c *words.Catalogue, options draw.Options) Layout {
	layout := Layout{
		Variant: l.Variant(), Size: l.Size(), Houses: Each(l.Houses(), HouseOf),
		Title: c.Sentence(l, rulebook.Title(l)), Statements: statementsOf(l, c, draw.Numbers),
		Marks: marksOf(l, c, draw.Numbers, options), Alphabets: alphabetsOf(l, c, options),
	}
	for cell := range sudoku.Cell(l.NumCells()) {
		layout.Regions = append(layout.Regions, l.Region(cell))
		layout.Peers = append(layout.Peers, Numbers(l.Peers(cell).All()))
	}
	return layout
}

// HouseOf returns a house with its cells.
func HouseOf(h sudoku.House) House {
	return House{h.Kind(), h.Number(), Numbers(h.Cells().All())}
}

// Numbers lists cells or digits for the page. It is never nil, which JSON would write as null.
func Numbers[T sudoku.Cell | sudoku.Digit](all iter.Seq[T]) []int {
	list := []int{}
	for n := range all {
		list = append(list, int(n))
	}
	return list
}

// Each converts each item. Like [Numbers], it never returns nil.
func Each[T, V any](items []T, convert func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = convert(item)
	}
	return views
}
