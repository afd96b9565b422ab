// Package scale finds the steps of Sudoku Explainer 1.2.1, in its order and with
// its ratings, written from a description of its behaviour.
//
// The package is frozen. Which step comes first, down to the order of a scan and
// the rounding of a sum, is part of every rating, so a new technique belongs in
// package players. Start with [Families].
//
// It is fast for these reasons:
//
//   - A proof is built only if it will be read, so rating allocates nothing
//     (package search).
//   - A finder looks only at what has changed since it last found nothing
//     (package board).
//   - A simple chain's rank depends only on distances, which are measured for 64
//     starts at once (simplechain.go). Cycles are sought only in strongly connected
//     components that can eliminate something (cycle.go).
//   - One run from each assumption serves all forcing chains (run.go). A proof is
//     dropped on a lower bound of its length before it is measured (forcing.go).
//   - Nested chains cache the inner chains of each board that a run reaches
//     (nested.go, cache.go).
package scale

import (
	"slices"

	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/search"
)

// Families is the scale. Its order is part of every rating.
var Families = []search.Family{
	{Techniques: []proof.Technique{FullHouse, HiddenSingle}, Floor: 10, Find: findHiddenSingles},
	{Techniques: []proof.Technique{DirectPointing, DirectClaiming}, Floor: 17, Find: findDirectLocked},
	sized(DirectHiddenPair, 20, findDirectHiddenSubsets, 2),
	{Techniques: []proof.Technique{NakedSingle}, Floor: 23, Find: findNakedSingles},
	sized(DirectHiddenTriple, 25, findDirectHiddenSubsets, 3),
	{Techniques: []proof.Technique{Pointing, Claiming}, Floor: 26, Find: findLocked},
	sized(NakedPair, 30, findNakedSubsets, 2),
	sized(XWing, 32, findFish, 2),
	sized(HiddenPair, 34, findHiddenSubsets, 2),
	sized(NakedTriple, 36, findNakedSubsets, 3),
	sized(Swordfish, 38, findFish, 3),
	sized(HiddenTriple, 40, findHiddenSubsets, 3),
	sized(XYWing, 42, findWings, 2),
	sized(XYZWing, 44, findWings, 3),
	{
		Techniques: []proof.Technique{
			UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4,
			UniqueLoop1, UniqueLoop2, UniqueLoop3, UniqueLoop4,
		},
		Floor: 45, Find: findUniqueLoops,
	},
	sized(NakedQuad, 50, findNakedSubsets, 4),
	sized(Jellyfish, 52, findFish, 4),
	sized(HiddenQuad, 54, findHiddenSubsets, 4),
	{Techniques: []proof.Technique{BUG1, BUG2, BUG4, BUG3}, Floor: 56, Find: findBUG},
	{Techniques: []proof.Technique{AlignedPair}, Floor: 62, Find: findAlignedPairs},
	{Techniques: []proof.Technique{XCycle, YCycle, ForcingXChain, XYCycle, ForcingChain}, Floor: 65, Find: findSimpleChains},
	{Techniques: []proof.Technique{AlignedTriple}, Floor: 75, Find: findAlignedTriples},
	forcingChains(&nishioRules),
	forcingChains(&multipleRules),
	forcingChains(&dynamicRules),
	forcingChains(&plusRules),
	forcingChains(&nested1Rules),
	forcingChains(&nested2Rules),
	forcingChains(&nested3Rules),
	forcingChains(&nested4Rules),
}

// sized is the family of a technique that is one size of a pattern.
func sized(t proof.Technique, rating proof.Rating, find func(s *search.Search, size int), size int) search.Family {
	return search.Family{Techniques: []proof.Technique{t}, Floor: rating, Find: func(s *search.Search) { find(s, size) }}
}

// FamilyOf returns the family of a technique, or nil if the scale lacks it.
func FamilyOf(t proof.Technique) *search.Family {
	for i := range Families {
		if slices.Contains(Families[i].Techniques, t) {
			return &Families[i]
		}
	}
	return nil
}
