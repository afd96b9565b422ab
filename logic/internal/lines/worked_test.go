package lines_test

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/steptest"
)

// worked is a step on a 9x9 grid, worked out from its rule. Package steptest
// says how setup and want are written.
type worked struct {
	technique          logic.Technique
	rating             logic.Rating
	rules, setup, want string
}

var workedCases = []worked{
	{logic.KnightsMove, 13, "rule=anti-knight", "r3c3=5", "r1c4-5 r2c5-5 r4c1-5 r4c5-5 r5c2-5 r5c4-5"},
	{logic.KingsMove, 13, "rule=anti-king", "r3c3=5", "r2c4-5 r4c2-5 r4c4-5"},
	{logic.CommonPeer, 28, "rule=anti-knight", "5@r1c2r1c4", "r2c2-5 r2c4-5 r3c3-5"},
	{logic.CommonPeer, 28, "cage=r1c1r2c1r2c4", "5@r1c1r1c4", "r2c4-5"},
	{logic.OddEven, 11, "odd=r1c1", "", "r1c1-2468"},
	{logic.OddEven, 11, "even=r1c1", "", "r1c1-13579"},
	{logic.ListedDigits, 11, "only=1279@r1c1", "", "r1c1-34568"},

	{logic.WhiteDot, 13, "white=r1c1r1c2", "r1c1=9", "r1c2=8"},
	{logic.WhiteDot, 13, "white=r1c1r1c2", "r1c1=4", "r1c2-126789"},
	{logic.WhiteDot, 13, "white=r1c1r1c2", "r1c1=4 r9c2=3", "r1c2=5"},
	{logic.WhiteDot, 20, "white=r1c1r1c2", "r1c1:19", "r1c2-1345679"},
	{logic.BlackDot, 14, "black=r1c1r1c2", "", "r1c1-579 r1c2-579"},
	{logic.BlackDot, 14, "black=r1c1r1c2 black=r9c1r9c2", "r9c2:12", "r1c1-579 r1c2-579 r9c1-579"},
	{logic.BlackDot, 13, "black=r1c1r1c2", "r1c2=6", "r1c1=3"},
	{logic.BlackDot, 20, "black=r1c1r1c2", "r1c1:13 r1c2:2468", "r1c2-48"},
	{logic.XVPair, 14, "x=r1c1r1c2", "", "r1c1-5 r1c2-5"},
	{logic.XVPair, 14, "v=r1c1r1c2", "", "r1c1-56789 r1c2-56789"},
	{logic.XVPair, 18, "v=r1c1r1c2", "r1c1:12 r1c2:1234", "r1c2-12"},
	{logic.GreaterThan, 14, "greater=r1c1r1c2", "", "r1c1-1 r1c2-9"},
	{logic.GreaterThan, 20, "greater=r1c1r1c2", "r1c1:25", "r1c2-56789"},
	{logic.NonConsecutive, 13, "rule=non-consecutive white=r1c1r2c1", "r1c1=5", "r1c2-46"},
	{logic.NonConsecutive, 25, "rule=non-consecutive", "r1c1:45", "r1c2-45 r2c1-45"},
	{logic.NonConsecutive, 25, "rule=non-consecutive", "r1c1:456", "r1c2-5 r2c1-5"},
	{logic.NoDoubles, 14, "rule=no-doubles", "r1c1=4", "r1c2-28 r2c1-28"},
	{logic.NoDoubles, 25, "rule=no-doubles", "r1c1:28", "r1c2-4 r2c1-4"},
	{logic.NoXV, 14, "rule=no-xv x=r1c1r2c1", "r1c1=3", "r1c2-27"},
	{logic.NoXV, 25, "rule=no-xv", "r1c1:28", "r1c2-28 r2c1-28"},
	{logic.SharedPartner, 24, "white=r1c1r1c2 white=r1c2r1c3", "", "r1c2-19"},
	{logic.SharedPartner, 24, "black=r1c1r1c2 black=r1c2r1c3", "", "r1c2-1368"},
	{logic.PairDigit, 27, "white=r1c3r1c4", "r1c3:123 r1c4:123 2@r1c3r1c4r1c9", "r1c9-2"},
	{logic.PairConflict, 30, "v=r1c1r1c2", "r1c9:14", "r1c1-14"},
	{logic.DotRun, 31, "black=r1c3r1c4 black=r1c4r1c5", "2@r1c3r1c4r1c5r1c9 4@r1c3r1c4r1c5", "r1c3-35679 r1c4-1356789 r1c5-35679 r1c9-2"},
	{logic.GreaterCount, 29, "greater=r2c2r1c2 greater=r2c2r2c1 greater=r2c2r2c3", "", "r2c2-123"},
	{logic.EveryPlace, 33, "rule=non-consecutive", "5@r1c3r1c4", "r1c3-46 r1c4-46"},
	{logic.TiedDigits, 42, "black=r1c3r1c4", "3@r1c3r1c4 6@r1c3r1c4r1c9", "r1c9-6"},
	{logic.ParityCount, 37, "white=r1c1r1c2 white=r1c3r1c4 white=r1c5r1c6 white=r1c7r1c8", "", "r1c9-2468"},
	{logic.HighLowCount, 37, "x=r1c1r1c2 x=r1c3r1c4 whisper=5@r1c5-r1c8", "r1c1:1289 r1c3:3467", "r1c9-1234"},

	{logic.ThermoBounds, 13, "thermo=r1c1-r1c3", "", "r1c1-89 r1c2-19 r1c3-12"},
	{logic.ThermoBounds, 13, "thermo=r1c1-r1c3", "r1c1=4 r1c3=6", "r1c2=5"},
	{logic.ThermoBounds, 19, "thermo=r1c1-r1c3", "r1c1:45 r1c2:2367 r1c3:5689", "r1c2-23 r1c3-56"},
	{logic.WhisperMiddle, 12, "whisper=5@r1c1r1c2", "", "r1c1-5 r1c2-5"},
	{logic.WhisperGap, 13, "whisper=5@r1c1r1c2", "r1c1=6", "r1c2=1"},
	{logic.WhisperGap, 20, "whisper=5@r1c1r1c2", "r1c1:23", "r1c2-123456"},
	{logic.WhisperHighLow, 16, "whisper=5@r1c1-r1c3", "r1c3:78", "r1c1-12345 r1c2-56789"},
	{logic.WhisperNeighbours, 22, "whisper=5@r1c1-r1c3", "", "r1c2-46"},
	{logic.WhisperNeighbours, 22, "whisper=5@r1c2r2c2r3c2 whisper=5@r2c1r2c2", "r2c2:1237", "r2c2-37"},
	{logic.WhisperRun, 35, "whisper=5@r1c3-r1c5", "r1c3:89 r1c4:13 r1c5:89 8@r1c3r1c5r1c9 9@r1c3r1c5", "r1c9-8"},
	{logic.RenbanRange, 13, "renban=r3c3r4c4r4c5", "r3c3=2", "r4c4-256789 r4c5-256789"},
	{logic.RenbanRange, 22, "renban=r1c1-r1c3", "3@r1c9", "r1c1-12 r1c2-12 r1c3-12"},
	{logic.RenbanDigit, 26, "renban=r1c1-r1c5", "", "r1c6-5 r1c7-5 r1c8-5 r1c9-5"},
	{logic.RenbanDigit, 26, "renban=r1c1-r1c5", "5@r1c2r1c9", "r1c2=5"},
	{logic.PalindromeMirror, 12, "palindrome=r3c3r3c4r4c4", "r3c3=7", "r4c4=7"},
	{logic.PalindromeMirror, 18, "palindrome=r3c3r3c4r4c4", "r3c3:1234567", "r4c4-89"},
	{logic.PalindromeTwins, 30, "palindrome=r6c3r6c4r7c4", "5@r1c3r1c4", "r6c3-5 r7c4-5"},
	{logic.BetweenBounds, 14, "between=r1c1-r1c3", "r1c1=3 r1c3=7", "r1c2-1289"},
	{logic.BetweenBounds, 20, "between=r1c1-r1c3", "r1c1:34 r1c3:67", "r1c2-123789"},
	{logic.BetweenEnds, 24, "between=r1c1-r1c5", "r1c1=5", "r1c5-234678"},
	{logic.BetweenEnds, 24, "between=r1c1-r1c3", "r1c1=6 r1c2=4", "r1c3-5789"},
	{logic.EntropicGroups, 14, "entropic=r1c1-r1c4", "r1c1=2", "r1c2-13 r1c3-13 r1c4-456789"},
	{logic.EntropicGroups, 22, "entropic=r1c1-r1c4", "r1c1:4589", "r1c4-123"},
	{logic.EntropicGroups, 22, "entropic=r1c1-r1c3", "r1c1:4589 r1c2:67", "r1c3-456789"},
	{logic.ModularGroups, 14, "modular=r1c1-r1c4", "r1c1=2", "r1c2-58 r1c3-58 r1c4-134679"},
	{logic.ColourCount, 33, "entropic=r1c1-r1c7", "9@r1c9", "r1c1-78 r1c4-78 r1c7-78"},

	{logic.QuadFill, 13, "quad=1234@r1c1r1c2r2c1r2c2", "r1c1=1 r1c2=2", "r2c1-56789 r2c2-56789"},
	{logic.QuadFill, 13, "quad=5@r1c1r1c2r2c1r2c2", "r1c9=5 r9c1=5", "r2c2=5"},
	{logic.QuadFill, 26, "quad=56@r1c1r1c2r2c1r2c2", "r1c8=5 r1c9=6", "r2c1-1234789 r2c2-1234789"},
	{logic.QuadPointing, 18, "quad=5@r1c1r1c2r2c1r2c2", "", "r1c3-5 r2c3-5 r3c1-5 r3c2-5 r3c3-5"},
	{logic.SkylineEdge, 14, "skyscraper=1@r1c9-r1c1", "", "r1c9=9"},
	{logic.SkylineEdge, 14, "skyscraper=4@r1c1-r1c9", "", "r1c1-789 r1c2-89 r1c3-9"},
	{logic.SkylineCount, 34, "skyscraper=2@r1c1-r1c9", "r1c5=9", "r1c1-123"},
}

func TestEachFinderGivesItsWorkedCases(t *testing.T) {
	for _, c := range workedCases {
		got := steptest.Conclusions(t, steptest.Position(t, 9, c.rules, c.setup), c.technique)
		if got[c.want] != c.rating {
			t.Errorf("%v: got %v", c, got)
		}
	}
	for _, technique := range ours() {
		if !slices.ContainsFunc(workedCases, func(c worked) bool { return c.technique == technique }) {
			t.Errorf("%s has no worked case", technique)
		}
	}
}
