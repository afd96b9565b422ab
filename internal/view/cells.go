package view

import (
	"context"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/sudoku"
)

// Cell is one cell. What is absent is empty or false.
type Cell struct {
	Digit int  `json:"digit,omitempty"`
	Given bool `json:"given,omitempty"`
	// Corner holds the ordinary notes, in rising order.
	Corner []int `json:"corner,omitempty"`
	Centre []int `json:"centre,omitempty"`
	// Candidates holds the digits that would clash with nothing, while a setting shows them.
	Candidates []int `json:"candidates,omitempty"`
	// Steps holds the digits that the mouse steps through, while that setting is on.
	Steps []int `json:"steps,omitempty"`
	// Lone is the cell's only note, which a double click enters.
	Lone   int `json:"lone,omitempty"`
	Colour int `json:"colour,omitempty"`
	// NoteColours gives the colour of each candidate, digit 1 first, 0 for none.
	NoteColours []int `json:"noteColours,omitempty"`
	Clash       bool  `json:"clash,omitempty"`
	// Wrong says that the entry is flagged as differing from the solution.
	Wrong bool `json:"wrong,omitempty"`
}

// CellsOf returns a game's cells, with some clashes marked and with the aids that the
// settings ask for and the game has recorded. If ctx ends, some flags may be missing.
func CellsOf(ctx context.Context, g *game.Game, clashes []game.Clash, chosen settings.Settings) []Cell {
	board, rules := g.ShownBoard(), chosen.Rules()
	rules.FlagWrong = rules.FlagWrong && g.Allows(game.KindFlagging)
	showsCandidates := chosen.Candidates != settings.CandidatesOff && g.Allows(game.KindCandidates)
	wrong, _ := g.Flagged(ctx, rules) // a board with some flags missing is better than none
	cells := make([]Cell, g.Layout().NumCells())
	for c := range sudoku.Cell(len(cells)) {
		cells[c] = cellOf(board, c)
		cells[c].Wrong = wrong.Has(c)
		if showsCandidates {
			cells[c].Candidates = Numbers(board.Candidates(c).All())
		}
		if chosen.MouseSteps {
			cells[c].Steps = Numbers(board.Steps(c, rules).All())
		}
	}
	for _, clash := range clashes {
		for c := range clash.Cells.All() {
			cells[c].Clash = true
		}
	}
	return cells
}

func cellOf(board game.Board, c sudoku.Cell) Cell {
	square := board.Square(c)
	shown := Cell{Digit: int(board.Digit(c)), Given: board.IsGiven(c), Colour: int(square.Colour)}
	if shown.Digit != 0 {
		return shown
	}
	shown.Corner, shown.Centre = Numbers(square.Corner.All()), Numbers(square.Centre.All())
	if square.Notes().Len() == 1 {
		shown.Lone = int(square.Notes().Min())
	}
	if square.NoteColours != (game.NoteColours{}) {
		shown.NoteColours = Each(square.NoteColours[:board.Layout().Size()], func(colour uint8) int { return int(colour) })
	}
	return shown
}
