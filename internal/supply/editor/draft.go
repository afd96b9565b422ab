package editor

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

// Draft is the grid in the editor, and what is asked of it.
type Draft struct {
	// Variant says whether it is a jigsaw. The rules of X or windoku are added to rules.
	Variant sudoku.Variant `json:"variant,omitempty"`
	Size    int            `json:"size,omitempty"`
	Regions string         `json:"regions,omitempty"` // a jigsaw's label for each cell; without it one is made up
	Digits  []int          `json:"digits,omitempty"`  // one for each cell, 0 for a blank; without it the grid is empty
	Rules   []DraftRule    `json:"rules,omitempty"`
	Text    string         `json:"text,omitempty"` // a puzzle in any format, in place of all the above
	// Drawn says that regions holds the player's own numbers, 1 to 9 and then A to G, with 0 for a
	// cell in no region. The verdict keeps them, and lists regions of the wrong size in place of a refusal.
	Drawn bool `json:"drawn,omitempty"`
	// Last is the cell typed last. If erasing it mends a dead end, no other digit is marked.
	Last *int `json:"last,omitempty"`
	// Complete adds givens until one solution is left.
	Complete bool `json:"complete,omitempty"`
	// Brief asks only how many solutions there are, with no rating and no cause of a dead end.
	Brief bool `json:"brief,omitempty"`
	// Candidates asks for the true candidates too.
	Candidates bool `json:"candidates,omitempty"`
	// Patient allows the search far longer than other work.
	Patient bool `json:"patient,omitempty"`
}

// DraftRule is a constraint as it is being set. It may be unfinished or malformed.
type DraftRule struct {
	Rule sudoku.Rule `json:"rule"`
	// Value is absent until it is typed, since a sandwich may be 0.
	Value  *int  `json:"value,omitempty"`
	Digits []int `json:"digits,omitempty"`
	Circle []int `json:"circle,omitempty"`
	Cells  []int `json:"cells"`
}

// About is what a setter says of a puzzle.
type About struct {
	Title     string `json:"title,omitempty"`
	Author    string `json:"author,omitempty"`
	RulesText string `json:"rulesText,omitempty"`
}

const smallestSize = 4

func checkSize(size int) error {
	switch {
	case size > game.MaxSize:
		return &game.SizeError{Size: size}
	case size < smallestSize:
		return validate.Errorf("a %dx%[1]d grid is too small: the sizes start at %d", size, smallestSize)
	}
	return nil
}

func (d Draft) size() int {
	if d.Size != 0 || d.Variant != sudoku.VariantJigsaw {
		return cmp.Or(d.Size, 9)
	}
	for size := smallestSize; size <= game.MaxSize; size++ {
		if size*size == len(d.Regions) {
			return size
		}
	}
	return 9
}

// NeedsOpening reports whether the draft has a text to read or regions to make up,
// which is long work: an [OpenJob].
func (d Draft) NeedsOpening() bool {
	return d.Text != "" || d.Variant == sudoku.VariantJigsaw && d.Regions == ""
}

// allRules returns the draft's own rules, and then those of its variant that it lacks.
func (d Draft) allRules() []DraftRule {
	rules := slices.Clone(d.Rules)
	for _, named := range rulesOf(d.Variant) {
		if !slices.ContainsFunc(rules, func(r DraftRule) bool { return r.Rule == named.Rule }) {
			rules = append(rules, named)
		}
	}
	return rules
}

// rulesOf returns the rules that a variant's name stands for.
func rulesOf(variant sudoku.Variant) []DraftRule {
	l, err := sudoku.Standard(variant, 9)
	if err != nil {
		return nil // a jigsaw
	}
	return view.Each(l.Constraints(), draftRuleOf)
}

func draftRuleOf(c sudoku.Constraint) DraftRule {
	r := DraftRule{Rule: c.Rule, Digits: asNumbers(c.Digits), Circle: asNumbers(c.Circle), Cells: asNumbers(c.Cells)}
	if tool, _ := toolOf(c.Rule); c.Value != 0 || tool.Entry == EntryNumber {
		r.Value = &c.Value
	}
	return r
}

// check refuses what no setter can draw: an unknown rule, or a cell or digit that the grid lacks.
func (r DraftRule) check(size int) error {
	if _, known := toolOf(r.Rule); !known {
		return validate.Errorf("there is no rule %.40q", r.Rule)
	}
	if r.Rule.HasCells() && len(r.Cells) == 0 {
		return validate.Errorf("the rule %s has no cells", r.Rule)
	}
	for _, cell := range slices.Concat(r.Circle, r.Cells) {
		if cell < 0 || cell >= size*size {
			return validate.Errorf("there is no cell %d in a %dx%[2]d grid", cell, size)
		}
	}
	for _, digit := range r.Digits {
		if digit < 1 || digit > size {
			return validate.Errorf("there is no digit %d in a %dx%[2]d grid", digit, size)
		}
	}
	return nil
}

func (r DraftRule) constraint() sudoku.Constraint {
	c := sudoku.Constraint{
		Rule: r.Rule, Digits: fromNumbers[sudoku.Digit](r.Digits),
		Circle: fromNumbers[sudoku.Cell](r.Circle), Cells: fromNumbers[sudoku.Cell](r.Cells),
	}
	if r.Value != nil {
		c.Value = *r.Value
	}
	return c
}

func (d Draft) digits(l *sudoku.Layout) ([]sudoku.Digit, error) {
	if len(d.Digits) == 0 {
		return make([]sudoku.Digit, l.NumCells()), nil
	}
	return validate.Digits(l, "digits", d.Digits)
}

func asNumbers[T sudoku.Cell | sudoku.Digit](list []T) []int {
	return view.Numbers(slices.Values(list))
}

func fromNumbers[T sudoku.Cell | sudoku.Digit](list []int) []T {
	return view.Each(list, func(n int) T { return T(n) })
}
