package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

// Shared returns the path of an optional data file, such as "corpus/top95.txt",
// and skips the test if it is absent. The files are other people's, so they
// live outside the repository: in $NINEFOLD_SHARED, or else in a folder named
// "shared" beside the checkout.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("NINEFOLD_SHARED")
	if dir == "" {
		dir = filepath.Join(filepath.Dir(moduleRoot()), "shared")
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the optional data file %s is absent", name)
	}
	return path
}

func moduleRoot() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// SharedGrids reads an optional data file of puzzle lines, skipping comments.
func SharedGrids(tb testing.TB, name string) []sudoku.Grid {
	tb.Helper()
	text, err := os.ReadFile(Shared(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	var grids []sudoku.Grid
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			grids = append(grids, Grid(tb, line))
		}
	}
	return grids
}
