package draft

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// Rules are what a file states about a puzzle beyond its givens. Every reader
// passes them to [Rules.State], so that is where a new kind of rule is taken in.
type Rules struct {
	variant, regions       string
	hasVariant, hasRegions bool
	unknown                string // the names of the rules that we lack, quoted
}

// The names of the rules that puzzles have elsewhere, by their letters alone. The
// first are sure signs anywhere in a name; the second must be all of it.
const (
	ruleStems = "thermo killer cage knight antiking kropki whisper renban palindrom sandwich consecutive skyscraper " +
		"disjoint entropic betweenline regionsum extraregion quadruple inequalit greaterthan zipper lockout"
	ruleNames = "rule arrow arrows diagonal diagonals isdiagonal antidiagonal windoku hyper xv noxv xsum xsums nodoubles odd even oddeven " +
		"between modular greater difference ratio clone minimum maximum dots whitedots blackdots constraints"
)

// IsRuleKey reports whether a name of a field, a column or a member is that of a rule.
func IsRuleKey(key string) bool {
	if len(key) < 2 || len(key) > 32 {
		return false
	}
	if key = strings.ToLower(key); !text.All(key, isLowerCase) {
		key = text.Only(key, isLowerCase)
	}
	return key == "variant" || key == "regions" || text.IsOneOf(key, ruleNames) || len(key) >= len("cage") && text.HasAny(key, ruleStems)
}

func isLowerCase(char rune) bool { return char >= 'a' && char <= 'z' }

// IsRule reports whether a field "key=value" states a rule: its key is known as
// one, or its value is cells, as in "spiral=r1c2r1c3" or "sum=20@r1c2r1c3".
func IsRule(key, value string) bool {
	isName := key != "" && text.All(strings.ToLower(key), func(char rune) bool { return isLowerCase(char) || char == '-' || char == '_' })
	return isName && (IsRuleKey(key) || text.StartsWithCellName(value) || text.StartsWithCellName(value[strings.Index(value, "@")+1:]))
}

// NamesRule reports whether words, such as a title's, speak of a rule that we lack.
func NamesRule(words string) bool {
	return len(words) >= len("cage") && text.HasAny(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(words), "-", ""), "_", ""), ruleStems)
}

// State takes in one rule. Two variants make a name that is refused.
func (r *Rules) State(key, value string) {
	switch strings.ToLower(key) {
	case "variant":
		if r.hasVariant && !strings.EqualFold(r.variant, value) {
			value = fmt.Sprintf("%.20s+%s", r.variant, value)
		}
		r.variant, r.hasVariant = value, true
	case "regions":
		r.regions, r.hasRegions = value, true
	case "rule":
		key = value
		fallthrough
	default:
		const longestList = 200
		if name := fmt.Sprintf(", %.30q", key); !text.IsOneOf(strings.ToLower(value), "false no none null off 0 []") &&
			!strings.Contains(r.unknown, name) && len(r.unknown) < longestList {
			r.unknown += name
		}
	}
}

// Within returns the rules with those of what encloses them, where they say nothing else.
func (r Rules) Within(outer Rules) Rules {
	if !r.hasVariant {
		r.variant, r.hasVariant = outer.variant, outer.hasVariant
	}
	if !r.hasRegions {
		r.regions, r.hasRegions = outer.regions, outer.hasRegions
	}
	if !strings.Contains(r.unknown, outer.unknown) {
		r.unknown = outer.unknown + r.unknown
	}
	return r
}

// With returns the rules with others that stand beside them. Their variants must agree.
func (r Rules) With(others Rules) Rules {
	if others.hasVariant {
		r.State("variant", others.variant)
	}
	return r.Within(others)
}

// Lacking refuses the rules that we lack, and returns nil if there is none.
func (r Rules) Lacking() error {
	names := strings.TrimPrefix(r.unknown, ", ")
	switch {
	case names == "":
		return nil
	case text.HasAny(strings.ToLower(names), "cage"):
		return fmt.Errorf("a killer sudoku is not supported: the puzzle has %s", names)
	case strings.Contains(names, ", "):
		return fmt.Errorf("the rules %s are not supported: without them it would be another puzzle", names)
	}
	return fmt.Errorf("the rule %s is not supported: without it this would be another puzzle", names)
}

// Layout returns the layout of a grid of that size under the rules.
func (c *Collector) Layout(r Rules, size int) (*sudoku.Layout, error) {
	variant, err := c.Variant, r.Lacking()
	if err == nil && r.hasVariant {
		variant, err = sudoku.ParseVariant(r.variant)
	}
	switch {
	case err != nil:
		return nil, err
	case !r.hasRegions && size != 9 && (variant == sudoku.VariantX || variant == sudoku.VariantWindoku):
		return nil, fmt.Errorf("variant %s needs a 9x9 grid, not %dx%[2]d", variant, size)
	case !r.hasRegions:
		return sudoku.Standard(variant, size)
	case r.hasVariant && variant != sudoku.VariantJigsaw:
		return nil, fmt.Errorf("regions belong to variant=jigsaw, not variant=%s", variant)
	case text.Length(r.regions) != size*size:
		return nil, fmt.Errorf("regions has %s, not %d", text.Counted(text.Length(r.regions), "label"), size*size)
	case r.regions != c.jigsawRegions:
		layout, err := sudoku.Jigsaw(r.regions)
		if err != nil {
			return nil, err
		}
		c.jigsawRegions, c.jigsaw = r.regions, layout
	}
	return c.jigsaw, nil
}

var errRegionMap = errors.New("the grid is a map of regions, not a puzzle: a jigsaw's regions go on its puzzle line, after regions=")

// IsRegions reports whether a field has N labels, each on N connected cells.
func IsRegions(field string, size int) bool {
	if len(field) != size*size {
		return false
	}
	var seen [MaxCells]bool
	var spread func(c int, label byte) int
	spread = func(c int, label byte) int {
		if c < 0 || c >= len(field) || field[c] != label || seen[c] {
			return 0
		}
		seen[c] = true
		cells := 1 + spread(c-size, label) + spread(c+size, label)
		if c%size > 0 {
			cells += spread(c-1, label)
		}
		if c%size < size-1 {
			cells += spread(c+1, label)
		}
		return cells
	}
	for c, label := range []byte(field) {
		if !seen[c] && (spread(c, label) != size || strings.Count(field, field[c:c+1]) != size) {
			return false
		}
	}
	return true
}
