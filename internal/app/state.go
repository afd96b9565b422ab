package app

import (
	"context"
	"errors"
	"hash/maphash"
	"strconv"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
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

// addState puts the state in the reply. If the game on show is gone or
// damaged, it says so and shows another, so that the page is never left empty.
func (c *call) addState() error {
	chosen, err := c.settings()
	if err != nil {
		return err
	}
	s, lost := c.session()
	if errors.Is(lost, saved.ErrNotFound) || errors.Is(lost, saved.ErrDamaged) {
		s, err = c.showAnother()
	} else {
		err = lost
	}
	if err != nil {
		return err
	}
	unsaved := c.recordAids(s.Game, chosen)
	if s, err = c.session(); err != nil {
		return err
	}
	roster, err := c.roster()
	if err != nil {
		return err
	}
	c.reply.State = &State{
		Game: c.viewGame(s, chosen), Settings: chosen, Player: c.request.Player, Players: view.Each(roster.Players, viewPlayer),
		Offers: supply.Offers(), GivenCounts: supply.GivenCounts, CanExit: c.app.options.Exit != nil,
	}
	return errors.Join(lost, unsaved)
}

// recordAids logs the aids that the settings are about to show. If that cannot
// be saved, they are not shown.
func (c *call) recordAids(g *game.Game, chosen settings.Settings) error {
	if chosen.Candidates != settings.CandidatesOff {
		g.ShowCandidates()
	}
	if chosen.FlagWrong {
		g.ShowFlags()
	}
	err := c.save()
	if err != nil {
		c.forget()
	}
	return err
}

func (c *call) viewGame(s *saved.Session, chosen settings.Settings) GameView {
	g := s.Game
	start, board, clock := g.Start(), g.Board(), g.Clock()
	var clashes []game.Clash
	if chosen.OnClash != game.Silent {
		clashes = board.Clashes()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(c.ctx), moveLimit)
	defer cancel()
	shown := GameView{
		ID: s.ID, Revision: g.Revision(), Origin: start.Origin, Level: start.Level, Rating: start.Rating,
		ManySolutions: start.ManySolutions, Estimated: start.IsCustom() && !start.ManySolutions,
		LayoutKey: layoutKey(start, chosen.LargePrint, c.language),

		Cells: view.CellsOf(ctx, g, clashes, chosen), Changed: view.Numbers(c.changed.All()),
		Clashes: view.Word(view.Each(clashes, view.ClashOf), g.Layout(), c.boardWords(g.Layout(), chosen)),
		Blocked: chosen.OnClash == game.Block && len(clashes) > 0,
		CanUndo: g.CanUndo(), CanRedo: g.CanRedo(), Checkpoints: view.Each(g.Checkpoints(), viewCheckpoint),

		Status: g.Status(), Won: g.Won(), Player: g.Player(), CandidatesCost: g.CandidatesCost(),
		Clock: ClockView{clock.Elapsed, clock.Left() > 0, clock.Left(), clock.Paused},
		Score: ScoreView{g.Score(), start.Scoring.PerSecond, start.Scoring.PerMistake, start.Scoring.PerAid},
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

func viewCheckpoint(c game.Checkpoint) CheckpointView {
	return CheckpointView{c.ID, c.Name, c.Elapsed, c.Board.Entries().Len()}
}
