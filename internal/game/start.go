package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// MaxSize is the most rows of a grid that can be played.
const MaxSize = 16

// SizeError refuses a grid of more than [MaxSize] rows.
type SizeError struct{ Size int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("a %dx%[1]d grid is too large for the game, which goes up to %dx%[2]d", e.Size, MaxSize)
}

// CheckSize returns a [*SizeError] unless the layout can be played.
func CheckSize(l *sudoku.Layout) error {
	if l.Size() > MaxSize {
		return &SizeError{l.Size()}
	}
	return nil
}

// Start is what the first event of a game fixes.
type Start struct {
	Givens sudoku.Grid `json:"givens"`
	Origin Origin      `json:"origin"`
	Level  Level       `json:"level"`
	Rating float64     `json:"rating,omitempty"`
	// ManySolutions marks a puzzle that has no rating, so that its Level means nothing.
	ManySolutions bool `json:"manySolutions,omitempty"`
	// Scoring is zero for an unscored game.
	Scoring Scoring `json:"scoring,omitzero"`
	// Solution has the cells of the solution, or of one of many, as in a puzzle line.
	// A custom puzzle needs it, since that may take minutes to solve.
	Solution string `json:"solution,omitempty"`
	// RulesText is the rules in the setter's own words.
	RulesText string `json:"rulesText,omitempty"`
}

// IsCustom reports whether the puzzle is none of the named variants.
func (s *Start) IsCustom() bool { return s.Givens.Layout().Variant() == sudoku.VariantCustom }

// Version returns the oldest version of the stored format that can hold the game.
// Version 2 brought custom puzzles, with their solutions and digits past 9.
func (s *Start) Version() int {
	if s.IsCustom() {
		return 2
	}
	return 1
}

// maxRulesText bounds the bytes of the rules in words: 10,000 characters of any script.
const maxRulesText = 40_000

func (s *Start) check() error {
	if err := CheckSize(s.Givens.Layout()); err != nil {
		return err
	}
	switch {
	case !slices.Contains(Levels(), s.Level):
		return fmt.Errorf("unknown level %.40q", s.Level)
	case !slices.Contains([]Source{Generated, Daily, Collection, Imported}, s.Origin.Source):
		return fmt.Errorf("unknown source %.40q", s.Origin.Source)
	case len(s.Origin.Title)+len(s.Origin.Author)+len(s.Origin.Date) > maxText:
		return errors.New("the title is too long")
	case len(s.RulesText) > maxRulesText:
		return errors.New("the text of the rules is too long")
	case s.Givens.IsFull():
		return errors.New("the puzzle has no empty cell")
	}
	return s.Scoring.check()
}

// solution reads Solution, and checks that it solves the puzzle.
func (s *Start) solution() (sudoku.Grid, error) {
	solution, err := sudoku.ParseCells(s.Givens.Layout(), []byte(s.Solution))
	if err != nil {
		return solution, fmt.Errorf("the solution is wrong: %w", err)
	}
	if !solution.IsFull() || !holdsAll(solution, s.Givens) {
		return solution, errors.New("the solution is not that of the puzzle")
	}
	return solution, nil
}

// holdsAll reports whether grid has every digit of part.
func holdsAll(grid, part sudoku.Grid) bool {
	for c := range part.Filled().All() {
		if grid.Get(c) != part.Get(c) {
			return false
		}
	}
	return true
}
