// Package players finds the techniques that players know by name and the scale
// lacks, and stands in for the scale's subsets and unique rectangles, which it
// reads more widely. None of it is part of a puzzle's rating.
//
// A technique is a [Finder]. It says what each pattern concludes, with Remove or
// Put, and then offers it with its size and a function that writes the proof.
// wwing.go is a short one to start from. The table in package logic gives it its
// name, rating and rank.
package players

import (
	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/sudoku"
)

// Search is one scan for one technique. Of its patterns it prefers the smallest.
type Search struct {
	*search.Search
	// listed holds the best rank of each conclusion so far, when all steps are
	// wanted: thousands of chains or sets can share one conclusion.
	listed map[board.Move]int
}

// Finder offers every pattern of one technique to the search.
type Finder func(*Search)

// Family returns the family that has the finder's steps, under a name and a rating.
func (find Finder) Family(t proof.Technique, rating proof.Rating) *search.Family {
	return &search.Family{Techniques: []proof.Technique{t}, Floor: rating, Find: func(shared *search.Search) {
		scan := Search{Search: shared}
		if shared.WantsAll {
			scan.listed = map[board.Move]int{}
		}
		find(&scan)
	}}
}

// rankOf prefers the smaller pattern, and then the one that eliminates more.
func rankOf(size, eliminations int) int { return size*rawgrid.MaxCells*rawgrid.MaxSize - eliminations }

// mayPrefer reports whether a pattern of this size could still be chosen.
func (s *Search) mayPrefer(size int) bool { return s.Admits(rankOf(size, rawgrid.MaxCells)) }

// offer proposes the pattern in hand, whose size is in cells or nodes.
func (s *Search) offer(size int, prove func(*proof.Step)) {
	if s.Pending.IsEmpty() {
		return
	}
	var conclusion board.Move
	if s.Pending.Placement.Digit != sudoku.Blank {
		conclusion.Placement = s.Pending.Placement
	}
	eliminations := 0
	for d := range s.Pending.Digits.All() {
		conclusion.From[d] = s.Pending.From[d]
		eliminations += conclusion.From[d].Len()
	}
	rank := rankOf(size, eliminations)
	if s.WantsAll {
		if known, ok := s.listed[conclusion]; ok && known <= rank {
			s.Pending.Clear()
			return
		}
		s.listed[conclusion] = rank
	}
	s.Propose(s.Stage.Techniques[0], s.Stage.Floor, rank, prove)
}
