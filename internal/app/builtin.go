package app

import (
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
)

// dailyCommand begins the puzzle of a day, or returns to it.
type dailyCommand struct {
	Date string `json:"date"` // the player's calendar date, as 2027-01-31
}

func (cmd dailyCommand) run(c *call) error {
	day, err := time.Parse(time.DateOnly, cmd.Date)
	if err != nil {
		return validate.Errorf("the date %.40q is not like 2027-01-31", cmd.Date)
	}
	return c.beginOrResume(supply.Daily(day), nil)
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

// collectionCommand lists the built-in puzzles, in Reply.collection.
type collectionCommand struct{}

func (collectionCommand) run(c *call) error {
	sums, err := c.summaries(0, saved.ShelfUnfinished, saved.ShelfFinished)
	// Games are matched by their puzzle, so the ticks stay true if the collection changes.
	started, finished := map[string]bool{}, map[string]bool{}
	for _, s := range sums {
		line := s.Start.Givens.String()
		started[line] = started[line] || !s.Won && s.Status == game.Playing
		finished[line] = finished[line] || s.Earned()
	}
	c.reply.Collection = &Collection{}
	for _, level := range game.Levels() {
		for i, puzzle := range supply.Collection(level) {
			line := puzzle.Givens.String()
			item := CollectionItem{level, i + 1, line, puzzle.DecimalRating(), started[line], finished[line]}
			c.reply.Collection.Items = append(c.reply.Collection.Items, item)
		}
	}
	return err
}

// playCollectionCommand begins a built-in puzzle, or returns to its unfinished game.
type playCollectionCommand struct {
	Level  game.Level `json:"level"`
	Number int        `json:"number"` // from 1
}

func (cmd playCollectionCommand) run(c *call) error {
	puzzles := supply.Collection(cmd.Level)
	if cmd.Number < 1 || cmd.Number > len(puzzles) {
		return validate.Errorf("the collection has no %.40q puzzle %d", cmd.Level, cmd.Number)
	}
	return c.beginOrResume(puzzles[cmd.Number-1].Start(game.Origin{Source: game.Collection, Number: cmd.Number}), nil)
}
