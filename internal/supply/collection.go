package supply

import (
	_ "embed" // the built-in puzzles
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/ninefold/ninefold/internal/disguise"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

//go:embed puzzles/collection.txt
var collectionText string

var collection = sync.OnceValue(func() byLevel { return readBuiltIn(collectionText) })

// Collection returns the built-in puzzles of a level, easiest first. The caller must not change them.
func Collection(level game.Level) []Puzzle { return collection()[level] }

// byLevel is built-in puzzles by level, in the order of their file.
type byLevel map[game.Level][]Puzzle

// readBuiltIn reads lines of a puzzle, its rating and its level. The tests hold every line to that form.
func readBuiltIn(text string) byLevel {
	puzzles := byLevel{}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") {
			fields := strings.Fields(line)
			givens, _ := sudoku.Parse(fields[0])
			rating, _ := logic.ParseRating(fields[1])
			level := game.Level(fields[2])
			puzzles[level] = append(puzzles[level], Puzzle{Givens: givens, Solutions: SolutionsOne, Rating: rating})
		}
	}
	return puzzles
}

// First is an easy puzzle that needs no long work, for a page with nothing else to show.
func First() game.Start {
	easy := collection()[game.Easy]
	puzzle := easy[rand.IntN(len(easy))]
	roll := disguise.Dice(rand.Uint64())
	puzzle.Givens = roll.Symmetry().Grid(puzzle.Givens)
	return puzzle.Start(game.Origin{Source: game.Generated})
}
