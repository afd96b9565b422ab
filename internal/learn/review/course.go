package review

import (
	"slices"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/sudoku"
)

// course is how a game went, as far as its score counts: up to the first win.
type course struct {
	stretches []Stretch
	// starts has, for each stretch, the right entries that the player thought over.
	starts           []sudoku.CellSet
	slips, uncounted []Slip

	solution sudoku.Grid
	// found is the cells that the player has had right at some time.
	found sudoku.CellSet
	// open is the stretch under way. Restart, Undo or a wrong entry changes the board
	// within a stretch, so current is the board now, and longest the one that stood longest.
	open             Stretch
	current, longest standing
}

// standing is a board's entries, and the time for which they stood.
type standing struct {
	right, wrong sudoku.CellSet
	from, until  int64
}

func (s standing) took() int64 { return s.until - s.from }

func retrace(log []game.Event, solution sudoku.Grid) (*course, error) {
	c := &course{stretches: []Stretch{}, slips: []Slip{}, solution: solution}
	g, err := game.Replay(slices.Clone(log[:1]))
	if err != nil {
		return nil, err
	}
	for _, e := range log[1:] {
		before := g.Board()
		if err := g.Apply(e); err != nil {
			return nil, err
		}
		c.noteTrouble(e, before)
		c.noteBoard(e, g)
		if g.Won() {
			break
		}
	}
	return c, nil
}

func (c *course) noteTrouble(e game.Event, before game.Board) {
	slip, entered := c.worstEntry(e, before)
	switch {
	case e.Mistake:
		c.open.Slips++
		c.slips = append(c.slips, slip)
	case entered && !slip.Right:
		c.open.Uncounted++
		c.uncounted = append(c.uncounted, slip)
	case e.Kind == game.KindHint && e.Charged:
		c.open.Hints++
	}
}

// worstEntry returns a digit that an event entered or was refused, a wrong one if it has any.
func (c *course) worstEntry(e game.Event, before game.Board) (slip Slip, entered bool) {
	slipOf := func(cell sudoku.Cell, d sudoku.Digit) Slip {
		return Slip{e.Elapsed, int(cell), int(d), d == c.solution.Get(cell)}
	}
	if e.Kind == game.KindRefuse && len(e.Cells) > 0 {
		return slipOf(e.Cells[0], e.Digit), true
	}
	for _, change := range e.Set {
		// Tidying notes also sets cells, whose entries are as they were.
		isNew := e.Kind == game.KindEnter && change.Entry != sudoku.Blank && change.Entry != before.Digit(change.Cell)
		if isNew && (!entered || slip.Right) {
			slip, entered = slipOf(change.Cell, change.Entry), true
		}
	}
	return slip, entered
}

// noteBoard ends the open stretch if an event has put a right digit on the board.
func (c *course) noteBoard(e game.Event, g *game.Game) {
	board, next := g.Board(), standing{from: e.Elapsed}
	for cell := range board.Entries().All() {
		if board.Digit(cell) == c.solution.Get(cell) {
			next.right = next.right.With(cell)
		} else {
			next.wrong = next.wrong.With(cell)
		}
	}
	if next.right == c.current.right && next.wrong == c.current.wrong {
		return
	}
	c.current.until = e.Elapsed
	// The way on from where the player gave up matters more than any before it.
	if c.current.took() >= c.longest.took() || g.Status() == game.Revealed {
		c.longest = c.current
	}
	gained := next.right.Minus(c.current.right)
	c.current = next
	if gained.IsEmpty() {
		return
	}
	c.open.GaveUp = g.Status() == game.Revealed
	if !c.open.GaveUp {
		c.open.Again = gained.Minus(c.found).IsEmpty()
		c.found = c.found.Union(gained)
	}
	// The entries that came with a file took no time here.
	if e.Kind != game.KindImport {
		c.open.Took, c.open.Wrong = e.Elapsed-c.open.Start, c.longest.wrong.Len()
		c.stretches = append(c.stretches, c.open)
		c.starts = append(c.starts, c.longest.right)
	}
	c.open, c.longest = Stretch{Start: e.Elapsed}, standing{}
}
