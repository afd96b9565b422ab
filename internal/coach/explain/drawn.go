package explain

import (
	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/sudoku"
)

// Drawn returns the marks as package draw takes them. Its roles have the same names.
func (m Marks) Drawn() (drawn draw.Marks) {
	for _, h := range m.Houses {
		drawn.Houses = append(drawn.Houses, draw.Mark{Cells: h.Cells, Role: draw.Role(h.Role)})
	}
	for _, c := range m.Cells {
		drawn.Cells = append(drawn.Cells, draw.Mark{Cells: []sudoku.Cell{c.Cell}, Role: draw.Role(c.Role)})
	}
	for _, c := range m.Candidates {
		drawn.Candidates = append(drawn.Candidates, draw.Mark{Cells: []sudoku.Cell{c.Cell}, Digit: c.Digit, Role: draw.Role(c.Role)})
	}
	for _, sight := range m.Sights {
		drawn.Links = append(drawn.Links, sight.drawnAs(draw.LinkSight))
	}
	for _, link := range m.Links {
		kind := draw.LinkWeak
		switch {
		case link.Forces:
			kind = draw.LinkForcing
		case link.Strong:
			kind = draw.LinkStrong
		}
		drawn.Links = append(drawn.Links, link.drawnAs(kind))
	}
	return drawn
}

func (l LinkMark) drawnAs(kind draw.LinkKind) draw.Link {
	return draw.Link{
		From: draw.Mark{Cells: l.From.Cells, Digit: l.From.Digit},
		To:   draw.Mark{Cells: l.To.Cells, Digit: l.To.Digit},
		Kind: kind,
	}
}
