package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Variant names a family of layouts, as written after "variant=" in a puzzle line.
type Variant string

// The variants.
const (
	VariantClassic Variant = "classic"
	VariantX       Variant = "x"
	VariantWindoku Variant = "windoku"
	VariantJigsaw  Variant = "jigsaw"
)

// variants is the one list of the variants. To add one, give it a constant and a
// line here. extraHouses returns its houses besides rows, columns and boxes.
var variants = [...]struct {
	name        Variant
	sizes       []int
	extraHouses func(size int) []House
}{
	{VariantClassic, []int{9, 6, 4}, nil},
	{VariantX, []int{9}, diagonals},
	{VariantWindoku, []int{9}, windows},
	{VariantJigsaw, []int{9, 6, 4}, nil},
}

// Variants returns every variant, classic first.
func Variants() []Variant {
	names := make([]Variant, len(variants))
	for i, row := range variants {
		names[i] = row.name
	}
	return names
}

// Sizes returns the sizes that the variant comes in, the usual one first, or nil
// if it is not one of [Variants].
func (v Variant) Sizes() []int {
	for _, row := range variants {
		if row.name == v {
			return slices.Clone(row.sizes)
		}
	}
	return nil
}

// ParseVariant returns the variant of a name, in any letter case.
func ParseVariant(name string) (Variant, error) {
	lower := Variant(strings.ToLower(name))
	for _, row := range variants {
		if row.name == lower {
			return row.name, nil
		}
	}
	choices := string(variants[0].name)
	for i, row := range variants[1:] {
		separator := ", "
		if i == len(variants)-2 {
			separator = " or "
		}
		choices += separator + string(row.name)
	}
	return "", fmt.Errorf("unknown variant %.40q: use %s", name, choices)
}

// standardLayouts holds each variant at each of its sizes, but for jigsaws, whose
// regions differ from puzzle to puzzle.
var standardLayouts = func() (layouts []*Layout) {
	for _, row := range variants {
		if row.name == VariantJigsaw {
			continue
		}
		for _, size := range row.sizes {
			var extra []House
			if row.extraHouses != nil {
				extra = row.extraHouses(size)
			}
			layouts = append(layouts, newLayout(row.name, size, boxes(size), extra...))
		}
	}
	return layouts
}()

var classic9 = findStandard(VariantClassic, 9)

// findStandard returns nil if there is no such layout.
func findStandard(variant Variant, size int) *Layout {
	for _, l := range standardLayouts {
		if l.variant == variant && l.size == size {
			return l
		}
	}
	return nil
}

// Classic returns the 9x9 layout of rows, columns and boxes.
func Classic() *Layout { return classic9 }

// X returns the 9x9 layout in which both diagonals are houses too.
func X() *Layout { return findStandard(VariantX, 9) }

// Windoku returns the 9x9 layout with four more 3x3 houses, the windows.
func Windoku() *Layout { return findStandard(VariantWindoku, 9) }

// Standard returns the layout that a variant has at a size. Classic comes in
// sizes 4, 6 and 9, a 6x6 box being two rows high and three wide; X and windoku
// in size 9. The empty variant means classic. A jigsaw needs its regions, so
// use [Jigsaw] for it.
func Standard(variant Variant, size int) (*Layout, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	if variant == "" {
		variant = VariantClassic
	}
	variant, err := ParseVariant(string(variant))
	if err != nil {
		return nil, err
	}
	if l := findStandard(variant, size); l != nil {
		return l, nil
	}
	if variant == VariantJigsaw {
		return nil, errors.New("a jigsaw needs its regions: add regions= with a label for each cell")
	}
	return nil, fmt.Errorf("variant %s needs a %dx%[2]d grid, not %dx%[3]d", variant, variant.Sizes()[0], size)
}

func checkSize(size int) error {
	if !slices.Contains(variants[0].sizes, size) {
		return fmt.Errorf("a %dx%[1]d grid is not supported: use 9, 6 or 4", size)
	}
	return nil
}

// sizeOf returns the size of the grid that has that many cells, or 0.
func sizeOf(cells int) int {
	for _, size := range variants[0].sizes {
		if size*size == cells {
			return size
		}
	}
	return 0
}
