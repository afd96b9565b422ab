package draft

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file tells the name of a rule from the other things that files say of a puzzle.

// The names of the rules that puzzles have elsewhere, by their letters alone. The
// first are sure signs anywhere in a name; the second must be all of it.
const (
	ruleStems = "thermo killer cage knight antiking kropki whisper renban palindrom sandwich consecutive skyscraper " +
		"disjoint entropic betweenline regionsum extraregion quadruple inequalit greaterthan zipper lockout fortress"
	ruleNames = "rule arrow arrows diagonal diagonals isdiagonal antidiagonal windoku hyper xv noxv xsum xsums nodoubles odd even oddeven " +
		"between modular greater difference ratio clone minimum maximum dots whitedots blackdots constraints"
)

// IsRuleKey reports whether a name of a field, a column or a member is that of a rule.
func IsRuleKey(key string) bool {
	if len(key) < 2 || len(key) > 32 {
		return false
	}
	key = strings.ToLower(key)
	if !text.All(key, text.IsLower) {
		key = text.Only(key, text.IsLower)
	}
	return key == "variant" || key == "regions" || text.IsOneOf(key, ruleNames) || len(key) >= len("cage") && text.HasAny(key, ruleStems)
}

// IsRule reports whether a field "key=value" states a rule: its key is known as
// one, or its value is cells, as in "spiral=r1c2r1c3" or "sum=20@r1c2r1c3".
func IsRule(key, value string) bool {
	key = strings.ToLower(key)
	isName := key != "" && text.All(key, func(char rune) bool { return text.IsLower(char) || char == '-' || char == '_' })
	if !isName { // a setter may number them, as in "thermo2=r1c2r1c3"
		return NamesRule(key) && ListsCells(value)
	}
	return IsRuleKey(key) || text.IsOneOf(key, "white black quad only rules") || ListsCells(value)
}

// ListsCells reports whether the value of a field is a list of cells, perhaps after a sum.
func ListsCells(value string) bool {
	return text.StartsWithCellName(value) || text.StartsWithCellName(value[strings.Index(value, "@")+1:])
}

// NamesRule reports whether words, such as a title's, speak of a rule beyond houses.
func NamesRule(words string) bool {
	return len(words) >= len("cage") && text.HasAny(strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(words), "-", ""), "_", ""), ruleStems)
}

// IsRemark reports whether a key and its value, which may look like a rule, are
// what lists say of a classic puzzle: a measure, as in "odd=13" or "ratio=1/3",
// or the cells of a solution, as in "hint=r4c5".
func IsRemark(key, value string) bool {
	const measures = "odd even difference ratio minimum maximum dots constraints"
	key = strings.ToLower(key)
	isAmount := strings.ContainsFunc(value, text.IsNumeral) && strings.Trim(value, "0123456789./%") == ""
	saysMinimal := key == "minimum" && text.IsOneOf(strings.ToLower(value), "true yes")
	isSolving := ListsCells(value) && text.IsOneOf(key, solvingKeys) && !IsDoubtful(key, value)
	return saysMinimal || isAmount && text.IsOneOf(key, measures) || isSolving
}

// The keys under which lists name the cells of a solution. A setter might give the second kind to a rule.
const (
	solvingKeys = "hint hints start first next last move moves step steps backdoor backdoors focus answer solution " + sharedKeys
	sharedKeys  = "path cell cells pair target"
)

// IsDoubtful reports whether a field may be a rule or a remark: one cell under an
// unknown key, as in "centre=r5c5", or cells under a key that suits both, as in "path=r1c1r1c2".
func IsDoubtful(key, value string) bool {
	if key = strings.ToLower(key); text.IsOneOf(key, solvingKeys) {
		return text.IsOneOf(key, sharedKeys) && ListsCells(value)
	}
	isOneCell := text.StartsWithCellName(value) && strings.Count(strings.ToLower(value), "c") == 1
	return isOneCell && !IsRule(key, "") && !NamesRule(key) && !sudoku.Rule(key).HasCells()
}

// isOff reports whether the value of a rule's key says that the puzzle does not have it.
func isOff(value string) bool {
	return text.IsOneOf(strings.ToLower(value), "false no n none null off 0 [] - n/a classic standard normal")
}
