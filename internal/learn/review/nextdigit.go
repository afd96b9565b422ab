package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/hint"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// wayOn is the steps from some right entries to the next digit.
type wayOn struct {
	scenes    []learn.Scene
	technique logic.Technique // the hardest
	title     string          // that technique's, or empty if the steps reach no digit
}

// waysOn finds each way on once, however often a game came back to its start.
type waysOn struct {
	puzzle, solution sudoku.Grid
	// hardest is the hardest technique of the puzzle's path. It stands in where a
	// forcing net is needed, since those are too slow to look for in every stretch.
	hardest logic.Technique
	known   map[sudoku.CellSet]wayOn
}

func (w waysOn) from(ctx context.Context, right sudoku.CellSet) wayOn {
	if _, known := w.known[right]; !known {
		w.known[right] = w.find(ctx, right)
	}
	return w.known[right]
}

func (w waysOn) find(ctx context.Context, right sudoku.CellSet) wayOn {
	position := logic.NewPosition(w.puzzle)
	position.AssumeUnique()
	for c := range right.All() {
		_ = position.Place(c, w.solution.Get(c)) // the solution's digit is a candidate
	}
	path, reachesDigit := pathToDigit(ctx, position)
	lastResort := logic.Nishio
	if position.Layout().Variant() == sudoku.VariantCustom {
		lastResort = logic.Contradiction
		if reachesDigit {
			path = neededForLast(path)
		}
	}
	way := wayOn{scenes: []learn.Scene{}}
	for i, m := range path {
		way.scenes = append(way.scenes, learn.SceneOf(m.before, m.step, i > 0, words.FromContext(ctx)))
		if learn.Rank(m.step.Technique) > learn.Rank(way.technique) {
			way.technique = m.step.Technique
		}
	}
	if reachesDigit {
		way.title = words.FromContext(ctx).Text(lesson.Title(way.technique))
	} else {
		way.technique = slices.MaxFunc([]logic.Technique{w.hardest, lastResort}, byRank)
	}
	return way
}

// move is a step with the position in which it was found.
type move struct {
	before *logic.Position
	step   logic.Step
}

func pathToDigit(ctx context.Context, position *logic.Position) (path []move, reachesDigit bool) {
	options := hint.UpTo(position.Layout(), learn.HardestQuick)
	for {
		step, err := position.Next(ctx, options)
		if err != nil {
			return path, false
		}
		path = append(path, move{position.Clone(), step})
		if len(step.Placements) > 0 || position.Apply(step) != nil {
			return path, true
		}
	}
}

// neededForLast keeps the steps that the last one rests on. From the bare digits of
// a variant, a path first goes round every cage and line, most of them to no purpose.
func neededForLast(path []move) (kept []move) {
	var needed []logic.Candidate
	isNeeded := func(c logic.Candidate) bool { return slices.Contains(needed, c) }
	for _, m := range slices.Backward(path) {
		if len(kept) == 0 || slices.ContainsFunc(m.step.Eliminations, isNeeded) {
			kept = append(kept, m)
			needed = append(needed, explain.Needs(m.step, path[0].before, m.before)...)
		}
	}
	slices.Reverse(kept)
	return kept
}

func byRank(a, b logic.Technique) int { return cmp.Compare(learn.Rank(a), learn.Rank(b)) }
