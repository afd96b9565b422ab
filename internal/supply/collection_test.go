package supply

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/logic"
)

var regenerate = flag.Bool("regenerate", false, "replace the built-in collection with new puzzles")

const collectionSize = 24 // for each level

// regenerateCollection writes a collection whose levels each run from their
// gentlest puzzle to their hardest.
func regenerateCollection(t *testing.T) string {
	text := "# Puzzle, rating and level. Made by: go test ./internal/supply -run TestCollection -regenerate\n"
	for i, level := range logic.Levels() {
		const choice = 5 // puzzles made for each one kept
		var made []Puzzle
		for puzzle, err := range generate.Many(t.Context(), generate.Order{Level: level, Seed: uint64(900 + i)}, choice*collectionSize) {
			expect.NoError(t, err)
			a, err := AssessJob{Givens: puzzle.Grid}.Run(t.Context())
			expect.NoError(t, err)
			made = append(made, a)
		}
		slices.SortStableFunc(made, func(a, b Puzzle) int {
			return 100*int(a.Rating-b.Rating) + b.Givens.Filled().Len() - a.Givens.Filled().Len()
		})
		for group := range slices.Chunk(made, choice) {
			text += fmt.Sprintln(group[choice/2].Givens, group[choice/2].Rating, level)
		}
	}
	expect.NoError(t, os.WriteFile("puzzles/collection.txt", []byte(text), 0o644))
	return text
}

func TestCollectionHoldsEachPuzzleToItsLevel(t *testing.T) {
	puzzles := collection()
	if *regenerate {
		puzzles = readBuiltIn(regenerateCollection(t))
	}
	seen := map[string]bool{}
	for _, level := range game.Levels() {
		expect.Equal(t, "puzzles of level "+string(level), len(puzzles[level]), collectionSize)
		for _, puzzle := range puzzles[level] {
			line := puzzle.Givens.String()
			result, err := logic.Rate(t.Context(), puzzle.Givens, logic.Options{Max: QuickRating})
			expect.NoError(t, err)
			expect.Equal(t, line, []any{result.ER, game.Level(result.Level()), seen[line]}, []any{puzzle.Rating, level, false})
			if level == game.Easy && puzzle.Givens.Filled().Len() < 36 {
				t.Errorf("%s has too few givens to be easy", line)
			}
			seen[line] = true
		}
	}
}
