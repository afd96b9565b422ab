package app

import (
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// State is everything that the page draws. Cells are numbered from 0 in
// reading order, and times are in milliseconds.
type State struct {
	Game     GameView `json:"game"`
	Settings Settings `json:"settings"`
	// Offers lists what a new game can be.
	Offers []Offer `json:"offers"`
	// GivenCounts lists the numbers of givens by which a new game can be chosen.
	GivenCounts []int `json:"givenCounts"`
	// CanExit says whether there is a program to stop.
	CanExit bool `json:"canExit"`
}

// Offer is a kind of grid and the levels that it can reach.
type Offer struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	Levels  []game.Level   `json:"levels"`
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
	ManySolutions bool       `json:"manySolutions,omitempty"`
	Layout        LayoutView `json:"layout"`
	Cells         []CellView `json:"cells"`
	// Remaining says how many of each digit are still to be placed, digit 1 first.
	Remaining []int `json:"remaining"`
	// Clashes is empty if the player has asked to be told nothing.
	Clashes []ClashView `json:"clashes"`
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

// LayoutView is the shape of a grid.
type LayoutView struct {
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	// Regions gives each cell's box or region, from 0. A thick line parts two that differ.
	Regions []int `json:"regions"`
	// Houses lists the boxes or regions, the rows, the columns, then any diagonals or windows.
	Houses []HouseView `json:"houses"`
	// Peers lists, for each cell, the others that share a house with it.
	Peers [][]int `json:"peers"`
}

// HouseView is a group of cells that must hold every digit once.
type HouseView struct {
	Kind   sudoku.HouseKind `json:"kind"`
	Number int              `json:"number"` // from 1
	Cells  []int            `json:"cells"`
}

// CellView is one cell. What is absent is empty or false.
type CellView struct {
	Digit int  `json:"digit,omitempty"`
	Given bool `json:"given,omitempty"`
	// Corner holds the ordinary notes, in rising order.
	Corner []int `json:"corner,omitempty"`
	Centre []int `json:"centre,omitempty"`
	// Candidates holds the digits that no peer has, while a setting shows them.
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

// ClashView is a digit that stands twice in a house.
type ClashView struct {
	Digit int       `json:"digit"`
	Cell  int       `json:"cell"`
	Peer  int       `json:"peer"`
	House HouseView `json:"house"`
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
