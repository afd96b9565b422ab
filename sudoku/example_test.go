package sudoku_test

import (
	"fmt"
	"log"

	"github.com/ninefold/ninefold/sudoku"
)

func Example() {
	grid, err := sudoku.Parse("37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7")
	if err != nil {
		log.Fatal(err)
	}
	cell := grid.Layout().At(0, 2)
	fmt.Println(grid.Layout().CellName(cell), "may be", grid.Candidates(cell))
	fmt.Println(grid.Set(cell, 4))
	fmt.Println(grid.Set(cell, 8))
	// Output:
	// r1c3 may be {8,9}
	// two 4s in row 1, at r1c3 and r1c7
	// <nil>
}

func ExampleJigsaw() {
	layout, err := sudoku.Jigsaw("aaab" + "cabb" + "ccdb" + "cddd")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(layout.HousesOf(layout.At(1, 1)))
	fmt.Println(sudoku.NewGrid(layout))
	// Output:
	// [region 1 row 2 column 2]
	// ................ variant=jigsaw regions=1112312233423444
}

func ExampleNewLayout() {
	layout, err := sudoku.NewLayout(4, "", sudoku.Constraint{Rule: sudoku.RuleCage, Value: 5, Cells: []sudoku.Cell{0, 1}})
	if err != nil {
		panic(err)
	}
	puzzle := sudoku.NewGrid(layout)
	fmt.Println(puzzle.Set(0, 1), puzzle.Candidates(1))
	fmt.Println(puzzle.Set(1, 2))
	fmt.Println(puzzle)
	// Output:
	// <nil> {4}
	// cage=5@r1c1r1c2: the digits sum to 3, not 5
	// 1............... variant=custom cage=5@r1c1r1c2
}
