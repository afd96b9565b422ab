package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/cause"
)

// Faults lets a reader go on after a fault. A kind of rule that we lack is the better
// cause of a refusal, and may come later in the text.
type Faults struct {
	First   error
	Missing []string // the kinds of rule that we lack
}

// Fail keeps a fault, if it is the first.
func (f *Faults) Fail(layout string, values ...any) {
	if f.First == nil {
		f.First = fmt.Errorf(layout, values...)
	}
}

// Lack keeps the name of a kind of rule that we lack.
func (f *Faults) Lack(name string) {
	if len(f.Missing) < mostNames && !slices.Contains(f.Missing, name) {
		f.Missing = append(f.Missing, name)
	}
}

// mostNames is the most kinds of rule that a refusal lists.
const mostNames = 8

// Lacking refuses the kinds of rule that we lack, and returns nil if there is none.
func Lacking(names ...string) error {
	if len(names) == 0 {
		return nil
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = fmt.Sprintf("%.40q", name)
	}
	list := strings.Join(quoted, ", ")
	err := fmt.Errorf("the rule %s is not supported: without it this would be another puzzle", list)
	if len(names) > 1 {
		err = fmt.Errorf("the rules %s are not supported: without them it would be another puzzle", list)
	}
	return cause.Mark(err, "cause.unknownRules", "count", len(names), "names", list)
}

// MostMarks is far more rules and drawings than a layout takes. A reader stops
// there, so that its work stays in proportion to the text.
const MostMarks = 10_000

// ErrManyMarks refuses a puzzle that is past MostMarks.
var ErrManyMarks = fmt.Errorf("the puzzle has more than %d rules and marks", MostMarks)
