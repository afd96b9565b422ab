package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/sudoku"
)

// Rules are what a file states about a puzzle beyond its givens. Package sudoku
// says what they mean, once the size of the grid is known.
type Rules struct {
	variant, regions       string
	hasVariant, hasRegions bool
	saysCustom             bool     // variant=custom, which adds no rule
	fields                 []string // of a puzzle line, as "cage=15@r1c1r1c2"
	doubtful               []string // fields that count as rules only beside others: see [IsDoubtful]
	constraints            []sudoku.Constraint
	unknown                string // the names of the rules that cannot be read, quoted
}

// State takes in a rule that a column, a member or an attribute names. Unless it is a variant,
// regions, or cells as a puzzle line lists them, it is refused: "diagonal" may mean one or both.
func (r *Rules) State(key, value string) {
	switch {
	case strings.EqualFold(key, "variant") && strings.EqualFold(value, string(sudoku.VariantCustom)):
		r.saysCustom = true
	case strings.EqualFold(key, "variant"):
		if r.hasVariant && !strings.EqualFold(r.variant, value) { // two variants make a name that is refused
			value = fmt.Sprintf("%.20s+%s", r.variant, value)
		}
		r.variant, r.hasVariant = value, true
	case strings.EqualFold(key, "regions"):
		r.regions, r.hasRegions = value, true
	case isOff(value), IsRemark(key, value):
	case ListsCells(value):
		r.fields = append(r.fields, key+"="+value)
	case strings.EqualFold(key, "rule"):
		r.Refuse(value)
	default:
		r.Refuse(key)
	}
}

// Field takes in a field of a puzzle line.
func (r *Rules) Field(key, value string) {
	key = strings.ToLower(key)
	if key == "variant" || key == "regions" {
		r.State(key, value)
	} else if !isOff(value) {
		r.fields = append(r.fields, key+"="+value)
	}
}

// Doubt takes in a field of a puzzle line that [IsDoubtful].
func (r *Rules) Doubt(key, value string) { r.doubtful = append(r.doubtful, key+"="+value) }

// notices tell of the doubtful fields of a puzzle that was read without them.
func (r Rules) notices() (notices []string) {
	for _, field := range r.doubtful {
		key, _, _ := strings.Cut(field, "=")
		notices = append(notices, fmt.Sprintf("the field %.30q names a cell but no known rule, and was ignored", key))
	}
	return notices
}

// OfferRegions takes in regions that stand beside the cells with no key, unless others are stated.
func (r *Rules) OfferRegions(labels string) {
	if !r.hasRegions {
		r.State("regions", labels)
	}
}

// Add takes in constraints.
func (r *Rules) Add(constraints ...sudoku.Constraint) {
	r.constraints = append(r.constraints, constraints...)
}

// Refuse takes in the name of a rule that cannot be read.
func (r *Rules) Refuse(name string) {
	const longestList = 200
	if quoted := fmt.Sprintf(", %.30q", name); !strings.Contains(r.unknown, quoted) && len(r.unknown) < longestList {
		r.unknown += quoted
	}
}

// IsCustom reports whether the rules are those of a puzzle line that has more than a variant and regions.
func (r Rules) IsCustom() bool { return len(r.fields) > 0 || r.saysCustom }

// AreStated reports whether the file says anything of the rules.
func (r Rules) AreStated() bool {
	return r.hasVariant || r.hasRegions || r.saysCustom || r.goBeyondHouses()
}

func (r Rules) goBeyondHouses() bool {
	return len(r.fields) > 0 || len(r.constraints) > 0 || r.unknown != ""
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
	r.saysCustom = r.saysCustom || outer.saysCustom
	r.fields = joined(outer.fields, r.fields)
	r.doubtful = joined(outer.doubtful, r.doubtful)
	r.constraints = joined(outer.constraints, r.constraints)
	return r
}

// joined does not copy the rules of a collection for each puzzle that has none of its own.
func joined[T any](outer, inner []T) []T {
	if len(outer) == 0 {
		return inner
	}
	return append(slices.Clip(outer), inner...)
}

// Append takes in rules that stand beside these. Their variants must agree.
func (r *Rules) Append(others Rules) {
	if others.hasVariant {
		r.State("variant", others.variant)
	}
	r.fields = append(r.fields, others.fields...)
	others.fields = nil
	*r = r.Within(others)
}

// Lacking refuses the rules that cannot be read, and returns nil if there is none.
func (r Rules) Lacking() error {
	const advice = "not supported in this form, and to leave a rule out would make another puzzle"
	names := strings.TrimPrefix(r.unknown, ", ")
	count := strings.Count(r.unknown, ", ")
	if names == "" {
		return nil
	}
	err := fmt.Errorf("the rule %s is %s", names, advice)
	if count > 1 {
		err = fmt.Errorf("the rules %s are %s", names, advice)
	}
	return cause.Mark(err, "cause.unknownRules", "count", count, "names", names)
}

// Layout returns the layout of a grid of that size under the rules.
func (c *Collector) Layout(r Rules, size int) (*sudoku.Layout, error) {
	if !r.AreStated() {
		return sudoku.Standard(c.Variant, size)
	}
	err := r.Lacking()
	if err == nil && r.hasVariant {
		_, err = sudoku.ParseVariant(r.variant)
	}
	if n := text.Length(r.regions); err == nil && r.hasRegions && (n != size*size || strings.Contains(r.regions, " ")) {
		err = fmt.Errorf("regions has %s, not %d", text.Counted(n-strings.Count(r.regions, " "), "label"), size*size)
	}
	if err != nil {
		return nil, err
	}
	if fields := r.asFields(); c.layout == nil || fields != c.layoutFields || size != c.layout.Size() {
		layout, err := sudoku.ParseLayout(size, fields)
		if err != nil {
			return nil, err
		}
		c.layoutFields, c.layout = fields, layout
	}
	return withConstraints(c.layout, r.constraints)
}

// asFields returns the rules as a puzzle line has them.
func (r Rules) asFields() string {
	var fields []string
	if r.hasVariant {
		fields = append(fields, "variant="+r.variant)
	}
	if r.hasRegions {
		fields = append(fields, "regions="+r.regions)
	}
	fields = append(fields, r.fields...)
	if r.IsCustom() {
		fields = append(fields, r.doubtful...)
	}
	return strings.Join(fields, " ")
}

func withConstraints(layout *sudoku.Layout, more []sudoku.Constraint) (*sudoku.Layout, error) {
	if len(more) == 0 {
		return layout, nil
	}
	regions := ""
	if layout.IsJigsaw() {
		regions = layout.Regions()
	}
	return sudoku.NewLayout(layout.Size(), regions, append(layout.Constraints(), more...)...)
}
