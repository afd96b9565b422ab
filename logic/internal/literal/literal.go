// Package literal is the rating scale written out rule by rule, for classic 9x9
// only, with no short cut and no code in common with package logic. It is
// hundreds of times slower, and is there for tests to hold logic against: every
// order of scanning in it is part of the rating. Start with [Board.Steps].
package literal

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Digits is a set of digits, with bit d for the digit d.
type Digits uint16

func digitsOf(list ...int) (set Digits) {
	for _, d := range list {
		set |= 1 << d
	}
	return set
}

func (s Digits) has(d int) bool { return s>>d&1 != 0 }
func (s Digits) len() int       { return bits.OnesCount16(uint16(s)) }
func (s Digits) list() []int    { return where(allDigits, s.has) }

// Board is a position. A filled cell has no candidates.
type Board struct {
	Filled     [81]int
	Candidates [81]Digits
}

// Step is a placement or some removals.
type Step struct {
	// Rating is in tenths.
	Rating int
	name   string
	// cell and digit are the placement, unless digit is 0.
	cell, digit int
	removes     [81]Digits

	// These rank the steps of the families that gather them all. See [ranked].
	early        bool
	length, kind int

	// needs is the candidates whose absence a pattern rests on, and branches the
	// last facts of a chain. A nested chain reads them.
	needs    []candidate
	branches []*fact
	isCycle  bool
	// cases is the cell or house that a forcing chain splits into cases.
	cases    []int
	listings string
}

type candidate struct{ cell, digit int }

// String gives the rating, the name, and the effect, as "45=7" or "45-78".
func (s *Step) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d.%d %s", s.Rating/10, s.Rating%10, s.name)
	if s.digit != 0 {
		fmt.Fprintf(&text, " %d%d=%d", s.cell/9+1, s.cell%9+1, s.digit)
	}
	for c, digits := range s.removes {
		if digits != 0 {
			fmt.Fprintf(&text, " %d%d-", c/9+1, c%9+1)
			for _, d := range digits.list() {
				fmt.Fprint(&text, d)
			}
		}
	}
	return text.String()
}

// Apply takes a step.
func (b *Board) Apply(s *Step) {
	for c, digits := range s.removes {
		b.Candidates[c] &^= digits
	}
	if s.digit != 0 {
		b.Filled[s.cell], b.Candidates[s.cell] = s.digit, 0
		for _, peer := range peers[s.cell] {
			b.Candidates[peer] &^= digitsOf(s.digit)
		}
	}
}

func (s *Step) isIdle() bool { return s.digit == 0 && s.removes == [81]Digits{} }

// removal makes the step that takes digits from those cells that have them.
func (b *Board) removal(rating int, name string, cells []int, digits Digits) *Step {
	s := &Step{Rating: rating, name: name}
	for _, c := range cells {
		s.removes[c] = b.Candidates[c] & digits
	}
	return s
}

// ranked sorts by rating, length and kind, and leaves equals in the order found.
// The original's floating-point sums put an early step just below its rating.
func ranked(steps []*Step) []*Step {
	key := func(s *Step) []int {
		if s.early {
			return []int{2*s.Rating - 1, s.length, s.kind}
		}
		return []int{2 * s.Rating, s.length, s.kind}
	}
	slices.SortStableFunc(steps, func(s, t *Step) int { return slices.Compare(key(s), key(t)) })
	return steps
}

func (b *Board) size(c int) int { return b.Candidates[c].len() }

func (b *Board) places(cells []int, d int) []int {
	return where(cells, func(c int) bool { return b.Candidates[c].has(d) })
}

func (b *Board) vacancies(cells []int) int {
	return len(where(cells, func(c int) bool { return b.Filled[c] == 0 }))
}

func (b *Board) union(cells []int) (digits Digits) {
	for _, c := range cells {
		digits |= b.Candidates[c]
	}
	return digits
}

// withSize returns those of the cells that have from low to high candidates.
func (b *Board) withSize(cells []int, low, high int) []int {
	return where(cells, func(c int) bool { return b.size(c) >= low && b.size(c) <= high })
}
