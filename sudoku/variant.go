package sudoku

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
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

// VariantCustom is every layout that has no name: one of another size, or with
// other rules. It is not among [Variants], since it says nothing of the rules.
const VariantCustom Variant = "custom"

// variants is the one list of the named variants, which every part of Ninefold
// serves at the sizes given. To add one, give it a constant and a line here.
var variants = [...]struct {
	name   Variant
	sizes  []int
	jigsaw bool
	rules  []Rule // in the order of their table
}{
	{VariantClassic, []int{9, 6, 4}, false, nil},
	{VariantX, []int{9}, false, []Rule{RuleDiagonal, RuleAntidiagonal}},
	{VariantWindoku, []int{9}, false, []Rule{RuleWindoku}},
	{VariantJigsaw, []int{9, 6, 4}, true, nil},
}

// Variants returns every named variant, classic first.
func Variants() []Variant {
	names := make([]Variant, len(variants))
	for i, row := range variants {
		names[i] = row.name
	}
	return names
}

// Sizes returns the sizes at which the variant has its name, the usual one first,
// or nil if it is not one of [Variants]. At any other size it is [VariantCustom].
func (v Variant) Sizes() []int {
	for _, row := range variants {
		if row.name == v {
			return slices.Clone(row.sizes)
		}
	}
	return nil
}

// ParseVariant returns the one of [Variants] that has a name, in any letter case.
func ParseVariant(name string) (Variant, error) {
	lower := Variant(strings.ToLower(name))
	for _, row := range variants {
		if row.name == lower {
			return row.name, nil
		}
	}
	var names []string
	for _, row := range variants {
		names = append(names, string(row.name))
	}
	last := len(names) - 1
	return "", fmt.Errorf("unknown variant %.40q: use %s or %s", name, strings.Join(names[:last], ", "), names[last])
}

// constraints returns the rules that the variant's name stands for.
func (v Variant) constraints() (constraints []Constraint) {
	for _, row := range variants {
		if row.name == v {
			for _, rule := range row.rules {
				constraints = append(constraints, Constraint{Rule: rule})
			}
		}
	}
	return constraints
}

// name gives a finished layout its variant and its fields.
func (l *Layout) name() {
	l.variant = VariantCustom
	for _, row := range variants {
		sameRules := slices.EqualFunc(l.constraints, row.rules, func(c constraint, rule Rule) bool { return c.Rule == rule })
		if sameRules && row.jigsaw == l.IsJigsaw() && slices.Contains(row.sizes, l.size) {
			l.variant = row.name
		}
	}
	l.fields = l.writeFields()
}

// namedLayouts holds the one layout of each named variant and size, so that
// grids of it compare with ==, and engines keep their tables.
var namedLayouts sync.Map

// shared returns the layout to use in place of the new one l.
func shared(l *Layout) *Layout {
	if l.variant == VariantCustom || l.IsJigsaw() {
		return l
	}
	type key struct {
		variant Variant
		size    int
	}
	first, _ := namedLayouts.LoadOrStore(key{l.variant, l.size}, l)
	return first.(*Layout)
}

var (
	classic9 = frames[9]().plain
	x9       = sync.OnceValue(func() *Layout { return mustBeStandard(VariantX) })
	windoku9 = sync.OnceValue(func() *Layout { return mustBeStandard(VariantWindoku) })
)

func mustBeStandard(variant Variant) *Layout {
	l, err := NewLayout(9, "", variant.constraints()...)
	if err != nil {
		panic(err)
	}
	return l
}

// Classic returns the 9x9 layout of rows, columns and boxes.
func Classic() *Layout { return classic9 }

// X returns the 9x9 layout in which both diagonals are houses too.
func X() *Layout { return x9() }

// Windoku returns the 9x9 layout with four more 3x3 houses, the windows.
func Windoku() *Layout { return windoku9() }

// Standard returns the layout that a variant has at a size. Classic and X come
// in every size that has boxes, a 6x6 box being two rows high and three wide;
// windoku in sizes 9 and 16. The empty variant means classic. A jigsaw needs its
// regions, so use [Jigsaw] for it.
func Standard(variant Variant, size int) (*Layout, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	variant, err := ParseVariant(string(cmp.Or(variant, VariantClassic)))
	switch {
	case err != nil:
		return nil, err
	case variant == VariantJigsaw:
		return nil, errNoRegions
	case variant == VariantX && size == 9: // a long list asks once a puzzle
		return X(), nil
	case variant == VariantWindoku && size == 9:
		return Windoku(), nil
	}
	return NewLayout(size, "", variant.constraints()...)
}

var errNoRegions = errors.New("a jigsaw needs its regions: add regions= with a label for each cell")
