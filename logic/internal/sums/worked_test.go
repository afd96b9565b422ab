package sums_test

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
)

// workedCase is a step that can be checked on paper. Package steptest says how
// setup and want are written.
type workedCase struct {
	technique          logic.Technique
	size               int
	rules, setup, want string
}

var workedCases = []workedCase{
	{logic.CageRepeat, 9, "cage=r3c3r3c4r4c4", "r3c3=5", "r4c4-5"},
	{logic.CageRemainder, 9, "cage=15@r1c1-r1c3", "r1c1=4 r1c2=2", "r1c3=9"},
	{logic.CageRemainder, 9, "cage=20@r1c1-r1c3", "r1c1=4 r1c2=2", "r1c3-1356789"},
	{logic.CageCombination, 9, "cage=7@r1c1-r1c3", "", "r1c1-356789 r1c2-356789 r1c3-356789"},
	{logic.CageCombination, 9, "cage=10@r1c1r1c2", "r1c1:1379 r1c2:379", "r1c1-9"},
	{logic.CageCombination, 25, "cage=49@r1c1r1c2", "r1c1:1OP r1c2:NOP", "r1c1-1 r1c2-N"},
	{logic.CagePointing, 9, "cage=8@r1c3-r1c5", "", "r1c1-1 r1c2-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1"},
	{logic.CageClaiming, 4, "cage=r1c2r1c3r2c3", "r1c1:123 r1c4:123", "r2c3-4"},
	{logic.CageClaiming, 4, "cage=5@r1c2r1c3", "r1c1:123 r1c4:123", "r1c2-23 r1c3-23"},
	{logic.CageConflict, 9, "cage=5@r1c1r1c2", "r1c1:1234 r1c2:1234 r1c9:14", "r1c1-14 r1c2-14"},
	{logic.CageConflict, 9, "cage=5@r1c1r1c2 cage=6@r1c4r1c5", "r1c1:1234 r1c2:1234 r1c4:1245 r1c5:1245", "r1c1-14 r1c2-14"},
	{logic.KillerPair, 6, "cage=5@r1c1r1c2", "r1c4:12", "r1c3-12 r1c5-12 r1c6-12"},
	{logic.KillerTriple, 6, "cage=7@r1c1r1c2", "r1c4:123 r1c5:123", "r1c3-123 r1c6-123"},

	{logic.Innie, 9, "cage=17@r1c1-r1c4 cage=21@r1c5-r1c8", "", "r1c9=7"},
	{logic.Innie, 6, "cage=9@r1c1-r1c3 x=r1c4r1c5", "", "r1c6=2"},
	{logic.Innie, 4, "cage=10@r1c1r2c1r2c2r2c3 sum=7@r1c2r1c3r2c4", "", "r1c4=3"},
	{logic.Innie, 6, "arrow=r1c1@r1c2r1c3 cage=9@r1c4-r1c6", "", "r1c1=6"},
	{logic.Outie, 9, "cage=17@r1c1-r1c4 cage=34@r1c5-r1c9r2c9", "", "r2c9=6"},
	{logic.MultipleInnies, 6, "cage=17@r1c1-r1c4", "", "r1c5-2456 r1c6-2456"},
	{logic.MultipleOuties, 6, "cage=11@r2c1r1c1-r1c3 cage=13@r2c6r1c4-r1c6", "", "r2c1-3456 r2c6-3456"},
	{logic.InnieOutieDifference, 9, "cage=17@r1c1-r1c4 cage=21@r1c5-r1c8r2c8", "", "r1c9-1234567"},

	{logic.ArrowSum, 9, "arrow=r1c1r1c2@r2c4r2c5", "r1c1=1 r2c4=9 r2c5=8", "r1c2=7"},
	{logic.ArrowBounds, 9, "arrow=r1c1@r1c2-r1c4", "", "r1c1-12345"},
	{logic.ArrowBounds, 9, "arrow=r1c1@r2c4r3c7r4c8", "", "r1c1-12"},
	{logic.ArrowBounds, 12, "arrow=r1c1r1c2@r2c5-r2c8", "", "r1c2-ABC"},
	{logic.ArrowCombination, 9, "arrow=r1c1@r1c2r1c3", "r1c1:34567 r1c2:13 r1c3:24", "r1c1-46"},
	{logic.ArrowCombination, 9, "arrow=r1c1@r1c2", "r1c1:12 r1c2:12", "r1c1-12"},

	{logic.SumRemainder, 4, "little-killer=7@r2c1-r4c3", "r2c1=3 r3c2=3", "r4c3=1"},
	{logic.SumBounds, 9, "sum=4@r1c1r5c5", "", "r5c5-456789"},
	{logic.SumCombination, 9, "sum=10@r1c1r5c5", "r1c1:256 r5c5:45678", "r5c5-67"},
	{logic.LittleKillerBounds, 9, "little-killer=13@r4c1-r9c6", "", "r4c1-56789 r5c2-56789 r6c3-56789"},
	{logic.LittleKillerCombination, 9, "little-killer=7@r1c3-r3c1", "r1c3:1234 r2c2:1234 r3c1:1234", "r1c3-3 r2c2-3 r3c1-3"},
	{logic.RegionSumTotal, 9, "region-sum=r1c1-r1c4", "", "r1c4-12345"},
	{logic.ZipperTotal, 9, "zipper=r1c1-r1c4", "r1c1=1 r1c2=2 r1c4=8", "r1c3=7"},
	{logic.CombinedSums, 9, "sum=10@r1c1-r1c3 sum=11@r2c1-r2c3", "", "r3c1-123456 r3c2-123456 r3c3-123456"},

	{logic.SandwichCrusts, 6, "sandwich=14@r1c1-r1c6", "", "r1c2-16 r1c3-16 r1c4-16 r1c5-16"},
	{logic.SandwichCrusts, 6, "sandwich=0@r1c1-r1c6", "r1c1=1", "r1c3-6 r1c4-6 r1c5-6 r1c6-6"},
	{logic.SandwichCrusts, 6, "sandwich=5@r1c1-r1c6", "r1c1=1 r1c2:23", "r1c3-6"},
	{logic.SandwichFilling, 9, "sandwich=7@r1c1-r1c9", "r1c1=1 r1c4=9", "r1c2-678 r1c3-678"},
	{logic.SandwichFilling, 6, "sandwich=5@r1c1-r1c6", "r1c1=6", "r1c2-4 r1c3-45 r1c4-5"},
	{logic.XSumLength, 9, "x-sum=8@r1c1-r1c9", "", "r1c1-1456789"},
	{logic.XSumCombination, 9, "x-sum=8@r1c1-r1c9", "r1c1=3", "r1c2-256789 r1c3-256789"},
}

func TestEachTechniqueFindsAWorkedCase(t *testing.T) {
	for _, c := range workedCases {
		got := steptest.Conclusions(t, steptest.Position(t, c.size, c.rules, c.setup), c.technique)
		if _, ok := got[c.want]; !ok {
			t.Errorf("%v: got %v", c, got)
		}
	}
	for _, technique := range techniques() {
		if !slices.ContainsFunc(workedCases, func(c workedCase) bool { return c.technique == technique }) {
			t.Errorf("%s has no worked case", technique)
		}
	}
}
