package clues

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// Kind is a kind of clue that a puzzle can be ordered with.
type Kind struct {
	Name string
	// Rules are those of its constraints.
	Rules []sudoku.Rule
	// Draw returns a clue at a cell, if there is one that has room. It is nil for a
	// rule of the whole grid.
	Draw func(b *Board, at sudoku.Cell) (sudoku.Constraint, bool)
	// Plenty is how many clues for every 100 cells a draft starts with, if it has no other kind.
	Plenty int
	// IsLine is set if its clues are lines, of which the longer are the better.
	IsLine bool
}

// Kinds lists every kind.
var Kinds = []*Kind{
	{Name: "killer", Rules: rules(sudoku.RuleCage), Draw: (*Board).cage, Plenty: 25},
	{Name: "thermo", Rules: rules(sudoku.RuleThermo), Draw: (*Board).thermo, Plenty: 13, IsLine: true},
	{Name: "arrow", Rules: rules(sudoku.RuleArrow), Draw: (*Board).arrow, Plenty: 15, IsLine: true},
	{Name: "kropki", Rules: rules(sudoku.RuleWhite, sudoku.RuleBlack), Draw: (*Board).dot, Plenty: 50},
	{Name: "xv", Rules: rules(sudoku.RuleX, sudoku.RuleV), Draw: (*Board).xv, Plenty: 40},
	{Name: "whisper", Rules: rules(sudoku.RuleWhisper), Draw: (*Board).whisper, Plenty: 11, IsLine: true},
	{Name: "renban", Rules: rules(sudoku.RuleRenban), Draw: (*Board).renban, Plenty: 14, IsLine: true},
	{Name: "sandwich", Rules: rules(sudoku.RuleSandwich), Draw: (*Board).sandwich, Plenty: 50},
	{Name: "little-killer", Rules: rules(sudoku.RuleLittleKiller), Draw: (*Board).littleKiller, Plenty: 20},
	{Name: "odd-even", Rules: rules(sudoku.RuleOdd, sudoku.RuleEven), Draw: (*Board).parity, Plenty: 36},
	{Name: "anti-knight", Rules: rules(sudoku.RuleAntiKnight)},
	{Name: "anti-king", Rules: rules(sudoku.RuleAntiKing)},
	{Name: "non-consecutive", Rules: rules(sudoku.RuleNonConsecutive)},
}

// Killer is the kind whose clues are cages.
var Killer = Kinds[0]

func rules(list ...sudoku.Rule) []sudoku.Rule { return list }

// Has reports whether a constraint is of the kind.
func (k *Kind) Has(c sudoku.Constraint) bool { return slices.Contains(k.Rules, c.Rule) }

// IsDrawn reports whether the kind has clues, and is not a rule of the whole grid.
func (k *Kind) IsDrawn() bool { return k.Draw != nil }

// Among reports whether some constraint is a clue: one on particular cells, as a cage is.
func Among(constraints []sudoku.Constraint) bool {
	return slices.ContainsFunc(constraints, func(c sudoku.Constraint) bool { return c.Rule.HasCells() })
}
