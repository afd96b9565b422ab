package oneline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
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
		// Other lists have a "sum=45" or a "v=2" that is no rule.
		isShortKind := found && text.IsOneOf(strings.ToLower(key), "sum x v") && (isCustom || strings.Contains(value, "@"))
		switch {
		case isShortKind || found && draft.IsRule(key, value):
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

// strayRule refuses a part of a rule that a slip has left outside its field, as in
// "thermo=r1c1, r1c2" or a bare "anti-knight". A title or a further column may say anything.
func strayRule(line string) error {
	line = text.Trim(line)
	start := strings.Index(line, "=")
	for end := start; end >= 0 && end < len(line); end++ {
		if b := line[end]; b == '#' || text.IsDelimiter(rune(b)) && !text.StartsWithCellName(strings.TrimLeft(line[end+1:], " ")) {
			line = line[:end]
		}
	}
	fields, _ := SplitRules(strings.FieldsFunc(line[strings.LastIndexFunc(text.Trim(line[:max(start, 0)]), IsSeparator)+1:], IsSeparator))
	for _, field := range fields {
		isRuleName := strings.Contains(field, "-") && draft.IsRuleKey(field)
		if !strings.Contains(field, "=") && (isRuleName || draft.ListsCells(field)) {
			return fmt.Errorf(`%.30q is part of no rule: write each rule as one field, as "rule=anti-knight" or "cage=15@r1c1r1c2"`, field)
		}
	}
	return nil
}
