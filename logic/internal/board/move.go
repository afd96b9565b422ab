package board

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/sudoku"
)

// Move is what a step does to a board: one placement, or eliminations.
type Move struct {
	Placement proof.Candidate // with a blank digit if there is none
	// Digits are those eliminated anywhere, and the only valid indices of From.
	Digits sudoku.DigitSet
	From   [rawgrid.MaxSize + 1]rawgrid.CellSet
}

// Clear makes the move one that does nothing.
func (m *Move) Clear() { m.Placement.Digit, m.Digits = sudoku.Blank, 0 }

// IsEmpty reports whether the move does nothing.
func (m *Move) IsEmpty() bool { return m.Placement.Digit == sudoku.Blank && m.Digits == 0 }

// Add records that the cells lose d.
func (m *Move) Add(cells rawgrid.CellSet, d sudoku.Digit) {
	switch {
	case cells.IsEmpty():
	case m.Digits.Has(d):
		m.From[d] = m.From[d].Union(cells)
	default:
		m.Digits, m.From[d] = m.Digits.With(d), cells
	}
}

// AppendEliminations appends the eliminations by cell, then digit.
func (m *Move) AppendEliminations(list []proof.Candidate) []proof.Candidate {
	var cells rawgrid.CellSet
	for d := range m.Digits.All() {
		cells = cells.Union(m.From[d])
	}
	for c := range cells.All() {
		for d := range m.Digits.All() {
			if m.From[d].Has(c) {
				list = append(list, proof.Candidate{Cell: c, Digit: d})
			}
		}
	}
	return list
}

// Apply makes a move.
func (b *Board) Apply(m *Move) {
	for d := range m.Digits.All() {
		b.Eliminate(m.From[d], d)
	}
	if p := m.Placement; p.Digit != sudoku.Blank {
		b.Place(p.Cell, p.Digit)
	}
}
