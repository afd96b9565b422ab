package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/generate/internal/setter"
	"github.com/ninefold/ninefold/sudoku"
)

// chooseRules leaves Variant and Size set, however the rules were given.
func (p *plan) chooseRules() (err error) {
	if p.Variant != "" && (p.Layout == nil || p.Variant != sudoku.VariantCustom) {
		if p.Variant, err = sudoku.ParseVariant(string(p.Variant)); err != nil {
			return err
		}
	}
	if p.Layout != nil {
		return p.chooseOwnLayout()
	}
	p.Variant, p.Size = cmp.Or(p.Variant, sudoku.VariantClassic), cmp.Or(p.Size, 9)
	if err := checkSize(p.Variant, p.Size); err != nil {
		return err
	}
	switch {
	case len(p.With) > 0 || !slices.Contains(p.Variant.Sizes(), p.Size):
		return p.chooseCustomVariant()
	case p.Variant == sudoku.VariantJigsaw:
		p.boxes, err = sudoku.Standard(sudoku.VariantClassic, p.Size)
		return err
	}
	layout, err := sudoku.Standard(p.Variant, p.Size)
	if err == nil {
		p.geometry = newGeometry(layout)
	}
	return err
}

func checkSize(variant sudoku.Variant, size int) error {
	switch {
	case !slices.Contains(Sizes(""), size):
		return fmt.Errorf("a %dx%[1]d grid is not supported: use a size from 4 to 16, or 25", size)
	case !slices.Contains(Sizes(variant), size):
		return fmt.Errorf("variant %s needs a size of %s, not %d", variant, either(Sizes(variant)), size)
	}
	return nil
}

func (p *plan) chooseOwnLayout() error {
	layout := p.Layout
	p.Variant, p.Size = cmp.Or(p.Variant, layout.Variant()), cmp.Or(p.Size, layout.Size())
	if p.Variant != layout.Variant() || p.Size != layout.Size() {
		return fmt.Errorf("the layout is %v, but the order is for %s", layout, p.rulesName())
	}
	if p.Variant != sudoku.VariantCustom && len(p.With) == 0 {
		p.geometry = newGeometry(layout)
		return nil
	}
	rules := layout.Constraints()
	if i := slices.IndexFunc(rules, func(c sudoku.Constraint) bool { return c.Rule.HasCells() }); i >= 0 && len(p.With) > 0 {
		return impossible("the layout has clues of its own (%s), and %s cannot be added to those", rules[i].Rule, p.With[0])
	}
	p.orderCustom(rules)
	regions := ""
	if layout.IsJigsaw() {
		regions = layout.Regions()
	}
	return p.fixLayout(regions)
}

func (p *plan) chooseCustomVariant() error {
	// A variant has the same rules at every size, and a jigsaw has none.
	var rules []sudoku.Constraint
	if usual, err := sudoku.Standard(p.Variant, 9); err == nil {
		rules = usual.Constraints()
	}
	p.orderCustom(rules)
	if err := p.checkGrids(); err != nil || p.hasRegions() {
		return err
	}
	return p.fixLayout("")
}

// hasRegions reports whether the puzzles have jigsaw regions in place of boxes.
func (p *plan) hasRegions() bool {
	if p.Layout != nil {
		return p.Layout.IsJigsaw()
	}
	_, noBoxes := sudoku.Standard(sudoku.VariantClassic, p.Size)
	return p.Variant == sudoku.VariantJigsaw || noBoxes != nil
}

// sharedLayout returns the houses and rules that all the puzzles have, or nil if each gets regions of its own.
func (p *plan) sharedLayout() *sudoku.Layout {
	switch {
	case p.custom != nil:
		return p.custom.Layout
	case p.geometry != nil:
		return p.geometry.Layout
	}
	return nil
}

// orderCustom starts the setter's order, with some rules and those of With.
func (p *plan) orderCustom(rules []sudoku.Constraint) {
	p.custom = &setter.Order{Size: p.Size, Rules: rules}
	for _, name := range p.With {
		kind := name.clues()
		p.custom.Kinds = append(p.custom.Kinds, kind)
		if !kind.IsDrawn() {
			p.custom.Rules = append(p.custom.Rules, sudoku.Constraint{Rule: kind.Rules[0]})
		}
	}
}

// fixLayout gives all the puzzles the same boxes or regions.
func (p *plan) fixLayout(regions string) (err error) {
	p.custom.Layout, err = sudoku.NewLayout(p.Size, regions, p.custom.Rules...)
	return err
}

// rulesName reads as in "classic 9x9", "killer+thermo 6x6" or "x+killer 9x9".
func (p *plan) rulesName() string {
	var names []string
	if p.Variant != sudoku.VariantClassic || len(p.With) == 0 {
		names = append(names, string(p.Variant))
	}
	for _, kind := range p.With {
		names = append(names, string(kind))
	}
	return fmt.Sprintf("%s %dx%[2]d", strings.Join(names, "+"), p.Size)
}
