package oneline

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// SplitRules takes the fields that state rules out of a line's fields.
func SplitRules(fields []string) (others []string, r draft.Rules) {
	isCustom := slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(field, "variant=custom") })
	others = fields[:0]
	for i := 0; i < len(fields); i++ {
		key, value, found := strings.Cut(fields[i], "=")
		next := i + 1
		if !found && next < len(fields) && fields[next] == "=" {
			found = true
			next++
		}
		// A quote or a space after the "=" has split the value off.
		if found && value == "" && next < len(fields) && !strings.Contains(fields[next], "=") {
			value = fields[next]
			next++
		}
		switch {
		case found && statesRule(strings.ToLower(key), value, isCustom):
			hasMoreCells := next < len(fields) && text.StartsWithCellName(fields[next])
			if draft.IsDoubtful(key, value) && !hasMoreCells {
				r.Doubt(key, value)
			} else {
				r.Field(key, value)
			}
			i = next - 1
		case next == i+1 && len(value) == draft.ClassicCells && len(key) < 16 && !strings.Contains(key, "?"): // as in "easy.1=" and the cells
			others = append(others, value)
		default:
			others = append(others, fields[i])
		}
	}
	return others, r
}

// statesRule tells a rule from what other lists say of a classic puzzle under the same key,
// such as "sum=45" or "ratio=0.4". The key is in lower case.
func statesRule(key, value string, isCustom bool) bool {
	before, _, hasHead := strings.Cut(value, "@")
	hasNumber := hasHead && text.IsNumber(before)
	switch {
	case !isCustom && draft.IsRemark(key, value):
		return false
	case isCustom && (text.IsOneOf(key, "sum x v") || hasNumber || draft.ListsCells(value)):
		return true
	case text.IsOneOf(key, "sum x v"):
		return hasNumber || draft.ListsCells(value)
	case key == "rules":
		return IsGridRule(value)
	}
	return draft.IsRule(key, value)
}

// IsGridRule reports whether a word is the name of a rule of the whole grid.
func IsGridRule(word string) bool {
	return slices.ContainsFunc(gridRules, func(rule sudoku.Rule) bool { return strings.EqualFold(word, string(rule)) })
}

var gridRules = slices.DeleteFunc(sudoku.Rules(), sudoku.Rule.HasCells)

// lineFields returns the fields of a line. A title may say anything, as in
// "# Monday, arrow=up", so of its fields with an "=" only the sure rules count.
func lineFields(line string) []string {
	body, title, _ := strings.Cut(line, "#")
	fields := strings.FieldsFunc(body, IsSeparator)
	for field := range strings.FieldsFuncSeq(title, IsSeparator) {
		key, value, _ := strings.Cut(strings.ToLower(field), "=")
		if value == "" || !draft.IsRule(key, value) || isSureRule(key, value) {
			fields = append(fields, field)
		}
	}
	return fields
}

// isSureRule reports whether both the key and the value of a field, in lower case, are those of a rule.
func isSureRule(key, value string) bool {
	switch {
	case key == "variant" || key == "regions" || key == "cages":
		return true
	case key == "rule" || key == "rules":
		return IsGridRule(value) || draft.IsRuleKey(value)
	case draft.ListsCells(value):
		return draft.IsRuleKey(key) || sudoku.Rule(key).HasCells() || strings.Contains(value, "@")
	}
	return draft.IsRuleKey(key) && text.IsOneOf(value, "true yes on")
}
