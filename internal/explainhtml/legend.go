package explainhtml

import (
	"html/template"
	"slices"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// legend says what the marks of one picture mean.
func (p *Page) legend(marks explain.Marks) (entries []entry) {
	drawn := marks.Drawn()
	for _, role := range marks.Legend() {
		entries = append(entries, entry{p.pictures.roleIcon(drawn, draw.Role(role.Role)), p.catalogue.Text(role.Meaning)})
	}
	for _, link := range []struct {
		kind    draw.LinkKind
		meaning words.Message
	}{
		{draw.LinkStrong, words.New("marks.strong")},
		{draw.LinkWeak, words.New("marks.weak")},
		{draw.LinkForcing, words.New("marks.forcing")},
		{draw.LinkSight, words.New("marks.sight")},
	} {
		if slices.ContainsFunc(drawn.Links, func(l draw.Link) bool { return l.Kind == link.kind }) {
			entries = append(entries, entry{p.pictures.linkIcon(link.kind), p.catalogue.Text(link.meaning)})
		}
	}
	return entries
}

// An icon is one mark by itself, in the first cell or two of an empty grid.

// roleIcon returns the smallest kind of mark that has a role in a picture.
func (p *pictures) roleIcon(marks draw.Marks, role draw.Role) template.HTML {
	hasRole := func(m draw.Mark) bool { return m.Role == role }
	sample := []draw.Mark{{Cells: []sudoku.Cell{0}, Role: role}}
	wholeCell := draw.Rect{X: -0.1, Y: -0.1, Width: 1.2, Height: 1.2}
	switch i := slices.IndexFunc(marks.Candidates, hasRole); {
	case i >= 0:
		sample[0].Digit = 5 // the note in the middle of a cell
		shapes := marksAlone(draw.Marks{Candidates: sample})
		for j := range shapes {
			if shapes[j].Kind == draw.KindText {
				shapes[j].Text = draw.Numbers.Text(marks.Candidates[i].Digit)
			}
		}
		return p.icon(shapes, draw.Rect{X: 0.26, Y: 0.26, Width: 0.48, Height: 0.48})
	case slices.ContainsFunc(marks.Cells, hasRole):
		return p.icon(marksAlone(draw.Marks{Cells: sample}), wholeCell)
	}
	return p.icon(marksAlone(draw.Marks{Houses: sample}), wholeCell)
}

func (p *pictures) linkIcon(kind draw.LinkKind) template.HTML {
	link := draw.Link{From: draw.Mark{Cells: []sudoku.Cell{0}, Digit: 5}, To: draw.Mark{Cells: []sudoku.Cell{1}, Digit: 5}, Kind: kind}
	return p.icon(marksAlone(draw.Marks{Links: []draw.Link{link}}), draw.Rect{X: 0.62, Y: 0.07, Width: 0.76, Height: 0.76})
}

func marksAlone(marks draw.Marks) []draw.Shape {
	return slices.DeleteFunc(draw.Puzzle(draw.Board{Marks: marks}, draw.Options{}).Shapes, isFixed)
}
