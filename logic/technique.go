package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/sudoku"
)

// Technique is a way of reasoning. Its value is its name.
type Technique string

// The techniques of the rating scale.
const (
	FullHouse          Technique = "full-house"
	HiddenSingle       Technique = "hidden-single"
	DirectPointing     Technique = "direct-pointing"
	DirectClaiming     Technique = "direct-claiming"
	DirectHiddenPair   Technique = "direct-hidden-pair"
	NakedSingle        Technique = "naked-single"
	DirectHiddenTriple Technique = "direct-hidden-triple"
	Pointing           Technique = "pointing"
	Claiming           Technique = "claiming"
	NakedPair          Technique = "naked-pair"
	XWing              Technique = "x-wing"
	HiddenPair         Technique = "hidden-pair"
	NakedTriple        Technique = "naked-triple"
	Swordfish          Technique = "swordfish"
	HiddenTriple       Technique = "hidden-triple"
	XYWing             Technique = "xy-wing"
	XYZWing            Technique = "xyz-wing"
	UniqueRectangle1   Technique = "unique-rectangle-1"
	UniqueRectangle2   Technique = "unique-rectangle-2"
	UniqueRectangle3   Technique = "unique-rectangle-3"
	UniqueRectangle4   Technique = "unique-rectangle-4"
	UniqueLoop1        Technique = "unique-loop-1"
	UniqueLoop2        Technique = "unique-loop-2"
	UniqueLoop3        Technique = "unique-loop-3"
	UniqueLoop4        Technique = "unique-loop-4"
	NakedQuad          Technique = "naked-quad"
	Jellyfish          Technique = "jellyfish"
	HiddenQuad         Technique = "hidden-quad"
	BUG1               Technique = "bug-1"
	BUG2               Technique = "bug-2"
	BUG3               Technique = "bug-3"
	BUG4               Technique = "bug-4"
	AlignedPair        Technique = "aligned-pair"
	XCycle             Technique = "x-cycle"
	YCycle             Technique = "y-cycle"
	ForcingXChain      Technique = "forcing-x-chain"
	XYCycle            Technique = "xy-cycle"
	ForcingChain       Technique = "forcing-chain"
	AlignedTriple      Technique = "aligned-triple"
	Nishio             Technique = "nishio"
	MultipleChain      Technique = "multiple-chain"
	DynamicChain       Technique = "dynamic-chain"
	DynamicChainPlus   Technique = "dynamic-chain-plus"
	NestedChain1       Technique = "nested-chain-1"
	NestedChain2       Technique = "nested-chain-2"
	NestedChain3       Technique = "nested-chain-3"
	NestedChain4       Technique = "nested-chain-4"
)

// Order chooses the techniques to try, and which to try first. For a
// [sudoku.VariantCustom] puzzle both have the same techniques, by rising rating,
// but PlayerOrder takes any single first.
type Order int

const (
	// ScaleOrder is Sudoku Explainer's. Only it gives the ratings of the scale.
	ScaleOrder Order = iota
	// PlayerOrder adds the techniques that players know by name, and ranks them
	// all as players would.
	PlayerOrder
)

// Techniques returns the techniques of an order, easiest first. [PlayerOrder]
// has all but the [RuleTechniques].
func Techniques(order Order) []Technique {
	if order == PlayerOrder {
		return namesOf(techniqueTable)
	}
	var all []Technique
	for i := range scale.Families {
		for _, t := range scale.Families[i].Techniques {
			all = append(all, Technique(t))
		}
	}
	return all
}

// TechniquesFor returns the techniques that an order tries on a layout, easiest
// first. It differs from [Techniques] for a [sudoku.VariantCustom] layout.
func TechniquesFor(layout *sudoku.Layout, order Order) []Technique {
	if !isCustom(layout) {
		return Techniques(order)
	}
	rows := customRows()
	if order == PlayerOrder {
		rows = singlesFirst(rows)
	}
	return namesOf(rows)
}

func namesOf(rows []techniqueRow) (names []Technique) {
	for _, row := range rows {
		if !slices.Contains(names, row.name) {
			names = append(names, row.name)
		}
	}
	return names
}

// ParseTechnique returns the technique of a name, in any letter case, with
// spaces or hyphens, and in other usual spellings such as "simple coloring".
func ParseTechnique(name string) (Technique, error) {
	spellings := strings.NewReplacer("triplet", "triple", "color", "colour", "neighbor", "neighbour", "two-", "2-")
	t := Technique(spellings.Replace(hyphenated(name)))
	if rowOf(t) == nil {
		return "", fmt.Errorf("unknown technique %.40q", name)
	}
	return t, nil
}

// Floor returns a rating below which no step of the technique lies, or 0 for
// an unknown technique. There is one exception: a naked single that a rule's step
// has left is rated as a hidden one.
func (t Technique) Floor() Rating {
	if row := rowOf(t); row != nil {
		return row.floor
	}
	return 0
}
