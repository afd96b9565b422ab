package app

import (
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/view"
)

// State is everything that the page draws. Cells are numbered from 0 in
// reading order, and times are in milliseconds.
type State struct {
	Game     GameView          `json:"game"`
	Settings settings.Settings `json:"settings"`
	// Offers lists what a new game can be.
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
	Puzzle   string      `json:"puzzle"` // the givens, as a puzzle line
	Origin   game.Origin `json:"origin"`
	Level    game.Level  `json:"level"`
	Rating   float64     `json:"rating,omitempty"`
	// ManySolutions says that the puzzle has several, so that its level means nothing.
	ManySolutions bool        `json:"manySolutions,omitempty"`
	Layout        view.Layout `json:"layout"`
	Cells         []view.Cell `json:"cells"`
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
