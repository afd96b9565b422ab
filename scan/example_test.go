package scan_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/ninefold/ninefold/internal/testpicture"
	"github.com/ninefold/ninefold/scan"
)

func Example() {
	// A program would open a file here.
	photo := bytes.NewReader(testpicture.JPEG(testpicture.Classic(puzzle), 80))

	readings, err := scan.Read(context.Background(), photo)
	if err != nil {
		log.Fatal(err) // no grid, a grid of another kind, or a damaged file
	}
	for _, reading := range readings {
		grid, err := reading.Grid()
		if err != nil {
			fmt.Println(err) // names the cells of reading.Doubts
			continue
		}
		fmt.Println(grid)
	}
	// Output: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
}
