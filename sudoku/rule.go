package sudoku

import (
	"fmt"
	"strings"

	"github.com/ninefold/ninefold/internal/cause"
)

// Rule is a kind of [Constraint]. Its value is its name in a puzzle line.
type Rule string

// The rules of the whole grid, which take no cells. Neighbours share an edge, and
// a dot is a constraint of [RuleWhite] or [RuleBlack].
const (
	RuleDiagonal       Rule = "diagonal"        // the diagonal from r1c1 is a house
	RuleAntidiagonal   Rule = "antidiagonal"    // the other diagonal is a house
	RuleWindoku        Rule = "windoku"         // the windows are houses
	RuleDisjoint       Rule = "disjoint"        // the cells at the same place in their boxes are a house
	RuleAntiKnight     Rule = "anti-knight"     // cells a knight's move apart differ
	RuleAntiKing       Rule = "anti-king"       // cells a king's move apart differ
	RuleNonConsecutive Rule = "non-consecutive" // neighbours with no dot do not differ by 1
	RuleNoDoubles      Rule = "no-doubles"      // of neighbours with no dot, neither is twice the other
	RuleNoXV           Rule = "no-xv"           // neighbours with no X or V sum to neither 5 nor 10
)

// The rules of some cells. Value, Digits and Circle are those of the [Constraint].
const (
	RuleCage         Rule = "cage"          // the digits differ, and sum to Value unless that is 0
	RuleSum          Rule = "sum"           // the digits sum to Value, and may repeat
	RuleThermo       Rule = "thermo"        // they rise from the first
	RuleArrow        Rule = "arrow"         // they sum to the number in Circle
	RuleWhisper      Rule = "whisper"       // each differs from the next by at least Value
	RuleRenban       Rule = "renban"        // they are consecutive, in any order
	RulePalindrome   Rule = "palindrome"    // they read the same from both ends
	RuleBetween      Rule = "between"       // the inner ones lie strictly between the two ends
	RuleRegionSum    Rule = "region-sum"    // each stretch within one box or region has the same sum
	RuleEntropic     Rule = "entropic"      // any three in a row come from different thirds of the digits
	RuleModular      Rule = "modular"       // any three in a row leave different remainders by 3
	RuleZipper       Rule = "zipper"        // those equally far from the middle have one sum: the middle digit, if any
	RuleWhite        Rule = "white"         // two neighbours differ by 1
	RuleBlack        Rule = "black"         // one of two neighbours is twice the other
	RuleX            Rule = "x"             // two neighbours sum to 10
	RuleV            Rule = "v"             // two neighbours sum to 5
	RuleGreater      Rule = "greater"       // the first of two neighbours is the greater
	RuleOdd          Rule = "odd"           // each is odd
	RuleEven         Rule = "even"          // each is even
	RuleOnly         Rule = "only"          // each is one of Digits
	RuleQuad         Rule = "quad"          // the four round a corner hold Digits, as often as listed
	RuleLittleKiller Rule = "little-killer" // a whole diagonal sums to Value
	RuleSandwich     Rule = "sandwich"      // in a row or column, those between the 1 and the highest sum to Value
	RuleXSum         Rule = "x-sum"         // in a row or column, the first X sum to Value, X being the first
	RuleSkyscraper   Rule = "skyscraper"    // in a row or column, Value digits are higher than all before them
)

// ruleKind is what the model knows of a rule.
type ruleKind struct {
	name Rule
	// head is what stands before the "@" of its field.
	head head
	// shape says what is malformed about a constraint, beyond what its head and the
	// grid's bounds decide. It may be nil.
	shape func(l *Layout, c *Constraint) error

	// A rule has one of the following three.

	// houses returns the houses that it adds to a layout.
	houses func(size int) []House
	// spacing is what it forbids between cells that lie so far apart, anywhere.
	spacing *spacing
	// broken says how the digits placed so far contradict a constraint on some cells.
	// It misses nothing once those are full, and erasing a digit never makes it fail.
	broken func(g *Grid, c *Constraint) error

	// outside is set for a clue that stands outside the grid. Its cells are written as a run.
	outside bool
}

type head int

const (
	noHead head = iota
	numberHead
	optionalNumberHead
	digitsHead
	circleHead
)

