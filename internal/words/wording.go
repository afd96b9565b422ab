package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/sudoku"
)

// What each kind of tag adds to a wording's fit. Each outweighs all those below it.
const (
	weightPlural = 1 << (2 * iota)
	weightNumber
	weightGender
	weightKind
	weightForm
)

// Tags and forms that mean the same in every language.
const (
	tagSpoken   = "spoken"
	tagOther    = "other"
	formInherit = "inherit"
	formCapital = "capital"
	formNumber  = "number"
)

// situation is all that the tags of a wording can refer to.
type situation struct {
	forms   []string
	spoken  bool
	symbols draw.Symbols
	kind    sudoku.HouseKind
	rule    sudoku.Rule
	number  int
	initial rendered
}

// choose returns the wording of a message that fits best, from the English if a translation has none.
func (r *renderer) choose(m Message, forms []string) *wording {
	wordings := r.wordings[m.id]
	if len(wordings) == 1 && len(wordings[0].tags) == 0 {
		return &wordings[0]
	}
	s := situation{forms: forms, spoken: r.spoken, symbols: r.symbols, kind: m.kind(), rule: m.rule(), number: m.number()}
	s.initial, _ = m.arg("initial").(rendered)
	for c := r.Catalogue; c != nil; c = c.fallback {
		if best := c.best(m.id, s); best != nil {
			return best
		}
	}
	panic(fmt.Sprintf("words: no text of %q fits", m.id))
}

// best returns the wording that fits best among those whose tags all apply, or nil.
func (c *Catalogue) best(id string, s situation) (best *wording) {
	plural := c.pluralOf(s.number)
	gender := c.genders[cmp.Or(string(s.rule), string(s.kind))]
	fitOf := func(tags []string) (fit int) {
		for _, tag := range tags {
			switch {
			case slices.Contains(s.forms, tag), tag == tagSpoken && s.spoken, tag == string(s.symbols):
				fit += weightForm
			case tag == string(s.kind), tag == string(s.rule):
				fit += weightKind
			case tag == gender:
				fit += weightGender
			case tag == strconv.Itoa(s.number), tag == string(s.initial):
				fit += weightNumber
			case strings.EqualFold(tag, plural):
				fit += weightPlural
			case tag != tagOther:
				return -1
			}
		}
		return fit
	}
	wordings := c.wordings[id]
	bestFit := -1
	for i := range wordings {
		if fit := fitOf(wordings[i].tags); fit > bestFit {
			best, bestFit = &wordings[i], fit
		}
	}
	return best
}

// pluralOf returns a number's CLDR category, with a capital.
func (c *Catalogue) pluralOf(number int) string {
	return c.locale.CardinalPluralRule(float64(number), 0).String()
}

// asks returns the forms that a gap asks for, in a message that was itself asked for some.
func (g gap) asks(inherited []string) []string {
	if slices.Contains(g.forms, formInherit) {
		return slices.Concat(g.forms, inherited)
	}
	return g.forms
}

// kind returns that of the first house among the arguments, if there is one.
func (m Message) kind() sudoku.HouseKind {
	for _, arg := range m.args {
		switch arg := arg.(type) {
		case sudoku.HouseKind:
			return arg
		case sudoku.House:
			return arg.Kind()
		case []sudoku.House:
			if len(arg) > 0 {
				return arg[0].Kind()
			}
		}
	}
	return ""
}

// rule returns that of the first constraint among the arguments, or else of the argument "noun".
func (m Message) rule() sudoku.Rule {
	for _, arg := range m.args {
		switch arg := arg.(type) {
		case sudoku.Rule:
			return arg
		case sudoku.Constraint:
			return arg.Rule
		case []sudoku.Constraint:
			if len(arg) > 0 {
				return arg[0].Rule
			}
		}
	}
	if noun, ok := m.arg("noun").(Message); ok {
		return noun.rule()
	}
	return ""
}

// number returns the argument "count", or else the length of the first list, or else 1.
func (m Message) number() int {
	switch count := m.arg("count").(type) {
	case int:
		return count
	case Count:
		return int(count)
	}
	for _, arg := range m.args {
		if items, isList := itemsOf(arg); isList {
			return len(items)
		}
	}
	return 1
}
