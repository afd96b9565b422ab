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
			r.Field(key, value)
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
// such as "sum=45", "ratio=0.4" or "rule=standard". The key is in lower case.
func statesRule(key, value string, isCustom bool) bool {
	const statistics = "odd even difference ratio minimum maximum dots constraints"
	before, _, hasHead := strings.Cut(value, "@")
	hasNumber := hasHead && text.IsNumber(before)
	switch {
	case key == "rule" && text.IsOneOf(strings.ToLower(value), "classic standard normal"):
		return false
	case isCustom && (text.IsOneOf(key, "sum x v") || hasNumber || draft.ListsCells(value)):
		return true
	case text.IsOneOf(key, "sum x v"):
		return hasNumber || draft.ListsCells(value)
	case key == "rules":
		return isGridRule(value)
	case !isCustom && text.IsOneOf(key, statistics) && text.IsNumber(strings.Replace(value, ".", "", 1)):
		return false
	}
	return draft.IsRule(key, value)
}

// isGridRule reports whether a word is the name of a rule of the whole grid.
func isGridRule(word string) bool {
	return slices.ContainsFunc(gridRules, func(rule sudoku.Rule) bool { return strings.EqualFold(word, string(rule)) })
}

var gridRules = slices.DeleteFunc(sudoku.Rules(), sudoku.Rule.HasCells)

// lineFields returns the fields of a line. It leaves out those of the title
// that only their cells would make rules, as in "# Monday, start=r4c5".
func lineFields(line string) []string {
	body, title, _ := strings.Cut(line, "#")
	fields := strings.FieldsFunc(body, IsSeparator)
	for field := range strings.FieldsFuncSeq(title, IsSeparator) {
		key, value, _ := strings.Cut(field, "=")
		isRemark := text.StartsWithCellName(value) && !draft.IsRuleKey(key) && !sudoku.Rule(strings.ToLower(key)).HasCells()
		if !isRemark {
			fields = append(fields, field)
		}
	}
	return fields
}
