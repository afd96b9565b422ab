package ruletest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// Random returns a puzzle of size 4 to 9 under a random mixture of rules. Some are
// jigsaws, and they have no solution, one or many.
func Random(rng *rand.Rand) sudoku.Grid {
	size := pick(rng, 4, 4, 5, 6, 6, 6, 7, 8, 9, 9)
	rules := make([]sudoku.Rule, 1+rng.IntN(5))
	for i := range rules {
		rules[i] = pick(rng, sudoku.Rules()...)
	}
	return RandomWith(rng, size, rules...)
}

// RandomWith is like [Random] for any size and the rules named. It leaves out a
// rule that it cannot fit to the size or to the others.
func RandomWith(rng *rand.Rand, size int, rules ...sudoku.Rule) sudoku.Grid {
	s := newSetter(rng, size, rules)
	if rng.IntN(4) == 0 {
		s.spoil(rules)
	}
	return s.puzzle()
}

// Solved returns a full grid of the kind that the puzzles of [RandomWith] are cut from.
func Solved(rng *rand.Rand, size int, rules ...sudoku.Rule) (*sudoku.Layout, []sudoku.Digit) {
	s := newSetter(rng, size, rules)
	return s.layout, s.solution
}

// LayoutWith returns a layout whose constraints are all of one rule: a 9x9 for a rule
// of the whole grid, and otherwise a 6x6.
func LayoutWith(tb testing.TB, rule sudoku.Rule) *sudoku.Layout {
	tb.Helper()
	if !rule.HasCells() {
		return testkit.Layout(tb, 9, "rule="+string(rule))
	}
	for seed := range uint64(20) {
		if l, _ := Solved(rand.New(rand.NewPCG(seed, 1)), 6, rule); len(l.Constraints()) > 0 {
			return l
		}
	}
	tb.Fatalf("no layout has the rule %s", rule)
	return nil
}

// setter fits constraints to a solved grid.
type setter struct {
	rng         *rand.Rand
	size        int
	regions     string
	constraints []sudoku.Constraint
	layout      *sudoku.Layout
	solution    []sudoku.Digit
}

func newSetter(rng *rand.Rand, size int, rules []sudoku.Rule) *setter {
	s := &setter{rng: rng, size: size, solution: patternGrid(rng, size)}
	if boxHeights[size] == 0 || rng.IntN(5) == 0 {
		s.regions = s.jigsaw()
	}
	s.add()
	s.solveAgain()
	// A rule that marks do not excuse needs a new solution, so those go first.
	for _, rule := range rules {
		if !rule.HasCells() && excuses[rule] == nil && s.add(sudoku.Constraint{Rule: rule}) && !s.solveAgain() {
			s.constraints = s.constraints[:len(s.constraints)-1]
			s.add()
		}
	}
	for _, rule := range rules {
		switch {
		case excuses[rule] != nil:
			s.add(append(s.everyMark(excuses[rule]), sudoku.Constraint{Rule: rule})...)
		case rule.HasCells():
			for range 1 + rng.IntN(size) {
				s.addFitting(rule)
			}
		}
	}
	return s
}

// excuses gives the marks that a solved grid needs everywhere, to satisfy a rule.
var excuses = map[sudoku.Rule][]sudoku.Rule{
	sudoku.RuleNonConsecutive: {sudoku.RuleWhite},
	sudoku.RuleNoDoubles:      {sudoku.RuleBlack},
	sudoku.RuleNoXV:           {sudoku.RuleX, sudoku.RuleV},
}

// patternGrid returns a solved grid whose rows are rotations of one random row.
func patternGrid(rng *rand.Rand, size int) (digits []sudoku.Digit) {
	height := max(boxHeights[size], 1)
	first := rng.Perm(size)
	for row := range size {
		shift := (row%height)*(size/height) + row/height
		for column := range size {
			digits = append(digits, sudoku.Digit(first[(column+shift)%size]+1))
		}
	}
	return digits
}

