package tree

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/text"
)

// scope is what the objects around a value say about the puzzles in it.
type scope struct {
	rules      draft.Rules
	title      string
	ignored    bool
	masks      []Node // those nearest, for a board that has none beside it
	transposed bool
}

// within returns the scope of a value's items.
func (sc scope) within(n *Node) scope {
	sc.transposed = sc.transposed != n.Transposed
	if n.Kind == Object {
		if masks := masksIn(n, 0); masks != nil {
			sc.masks = masks
		}
		var own draft.Rules
		stateRules(&own, n)
		sc.rules = own.Within(sc.rules)
		sc.title = cmp.Or(scalar(n.Member("title")), scalar(n.Member("name")), sc.title)
	}
	return sc
}

// beside returns the members of an object, and after them the masks around it.
func (sc scope) beside(object *Node) []Node { return append(slices.Clip(object.Items), sc.masks...) }

// stateRules takes in the members of an object that turn a rule on.
func stateRules(rules *draft.Rules, object *Node) {
	for i := range object.Items {
		switch m := &object.Items[i]; {
		case m.Key == "" || isPuzzleKey(m.Key) || m.Key == "solution" || !isSet(m):
		case m.Key == "variant":
			rules.State(m.Key, text.Trim(text.Clean(scalar(m))))
		case m.Key == "regions":
			rules.State(m.Key, m.Joined())
		case text.IsOneOf(m.Key, "rules ruleset constraints variants options settings type kind mode") && !hasOnlyNumbers(m):
			stateRules(rules, m)
			for _, item := range append(slices.Clip(m.Items), *m) {
				stateListedRule(rules, &item, m.Key)
			}
		case draft.IsRuleKey(m.Key) && (!m.IsScalar() || m.Key == "rule" || draft.NamesRule(m.Key) || !strings.ContainsFunc(m.Text, text.IsNumeral)):
			rules.State(m.Key, cmp.Or(m.Text, "on"))
		}
	}
}

// stateListedRule takes in an item of a list of rules: fields of a puzzle line, or the name of a rule.
func stateListedRule(rules *draft.Rules, item *Node, list string) {
	name := cmp.Or(item.Text, scalar(item.Member("type")))
	others, fields := oneline.SplitRules(strings.Fields(item.Text))
	switch {
	case len(others) == 0 && item.Text != "":
		rules.Append(fields)
	case draft.NamesRule(name) || fields.AreStated() || draft.IsRuleKey(name) && name != "variant" && name != "regions":
		rules.State("rule", name)
	case list == "constraints" && item.Key == "" && item.Kind == Object:
		rules.Refuse(cmp.Or(name, list))
	}
}

func hasOnlyNumbers(n *Node) bool { return n.Kind == List && text.IsNumber(n.Items[0].Joined()) }
