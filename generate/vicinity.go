package generate

import (
	"cmp"
	"context"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// mostCounted is the count past which all fillings look alike.
	mostCounted = 1 << 16
	// fewSolutions is the count below which it pays to count a filling's whole vicinity.
	fewSolutions = 512
	// Besides every change of one given, a vicinity has so many random changes of two,
	// and so many of up to mostRefilled that are sure to leave a solution.
	pairChanges  = 192
	refills      = 8
	mostRefilled = 8
	// frontierSize is how many fillings are kept for later.
	frontierSize = 256
	// vicinityPatience is how many vicinities are searched without getting closer.
	vicinityPatience = 100
)

// A filling is digits on the cells of a pattern, with at least one solution.
type filling struct {
	puzzle    sudoku.Grid
	solutions int64
	miss      miss // if it has only one
}

func (f *filling) compare(other *filling) int {
	return cmp.Or(cmp.Compare(f.solutions, other.solutions), f.miss.compare(other.miss))
}

// A vicinitySearch is one attempt at a puzzle on a pattern. Digging cannot choose where
// the givens stay, and a random grid's digits on a sparse pattern have thousands of
// solutions. So it changes a few givens at a time, always in the best filling that it has
// not yet left: the one with fewest solutions, and among puzzles the nearest to the order.
type vicinitySearch struct {
	*worker
	*attempt
	cells []sudoku.Cell
	// frontier is sorted with the best last.
	frontier []*filling
	// seen holds the fillings that have been in the frontier, with their digits renamed.
	seen map[rawgrid.Cells]struct{}
}

// fillPattern makes one attempt.
func (w *worker) fillPattern(ctx context.Context, number uint64) ([]result, error) {
	a := new(attempt)
	if err := a.start(ctx, w.plan, number); err != nil {
		return nil, err
	}
	a.givens = rawgrid.Pack(w.Pattern)
	v := &vicinitySearch{worker: w, attempt: a, cells: slices.Collect(w.Pattern.All()), seen: map[rawgrid.Cells]struct{}{}}
	found, err := v.search(ctx)
	if found == nil || err != nil {
		return nil, err
	}
	batch := v.counter(2)
	batch.Add(found.puzzle)
	if err := batch.Run(ctx); err != nil {
		return nil, err
	}
	full, err := batch.Solution(0)
	if err != nil {
		return nil, err
	}
	a.puzzle, a.solution = found.puzzle, solutionOf(full)
	res, err := a.finish(ctx, w.plan)
	return []result{res}, err
}

// search returns a filling that meets the order, or nil to give up.
func (v *vicinitySearch) search(ctx context.Context) (*filling, error) {
	start, err := v.descend(ctx, v.grid(&v.solution, v.givens))
	if err != nil || start.solutions > fewSolutions {
		return nil, err
	}
	if found, err := v.admit(ctx, start); found || err != nil {
		return start, err
	}
	best := start
	for left := vicinityPatience; left > 0 && len(v.frontier) > 0; left-- {
		from := v.frontier[len(v.frontier)-1]
		v.frontier = v.frontier[:len(v.frontier)-1]
		if from.compare(best) < 0 {
			best, left = from, vicinityPatience
		}
		if found, err := v.explore(ctx, from); found != nil || err != nil {
			return found, err
		}
	}
	return nil, nil
}

// descend gives one cell after another the digit that leaves fewest solutions, until
// they are few or no digit helps.
func (v *vicinitySearch) descend(ctx context.Context, puzzle sudoku.Grid) (*filling, error) {
	best := &filling{puzzle: puzzle, solutions: mostCounted}
	batch := v.counter(mostCounted)
	batch.Add(puzzle)
	if err := batch.Run(ctx); err != nil {
		return nil, err
	}
	best.solutions = batch.Count(0)
	random.Shuffle(&v.random, v.cells)
	for i, quiet := 0, 0; best.solutions > fewSolutions && quiet < len(v.cells); i++ {
		quiet++
		batch = v.counter(best.solutions)
		v.addChanges(batch, best.puzzle, v.cells[i%len(v.cells)])
		if err := batch.Run(ctx); err != nil {
			return nil, err
		}
		for j := range batch.Len() {
			if n := batch.Count(j); n > 0 && n < best.solutions {
				best.puzzle, best.solutions, quiet = batch.Puzzle(j), n, 0
			}
		}
	}
	return best, nil
}

