package editor

import (
	"cmp"
	"slices"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Sketch is a draft as it is drawn, with all that can be said of it without a search.
type Sketch struct {
	// Layout has the rules that have no flaw.
	Layout view.Layout `json:"layout"`
	// Regions is a jigsaw's labels, to send with the next edit.
	Regions string `json:"regions,omitempty"`
	Digits  []int  `json:"digits"`
	// Rules is the draft's, with its variant's. Reports has one for each of them.
	Rules   []DraftRule  `json:"rules"`
	Reports []RuleReport `json:"reports"`
	Clashes []view.Clash `json:"clashes"`
	// Uneven lists the drawn regions that have too many cells or too few. If there
	// are any, the digits are not judged.
	Uneven []RegionSize `json:"uneven,omitempty"`
	// Sound says that nothing is uneven, flawed or clashing, so there is a puzzle to solve.
	Sound bool `json:"sound,omitempty"`

	// About is what a pasted text says of its puzzle.
	About *About `json:"about,omitempty"`
	// Notices says what was assumed or skipped in reading that text.
	Notices []string `json:"notices,omitempty"`
	// Puzzles counts those in a text that has several, of which the first is taken.
	Puzzles int `json:"puzzles,omitempty"`
}

// RuleReport is what is said of one rule of a draft.
type RuleReport struct {
	// Name is as in "The 15 cage at r1c1".
	Name string `json:"name"`
	// Constraint is its index among the layout's, unless it has a flaw.
	Constraint *int `json:"constraint,omitempty"`
	// Flaw says why the layout does not have it.
	Flaw string `json:"flaw,omitempty"`
	// Unfinished says that the flaw is only a number or digits still to be typed.
	Unfinished bool `json:"unfinished,omitempty"`
}

// Sketch describes a draft that needs no opening. It is quick, as it searches for nothing.
func (d Draft) Sketch(c *words.Catalogue) (Sketch, error) {
	s, _, err := d.sketch(c)
	return s, err
}

// mostRules is past the limit of a layout, and keeps the work small before that refuses them.
const mostRules = 6_000

// sketch also returns the puzzle, if it is sound.
func (d Draft) sketch(c *words.Catalogue) (s Sketch, puzzle sudoku.Grid, err error) {
	if err := validate.OneOf("variant", cmp.Or(d.Variant, sudoku.VariantClassic), sudoku.Variants()...); err != nil {
		return s, puzzle, err
	}
	b, uneven, err := d.base()
	if err != nil {
		return s, puzzle, err
	}
	b.words = c
	s = Sketch{Rules: view.Each(d.allRules(), DraftRule.tidied), Uneven: uneven, Clashes: []view.Clash{}}
	l, err := s.reportRules(b)
	if err != nil {
		return s, puzzle, err
	}
	digits, err := d.digits(l)
	if err != nil {
		return s, puzzle, err
	}
	s.Layout, s.Digits = view.LayoutOf(l, c), asNumbers(digits)
	if len(uneven) == 0 {
		board := game.Sketch(l, digits)
		s.Clashes = view.Each(board.Clashes(), view.ClashOf)
		puzzle, s.Sound = board.Grid()
		s.Sound = s.Sound && !slices.ContainsFunc(s.Reports, func(r RuleReport) bool { return r.Flaw != "" })
	}
	switch {
	case d.Variant != sudoku.VariantJigsaw:
	case d.Drawn:
		s.showDrawn(d.Regions)
	default:
		s.Regions = l.Regions()
	}
	s.Clashes = view.Word(s.Clashes, l, c)
	return s, puzzle, nil
}

// tidied has a list of cells even if it is empty, which JSON would write as null.
func (r DraftRule) tidied() DraftRule {
	r.Cells = append([]int{}, r.Cells...)
	return r
}

// reportRules reports on each rule, and returns the layout of those that have no flaw.
func (s *Sketch) reportRules(b base) (*sudoku.Layout, error) {
	if len(s.Rules) > mostRules {
		return nil, validate.Errorf("the draft has more than %d rules", mostRules)
	}
	s.Reports = make([]RuleReport, len(s.Rules))
	var sound []sudoku.Constraint
	for i, rule := range s.Rules {
		if err := rule.check(b.size); err != nil {
			return nil, err
		}
		s.Reports[i] = b.flawOf(rule)
		if s.Reports[i].Flaw == "" {
			sound = append(sound, rule.constraint())
		}
	}
	l, err := b.with(sound...)
	if err != nil {
		return nil, validate.Errorf("%v", err)
	}
	// A layout has the rules of the whole grid first, and then the others in their order.
	constraints := l.Constraints()
	nextOfCells := slices.IndexFunc(constraints, func(c sudoku.Constraint) bool { return c.Rule.HasCells() })
	for i, rule := range s.Rules {
		if s.Reports[i].Flaw != "" {
			continue
		}
		index := nextOfCells
		if rule.Rule.HasCells() {
			nextOfCells++
		} else {
			index = slices.IndexFunc(constraints, func(c sudoku.Constraint) bool { return c.Rule == rule.Rule })
		}
		s.Reports[i] = RuleReport{Name: b.words.Sentence(l, rulebook.Name(constraints[index])), Constraint: &index}
	}
	return l, nil
}

// flawOf returns an empty report for a rule that a layout can have.
func (b base) flawOf(r DraftRule) RuleReport {
	tool, _ := toolOf(r.Rule)
	c := r.constraint()
	_, malformed := b.with(c)
	if malformed == nil && (r.Value != nil || tool.Entry != EntryNumber) {
		return RuleReport{}
	}
	name := rulebook.RuleName(r.Rule)
	if cells := slices.Concat(c.Circle, c.Cells); len(cells) > 0 {
		name = words.New("editor.at", "rule", r.Rule, "name", name, "cell", cells[0])
	}
	report := RuleReport{Name: b.say(name)}
	_, unfit := b.with(tool.example(b.size))
	distinct := sudoku.CellsOf(c.Cells...).Len()
	switch {
	case unfit != nil:
		report.Flaw = b.say(misfit(r.Rule))
	case tool.Entry == EntryNumber && r.Value == nil:
		report.Flaw, report.Unfinished = b.say(words.New("editor.needsNumber", "name", name)), true
	case (tool.Entry == EntryDigitSet || tool.Entry == EntryDigitList) && len(r.Digits) == 0:
		report.Flaw, report.Unfinished = b.say(words.New("editor.needsDigits", "name", name)), true
	case distinct > b.size && b.takesFewerCells(c):
		report.Flaw = b.say(words.New("editor.tooManyCells", "name", name, "cells", distinct, "size", b.size))
	default:
		report.Flaw = b.say(words.New("editor.malformed", "name", name))
	}
	return report
}

// takesFewerCells reports whether a constraint would be well formed if it had no more cells than there are digits.
func (b base) takesFewerCells(c sudoku.Constraint) bool {
	tool, _ := toolOf(c.Rule)
	c.Cells = c.Cells[:b.size]
	_, err := b.with(c)
	return err == nil && (tool.Figure == FigureSet || tool.Figure == FigurePath)
}
