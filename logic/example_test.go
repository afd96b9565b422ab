package logic_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const examplePuzzle = "8.7.26.5...4.8.6.7..617...8452613879761892543938547162273.5...66.523.7..1.976...5"

func ExampleRate() {
	puzzle, err := sudoku.Parse(examplePuzzle)
	if err != nil {
		log.Fatal(err)
	}
	result, err := logic.Rate(context.Background(), puzzle, logic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.ER, result.EP, result.ED, result.Level(), result.Hardest)
	// Output: 4.5 4.2 3.0 very-hard unique-rectangle-1
}

func ExampleRate_bound() {
	puzzle, err := sudoku.Parse(examplePuzzle)
	if err != nil {
		log.Fatal(err)
	}
	_, highest := logic.Hard.Band()
	result, err := logic.Rate(context.Background(), puzzle, logic.Options{Max: highest})
	if errors.Is(err, logic.ErrTooHard) {
		fmt.Println("at least", result.ER)
	}
	// Output: at least 4.2
}

func ExamplePosition_Next() {
	puzzle, err := sudoku.Parse(examplePuzzle)
	if err != nil {
		log.Fatal(err)
	}
	step, err := logic.NewPosition(puzzle).Next(context.Background(), logic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Technique, step.Digits, "in", step.Base[0])
	for _, e := range step.Eliminations {
		fmt.Println(puzzle.Layout().CellName(e.Cell), "is not", e.Digit)
	}
	// Output:
	// naked-pair {4,9} in row 7
	// r7c6 is not 4
	// r7c6 is not 9
	// r7c8 is not 9
}

func ExamplePosition_Path() {
	puzzle, err := sudoku.Parse(examplePuzzle)
	if err != nil {
		log.Fatal(err)
	}
	position := logic.NewPosition(puzzle)
	if err := position.ProveUnique(context.Background()); err != nil {
		log.Fatal(err)
	}
	path, err := position.Path(context.Background(), logic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range path {
		if step.Rating.Level() != logic.Easy {
			fmt.Println(step.Rating, step.Technique)
		}
	}
	// Output:
	// 3.0 naked-pair
	// 3.0 naked-pair
	// 3.4 hidden-pair
	// 2.8 claiming
	// 4.2 xy-wing
	// 1.5 hidden-single
	// 4.5 unique-rectangle-1
}

// The same puzzle can take different paths in the two orders. Only the scale's
// gives its rating.
func ExampleOrder() {
	puzzle, err := sudoku.Parse(examplePuzzle)
	if err != nil {
		log.Fatal(err)
	}
	for _, order := range []logic.Order{logic.ScaleOrder, logic.PlayerOrder} {
		result, err := logic.Rate(context.Background(), puzzle, logic.Options{Order: order})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Hardest)
	}
	// Output:
	// unique-rectangle-1
	// skyscraper
}
