package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// reviewCommand looks back over the game on show, which must be over, as long
// work, in Reply.review.
type reviewCommand struct{}

// Review is what a game needed, and how the player fared.
type Review struct {
	Layout LayoutView `json:"layout"`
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
	Title  string  `json:"title"`
	Scenes []Scene `json:"scenes"`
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

func (reviewCommand) run(c *call) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	if !g.Over() {
		return badRequest("the game is not over")
	}
	review, err := perform(c, reviewJob{slices.Clone(g.Log())})
	c.reply.Review = &review
	return err
}

type reviewJob struct{ Log []game.Event }

func (j reviewJob) work(ctx context.Context) (Review, error) {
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
	r := Review{
		Layout: viewLayout(puzzle.Layout()), Needed: neededBy(ctx, puzzle),
		Stretches: course.stretches, Stalls: []Stall{}, Slips: course.slips, Uncounted: course.uncounted,
	}
	ways := waysOn{puzzle: puzzle, solution: solution, known: map[sudoku.CellSet]wayOn{}}
	if len(r.Needed) > 0 {
		ways.hardest = r.Needed[len(r.Needed)-1].Technique
	}

	cost := map[logic.Technique]int64{}
	usual := medianTime(r.Stretches)
	for i, stretch := range r.Stretches {
		troubles := stretch.Slips + stretch.Uncounted + stretch.Hints
		if stretch.Took < 2*usual && troubles == 0 && !stretch.GaveUp {
			continue
		}
		way := ways.from(ctx, course.starts[i])
		cost[way.technique] += max(0, stretch.Took-2*usual) + troubleTime*int64(troubles)
		stall := Stall{stretch, way.title, way.scenes}
		if stretch.Took >= 2*usual && way.title != "" {
			r.Stalls = append(r.Stalls, stall)
		}
		if stretch.GaveUp && r.GivenUp == nil {
			r.GivenUp, r.Practise = &stall, useOf(way.technique, 0)
		}
	}
	slices.SortStableFunc(r.Stalls, func(a, b Stall) int { return cmp.Compare(b.Took, a.Took) })
	r.Stalls = r.Stalls[:min(len(r.Stalls), stallsShown)]
	if r.GivenUp == nil {
		r.advise(cost)
	}
	return r, ctx.Err()
}

// medianTime is the usual time to find a digit. To enter one again is not to find it.
func medianTime(stretches []Stretch) int64 {
	times := []int64{0}
	for _, s := range stretches {
		if !s.Again && !s.GaveUp {
			times = append(times, s.Took)
		}
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// wayOn is the steps from some right entries to the next digit.
type wayOn struct {
	scenes    []Scene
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
	way, options := wayOn{scenes: []Scene{}}, upTo(hardestQuick)
	for {
		step, err := position.Next(ctx, options)
		if err != nil {
			way.technique = slices.MaxFunc([]logic.Technique{w.hardest, logic.Nishio}, byRank)
			return way
		}
		way.scenes = append(way.scenes, sceneOf(position, step, len(way.scenes) > 0))
		if rankOf(step.Technique) > rankOf(way.technique) {
			way.technique = step.Technique
		}
		if len(step.Placements) > 0 || position.Apply(step) != nil {
			way.title = useOf(way.technique, 1).Title
			return way
		}
	}
}

func byRank(a, b logic.Technique) int { return cmp.Compare(rankOf(a), rankOf(b)) }

// neededBy tallies a proper puzzle's path, as far as it can be found in good time.
func neededBy(ctx context.Context, puzzle sudoku.Grid) []TechniqueUse {
	ctx, cancel := context.WithTimeout(ctx, pathLimit)
	defer cancel()
	position := logic.NewPosition(puzzle)
	position.AssumeUnique()
	path, _ := position.Path(ctx, byPlayers)
	counts := map[logic.Technique]int{}
	for _, step := range path {
		counts[step.Technique]++
	}
	needed := []TechniqueUse{}
	for _, t := range logic.Techniques(logic.PlayerOrder) {
		if counts[t] > 0 {
			needed = append(needed, useOf(t, counts[t]))
		}
	}
	return needed
}

func useOf(t logic.Technique, count int) TechniqueUse {
	taught, _ := lesson.For(t)
	return TechniqueUse{t, taught.Title, count}
}

// advise picks the technique that cost most, or else the one after the hardest needed.
func (r *Review) advise(cost map[logic.Technique]int64) {
	order := logic.Techniques(logic.PlayerOrder)
	choice := slices.MaxFunc(order, func(a, b logic.Technique) int { return cmp.Compare(cost[a], cost[b]) })
	if r.Untroubled = cost[choice] < troubleTime; r.Untroubled && len(r.Needed) > 0 {
		choice = order[min(rankOf(r.Needed[len(r.Needed)-1].Technique)+1, len(order)-1)]
	}
	r.Practise = useOf(choice, 0)
}