// explore adds a filling's vicinity to the frontier, and returns one that meets the order, if any does.
func (v *vicinitySearch) explore(ctx context.Context, from *filling) (*filling, error) {
	// Some that are worse are kept, since the way out of a dead end leads through them.
	limit := 2*from.solutions + 16
	batch := v.counter(limit)
	for _, c := range v.cells {
		v.addChanges(batch, from.puzzle, c)
	}
	for range pairChanges {
		v.addPairChange(batch, from.puzzle)
	}
	for range refills {
		v.addRefill(batch, from.puzzle)
	}
	if err := batch.Run(ctx); err != nil {
		return nil, err
	}
	v.drafts.Add(int64(batch.Len()))
	for i := range batch.Len() {
		if n := batch.Count(i); n > 0 && n < limit {
			next := &filling{puzzle: batch.Puzzle(i), solutions: n}
			if found, err := v.admit(ctx, next); found || err != nil {
				return next, err
			}
		}
	}
	return nil, nil
}

// admit judges a filling, unless it has been seen, and gives it its place in the frontier.
func (v *vicinitySearch) admit(ctx context.Context, f *filling) (meetsOrder bool, err error) {
	key := renamed(&f.puzzle)
	if _, isKnown := v.seen[key]; isKnown {
		return false, nil
	}
	v.seen[key] = struct{}{}
	if f.solutions == 1 {
		v.puzzle = f.puzzle
		if f.miss, err = v.judge(ctx, &v.dig); err != nil || f.miss == (miss{}) {
			return err == nil, err
		}
	}
	at, _ := slices.BinarySearchFunc(v.frontier, f, func(a, b *filling) int { return b.compare(a) })
	v.frontier = slices.Insert(v.frontier, at, f)
	v.frontier = v.frontier[max(0, len(v.frontier)-frontierSize):]
	return false, nil
}

// renamed returns a puzzle's cells with the digits numbered as they first appear.
func renamed(puzzle *sudoku.Grid) rawgrid.Cells {
	cells := *rawgrid.Of(puzzle)
	var names [rawgrid.MaxSize + 1]uint8
	var last uint8
	for c, d := range cells {
		if d != 0 && names[d] == 0 {
			last++
			names[d] = last
		}
		cells[c] = names[d]
	}
	return cells
}

// addChanges adds the puzzle with each other digit that fits in c.
func (v *vicinitySearch) addChanges(batch *solve.Batch, puzzle sudoku.Grid, c sudoku.Cell) {
	for d := range v.otherDigits(&puzzle, c).All() {
		rawgrid.Of(&puzzle)[c] = uint8(d)
		batch.Add(puzzle)
	}
}

// addPairChange adds the puzzle with other digits in two random cells, if some fit.
func (v *vicinitySearch) addPairChange(batch *solve.Batch, puzzle sudoku.Grid) {
	digits := rawgrid.Of(&puzzle)
	pair := [...]sudoku.Cell{random.Pick(&v.random, v.cells), random.Pick(&v.random, v.cells)}
	old := [...]uint8{digits[pair[0]], digits[pair[1]]}
	digits[pair[0]], digits[pair[1]] = 0, 0
	for i, c := range pair {
		choices := v.otherDigits(&puzzle, c).Without(sudoku.Digit(old[i]))
		if choices == 0 {
			return
		}
		digits[c] = uint8(random.Digit(&v.random, choices))
	}
	batch.Add(puzzle)
}

// addRefill adds the puzzle with a few givens taken from a random solution of the others.
func (v *vicinitySearch) addRefill(batch *solve.Batch, puzzle sudoku.Grid) {
	kept := v.givens
	for range 2 + v.random.Below(mostRefilled-1) {
		kept = kept.Without(random.Pick(&v.random, v.cells))
	}
	start := v.blank()
	for c := range kept.All() {
		v.place(&start, c, int(puzzle.Get(c))-1)
	}
	if other, ok := v.fill(&v.random, start, usualGuesses); ok {
		batch.Add(v.grid(&other, v.givens))
	}
}

// otherDigits returns those that neither c nor any of its peers holds.
func (v *vicinitySearch) otherDigits(puzzle *sudoku.Grid, c sudoku.Cell) sudoku.DigitSet {
	digits := rawgrid.Of(puzzle)
	others := puzzle.Layout().Digits().Without(sudoku.Digit(digits[c]))
	for peer := range v.Peers[c].Intersect(v.givens).All() {
		others = others.Without(sudoku.Digit(digits[peer]))
	}
	return others
}

// counter returns an empty batch that counts up to the limit.
func (v *vicinitySearch) counter(limit int64) *solve.Batch {
	return solve.NewBatch(solve.Options{Limit: limit, Threads: 1})
}
