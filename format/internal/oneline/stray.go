package oneline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file finds the parts of rules that a slip has left outside their fields.

const howToWriteRules = `write each rule as one field, as "rule=anti-knight" or "cage=15@r1c1r1c2"`

// checkStrays refuses a line whose rules have such a part, as "thermo=r1c1, r1c2" or a bare
// "anti-knight". On a line with no such rules it may be a remark, and gets a notice.
func checkStrays(line string, fields []string, d *draft.Draft) error {
	if d.Rules.IsCustom() {
		if stray := strayAmongRules(line); stray != "" {
			return fmt.Errorf("%.30q is part of no rule: %s", stray, howToWriteRules)
		}
		return nil
	}
	if i := slices.IndexFunc(fields, looksLikeRule); i >= 0 && !strings.Contains(d.Title, fields[i]) {
		d.Notices = append(d.Notices, fmt.Sprintf("%.30q was ignored: %s", fields[i], howToWriteRules))
	}
	return nil
}

// looksLikeRule reports whether a field is such as "anti-knight", "15@r1c1" or "r1c1r1c2".
// Lists of classic puzzles have single cells, and words such as "diagonal" for a symmetry.
func looksLikeRule(field string) bool {
	const oneCell = len("r10c10")
	if key, value, _ := strings.Cut(field, "="); draft.IsRemark(key, value) {
		return false
	}
	return strings.Contains(field, "-") && IsGridRule(field) ||
		(len(field) > oneCell || strings.Contains(field, "@")) && draft.ListsCells(field)
}

// strayAmongRules returns the first stray field, or "". A title or a further column may say anything.
func strayAmongRules(line string) string {
	fields := strings.FieldsFunc(ruleColumn(text.Trim(line)), IsSeparator)
	isStated := func(rule string) bool {
		return slices.ContainsFunc(fields, func(field string) bool { return strings.EqualFold(field, "rule="+rule) })
	}
	others, _ := SplitRules(slices.Clone(fields))
	for _, field := range others {
		isRuleName := IsGridRule(field) || strings.Contains(field, "-") && draft.IsRuleKey(field)
		if isRuleName && !strings.Contains(field, "=") && !isStated(field) || draft.ListsCells(field) {
			return field
		}
	}
	return ""
}

// ruleColumn returns a line from its first field with an "=" up to its title or its next column.
func ruleColumn(line string) string {
	equals := strings.Index(line, "=")
	if equals < 0 {
		return ""
	}
	start := strings.LastIndexFunc(text.Trim(line[:equals]), IsSeparator) + 1
	for end := equals; end < len(line); end++ {
		if line[end] == '#' || text.IsDelimiter(rune(line[end])) && !continuesRule(line[:end], line[end+1:]) {
			return line[start:end]
		}
	}
	return line[start:]
}

// continuesRule reports whether a delimiter stands within a list that
// was meant as one rule or several, as in "rule=diagonal,windoku".
func continuesRule(before, after string) bool {
	after = strings.TrimLeft(after, " ")
	if text.StartsWithCellName(after) {
		return true
	}
	if end := strings.IndexFunc(after, IsSeparator); end >= 0 {
		after = after[:end]
	}
	previous := before[strings.LastIndexFunc(before, IsSeparator)+1:]
	return IsGridRule(after) && after == strings.ToLower(after) && strings.HasPrefix(strings.ToLower(previous), "rule=")
}
