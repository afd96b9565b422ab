package supply

import (
	"slices"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryVariantIsOfferedWithSomeLevel(t *testing.T) {
	for _, variant := range sudoku.Variants() {
		if !slices.ContainsFunc(Offers(), func(o Offer) bool { return o.Variant == variant && len(o.Levels) > 0 }) {
			t.Errorf("%s is not offered", variant)
		}
	}
}
