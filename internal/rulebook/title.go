package rulebook

import (
	"slices"

	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Title returns a short name for the kind of puzzle: "killer", "thermo and arrow 6×6".
func Title(l *sudoku.Layout) words.Message {
	const (
		mostNamed = 3
		usualSize = 9
	)
	kinds := rulesOf(l).kinds()
	if l.IsJigsaw() {
		kinds = append(kinds, words.New("rules.title.jigsaw"))
	}
	title := words.New("rules.title.kinds", "kinds", kinds)
	switch {
	case len(kinds) == 0:
		title = words.New("rules.title.classic")
	case len(kinds) > mostNamed:
		title = words.New("rules.title.many", "first", kinds[0], "second", kinds[1], "count", words.Count(len(kinds)-2))
	}
	if l.Size() != usualSize {
		return words.New("rules.title.sized", "title", title, "size", l.Size())
	}
	return title
}

// FullTitle is [Title] for a picture or a page that nothing else says is of a Sudoku.
func FullTitle(l *sudoku.Layout) words.Message { return words.New("picture.title", "kind", Title(l)) }

// family is some rules that players know by one name.
type family struct {
	name    words.Message
	members []sudoku.Rule
}

// families returns those that the puzzle has.
func (rules byRule) families() (families []family) {
	add := func(applies bool, name words.Message, members ...sudoku.Rule) {
		if applies {
			families = append(families, family{name, members})
		}
	}
	add(rules.isX(), words.New("rules.title.x"), sudoku.RuleDiagonal, sudoku.RuleAntidiagonal)
	add(!rules.isX(), words.New("rules.title.diagonal"), sudoku.RuleDiagonal, sudoku.RuleAntidiagonal)
	add(rules.hasDots(), words.New("rules.title.kropki"), sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleNonConsecutive, sudoku.RuleNoDoubles)
	add(true, words.New("rules.title.xv"), sudoku.RuleX, sudoku.RuleV, sudoku.RuleNoXV)
	add(true, words.New("rules.title.oddEven"), sudoku.RuleOdd, sudoku.RuleEven)
	return families
}

// kinds names each rule or family once, those that are drawn on cells first.
func (rules byRule) kinds() (kinds []words.Message) {
	all := sudoku.Rules()
	firstWithCells := slices.IndexFunc(all, sudoku.Rule.HasCells)
	families := rules.families()
	var named []sudoku.Rule
	for _, rule := range slices.Concat(all[firstWithCells:], all[:firstWithCells]) {
		if !rules.has(rule) || slices.Contains(named, rule) {
			continue
		}
		name := rules.name(rule)
		if i := slices.IndexFunc(families, func(f family) bool { return slices.Contains(f.members, rule) }); i >= 0 {
			name = families[i].name
			named = append(named, families[i].members...)
		}
		kinds = append(kinds, name)
	}
	return kinds
}
