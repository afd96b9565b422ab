package app

import (
	"context"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

func (c *call) viewGame(s *saved.Session, chosen settings.Settings) GameView {
	g := s.Game
	start, board, clock := g.Start(), g.Board(), g.Clock()
	var clashes []game.Clash
	if chosen.OnClash != game.Silent {
		clashes = board.Clashes()
	}
	shown := GameView{
		ID: s.ID, Revision: g.Revision(), Status: g.Status(), Player: g.Player(), ManySolutions: start.ManySolutions,
		Puzzle: start.Givens.String(), Origin: start.Origin, Level: start.Level, Rating: start.Rating,
		Layout: view.LayoutOf(g.Layout()), Cells: c.viewCells(g, clashes, chosen), Changed: view.Numbers(c.changed.All()),
		Clashes: view.Each(clashes, view.ClashOf), Blocked: chosen.OnClash == game.Block && len(clashes) > 0,
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Checkpoints: view.Each(g.Checkpoints(), viewCheckpoint),
		Clock: ClockView{clock.Elapsed, clock.Left() > 0, clock.Left(), clock.Paused},
		Score: ScoreView{g.Score(), start.Scoring.PerSecond, start.Scoring.PerMistake, start.Scoring.PerAid},
		Won:   g.Won(), CandidatesCost: g.CandidatesCost(),
	}
	for d := range g.Layout().Digits().All() {
		shown.Remaining = append(shown.Remaining, board.Remaining(d))
	}
	return shown
}

func (c *call) viewCells(g *game.Game, clashes []game.Clash, chosen settings.Settings) []view.Cell {
	board, rules := g.ShownBoard(), chosen.Rules()
	rules.FlagWrong = rules.FlagWrong && g.Allows(game.KindFlagging)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), moveLimit)
	defer cancel()
	wrong, _ := g.Flagged(ctx, rules) // a board with some flags missing is better than none
	cells := make([]view.Cell, g.Layout().NumCells())
	for i := range cells {
		cell := sudoku.Cell(i)
		cells[i] = viewCell(board, cell)
		cells[i].Wrong = wrong.Has(cell)
		if chosen.Candidates != settings.CandidatesOff && g.Allows(game.KindCandidates) {
			cells[i].Candidates = view.Numbers(board.Candidates(cell).All())
		}
		if chosen.MouseSteps {
			cells[i].Steps = view.Numbers(board.Steps(cell, rules).All())
		}
	}
	for _, clash := range clashes {
		cells[clash.Cell].Clash, cells[clash.Peer].Clash = true, true
	}
	return cells
}

func viewCell(board game.Board, cell sudoku.Cell) view.Cell {
	square := board.Square(cell)
	shown := view.Cell{Digit: int(board.Digit(cell)), Given: board.IsGiven(cell), Colour: int(square.Colour)}
	if shown.Digit != 0 {
		return shown
	}
	shown.Corner, shown.Centre = view.Numbers(square.Corner.All()), view.Numbers(square.Centre.All())
	if square.Notes().Len() == 1 {
		shown.Lone = int(square.Notes().Min())
	}
	if square.NoteColours != (game.Square{}).NoteColours {
		shown.NoteColours = view.Each(square.NoteColours[:board.Layout().Size()], func(colour uint8) int { return int(colour) })
	}
	return shown
}

func viewCheckpoint(c game.Checkpoint) CheckpointView {
	return CheckpointView{c.ID, c.Name, c.Elapsed, c.Board.Entries().Len()}
}
