package sheet

import (
	"slices"

	"github.com/ninefold/ninefold/internal/sheet/canvas"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

// levels has the words for each of [logic.Levels]: its name, and what opens its chapter.
var levels = []struct{ name, about words.Message }{
	{words.New("print.level.easy"), words.New("print.aboutLevel.easy")},
	{words.New("print.level.normal"), words.New("print.aboutLevel.normal")},
	{words.New("print.level.hard"), words.New("print.aboutLevel.hard")},
	{words.New("print.level.veryHard"), words.New("print.aboutLevel.veryHard")},
	{words.New("print.level.master"), words.New("print.aboutLevel.master")},
}

// rank returns the level, from 1, or 0 if it is not known.
func (p *Puzzle) rank() int {
	if p.rating == 0 {
		return 0
	}
	return 1 + slices.Index(logic.Levels(), p.rating.Level())
}

// chapter returns the rank, or one past the highest for a puzzle without one.
func (p *Puzzle) chapter() int {
	if p.rank() == 0 {
		return len(levels) + 1
	}
	return p.rank()
}

// pipPitch is the distance between two pips, in pips.
const pipPitch = 1.45

func (s *style) pipSide() float64   { return 0.8 * canvas.CapHeight(s.textSize) }
func (s *style) pipsWidth() float64 { return s.pipSide() * (pipPitch*float64(len(levels)-1) + 1) }

// drawPips shows a level at a glance, as filled dots out of five: three for hard.
func (s *style) drawPips(on *canvas.Canvas, start canvas.Point, rank int) {
	side := s.pipSide()
	radius := side / 2.2
	for i := range levels {
		inside := canvas.White
		if i < rank {
			inside = canvas.Black
		}
		centre := canvas.Point{X: start.X + side*(0.5+pipPitch*float64(i)), Y: start.Y - canvas.CapHeight(s.textSize)*0.55}
		on.Circle(canvas.Paint{Pen: canvas.Pen{Width: radius / 5}, Filled: true, Fill: inside}, centre, radius)
	}
}
