package app

import (
	_ "embed" // the puzzles
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

//go:embed puzzles/collection.txt
var collectionText string

var collection = sync.OnceValue(func() shelved { return shelve(collectionText) })

// shelved is built-in puzzles by level, in the order of their file.
type shelved map[game.Level][]assessment

// shelve reads lines of a puzzle, its rating and its level. The tests hold every line to that form.
func shelve(text string) shelved {
	puzzles := shelved{}
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); !strings.HasPrefix(line, "#") {
			givens, _ := sudoku.Parse(fields[0])
			rating, _ := logic.ParseRating(fields[1])
			level := game.Level(fields[2])
			puzzles[level] = append(puzzles[level], assessment{Givens: givens, Solutions: SolutionsOne, Rating: rating})
		}
	}
	return puzzles
}

// firstPuzzle is an easy puzzle that needs no long work, for a page with nothing else to show.
func firstPuzzle() game.Start {
	easy := collection()[game.Easy]
	puzzle := easy[rand.IntN(len(easy))]
	puzzle.Givens = disguise(puzzle.Givens, new(dice(rand.Uint64())))
	return puzzle.start(game.Origin{Source: game.Generated})
}

func (collectionCommand) run(c *call) error {
	sums, err := c.summaries(playedGames)
	// Games are matched by their puzzle, so the ticks stay true if the collection changes.
	started, finished := map[string]bool{}, map[string]bool{}
	for _, s := range sums {
		line := s.Start.Givens.String()
		started[line] = started[line] || !s.Won && s.Status == game.Playing
		finished[line] = finished[line] || s.earned()
	}
	c.reply.Collection = &Collection{}
	for _, level := range game.Levels() {
		for i, puzzle := range collection()[level] {
			line := puzzle.Givens.String()
			item := CollectionItem{level, i + 1, line, puzzle.rating(), started[line], finished[line]}
			c.reply.Collection.Items = append(c.reply.Collection.Items, item)
		}
	}
	return err
}

func (cmd playCollectionCommand) run(c *call) error {
	puzzles := collection()[cmd.Level]
	if cmd.Number < 1 || cmd.Number > len(puzzles) {
		return badRequest("the collection has no %.40q puzzle %d", cmd.Level, cmd.Number)
	}
	return c.beginOrResume(puzzles[cmd.Number-1].start(game.Origin{Source: game.Collection, Number: cmd.Number}), nil)
}
