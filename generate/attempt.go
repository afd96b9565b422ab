package generate

import (
	"context"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/fullgrid"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/rawgrid"
)

// An attempt is one search for one puzzle. It digs a fresh random grid. If the
// result misses the order, it climbs hills: it changes its best draft a little and
// keeps each change that is no worse, until one meets the order or too many in a
// row come no closer.
type attempt struct {
	// dig holds the draft on trial.
	dig
	number uint64
	random random.Source

	best     draft
	bestMiss miss
	patience int // the drafts left to try without getting closer
}

// start digs into a fresh grid.
func (a *attempt) start(ctx context.Context, p *plan, number uint64) error {
	a.number = number
	a.random.Seed(p.stream, number)
	a.partition = random.Pick(&a.random, p.partitions)
	a.bestMiss = worstMiss
	a.geometry = p.geometry
	// The guesses rise with each failure, for layouts that few grids fit.
	for guesses, filled := usualGuesses, false; !filled; guesses += usualGuesses / 10 {
		if err := ctx.Err(); err != nil {
			return err
		}
		if p.geometry == nil {
			a.geometry = newGeometry(fullgrid.NamedJigsaw(&a.random, p.boxes))
		}
		a.solution, filled = a.fill(&a.random, a.blank(), guesses)
	}
	a.givens, a.queue = a.AllCells, a.queue[:0]
	a.enqueue(a.AllCells)
	a.floor, a.target = p.firstFloor(number, &a.random), p.Clues
	return nil
}

// finish returns the draft on trial as a result.
func (a *attempt) finish(ctx context.Context, p *plan) (result, error) {
	solution := a.grid(&a.solution, a.AllCells)
	return p.resultOf(ctx, a.number, Puzzle{Grid: a.puzzle, Solution: solution, Symmetry: a.partition.symmetry})
}

// enqueue adds the orbits of some cells to the dig, in random order, ahead of
// those already queued.
func (a *attempt) enqueue(cells rawgrid.CellSet) {
	queued := len(a.queue)
	for i, orbit := range a.partition.orbits {
		if cells.Overlaps(orbit) {
			a.queue = append(a.queue, uint8(i))
		}
	}
	random.Shuffle(&a.random, a.queue[queued:])
}

// nextDraft takes in how far the draft on trial missed, and sets up the next one.
// It returns false to give up.
func (a *attempt) nextDraft(p *plan, m miss) bool {
	switch closer := m.compare(a.bestMiss); {
	case closer < 0:
		a.best, a.bestMiss, a.patience = a.draft, m, a.patienceFor(p, m)
	case closer == 0:
		a.best = a.draft
	}
	a.patience--
	if a.patience == 0 {
		return false
	}
	// A draft that is too hard gets more givens until it no longer is. On the way
	// down its rating may well pass through the band.
	if tooHard := m.outcome() == overshot || m.outcome() == skipped; tooHard && a.addOrbit(p) {
		return true
	}
	a.draft = a.best
	roll := a.random.Below(4)
	wantsMore := a.bestMiss.shortfall > 0 && roll > 0 || a.bestMiss.outcome() == overshot && roll == 0
	if !wantsMore || !a.addOrbit(p) {
		a.swapGivens(p)
	}
	return true
}

// patienceFor returns how many drafts to try from a new best. It grows with the
// choice of moves, and is longer where a fresh start would lose much.
func (a *attempt) patienceFor(p *plan, m miss) int {
	longClimb := p.low > masterCap || m.surplus > 0 && a.partition.symmetry == NoSymmetry
	if longClimb || m.outcome() == overshot || m.shortfall > 0 {
		return 32 * len(a.partition.orbits)
	}
	return 4 * len(a.partition.orbits)
}

// addOrbit adds an orbit of givens, unless the order leaves no room for one.
func (a *attempt) addOrbit(p *plan) bool {
	if p.Minimal || a.givens.Len() == p.Clues {
		return false
	}
	a.enqueue(a.AllCells.Minus(a.givens))
	choices := a.queue
	a.queue = a.queue[:0]
	for _, i := range choices {
		more := a.givens.Union(a.partition.orbits[i])
		if p.Clues == 0 || a.partition.canSum(a.AllCells.Minus(more), p.Clues-more.Len()) {
			a.givens = more
			return true
		}
	}
	return false
}

// swapGivens swaps a few givens for others. It drops one orbit, fills the grid anew
// around the givens that are left, and digs it with those givens last. Most of
// them stay, along with the few new ones that make up for the loss.
func (a *attempt) swapGivens(p *plan) {
	a.enqueue(a.givens)
	dropped := a.queue[0]
	a.queue = slices.Delete(a.queue, 0, 1)
	kept := a.givens.Minus(a.partition.orbits[dropped])
	a.enqueue(a.AllCells.Minus(a.givens))
	a.queue = append(a.queue, dropped)

	// A new solution would make other givens spare, and undo the way to a minimal puzzle.
	if !p.Minimal && a.random.Below(4) > 0 {
		a.refill(kept)
	}
	switch m := a.bestMiss; {
	case p.Minimal || m.surplus > 0:
		a.floor = p.Clues
	case m.shortfall > 0 || m.outcome() == overshot && a.random.Below(4) > 0:
		// Among more givens, a swap is less likely to upset the step that was ordered.
		a.floor = a.givens.Len()
	default:
		// Hard steps are found in sparse puzzles. Givens can be added afterwards.
		a.floor = p.fewestGivens()
	}
	a.givens = a.AllCells
}

// refill changes the solution to a random one that agrees with it in some cells.
func (a *attempt) refill(kept rawgrid.CellSet) {
	start := a.blank()
	for d, places := range a.solution {
		for c := range places.Intersect(kept).All() {
			a.place(&start, c, d)
		}
	}
	if other, ok := a.fill(&a.random, start, usualGuesses); ok {
		a.solution = other
	}
}
