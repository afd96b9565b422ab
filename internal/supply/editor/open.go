package editor

import (
	"cmp"
	"context"
	"slices"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/validate"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// OpenJob sketches any draft, after reading its text or making up its regions.
type OpenJob struct {
	Draft Draft
	Seed  uint64
}

// Run does the job.
func (j OpenJob) Run(ctx context.Context) (Sketch, error) {
	s, _, err := j.open(ctx)
	return s, err
}

func (j OpenJob) open(ctx context.Context) (Sketch, sudoku.Grid, error) {
	d := j.Draft
	if d.Text != "" {
		return sketchPasted(d.Text, words.FromContext(ctx))
	}
	if d.NeedsOpening() {
		if err := checkSize(d.size()); err != nil {
			return Sketch{}, sudoku.Grid{}, err
		}
		made, err := generate.One(ctx, generate.Order{Variant: sudoku.VariantJigsaw, Size: d.size(), Level: logic.Easy, Seed: j.Seed})
		if err != nil {
			return Sketch{}, sudoku.Grid{}, cmp.Or(ctx.Err(), validate.Errorf("%v", err))
		}
		d.Regions = made.Grid.Layout().Regions()
	}
	return d.sketch(words.FromContext(ctx))
}

// sketchPasted takes the first puzzle of a text, even if its givens break a rule.
func sketchPasted(text string, c *words.Catalogue) (Sketch, sudoku.Grid, error) {
	const mostNotices = 20
	var notices []format.Notice
	records := format.Parse(text, format.Options{Notify: func(n format.Notice) { notices = append(notices, n) }})
	first := records[0]
	l, digits := first.Clashing()
	if first.Err == nil {
		l, digits = first.Givens.Layout(), first.Givens.Digits()
	}
	if l == nil {
		return Sketch{}, sudoku.Grid{}, supply.FileError{Cause: first.Err}
	}
	d := Draft{Size: l.Size(), Digits: asNumbers(digits), Rules: view.Each(l.Constraints(), draftRuleOf)}
	if l.IsJigsaw() {
		d.Variant, d.Regions = sudoku.VariantJigsaw, l.Regions()
	}
	s, puzzle, err := d.sketch(c)
	s.About = &About{first.Title(), first.Author(), first.RulesText()}
	if len(records) > 1 {
		s.Puzzles = len(records)
		notices = slices.DeleteFunc(notices, func(n format.Notice) bool { return n.Line >= records[1].Line && n.Line > first.Line })
	}
	s.Notices = view.Each(notices[:min(len(notices), mostNotices)], func(n format.Notice) string { return c.Text(supply.Remark(n, c)) })
	return s, puzzle, err
}
