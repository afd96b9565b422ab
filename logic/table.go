package logic

import (
	"github.com/ninefold/ninefold/logic/internal/players"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
)

// techniqueRow is all that this package knows of a technique.
type techniqueRow struct {
	name Technique
	// floor is the lowest rating of its steps. Its finder gives every step that rating.
	floor Rating
	// finder is nil if the scale's own serves under [PlayerOrder] too. A custom
	// layout then has one of [standIns], or goes without.
	finder wide.Finder
}

func (row techniqueRow) stage(index int) wide.Stage {
	return wide.Stage{Technique: proof.Technique(row.name), Rating: proof.Rating(row.floor), Find: row.finder, Index: index}
}

func (row techniqueRow) isSingle() bool {
	return row.name == FullHouse || row.name == HiddenSingle || row.name == NakedSingle
}

// techniqueTable has every technique that needs only houses, ranked as players would rank them. To add
// one, write its finder in internal/players, and give it a line here and a
// constant in players.go.
//
// A special case stands before the technique that includes it, or no path would
// ever name it: a remote pair of four cells is also a turbot fish.
var techniqueTable = []techniqueRow{
	// Seen without notes.
	{FullHouse, 10, nil},
	{HiddenSingle, 12, nil},
	{NakedSingle, 23, nil},
	{DirectPointing, 17, nil},
	{DirectClaiming, 19, nil},
	{DirectHiddenPair, 20, nil},

	// Locked candidates and subsets.
	{Pointing, 26, nil},
	{Claiming, 28, nil},
	{NakedPair, 30, players.NakedSubsets(2)},
	{HiddenPair, 34, players.HiddenSubsets(2)},
	{DirectHiddenTriple, 25, nil},
	{NakedTriple, 36, players.NakedSubsets(3)},
	{HiddenTriple, 40, players.HiddenSubsets(3)},

	// Small patterns.
	{XWing, 32, nil},
	{RemotePair, 38, players.FindRemotePairs},
	{Skyscraper, 38, players.FindSkyscrapers},
	{TwoStringKite, 38, players.FindKites},
	{Swordfish, 38, nil},
	{TurbotFish, 42, players.FindTurbotFish},
	{XYWing, 42, nil},
	{XYZWing, 44, nil},
	{WWing, 45, players.FindWWings},
	{EmptyRectangle, 45, players.FindEmptyRectangles},
	{NakedQuad, 50, players.NakedSubsets(4)},

	// Uniqueness.
	{UniqueRectangle1, 45, players.FindUniqueRectangles1},
	{UniqueRectangle2, 45, players.FindUniqueRectangles2},
	{UniqueRectangle4, 45, players.FindUniqueRectangles4},
	{UniqueRectangle3, 45, players.FindUniqueRectangles3},
	{BUG1, 56, nil},
	{UniqueRectangle5, 46, players.FindUniqueRectangles5},
	{UniqueRectangle6, 46, players.FindUniqueRectangles6},
	{HiddenRectangle, 46, players.FindHiddenRectangles},
	{AvoidableRectangle, 46, players.FindAvoidableRectangles},

	// Large patterns.
	{SimpleColouring, 46, players.FindColourings},
	{FinnedXWing, 46, players.FinnedFish(2)},
	{SashimiXWing, 46, players.SashimiFish(2)},
	{HiddenQuad, 54, players.HiddenSubsets(4)},
	{Jellyfish, 52, nil},
	{UniqueLoop1, 46, nil},
	{UniqueLoop2, 46, nil},
	{UniqueLoop3, 46, nil},
	{UniqueLoop4, 46, nil},
	{BUG2, 57, nil},
	{BUG4, 57, nil},
	{BUG3, 58, nil},
	{FinnedSwordfish, 60, players.FinnedFish(3)},
	{SashimiSwordfish, 60, players.SashimiFish(3)},
	{FinnedJellyfish, 62, players.FinnedFish(4)},
	{SashimiJellyfish, 62, players.SashimiFish(4)},

	// Chains and almost locked sets.
	{XCycle, 65, nil},
	{XChain, 62, players.FindXChains},
	{YCycle, 65, nil},
	{XYChain, 62, players.FindXYChains},
	{SueDeCoq, 62, players.FindSueDeCoq},
	{AlignedPair, 62, nil},
	{XYCycle, 70, nil},
	{AIC, 66, players.FindAICs},
	{ForcingXChain, 66, nil},
	{ForcingChain, 70, nil},
	{GroupedAIC, 73, players.FindGroupedAICs},
	{ALSXZ, 75, players.FindALSXZ},
	{AlignedTriple, 75, nil},
	{ALSXYWing, 75, players.FindALSXYWings},

	// Last resorts.
	{Nishio, 75, nil},
	{MultipleChain, 80, nil},
	{DynamicChain, 85, nil},
	{DynamicChainPlus, 90, nil},
	{NestedChain1, 95, nil},
	{NestedChain2, 100, nil},
	{NestedChain3, 105, nil},
	{NestedChain4, 110, nil},
}

// standIns serve a custom layout where the scale's own finders, which are packed
// for 9x9, serve a named one.
var standIns = []techniqueRow{
	{FullHouse, 10, players.FindFullHouses},
	{HiddenSingle, 12, players.FindSinglesInBoxes},
	{NakedSingle, 12, players.FindNarrowedSingles},
	{HiddenSingle, 15, players.FindSinglesInLines},
	{DirectPointing, 17, players.FindDirectPointing},
	{DirectClaiming, 19, players.FindDirectClaiming},
	{DirectHiddenPair, 20, players.DirectHiddenSubsets(2)},
	{NakedSingle, 23, players.FindNakedSingles},
	{DirectHiddenTriple, 25, players.DirectHiddenSubsets(3)},
	{Pointing, 26, players.FindPointing},
	{Claiming, 28, players.FindClaiming},
	{XWing, 32, players.Fish(2)},
	{Swordfish, 38, players.Fish(3)},
	{XYWing, 42, players.Wings(2)},
	{XYZWing, 44, players.Wings(3)},
	{Jellyfish, 52, players.Fish(4)},
	{BUG1, 56, players.FindBUGPlusOne},
}

// rowOf returns a technique's row with the lowest floor, or nil for an unknown technique.
func rowOf(t Technique) (lowest *techniqueRow) {
	for _, table := range [...][]techniqueRow{techniqueTable, ruleTable, lastResorts} {
		for i := range table {
			if row := &table[i]; row.name == t && (lowest == nil || row.floor < lowest.floor) {
				lowest = row
			}
		}
	}
	return lowest
}
