// Package refuse words the refusal of a puzzle that some part of Ninefold cannot
// serve. Its errors match [errors.ErrUnsupported].
package refuse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// Custom returns nil for a named variant. For any other layout it returns an error
// that begins with the task, and names the size and the rules: "a SAT formula is
// not supported for a 16x16 grid with the rule cage".
func Custom(task string, layout *sudoku.Layout) error {
	if layout.Variant() != sudoku.VariantCustom {
		return nil
	}
	return Layout(task, layout)
}

// Layout returns the error of [Custom] for any layout, a named variant too.
func Layout(task string, layout *sudoku.Layout) error {
	return refusal(task, layout, layout.Constraints())
}

// Rules is like [Custom] for a task that serves every size, and the constraints
// that serves accepts. Its error names the rules of the others.
func Rules(task string, layout *sudoku.Layout, serves func(sudoku.Constraint) bool) error {
	if layout.Variant() != sudoku.VariantCustom {
		return nil
	}
	if others := slices.DeleteFunc(layout.Constraints(), serves); len(others) > 0 {
		return refusal(task, layout, others)
	}
	return nil
}

type unsupported string

func (e unsupported) Error() string { return string(e) }

func (unsupported) Is(target error) bool { return target == errors.ErrUnsupported }

func refusal(task string, layout *sudoku.Layout, constraints []sudoku.Constraint) error {
	return unsupported(task + " is not supported for " + Describe(layout, constraints))
}

// Describe names a grid and the rules of some constraints, as in "an 8x8 grid with the rule cage".
func Describe(layout *sudoku.Layout, constraints []sudoku.Constraint) string {
	var rules []string
	for _, c := range constraints {
		if !slices.Contains(rules, string(c.Rule)) {
			rules = append(rules, string(c.Rule))
		}
	}
	what := "grid"
	if layout.IsJigsaw() {
		what = "jigsaw"
	}
	switch last := len(rules) - 1; {
	case last == 0:
		what += " with the rule " + rules[0]
	case last > 0:
		what += " with the rules " + strings.Join(rules[:last], ", ") + " and " + rules[last]
	}
	article, size := "a", layout.Size()
	if size == 8 || size == 11 {
		article = "an"
	}
	return fmt.Sprintf("%s %dx%[2]d %s", article, size, what)
}
