// Package review looks back over a game that is over: where the time went, the
// mistakes, and what to practise next. Run a [Job] on the game's log.
package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/learn"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Review is what a game needed, and how the player fared.
type Review struct {
	Layout view.Layout `json:"layout"`
	// Needed is the techniques of the puzzle's path, easiest first.
	Needed []TechniqueUse `json:"needed"`
	// Stretches is the game from each right entry to the next.
	Stretches []Stretch `json:"stretches"`
	// Stalls is the longest of the stretches that took twice the usual time.
	Stalls []Stall `json:"stalls"`
	// Slips is the mistakes that the score counts.
	Slips []Slip `json:"slips"`
	// Uncounted is the wrong entries that were no mistake, since they neither clashed nor were flagged.
	Uncounted []Slip `json:"uncounted,omitempty"`
	// GivenUp is the stretch that ended when the player first asked for the solution.
	GivenUp *Stall `json:"givenUp,omitempty"`
	// Practise is the technique at which the player gave up, or else the one that
	// cost most, or else the next to learn.
	Practise TechniqueUse `json:"practise"`
	// Untroubled says that Practise is the next to learn.
	Untroubled bool `json:"untroubled,omitempty"`
}

// TechniqueUse is a technique, and how many steps use it.
type TechniqueUse struct {
	Technique logic.Technique `json:"technique"`
	Title     string          `json:"title"`
	Count     int             `json:"count"`
}

// Stretch is the way to one more right entry. Times are in milliseconds.
type Stretch struct {
	Start int64 `json:"start"`
	Took  int64 `json:"took"`
	Slips int   `json:"slips"`
	Hints int   `json:"hints"`
	// Uncounted counts the wrong entries that were no mistake.
	Uncounted int `json:"uncounted,omitempty"`
	// Wrong counts the wrong entries that stood on the board for most of it.
	Wrong int `json:"wrong,omitempty"`
	// Again says that the entry had been made before, and taken back or erased.
	Again bool `json:"again,omitempty"`
	// GaveUp says that it ended with the solution shown, not with an entry.
	GaveUp bool `json:"gaveUp,omitempty"`
}

// Stall is a long stretch, with the steps that led on from its start.
type Stall struct {
	Stretch
	// Title names the hardest technique among the steps. It is empty if they reach no digit.
	Title  string        `json:"title"`
	Scenes []learn.Scene `json:"scenes"`
}

// Slip is an entry, refused or not, that clashed or that no solution holds.
type Slip struct {
	At    int64 `json:"at"` // on the game's clock, in milliseconds
	Cell  int   `json:"cell"`
	Digit int   `json:"digit"`
	// Right says that the digit is the solution's, and clashed with a wrong entry.
	Right bool `json:"right,omitempty"`
}

const (
	stallsShown = 3
	// troubleTime is what a slip or a hint weighs, against time, in choosing what
	// to practise. A technique that cost less than this was no trouble.
	troubleTime = 60_000
)

// Job reviews the game of a log.
type Job struct{ Log []game.Event }

// Run does the job.
func (j Job) Run(ctx context.Context) (Review, error) {
	g, err := game.Replay(j.Log)
	if err != nil {
		return Review{}, err
	}
	puzzle := g.Start().Givens
	solution, err := solve.Solve(ctx, puzzle)
	if err != nil {
		return Review{}, err
	}
	course, err := retrace(g.Log(), solution)
	if err != nil {
		return Review{}, err
	}
	catalogue := words.FromContext(ctx)
	r := Review{
		Layout: view.LayoutOf(puzzle.Layout(), catalogue), Needed: neededBy(ctx, puzzle),
		Stretches: course.stretches, Stalls: []Stall{}, Slips: course.slips, Uncounted: course.uncounted,
	}
	ways := waysOn{puzzle: puzzle, solution: solution, known: map[sudoku.CellSet]wayOn{}}
	if len(r.Needed) > 0 {
		ways.hardest = r.Needed[len(r.Needed)-1].Technique
	}
	cost := r.findStalls(ctx, course.starts, ways)
	if r.GivenUp == nil {
		r.advise(puzzle.Layout(), cost, catalogue)
	}
	return r, ctx.Err()
}

// findStalls sets Stalls and GivenUp, and returns the time that each technique cost the player.
// Starts has the right entries at the start of each stretch.
func (r *Review) findStalls(ctx context.Context, starts []sudoku.CellSet, ways waysOn) map[logic.Technique]int64 {
	cost := map[logic.Technique]int64{}
	usual := medianTime(r.Stretches)
	for i, stretch := range r.Stretches {
		troubles := stretch.Slips + stretch.Uncounted + stretch.Hints
		if stretch.Took < 2*usual && troubles == 0 && !stretch.GaveUp {
			continue
		}
		way := ways.from(ctx, starts[i])
		cost[way.technique] += max(0, stretch.Took-2*usual) + troubleTime*int64(troubles)
		stall := Stall{stretch, way.title, way.scenes}
		if stretch.Took >= 2*usual && way.title != "" {
			r.Stalls = append(r.Stalls, stall)
		}
		if stretch.GaveUp && r.GivenUp == nil {
			r.GivenUp, r.Practise = &stall, useOf(way.technique, 0, words.FromContext(ctx))
		}
	}
	slices.SortStableFunc(r.Stalls, func(a, b Stall) int { return cmp.Compare(b.Took, a.Took) })
	r.Stalls = r.Stalls[:min(len(r.Stalls), stallsShown)]
	return cost
}

// medianTime is the usual time to find a digit. To enter one again is not to find it.
func medianTime(stretches []Stretch) int64 {
	times := []int64{0} // so that there is one, and of two middle times the shorter is taken
	for _, s := range stretches {
		if !s.Again && !s.GaveUp {
			times = append(times, s.Took)
		}
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// neededBy tallies a proper puzzle's path, as far as it can be found in good time.
func neededBy(ctx context.Context, puzzle sudoku.Grid) []TechniqueUse {
	ctx, cancel := context.WithTimeout(ctx, learn.PathLimit)
	defer cancel()
	position := logic.NewPosition(puzzle)
	position.AssumeUnique()
	path, _ := position.Path(ctx, logic.Options{Order: logic.PlayerOrder})
	counts := map[logic.Technique]int{}
	for _, step := range path {
		counts[step.Technique]++
	}
	needed := []TechniqueUse{}
	for _, t := range learn.Ranking() {
		if counts[t] > 0 {
			needed = append(needed, useOf(t, counts[t], words.FromContext(ctx)))
		}
	}
	return needed
}

func useOf(t logic.Technique, count int, c *words.Catalogue) TechniqueUse {
	return TechniqueUse{t, c.Text(lesson.Title(t)), count}
}

// advise picks the technique that cost most, or else the next, after the hardest
// needed, that such puzzles use.
func (r *Review) advise(layout *sudoku.Layout, cost map[logic.Technique]int64, c *words.Catalogue) {
	order := learn.Ranking()
	choice := slices.MaxFunc(order, func(a, b logic.Technique) int { return cmp.Compare(cost[a], cost[b]) })
	r.Untroubled = cost[choice] < troubleTime
	if r.Untroubled && len(r.Needed) > 0 {
		choice = r.Needed[len(r.Needed)-1].Technique
		harder := order[learn.Rank(choice)+1:]
		if i := slices.IndexFunc(harder, func(t logic.Technique) bool { return lesson.Suits(t, layout) }); i >= 0 {
			choice = harder[i]
		}
	}
	r.Practise = useOf(choice, 0, c)
}
