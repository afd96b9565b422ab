package sheet

import (
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryVariantIsNamedAndHasItsRulesStated(t *testing.T) {
	for _, variant := range sudoku.Variants() {
		words := variantWords[variant]
		if words.name == "" || variant != sudoku.VariantClassic && words.captionRule == "" {
			t.Errorf("variantWords has %+v for %s", words, variant)
		}
		if variant == sudoku.VariantJigsaw {
			continue // it has no standard layout, and the cover's first sentence has its regions
		}
		layout, err := sudoku.Standard(variant, variant.Sizes()[0])
		if err != nil {
			t.Fatal(err)
		}
		if len(layout.Houses()) > 3*layout.Size() && words.coverRule == "" {
			t.Errorf("the cover says nothing of the extra houses of %s", variant)
		}
	}
}
