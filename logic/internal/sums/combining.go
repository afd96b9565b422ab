package sums

import (
	"cmp"
	"math"
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// The limits on the search for combined sums.
const (
	maxWeight        = 3  // the most times that a cell may count
	maxAddends       = 10 // the most clues and houses that a person would add up
	maxCombinedSlack = 12 // with more, a sum says nothing until late
	maxCombined      = 48 // how many sums are kept for a layout
	maxCombinedClues = 80 // a layout with more clues is not searched
	// maxMoves ends the search of a large grid, in cells moved between layers.
	maxMoves = 4_000_000
)

var combinableOf = cluesOf(
	sudoku.RuleCage, sudoku.RuleSum, sudoku.RuleLittleKiller, sudoku.RuleX, sudoku.RuleV,
	sudoku.RuleArrow, sudoku.RuleRegionSum, sudoku.RuleZipper)

// combinedOf has the tightest sums that a search from each clue finds. It judges them on
// an empty grid, and prefers those with few addends.
var combinedOf = wide.Derived(func(g *wide.Geometry) (found []combined) {
	clues := combinableOf(g)
	if len(clues) < 2 || len(clues) > maxCombinedClues {
		return nil
	}
	addends := addendsOf(g, clues)
	for seat := range 3 {
		s := newCombiner(g, addends, seat)
		for i := range addends {
			if addends[i].clue != nil && s.moves < maxMoves {
				s.tryWith(i, true)
			}
		}
		found = append(found, s.found...)
	}
	rankOf := func(c combined) int { return 2*c.slack + len(c.addends) }
	slices.SortStableFunc(found, func(a, b combined) int { return cmp.Compare(rankOf(a), rankOf(b)) })
	return slices.Clone(found[:min(len(found), maxCombined)])
})

// addendsOf lists each clue and each house, with its negative straight after it.
func addendsOf(g *wide.Geometry, clues []clue) (addends []addend) {
	add := func(a addend) {
		negative := addend{equation{total: -a.total}, a.clue, a.house}
		for _, t := range a.terms {
			negative.terms = append(negative.terms, term{t.cell, -t.weight})
		}
		addends = append(addends, a, negative)
	}
	for i := range clues {
		if !slices.ContainsFunc(clues[i].terms, func(t term) bool { return t.weight != 1 && t.weight != -1 }) {
			add(addend{equation: clues[i].equation, clue: &clues[i]})
		}
	}
	for h := range g.Houses {
		e := equation{total: digitsum.Of(g.Digits)}
		e.add(1, g.Houses[h].At...)
		add(addend{equation: e, house: &g.Houses[h]})
	}
	return addends
}

// negativeOf returns the index of an addend's negative.
func negativeOf(i int) int { return i ^ 1 }

// combiner searches for tight sums, with the cells grouped by one kind of house.
type combiner struct {
	*wide.Geometry
	addends []addend
	seat    int
	// alone is each addend's own slack, and reach the houses of that kind that it has cells in.
	alone []int
	reach []uint32
	found []combined
	// visited has the key of each set of addends that has been tried.
	visited map[uint64]bool
	moves   int

	// The sum in hand is that of the chosen addends.
	chosen  []int
	key     uint64
	weights []int
	slack   int
	// layers counts the cells in each layer of each house, from the most negative up. The
	// first and the last lie beyond maxWeight, and tooHeavy counts the cells in any of those.
	layers   [][2 * (maxWeight + 1)]int
	tooHeavy int
}

func newCombiner(g *wide.Geometry, addends []addend, seat int) *combiner {
	s := &combiner{
		Geometry: g, addends: addends, seat: seat, visited: map[uint64]bool{},
		weights: make([]int, g.Size*g.Size), layers: make([][2 * (maxWeight + 1)]int, len(g.Houses)),
	}
	for i := range addends {
		s.add(i)
		s.alone = append(s.alone, s.slack)
		s.add(negativeOf(i))
		s.reach = append(s.reach, s.reachOf(&addends[i]))
	}
	return s
}

// reachOf gives a house of the combiner's own kind no reach, as adding one changes no slack.
func (s *combiner) reachOf(a *addend) (houses uint32) {
	if a.house != nil && a.house.Index/s.Size == s.seat {
		return 0
	}
	for _, t := range a.terms {
		houses |= 1 << (s.HousesOf[t.cell][s.seat].House % s.Size)
	}
	return houses
}

// add adds an addend to the sum in hand, which moves each of its cells into a layer or out of one.
func (s *combiner) add(i int) {
	s.slack += s.addends[i].total
	s.moves += len(s.addends[i].terms)
	for _, t := range s.addends[i].terms {
		before := s.weights[t.cell]
		after := before + t.weight
		s.weights[t.cell] = after

		layer, change := min(before, after)+maxWeight+1, 1
		if isNearerZero := after*after < before*before; isNearerZero {
			change = -1
		}
		count := &s.layers[s.HousesOf[t.cell][s.seat].House][layer]
		nth := max(*count, *count+change)
		*count += change
		// The nth cell of a layer takes the nth lowest digit, or in a negative layer the nth highest.
		if before+after > 0 {
			s.slack -= change * nth
		} else {
			s.slack += change * (s.Size + 1 - nth)
		}
		if layer == 0 || layer == 2*maxWeight+1 {
			s.tooHeavy += change
		}
	}
}

// tryWith goes on from the sum in hand with one more addend. It follows the best next
// addend each time, and the second best too if mayBranch, which holds until it has done so once.
func (s *combiner) tryWith(i int, mayBranch bool) {
	key := keyOf(i)
	if s.visited[s.key^key] {
		return
	}
	s.add(i)
	s.chosen, s.key = append(s.chosen, i), s.key^key
	s.visited[s.key] = true

	best, second := s.bestAddends()
	if len(s.chosen) > 1 && s.slack <= maxCombinedSlack && s.slack <= best.slack {
		s.keep()
	}
	if best != noChoice {
		s.tryWith(best.addend, mayBranch)
	}
	if second != noChoice && mayBranch {
		s.tryWith(second.addend, false)
	}

	s.add(negativeOf(i))
	s.chosen, s.key = s.chosen[:len(s.chosen)-1], s.key^key
}

// keyOf hashes an addend's index. The key of a set of addends is the XOR of theirs.
func keyOf(addend int) uint64 { return mix(mix(0, uint64(addend+1)), 0) }

// choice is an addend, and the slack that it would leave.
type choice struct{ addend, slack int }

var noChoice = choice{-1, math.MaxInt}

// bestAddends returns the two that leave the least slack, among those with which the sum
// is tighter than its two parts are apart.
func (s *combiner) bestAddends() (best, second choice) {
	best, second = noChoice, noChoice
	if len(s.chosen) == maxAddends {
		return best, second
	}
	var reach uint32
	for _, i := range s.chosen {
		reach |= s.reach[i]
	}
	before := s.slack
	for i := range s.addends {
		if s.reach[i]&reach == 0 || slices.Contains(s.chosen, i) || slices.Contains(s.chosen, negativeOf(i)) {
			continue
		}
		s.add(i)
		switch this := (choice{i, s.slack}); {
		case s.tooHeavy > 0 || s.slack >= before+s.alone[i]:
		case this.slack < best.slack:
			best, second = this, best
		case this.slack < second.slack:
			second = this
		}
		s.add(negativeOf(i))
	}
	return best, second
}

// keep records the sum in hand, unless other addends have made the same one.
func (s *combiner) keep() {
	c := combined{seat: s.seat, slack: s.slack}
	for _, i := range slices.Sorted(slices.Values(s.chosen)) {
		c.addends = append(c.addends, &s.addends[i])
		c.total += s.addends[i].total
	}
	for _, house := range s.Houses[s.seat*s.Size:][:s.Size] {
		for _, cell := range house.At {
			if s.weights[cell] != 0 {
				c.terms, c.cells = append(c.terms, term{cell, s.weights[cell]}), append(c.cells, cell)
			}
		}
	}
	isSame := func(other combined) bool { return slices.Equal(other.terms, c.terms) }
	if len(c.terms) > 0 && !slices.ContainsFunc(s.found, isSame) {
		s.found = append(s.found, c)
	}
}
