package app

import (
	"context"
	"iter"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// numbers lists cells or digits for the page. It is never nil, which JSON would write as null.
func numbers[T sudoku.Cell | sudoku.Digit](all iter.Seq[T]) []int {
	list := []int{}
	for n := range all {
		list = append(list, int(n))
	}
	return list
}

// viewEach is never nil either.
func viewEach[T, V any](items []T, view func(T) V) []V {
	views := make([]V, len(items))
	for i, item := range items {
		views[i] = view(item)
	}
	return views
}

func (c *call) viewGame(s *session, settings Settings) GameView {
	g := s.game
	start, board, clock := g.Start(), g.Board(), g.Clock()
	var clashes []game.Clash
	if settings.OnClash != game.Silent {
		clashes = board.Clashes()
	}
	view := GameView{
		ID: s.id, Revision: g.Revision(), Status: g.Status(), Player: g.Player(), ManySolutions: start.ManySolutions,
		Puzzle: start.Givens.String(), Origin: start.Origin, Level: start.Level, Rating: start.Rating,
		Layout: viewLayout(g.Layout()), Cells: c.viewCells(g, clashes, settings), Changed: numbers(c.changed.All()),
		Clashes: viewEach(clashes, viewClash), Blocked: settings.OnClash == game.Block && len(clashes) > 0,
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Checkpoints: viewEach(g.Checkpoints(), viewCheckpoint),
		Clock: ClockView{clock.Elapsed, clock.Left() > 0, clock.Left(), clock.Paused},
		Score: ScoreView{g.Score(), start.Scoring.PerSecond, start.Scoring.PerMistake, start.Scoring.PerAid},
		Won:   g.Won(), CandidatesCost: g.CandidatesCost(),
	}
	for d := range g.Layout().Digits().All() {
		view.Remaining = append(view.Remaining, board.Remaining(d))
	}
	return view
}

func (c *call) viewCells(g *game.Game, clashes []game.Clash, settings Settings) []CellView {
	board, rules := g.ShownBoard(), settings.rules()
	rules.FlagWrong = rules.FlagWrong && g.Allows(game.KindFlagging)
	ctx, cancel := context.WithTimeout(c.storeCtx, moveLimit)
	defer cancel()
	wrong, _ := g.Flagged(ctx, rules) // a board with some flags missing is better than none
	cells := make([]CellView, g.Layout().NumCells())
	for i := range cells {
		cell := sudoku.Cell(i)
		cells[i] = viewCell(board, cell)
		cells[i].Wrong = wrong.Has(cell)
		if settings.Candidates != CandidatesOff && g.Allows(game.KindCandidates) {
			cells[i].Candidates = numbers(board.Candidates(cell).All())
		}
		if settings.MouseSteps {
			cells[i].Steps = numbers(board.Steps(cell, rules).All())
		}
	}
	for _, clash := range clashes {
		cells[clash.Cell].Clash, cells[clash.Peer].Clash = true, true
	}
	return cells
}

func viewCell(board game.Board, cell sudoku.Cell) CellView {
	square := board.Square(cell)
	view := CellView{Digit: int(board.Digit(cell)), Given: board.IsGiven(cell), Colour: int(square.Colour)}
	if view.Digit != 0 {
		return view
	}
	view.Corner, view.Centre = numbers(square.Corner.All()), numbers(square.Centre.All())
	if square.Notes().Len() == 1 {
		view.Lone = int(square.Notes().Min())
	}
	if square.NoteColours != (game.Square{}).NoteColours {
		view.NoteColours = viewEach(square.NoteColours[:board.Layout().Size()], func(colour uint8) int { return int(colour) })
	}
	return view
}

func viewLayout(l *sudoku.Layout) LayoutView {
	view := LayoutView{Variant: l.Variant(), Size: l.Size(), Houses: viewEach(l.Houses(), viewHouse)}
	for cell := range sudoku.Cell(l.NumCells()) {
		view.Regions = append(view.Regions, l.Region(cell))
		view.Peers = append(view.Peers, numbers(l.Peers(cell).All()))
	}
	return view
}

func viewHouse(h sudoku.House) HouseView {
	return HouseView{h.Kind(), h.Number(), numbers(h.Cells().All())}
}

func viewClash(clash game.Clash) ClashView {
	return ClashView{int(clash.Digit), int(clash.Cell), int(clash.Peer), viewHouse(clash.House)}
}

func viewCheckpoint(c game.Checkpoint) CheckpointView {
	return CheckpointView{c.ID, c.Name, c.Elapsed, c.Board.Entries().Len()}
}
