package sums

import (
	"sync"

	"github.com/ninefold/ninefold/logic/internal/wide"
)

// Source goes through some equations of a board. It loads each into the working and
// calls try, until that returns true.
type Source func(w *working)

// Deduction reports what follows from the loaded equation, and returns true if the search is to stop.
type Deduction func(w *working) (stop bool)

// Find returns the finder that tries the deductions, in order, on each equation of a source.
func Find(source Source, deductions ...Deduction) wide.Finder {
	id := nextID.Add(1)
	return func(s *wide.Search) {
		w := workings.Get().(*working)
		w.Search, w.deductions, w.finderID = s, deductions, id
		source(w)
		w.Search = nil
		workings.Put(w)
	}
}

// Plain tries all that follows from an equation and its own cells' candidates.
func Plain(w *working) (stop bool) {
	return w.memoised(func() bool {
		// The combinations of a small cage say in one step what its bounds would in two.
		w.group()
		isSmallCage := len(w.groups) == 1 && len(w.open) <= 3
		return !isSmallCage && w.bounds() || w.eachGroup(Any, (*working).removeAny)
	})
}

// Subtle tries what follows once the cells around are thought of too. Its source must be [Whole].
func Subtle(w *working) (stop bool) { return Repeats(w) || Locked(w) || Blocked(w) }

// workings spares the finders any allocation.
var workings = sync.Pool{New: func() any { return new(working) }}