// ruleKinds is the one list of the rules. To add one, give it a constant, a line
// here, and its functions in the file of its family, rule_*.go.
var ruleKinds = [...]ruleKind{
	{name: RuleDiagonal, houses: diagonal},
	{name: RuleAntidiagonal, houses: antidiagonal},
	{name: RuleWindoku, houses: windows, shape: hasWindows},
	{name: RuleDisjoint, houses: disjointGroups, shape: hasBoxes},
	{name: RuleAntiKnight, spacing: &antiKnight},
	{name: RuleAntiKing, spacing: &antiKing},
	{name: RuleNonConsecutive, spacing: &nonConsecutive},
	{name: RuleNoDoubles, spacing: &noDoubles},
	{name: RuleNoXV, spacing: &noXV},
	{name: RuleCage, head: optionalNumberHead, shape: isCage, broken: brokenCage},
	{name: RuleSum, head: numberHead, broken: brokenSum},
	{name: RuleThermo, shape: hasDigitsEnough, broken: brokenThermo},
	{name: RuleArrow, head: circleHead, broken: brokenArrow},
	{name: RuleWhisper, head: numberHead, broken: brokenWhisper},
	{name: RuleRenban, shape: hasDigitsEnough, broken: brokenRenban},
	{name: RulePalindrome, broken: brokenPalindrome},
	{name: RuleBetween, shape: hasTwoEnds, broken: brokenBetween},
	{name: RuleRegionSum, broken: brokenRegionSum},
	{name: RuleEntropic, shape: hasThirds, broken: brokenEntropic},
	{name: RuleModular, broken: brokenModular},
	{name: RuleZipper, broken: brokenZipper},
	{name: RuleWhite, shape: isEdge, broken: brokenPair(areConsecutive, "do not differ by 1")},
	{name: RuleBlack, shape: isEdge, broken: brokenPair(areDouble, "are not a digit and its double")},
	{name: RuleX, shape: isEdge, broken: brokenPair(sumTo10, "do not sum to 10")},
	{name: RuleV, shape: isEdge, broken: brokenPair(sumTo5, "do not sum to 5")},
	{name: RuleGreater, shape: isEdge, broken: brokenPair(isGreater, "are in the wrong order")},
	{name: RuleOdd, broken: brokenOdd},
	{name: RuleEven, broken: brokenEven},
	{name: RuleOnly, head: digitsHead, broken: brokenOnly},
	{name: RuleQuad, head: digitsHead, shape: isCorner, broken: brokenQuad},
	{name: RuleLittleKiller, head: numberHead, shape: isWholeDiagonal, broken: brokenSum, outside: true},
	{name: RuleSandwich, head: numberHead, shape: isWholeLine, broken: brokenSandwich, outside: true},
	{name: RuleXSum, head: numberHead, shape: isWholeLine, broken: brokenXSum, outside: true},
	{name: RuleSkyscraper, head: numberHead, shape: isWholeLine, broken: brokenSkyscraper, outside: true},
}

// Rules returns every rule, those of the whole grid first.
func Rules() []Rule {
	names := make([]Rule, len(ruleKinds))
	for i := range ruleKinds {
		names[i] = ruleKinds[i].name
	}
	return names
}

// ParseRule returns the rule of a name, in any letter case.
func ParseRule(name string) (Rule, error) {
	kind := Rule(strings.ToLower(name)).kind()
	if kind == nil {
		return "", unknownRule(name)
	}
	return kind.name, nil
}

// HasCells reports whether the rule is one of some cells, written as in
// "thermo=r1c1r1c2". One of the whole grid is written as in "rule=anti-king".
func (r Rule) HasCells() bool {
	kind := r.kind()
	return kind != nil && kind.hasCells()
}

func (k *ruleKind) hasCells() bool { return k.broken != nil }

// kind returns nil for an unknown rule.
func (r Rule) kind() *ruleKind {
	for i := range ruleKinds {
		if ruleKinds[i].name == r {
			return &ruleKinds[i]
		}
	}
	return nil
}

func unknownRule(name string) error {
	quoted := fmt.Sprintf("%.40q", name)
	err := fmt.Errorf("the rule %s is not supported: without it this would be another puzzle", quoted)
	return cause.Mark(err, "cause.unknownRules", "count", 1, "names", quoted)
}
