package literal

import "slices"

// The families of the scale, in the order tried. They are numbered as in the recorded paths.
const (
	HiddenSingles = iota + 1
	DirectLocked
	DirectHiddenPairs
	NakedSingles
	DirectHiddenTriples
	Locked
	NakedPairs
	XWings
	HiddenPairs
	NakedTriples
	Swordfish
	HiddenTriples
	XYWings
	XYZWings
	UniqueLoops
	NakedQuads
	Jellyfish
	HiddenQuads
	BUGs
	AlignedPairs
	SimpleChains
	AlignedTriples
	Nishio
	Multiple
	Dynamic
	Plus
	Nested1
	Nested2
	Nested3
	Nested4
)

// Next returns the step of the first family that has one, or nil.
func (b *Board) Next() *Step {
	for family := HiddenSingles; family <= Nested4; family++ {
		if steps := b.Steps(family); len(steps) > 0 {
			return steps[0]
		}
	}
	return nil
}

// Steps returns the steps of a family, in the order of preference. Of
// chains with one effect it keeps the first.
func (b *Board) Steps(family int) []*Step {
	seen := map[[81]Digits]bool{{}: true} // a chain with no effect is dropped too
	return slices.DeleteFunc(b.find(family), func(s *Step) bool {
		if s.branches == nil {
			return s.isIdle()
		}
		effect := b.effect(s)
		repeats := seen[effect]
		seen[effect] = true
		return repeats
	})
}

// effect counts a placement as removing the other candidates of its cell.
func (b *Board) effect(s *Step) [81]Digits {
	removes := s.removes
	if s.digit != 0 {
		removes[s.cell] = b.Candidates[s.cell] &^ digitsOf(s.digit)
	}
	return removes
}

func (b *Board) find(family int) []*Step {
	if family >= Nishio {
		return b.forcingChains(family)
	}
	return [...]func() []*Step{
		HiddenSingles:       b.hiddenSingles,
		DirectLocked:        b.directLocked,
		DirectHiddenPairs:   func() []*Step { return b.directHidden(2, 20) },
		NakedSingles:        b.nakedSingles,
		DirectHiddenTriples: func() []*Step { return b.directHidden(3, 25) },
		Locked:              b.locked,
		NakedPairs:          func() []*Step { return b.naked(2, 30) },
		XWings:              func() []*Step { return b.fish(2, 32) },
		HiddenPairs:         func() []*Step { return b.hidden(2, 34) },
		NakedTriples:        func() []*Step { return b.naked(3, 36) },
		Swordfish:           func() []*Step { return b.fish(3, 38) },
		HiddenTriples:       func() []*Step { return b.hidden(3, 40) },
		XYWings:             func() []*Step { return b.wings(2) },
		XYZWings:            func() []*Step { return b.wings(3) },
		UniqueLoops:         b.uniqueLoops,
		NakedQuads:          func() []*Step { return b.naked(4, 50) },
		Jellyfish:           func() []*Step { return b.fish(4, 52) },
		HiddenQuads:         func() []*Step { return b.hidden(4, 54) },
		BUGs:                b.bug,
		AlignedPairs:        b.alignedPairs,
		SimpleChains:        b.simpleChains,
		AlignedTriples:      b.alignedTriples,
	}[family]()
}
