package generate

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// A miss says how far a draft is from the order, in measures that count in the
// order below. The zero miss is a hit. Each is taken only once those above it
// are 0, which spares most ratings.
type miss struct {
	// surplus counts the givens too many, and for a minimal puzzle those to spare.
	surplus int
	// onScale is how its difficulty misses on the scale's path, and forPlayers on
	// the players' path.
	onScale, forPlayers outcome
	// distance tells apart drafts with the same outcome.
	distance int
	// shortfall counts the givens too few.
	shortfall int
}

// An outcome is how a path compares with the difficulty ordered, nearest first.
type outcome int

const (
	met outcome = iota
	// overshot: it takes a step of the kind ordered, but later a harder one.
	overshot
	// skipped: it outlasts every easier technique, but then has no such step.
	skipped
	// undershot: easier techniques solve it.
	undershot
)

var worstMiss = miss{surplus: math.MaxInt}

func (m miss) compare(other miss) int {
	return cmp.Or(
		cmp.Compare(m.surplus, other.surplus),
		cmp.Compare(m.onScale, other.onScale),
		cmp.Compare(m.forPlayers, other.forPlayers),
		cmp.Compare(m.distance, other.distance),
		cmp.Compare(m.shortfall, other.shortfall),
	)
}

// outcome returns how the difficulty misses, on whichever path it does.
func (m miss) outcome() outcome { return max(m.onScale, m.forPlayers) }

// judge measures the draft of a finished dig against the order.
func (w *worker) judge(ctx context.Context, d *dig) (m miss, err error) {
	puzzle, givens := &d.puzzle, d.givens
	var surplus int
	if w.Clues > 0 {
		surplus = givens.Len() - w.Clues
	}
	m.surplus = max(surplus, 0)
	// A dig of single cells that no floor has stopped has tried every given.
	if w.Minimal && (d.partition.symmetry != NoSymmetry || givens.Len() == w.Clues) {
		spare, err := w.countSpare(ctx, puzzle, givens)
		if err != nil {
			return m, err
		}
		m.surplus += spare
	}
	if m.surplus > 0 {
		return m, nil
	}
	m, err = w.judgeDifficulty(ctx, puzzle)
	if m == (miss{}) {
		m.shortfall = -surplus
	}
	return m, err
}

// countSpare counts the givens that the others imply.
func (w *worker) countSpare(ctx context.Context, puzzle *sudoku.Grid, givens rawgrid.CellSet) (int, error) {
	w.batch.Reset()
	for c := range givens.All() {
		rest := *puzzle
		rawgrid.Of(&rest)[c] = 0
		w.batch.AddWithout(rest, c, puzzle.Get(c))
	}
	if err := w.batch.Run(ctx); err != nil {
		return 0, err
	}
	spare := 0
	for i := range w.batch.Len() {
		if w.batch.Count(i) == 0 {
			spare++
		}
	}
	return spare, nil
}

func (p *plan) judgeDifficulty(ctx context.Context, puzzle *sudoku.Grid) (m miss, err error) {
	if p.high > 0 {
		m.onScale, m.distance, err = p.followScale(ctx, puzzle)
		if m.onScale != met || err != nil {
			return m, err
		}
	}
	if p.allowed != nil {
		m.forPlayers, m.distance, err = p.followPlayers(ctx, puzzle)
	}
	return m, err
}

func (p *plan) followScale(ctx context.Context, puzzle *sudoku.Grid) (_ outcome, distance int, _ error) {
	r, err := logic.Rate(ctx, *puzzle, logic.Options{Max: p.high, AssumeUnique: true})
	rightTechnique := p.scaleNeeds == "" || r.Hardest == p.scaleNeeds
	switch {
	case errors.Is(err, logic.ErrTooHard) || errors.Is(err, logic.ErrStuck):
		// The rating of the steps taken is known only by their hardest technique.
		return p.stalled(r, rightTechnique && (p.scaleNeeds != "" || r.Hardest.Floor()+1 >= p.low))
	case err != nil:
		return met, 0, err
	case r.ER < p.low:
		return undershot, int(p.low - r.ER), nil
	case !rightTechnique:
		return p.stalled(r, false)
	}
	return met, 0, nil
}

func (p *plan) followPlayers(ctx context.Context, puzzle *sudoku.Grid) (_ outcome, distance int, _ error) {
	options := logic.Options{Order: logic.PlayerOrder, Techniques: p.allowed, AssumeUnique: true}
	r, err := logic.Rate(ctx, *puzzle, options)
	if err == nil && r.Hardest == p.Needs {
		// Where one scan finds several techniques, leaving some out can change the path.
		options.Techniques = nil
		r, err = logic.Rate(ctx, *puzzle, options)
	}
	switch rank := slices.Index(p.allowed, r.Hardest); {
	case errors.Is(err, logic.ErrStuck):
		return p.stalled(r, r.Hardest == p.Needs)
	case err != nil || r.Hardest == p.Needs:
		return met, 0, err
	case rank < 0:
		return p.stalled(r, false)
	default:
		return undershot, len(p.allowed) - rank, nil
	}
}

// stalled measures a path that ran into a step of the wrong kind, with or without
// having taken one of the kind ordered.
func (p *plan) stalled(r logic.Result, tookOrdered bool) (_ outcome, distance int, _ error) {
	switch {
	case !tookOrdered:
		// An emptier grid holds more patterns. The measure is coarse, so that the
		// search can roam among drafts that are about as good.
		return skipped, (p.Size*p.Size - r.Unsolved) / 4, nil
	case p.low <= logic.NakedSingle.Floor():
		// Singles are everywhere, and all that matters is how far they lead.
		return overshot, r.Unsolved, nil
	}
	return overshot, 0, nil
}
