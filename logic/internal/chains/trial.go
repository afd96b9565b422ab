package chains

import (
	"cmp"
	"slices"
	"sync"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// Trials finds suppositions that fail. It is safe for several searches at once.
type Trials struct {
	// Plain and ByCases name and rate an inner supposition: ByCases if it has inner ones of its own.
	Plain, ByCases wide.Stage
	// Singles and Others are the steps that may follow from a supposition, easiest first.
	// Together they are indexed as one plan.
	Singles, Others []wide.Stage

	pool sync.Pool
}

// trial is the working memory of one scan.
type trial struct {
	*Trials
	scout    scout
	follower wide.Search
}

// with runs a search on working memory from the pool, and then writes its proofs.
func (ts *Trials) with(s *wide.Search, find func(*trial)) {
	t, ok := ts.pool.Get().(*trial)
	if !ok {
		t = &trial{Trials: ts, scout: scout{stages: ts.Others}}
	}
	t.scout.begin(s.Ctx, &s.Board)
	find(t)
	s.ProveNow()
	t.scout.Ctx, t.follower.Ctx = nil, nil
	ts.pool.Put(t)
}

// Contradictions returns the finder of a candidate whose consequences reach a dead end.
// It tries so many candidates. Those with the fewest alternatives come first, since
// removing one of them soon places a digit.
func (ts *Trials) Contradictions(candidates int) wide.Finder {
	return func(s *wide.Search) {
		all := byAlternatives(&s.Board)
		ts.with(s, func(t *trial) { t.findContradictions(s, all[:min(len(all), candidates)]) })
	}
}

func (t *trial) findContradictions(s *wide.Search, suppositions []supposition) {
	const (
		// stepsPerAlternative is how much longer a proof may be, for a candidate with one alternative less.
		stepsPerAlternative = 12
		// enough is the number of failures among which the shortest is chosen.
		enough = 4
	)
	// harmless holds, by cell, the digits that followed from a supposition that survived.
	harmless := make([]sudoku.DigitSet, len(s.Digit))
	failures := 0
	for _, c := range suppositions {
		handicap := stepsPerAlternative * c.alternatives
		switch {
		case s.Cancelled() || !s.MayPrefer(handicap) || failures == enough && !s.WantsAll:
			return
		case harmless[c.Cell].Has(c.Digit): // it would survive too
		case t.scout.survives(&s.Board, c.Candidate):
			for cell, d := range t.scout.Digit {
				harmless[cell] = harmless[cell].With(d)
			}
		default:
			failures++
			if steps, fails := t.followPlainly(&s.Board, c.Candidate); fails {
				t.offer(s, handicap+len(steps), &refutation{supposed: c.Candidate})
			}
		}
	}
}

// Cases returns the finder of a candidate that fails in every case, with at most so many
// dead ends in all. It tries the two likeliest candidates in each of so many cells.
func (ts *Trials) Cases(deadEnds, cells int) wide.Finder {
	return func(s *wide.Search) {
		ts.with(s, func(t *trial) {
			splits := t.scout.rankCells(&s.Board, 3*cells)
			for _, split := range splits[:min(cells, len(splits))] {
				for _, c := range split.cases[:min(len(split.cases), 2)] {
					t.scout.budget = deadEnds
					if r := t.scout.refute(&s.Board, c); r != nil && len(r.inner) > 0 {
						t.offer(s, 0, r)
						return
					}
				}
			}
		})
	}
}

func (t *trial) offer(s *wide.Search, size int, r *refutation) {
	s.Remove(r.supposed.Cell, sudoku.DigitsOf(r.supposed.Digit))
	s.Offer(size, func(*proof.Step) {
		s.ProveLater(func(step *proof.Step) { t.prove(&s.Board, r, step) })
	})
}

// supposition is a candidate to try.
type supposition struct {
	proof.Candidate
	// alternatives is the fewest others that there are, in its cell or for its digit in a house.
	alternatives int
}

// byAlternatives lists the board's candidates, those with the fewest alternatives first.
func byAlternatives(b *wide.Board) (all []supposition) {
	for c := range b.Empty.All() {
		for d := range b.Candidates[c].All() {
			fewest := b.Candidates[c].Len()
			for _, seat := range b.HousesOf[c] {
				fewest = min(fewest, b.Positions(&b.Houses[seat.House], d).Len())
			}
			all = append(all, supposition{proof.Candidate{Cell: c, Digit: d}, fewest - 1})
		}
	}
	slices.SortStableFunc(all, func(x, y supposition) int { return cmp.Compare(x.alternatives, y.alternatives) })
	return all
}
