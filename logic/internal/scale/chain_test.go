package scale

import (
	"testing"

	"github.com/ninefold/ninefold/logic/internal/proof"
)

func TestTheLengthPenaltyRisesAtEachThreshold(t *testing.T) {
	for tenths, longest := range []int{6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026} {
		if at, past := lengthPenalty(longest), lengthPenalty(longest+1); at != proof.Rating(tenths) || past != at+1 {
			t.Errorf("length %d adds %v and the next %v, want %d tenths and one more", longest, at, past, tenths)
		}
	}
}

func TestSomeXChainsRankBeforeShorterStepsOfTheirRating(t *testing.T) {
	x, xy := &passes[xPass], &passes[xyPass]
	if x.rank(34, 0, onPhase) > xy.rank(10, 0, onPhase) {
		t.Error("an x-chain of 7.2 ranks after a forcing chain of 7.2")
	}
	if x.rank(26, 0, onPhase) < xy.rank(8, 0, onPhase) {
		t.Error("an x-chain of 7.1 ranks before a shorter forcing chain of 7.1")
	}
}
