// Package rulebook says what a layout's rules are, as messages of package words:
// a [Title] for the kind of puzzle, a [Statement] for each kind of rule, and what a
// screen reader says of the marks on [Cells].
//
//	english := words.English()
//	english.Sentence(layout, rulebook.Title(layout)) // "Thermo and arrow 6×6"
//	for _, s := range rulebook.Statements(layout) {
//		english.Sentence(layout, s.Text) // "Along a thermometer, the digits rise…"
//	}
//
// To name one constraint in a sentence, pass it to a message as an argument.
package rulebook

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Statement is one rule of a puzzle.
type Statement struct {
	// Rule is empty for that of rows, columns and boxes. The two diagonals together
	// are one statement, of [sudoku.RuleDiagonal].
	Rule sudoku.Rule
	// Name is a word or two, and Text whole sentences. They name no colour that a
	// page in black and grey would lack, so show a sample of the mark beside them.
	Name, Text words.Message
	// Unmarked is set for a rule that nothing in the grid shows, such as anti-knight.
	Unmarked bool
}

// Statements returns the rule of rows, columns and boxes, and then one statement for
// each kind of rule that the layout has, in the order of [sudoku.Rules].
func Statements(l *sudoku.Layout) []Statement {
	block := sudoku.Box
	if l.IsJigsaw() {
		block = sudoku.Region
	}
	statements := []Statement{{
		Name: words.New("rules.basicName"),
		Text: words.New("rules.basic", "kind", block, "count", words.Count(l.Size()), "first", sudoku.Digit(1), "last", sudoku.Digit(l.Size())),
	}}
	rules := rulesOf(l)
	for _, rule := range sudoku.Rules() {
		switch {
		case !rules.has(rule), rule == sudoku.RuleAntidiagonal && rules.isX():
		case rule == sudoku.RuleDiagonal && rules.isX():
			statements = append(statements, Statement{Rule: rule, Name: RuleName(rule), Text: words.New("rules.bothDiagonals")})
		default:
			statements = append(statements, Statement{rule, rules.name(rule), rules.text(rule, l.Size()), slices.Contains(unmarked, rule)})
		}
	}
	return statements
}

var unmarked = []sudoku.Rule{
	sudoku.RuleDisjoint, sudoku.RuleAntiKnight, sudoku.RuleAntiKing,
	sudoku.RuleNonConsecutive, sudoku.RuleNoDoubles, sudoku.RuleNoXV,
}

// Numbering says how the boxes or regions, and any windows, get their numbers.
func Numbering(l *sudoku.Layout) words.Message {
	switch {
	case l.IsJigsaw():
		return words.New("walkthrough.numberingRegions")
	case slices.ContainsFunc(l.Houses(), func(h sudoku.House) bool { return h.Kind() == sudoku.Window }):
		return words.New("transcript.numberingWindows")
	}
	return words.New("walkthrough.numbering")
}

// RuleName returns a word or two for a rule: "thermo", "little killer".
func RuleName(rule sudoku.Rule) words.Message { return words.New("rules.name", "rule", rule) }

// Name returns a constraint's name by itself: "the 15 cage at r1c1".
func Name(c sudoku.Constraint) words.Message { return words.New("rules.label", "constraint", c) }

// byRule is a layout's constraints.
type byRule map[sudoku.Rule][]sudoku.Constraint

func rulesOf(l *sudoku.Layout) byRule {
	rules := byRule{}
	for _, c := range l.Constraints() {
		rules[c.Rule] = append(rules[c.Rule], c)
	}
	return rules
}

func (rules byRule) has(rule sudoku.Rule) bool { return len(rules[rule]) > 0 }

func (rules byRule) isX() bool {
	return rules.has(sudoku.RuleDiagonal) && rules.has(sudoku.RuleAntidiagonal)
}

func (rules byRule) hasDots() bool { return rules.has(sudoku.RuleWhite) || rules.has(sudoku.RuleBlack) }

func (rules byRule) hasXV() bool { return rules.has(sudoku.RuleX) || rules.has(sudoku.RuleV) }

// name is RuleName, except that cages make a killer only if some have sums.
func (rules byRule) name(rule sudoku.Rule) words.Message {
	if rule == sudoku.RuleCage && !slices.ContainsFunc(rules[rule], hasValue) {
		return words.New("rules.cagesName")
	}
	return RuleName(rule)
}

// negativeOf gives, for a mark between two cells, the rule by which all such marks are given.
var negativeOf = map[sudoku.Rule]sudoku.Rule{
	sudoku.RuleWhite: sudoku.RuleNonConsecutive,
	sudoku.RuleBlack: sudoku.RuleNoDoubles,
	sudoku.RuleX:     sudoku.RuleNoXV,
	sudoku.RuleV:     sudoku.RuleNoXV,
}

// text states a rule, and only those of its cases that the puzzle has.
func (rules byRule) text(rule sudoku.Rule, size int) words.Message {
	value := rules[rule][0].Value
	some := func(is func(sudoku.Constraint) bool) bool { return slices.ContainsFunc(rules[rule], is) }
	switch {
	case rule == sudoku.RuleCage && !some(hasValue):
		return words.New("rules.cagesWithoutSums")
	case rule == sudoku.RuleCage && some(func(c sudoku.Constraint) bool { return !hasValue(c) }):
		return words.New("rules.cagesWithSomeSums")
	case rule == sudoku.RuleArrow && some(func(c sudoku.Constraint) bool { return len(c.Circle) > 1 }):
		return words.New("rules.pills")
	case rule == sudoku.RuleWhisper && some(func(c sudoku.Constraint) bool { return c.Value != value }):
		return words.New("rules.mixedWhispers")
	case rule == sudoku.RuleNonConsecutive && rules.hasDots():
		return words.New("rules.nonConsecutiveWithDots")
	case rule == sudoku.RuleNoDoubles && rules.hasDots():
		return words.New("rules.noDoublesWithDots")
	case rule == sudoku.RuleNoXV && rules.hasXV():
		return words.New("rules.noXVWithMarks")
	}
	third := size / 3
	text := words.New("rules.states", "rule", rule, "value", value,
		"low", third, "middleFrom", third+1, "middle", 2*third, "highFrom", 2*third+1, "highest", size)
	if negative, isMark := negativeOf[rule]; isMark && !rules.has(negative) {
		return words.New("rules.notAllGiven", "statement", text)
	}
	return text
}

func hasValue(c sudoku.Constraint) bool { return c.Value != 0 }
