package generate

import (
	"slices"

	"github.com/ninefold/ninefold/internal/ruletechniques"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// uniquenessTechniques are those that a custom layout tries, and that swap digits to
// argue that there would be a second solution.
var uniquenessTechniques = []logic.Technique{
	logic.UniqueRectangle1, logic.UniqueRectangle2, logic.UniqueRectangle3, logic.UniqueRectangle4,
	logic.UniqueRectangle5, logic.UniqueRectangle6, logic.HiddenRectangle, logic.AvoidableRectangle, logic.BUG1,
}

// orderedRules returns the rules that the puzzles of a custom order have.
func (p *plan) orderedRules() (rules []sudoku.Rule) {
	if p.custom == nil {
		return nil
	}
	for _, c := range p.custom.Rules {
		rules = append(rules, c.Rule)
	}
	for _, kind := range p.custom.Kinds {
		rules = append(rules, kind.Rules...)
	}
	return rules
}

// checkRuleOfNeeds refuses a technique that takes a rule which the order lacks, or that its rules bar.
func (p *plan) checkRuleOfNeeds() error {
	ordered, takes := p.orderedRules(), ruletechniques.RulesOf(p.Needs)
	isOrdered := func(r sudoku.Rule) bool { return slices.Contains(ordered, r) }
	if len(takes) > 0 && !slices.ContainsFunc(takes, isOrdered) {
		return impossible("%s works with the rule %s, which %s puzzles do not have", p.Needs, either(takes), p.rulesName())
	}
	// The last resorts serve any custom layout, even one that has only houses.
	isLastResort := p.custom != nil && (p.Needs == logic.Contradiction || p.Needs == logic.CaseAnalysis)
	if slices.Contains(logic.RuleTechniques(), p.Needs) && len(ordered) == 0 && !isLastResort {
		return impossible("no %s puzzle needs %s", p.rulesName(), p.Needs)
	}
	rulesEveryCell := p.hasAny(gridKinds...) || slices.Equal(p.With, []Kind{Killer})
	if rulesEveryCell && slices.Contains(uniquenessTechniques, p.Needs) {
		return impossible("%s swaps digits that no rule touches, and %s puzzles have a rule on every cell", p.Needs, p.rulesName())
	}
	return nil
}

// checkStepOfRules refuses a rating below every step of the rules. The techniques
// of houses would solve such a puzzle, and so it would not need its kinds.
func (p *plan) checkStepOfRules(asked string) error {
	if len(p.With) == 0 {
		return nil
	}
	easiest := logic.MaxRating
	for _, rule := range p.orderedRules() {
		for _, t := range ruletechniques.Of(rule) {
			easiest = min(easiest, t.Floor())
		}
	}
	if p.highestRating() < easiest {
		return impossible("%s, but %s puzzles need their rules, whose easiest step is rated %v", asked, p.rulesName(), easiest)
	}
	return nil
}
