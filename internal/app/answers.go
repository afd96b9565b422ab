package app

import (
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// PuzzleList is part of a file that holds several puzzles.
type PuzzleList struct {
	Total int            `json:"total"`
	Items []ListedPuzzle `json:"items"` // at most 200
}

// ListedPuzzle is one puzzle of a file.
type ListedPuzzle struct {
	Number  int            `json:"number"` // from 1
	Title   string         `json:"title,omitempty"`
	Puzzle  string         `json:"puzzle,omitempty"`
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
	Givens  int            `json:"givens"`
	// Problem says why this one cannot be read.
	Problem string `json:"problem,omitempty"`
}

// Solutions says how many solutions a grid has.
type Solutions string

// The numbers of solutions that matter.
const (
	SolutionsNone Solutions = "none"
	SolutionsOne  Solutions = "one"
	SolutionsMany Solutions = "many"
)

// Editor is the verdict on the editor's grid.
type Editor struct {
	Layout LayoutView `json:"layout"`
	// Regions is a jigsaw's labels, to send with the next edit.
	Regions string      `json:"regions,omitempty"`
	Digits  []int       `json:"digits"`
	Clashes []ClashView `json:"clashes"`
	// DeadEnds lists the cells to mark in a grid that has no clash and no solution:
	// the digits of which any one could be erased to give it a solution, and the
	// cells in which no digit fits.
	DeadEnds  []int     `json:"deadEnds"`
	Solutions Solutions `json:"solutions"`
	// Uneven lists the drawn regions that have too many cells or too few. If there
	// are any, the digits are not judged.
	Uneven []RegionSize `json:"uneven,omitempty"`
	// BadRegions says that the regions have no solution, whatever the digits.
	BadRegions bool `json:"badRegions,omitempty"`
	// Added lists the cells that complete has filled.
	Added []int `json:"added"`
	// Puzzle is the line to play, unless there is a clash.
	Puzzle string     `json:"puzzle,omitempty"`
	Level  game.Level `json:"level,omitempty"`
	Rating float64    `json:"rating,omitempty"`
	// AtLeast says that rating was given up as too slow, and the true one is no lower.
	AtLeast   bool   `json:"atLeast,omitempty"`
	Technique string `json:"technique,omitempty"` // the title of the hardest that it needs
}

// GameList is stored games, last played first.
type GameList struct {
	Items []GameItem `json:"items"`
	More  bool       `json:"more"` // a higher limit would list more
}

// GameItem is a stored game in brief.
type GameItem struct {
	ID     string      `json:"id"`
	Origin game.Origin `json:"origin"`
	Level  game.Level  `json:"level"`
	// ManySolutions says that the level means nothing.
	ManySolutions bool           `json:"manySolutions,omitempty"`
	Variant       sudoku.Variant `json:"variant"`
	Size          int            `json:"size"`
	Puzzle        string         `json:"puzzle"`
	Status        game.Status    `json:"status"`
	Entries       int            `json:"entries"` // how many cells the player has filled
	Blanks        int            `json:"blanks"`  // how many the puzzle left empty
	Elapsed       int64          `json:"elapsed"`
	Played        int64          `json:"played"` // when last, since 1970
}

// Collection is the built-in puzzles, by level and number.
type Collection struct {
	Items []CollectionItem `json:"items"`
}

// CollectionItem is a built-in puzzle.
type CollectionItem struct {
	Level    game.Level `json:"level"`
	Number   int        `json:"number"`
	Puzzle   string     `json:"puzzle"`
	Rating   float64    `json:"rating"`
	Started  bool       `json:"started"`
	Finished bool       `json:"finished"`
}

// ScoreTable is the ten best scores of a level and a kind of grid, followed by
// that of the game on show if it ranks lower.
type ScoreTable struct {
	Level   game.Level     `json:"level"`
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	Rows    []ScoreRow     `json:"rows"`
}

// ScoreRow is one won game.
type ScoreRow struct {
	Rank     int    `json:"rank"` // from 1
	Game     string `json:"game"`
	Player   string `json:"player"` // empty until it is signed
	Points   int    `json:"points"`
	Elapsed  int64  `json:"elapsed"`
	Mistakes int    `json:"mistakes"`
	Assisted bool   `json:"assisted"`
	Finished int64  `json:"finished"` // when, since 1970
}

// Statistics sums up the stored games.
type Statistics struct {
	Total Tally `json:"total"`
	// Rows has each level and kind of grid that has been played.
	Rows []StatisticsRow `json:"rows"`
	// Dailies lists the dates whose daily puzzle is won, in order.
	Dailies []string `json:"dailies"`
	// Streak counts the dates in a row that end with the last of those.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
}

// StatisticsRow is the tally of one level and kind of grid.
type StatisticsRow struct {
	Level   game.Level     `json:"level"`
	Variant sudoku.Variant `json:"variant"`
	Size    int            `json:"size"`
	Tally   Tally          `json:"tally"`
}

// Tally counts games. The best and average figures are those of ranked games, or 0.
type Tally struct {
	Played      int   `json:"played"`
	Won         int   `json:"won"`
	Flawless    int   `json:"flawless"` // won with no mistake and no aid
	BestPoints  int   `json:"bestPoints"`
	BestTime    int64 `json:"bestTime"`
	AverageTime int64 `json:"averageTime"`
	TotalTime   int64 `json:"totalTime"`
}

// File is a JSON document for the page to offer as a download.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Share is a puzzle to pass on.
type Share struct {
	Text string `json:"text"`           // the puzzle line
	Link string `json:"link,omitempty"` // the site address, "#" and the percent-encoded line
}
