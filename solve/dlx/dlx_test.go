package dlx_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/solve/dlx"
	"github.com/ninefold/ninefold/sudoku"
)

func Example() {
	puzzle, _ := sudoku.Parse("4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......")
	result, _ := dlx.New().Search(context.Background(), puzzle, 2)
	fmt.Println(result.Solution)
	fmt.Println(result.Count, "solution,", result.Work, "updates")
	// Output:
	// 431578629695124387287693154158769243762341895349285716974816532823457961516932478
	// 1 solution, 1111 updates
}

func TestFindsAll288SmallGrids(t *testing.T) {
	got, err := dlx.New().Search(t.Context(), testkit.Grid(t, "................"), 1000)
	if err != nil || got.Count != 288 {
		t.Errorf("got %d, %v; want 288", got.Count, err)
	}
}

func TestADeadlineEndsAnEndlessSearch(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if got, err := dlx.New().Search(ctx, sudoku.Grid{}, math.MaxInt); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %+v, %v; want the deadline's error", got, err)
	}
}

func TestTheRefusalOfALargeCageGivesTheLimit(t *testing.T) {
	puzzle := sudoku.NewGrid(testkit.Layout(t, 25, "cage=50@r1c1-r1c7"))
	_, err := dlx.New().Search(t.Context(), puzzle, 1)
	if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "at most 6 cells") {
		t.Errorf("got %v", err)
	}
}
