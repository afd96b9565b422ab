package app

import (
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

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