// jigsaw starts from boxes or rows, and lets cells with the same digit change regions.
func (s *setter) jigsaw() string {
	height := max(boxHeights[s.size], 1)
	labels := make([]byte, len(s.solution))
	for c := range labels {
		row, column := c/s.size, c%s.size
		labels[c] = byte('a' + row/height*height + column/(s.size/height))
	}
	for range s.size * s.size {
		if a, b := s.rng.IntN(len(labels)), s.rng.IntN(len(labels)); s.solution[a] == s.solution[b] {
			labels[a], labels[b] = labels[b], labels[a]
		}
	}
	return string(labels)
}

// add adds constraints, and reports whether they were well formed.
func (s *setter) add(constraints ...sudoku.Constraint) bool {
	all := slices.Concat(s.constraints, constraints)
	layout, err := sudoku.NewLayout(s.size, s.regions, all...)
	if err == nil {
		s.constraints, s.layout = all, layout
	}
	return err == nil
}

// nodeBudget bounds a search, beyond the nodes that lead straight to solutions.
const nodeBudget = 1500

// solveAgain replaces the solution with a random one, if it soon finds one.
func (s *setter) solveAgain() bool {
	search := newSearch(s.layout)
	search.rng = s.rng
	search.run(make([]sudoku.Digit, len(s.solution)), 1, nodeBudget)
	if len(search.found) > 0 {
		s.solution = search.found[0]
	}
	return len(search.found) > 0
}

func (s *setter) fits(c sudoku.Constraint) bool {
	d := &definer{layout: s.layout, size: s.size}
	definitions[c.Rule](d, c)
	return allHold(d.conditions, s.solution)
}

// addFitting draws constraints of one length until the solution satisfies one,
// and then shorter ones.
func (s *setter) addFitting(rule sudoku.Rule) {
	const drawsPerLength = 30
	for length := 1 + s.rng.IntN(min(s.size+2, 10)); length > 0; length-- {
		for range drawsPerLength {
			if c := s.draw(rule, length); s.fits(c) && s.add(c) {
				return
			}
		}
	}
}

func (s *setter) everyMark(rules []sudoku.Rule) (marks []sudoku.Constraint) {
	for c := range sudoku.Cell(len(s.solution)) {
		for _, neighbour := range []sudoku.Cell{s.moved(c, 0, 1), s.moved(c, 1, 0)} {
			for _, rule := range rules {
				if mark := (sudoku.Constraint{Rule: rule, Cells: []sudoku.Cell{c, neighbour}}); neighbour >= 0 && s.fits(mark) {
					marks = append(marks, mark)
				}
			}
		}
	}
	return marks
}

// spoil adds a constraint with no regard to the solution.
func (s *setter) spoil(rules []sudoku.Rule) {
	c := sudoku.Constraint{Rule: pick(s.rng, append(slices.Clone(rules), sudoku.RuleSum)...)}
	if c.Rule.HasCells() {
		c = s.draw(c.Rule, 2+s.rng.IntN(4))
	}
	if c.Value != 0 {
		c.Value += pick(s.rng, -1, 1, 2)
	}
	s.add(c)
}

// puzzle shows some of the solution, and then more until a search of it is short.
func (s *setter) puzzle() sudoku.Grid {
	puzzle, search := sudoku.NewGrid(s.layout), newSearch(s.layout)
	hidden := s.rng.Perm(len(s.solution))
	show := func(n int) {
		n = min(n, len(hidden))
		for _, c := range hidden[:n] {
			_ = puzzle.Set(sudoku.Cell(c), s.solution[c]) // a spoiled layout refuses some
		}
		hidden = hidden[n:]
	}
	fewest := len(hidden) * max(s.size-5, 0) / (s.size + 12) // none at 5x5, 19% at 9x9, 39% at 16x16
	show(fewest + s.rng.IntN(len(hidden)/4))
	for !search.run(puzzle.Digits(), Limit, nodeBudget+10*Limit) && len(hidden) > 0 {
		show(1 + len(s.solution)/16)
	}
	return puzzle
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }
