package hint

import (
	"errors"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var singles = logic.Options{Order: logic.PlayerOrder, Techniques: explain.Singles}

// UpTo returns the options for the players' order on a layout, as far as one
// technique. [IsStuck] tells when they give no step.
func UpTo(layout *sudoku.Layout, last logic.Technique) logic.Options {
	if layout.Variant() == sudoku.VariantCustom {
		return logic.Options{Order: logic.PlayerOrder, Max: max(last.Floor(), logic.NakedSingle.Floor())}
	}
	all := logic.Techniques(logic.PlayerOrder)
	return logic.Options{Order: logic.PlayerOrder, Techniques: all[:slices.Index(all, last)+1]}
}

// IsStuck reports whether an error says that the techniques allowed have no step.
func IsStuck(err error) bool {
	return errors.Is(err, logic.ErrStuck) || errors.Is(err, logic.ErrTooHard)
}

// quickTechniques returns those of a layout that are quick enough to list their steps.
func quickTechniques(layout *sudoku.Layout) []logic.Technique {
	if layout.Variant() != sudoku.VariantCustom {
		return UpTo(layout, logic.DynamicChain).Techniques
	}
	all := logic.TechniquesFor(layout, logic.PlayerOrder)
	return all[:slices.Index(all, logic.Contradiction)]
}
