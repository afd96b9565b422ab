package app

import (
	"context"
	"hash/maphash"
	"strconv"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// State is everything that the page draws. Cells are numbered from 0 in
// reading order, and times are in milliseconds.
type State struct {
	Game     GameView          `json:"game"`
	Settings settings.Settings `json:"settings"`
	// Player is the id of the one whose game and settings these are.
	Player string `json:"player"`
	// Players lists everyone, oldest first.
	Players []PlayerView `json:"players"`
	// Offers lists the simple choices for a new game.
	Offers []supply.Offer `json:"offers"`
	// GivenCounts lists the numbers of givens by which a new game can be chosen.
	GivenCounts []int `json:"givenCounts"`
	// CanExit says whether there is a program to stop.
	CanExit bool `json:"canExit"`
}

// GameView is one game as the player may see it.
type GameView struct {
	ID       string      `json:"id"`
	Revision int         `json:"revision"`
	Origin   game.Origin `json:"origin"`
	Level    game.Level  `json:"level"`
	Rating   float64     `json:"rating,omitempty"`
	// ManySolutions says that the puzzle has several, so that its level means nothing.
	ManySolutions bool `json:"manySolutions,omitempty"`
	// Estimated says that the level and rating are estimates, as they are for a custom puzzle.
	Estimated bool `json:"estimated,omitempty"`

	// LayoutKey stands for puzzle, layout, recipe and rulesText. They are left out if the request
	// has the same key, and the page's client then puts back those that it has.
	LayoutKey string      `json:"layoutKey"`
	Puzzle    string      `json:"puzzle,omitempty" ts:"required"` // the givens, as a puzzle line
	Layout    view.Layout `json:"layout,omitzero" ts:"required"`
	// Recipe orders another puzzle like it.
	Recipe supply.Recipe `json:"recipe,omitzero" ts:"required"`
	// RulesText is the rules in the setter's own words, as plain text of several lines.
	RulesText string `json:"rulesText,omitempty"`

	Cells []view.Cell `json:"cells"`
	// Remaining says how many of each digit are still to be placed, digit 1 first.
	Remaining []int `json:"remaining"`
	// Clashes is empty if the player has asked to be told nothing.
	Clashes []view.Clash `json:"clashes"`
	// Blocked says that nothing is taken until the clashes are mended.
	Blocked     bool             `json:"blocked"`
	CanUndo     bool             `json:"canUndo"`
	CanRedo     bool             `json:"canRedo"`
	Checkpoints []CheckpointView `json:"checkpoints"`
	// Changed lists the cells that this request changed.
	Changed []int       `json:"changed"`
	Status  game.Status `json:"status"`
	Clock   ClockView   `json:"clock"`
	Score   ScoreView   `json:"score"`
	// Won says that the result is fixed and the clock stopped, even if moves have been undone since.
	Won bool `json:"won,omitempty"`
	// CandidatesCost is the points that showing or filling in the possible digits would cost now.
	CandidatesCost int `json:"candidatesCost,omitempty"`
	// Player is the name put to the score.
	Player string `json:"player,omitempty"`
}

// CheckpointView is a board to return to.
type CheckpointView struct {
	ID      int    `json:"id"`
	Name    string `json:"name,omitempty"`
	Elapsed int64  `json:"elapsed"`
	Entries int    `json:"entries"` // how many cells the player had filled
}

// ClockView is the time played, as of this reply.
type ClockView struct {
	Elapsed int64 `json:"elapsed"`
	// Running tells the page to count on from elapsed, for at most lease.
	Running bool  `json:"running"`
	Lease   int64 `json:"lease"`
	// Paused tells the page to hide the board.
	Paused bool `json:"paused"`
}

// ScoreView is the score, as of this reply.
type ScoreView struct {
	game.Score
	// PerSecond is lost each time that the clock reaches a whole second, down to 0.
	PerSecond  int `json:"perSecond"`
	PerMistake int `json:"perMistake"`
	PerAid     int `json:"perAid"`
}

func (c *call) viewGame(s *saved.Session, chosen settings.Settings) GameView {
	g := s.Game
	start, board, clock := g.Start(), g.Board(), g.Clock()
	var clashes []game.Clash
	if chosen.OnClash != game.Silent {
		clashes = board.Clashes()
	}
	shown := GameView{
		ID: s.ID, Revision: g.Revision(), Status: g.Status(), Player: g.Player(), ManySolutions: start.ManySolutions,
		LayoutKey: layoutKey(start, chosen.LargePrint, c.language), Estimated: start.IsCustom() && !start.ManySolutions, Origin: start.Origin, Level: start.Level, Rating: start.Rating,
		Cells: c.viewCells(g, clashes, chosen), Changed: view.Numbers(c.changed.All()),
		Clashes: view.Word(view.Each(clashes, view.ClashOf), g.Layout(), c.boardWords(g.Layout(), chosen)),
		Blocked: chosen.OnClash == game.Block && len(clashes) > 0,
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Checkpoints: view.Each(g.Checkpoints(), viewCheckpoint),
		Clock: ClockView{clock.Elapsed, clock.Left() > 0, clock.Left(), clock.Paused},
		Score: ScoreView{g.Score(), start.Scoring.PerSecond, start.Scoring.PerMistake, start.Scoring.PerAid},
		Won:   g.Won(), CandidatesCost: g.CandidatesCost(),
	}
	if shown.LayoutKey != c.request.LayoutKey {
		layoutOf := view.LayoutOf
		if chosen.LargePrint {
			layoutOf = view.LargePrintLayoutOf
		}
		shown.Puzzle, shown.Layout, shown.RulesText = start.Givens.String(), layoutOf(g.Layout(), c.language), start.RulesText
		shown.Recipe = supply.RecipeOf(g.Layout())
	}
	for d := range g.Layout().Digits().All() {
		shown.Remaining = append(shown.Remaining, board.Remaining(d))
	}
	return shown
}

// layoutSeed makes the keys differ from run to run, since a later release may draw a layout otherwise.
var layoutSeed = maphash.MakeSeed()

func layoutKey(start game.Start, largePrint bool, language *words.Catalogue) string {
	source := start.Givens.String() + "\n" + strconv.FormatBool(largePrint) + language.Tag() + "\n" + start.RulesText
	return strconv.FormatUint(maphash.String(layoutSeed, source), 36)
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
		for cell := range clash.Cells.All() {
			cells[cell].Clash = true
		}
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
	if square.NoteColours != (game.NoteColours{}) {
		shown.NoteColours = view.Each(square.NoteColours[:board.Layout().Size()], func(colour uint8) int { return int(colour) })
	}
	return shown
}

func viewCheckpoint(c game.Checkpoint) CheckpointView {
	return CheckpointView{c.ID, c.Name, c.Elapsed, c.Board.Entries().Len()}
}
