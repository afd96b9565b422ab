package cli

import (
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryVariantHasWordsForItsHouses(t *testing.T) {
	for _, variant := range sudoku.Variants() {
		if words := houseWords[variant]; words.numbering == "" || words.kinds == "" {
			t.Errorf("houseWords has %+v for %s", words, variant)
		}
	}
}
