package rawgrid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// Refuse returns nil for a layout that fits the 9x9 engines: a named variant. For
// any other it returns an error that names what they lack, as in "rating is not
// supported for a 16x16 grid with the rule cage". task is its first word or words.
func Refuse(task string, layout *sudoku.Layout) error {
	if layout.Variant() != sudoku.VariantCustom {
		return nil
	}
	return unsupportedError{task, layout}
}

type unsupportedError struct {
	task   string
	layout *sudoku.Layout
}

// Is makes the error match [errors.ErrUnsupported].
func (e unsupportedError) Is(target error) bool { return target == errors.ErrUnsupported }

func (e unsupportedError) Error() string {
	var rules []string
	for _, c := range e.layout.Constraints() {
		if !slices.Contains(rules, string(c.Rule)) {
			rules = append(rules, string(c.Rule))
		}
	}
	what := "grid"
	if e.layout.IsJigsaw() {
		what = "jigsaw"
	}
	switch last := len(rules) - 1; {
	case last == 0:
		what += " with the rule " + rules[0]
	case last > 0:
		what += " with the rules " + strings.Join(rules[:last], ", ") + " and " + rules[last]
	}
	article, size := "a", e.layout.Size()
	if size == 8 || size == 11 {
		article = "an"
	}
	return fmt.Sprintf("%s is not supported for %s %dx%[3]d %s", e.task, article, size, what)
}
