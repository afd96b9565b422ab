package logic

import (
	"context"
	"fmt"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/refuse"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Position is a puzzle part way through: its givens, the digits entered since,
// and the candidates left. Make one with [NewPosition]. Steps are true of every
// solution that the position still allows, so they are only as good as the
// entries and eliminations that it was told of.
//
// Methods that only read a position may be called from several goroutines at once.
type Position struct {
	board board.Board
	// refused is the puzzle if it does not fit a board, which then stays empty.
	refused *sudoku.Grid
}

// checkLayout keeps out what the board's tables have no room for, and the rules
// that no technique knows.
func checkLayout(layout *sudoku.Layout) error { return refuse.Custom("solving by logic", layout) }

// NewPosition returns the start of a puzzle: each empty cell has the digits
// that no given peer holds. Techniques that rely on there being one solution
// stay off until [Position.ProveUnique] or [Position.AssumeUnique].
//
// The position of a [sudoku.VariantCustom] puzzle can be read, but never changes:
// each method that can fail returns an error that matches [errors.ErrUnsupported].
func NewPosition(puzzle sudoku.Grid) *Position {
	if checkLayout(puzzle.Layout()) != nil {
		return &Position{refused: new(puzzle)}
	}
	p := new(Position)
	p.board.Reset(&puzzle)
	return p
}

// ProveUnique turns on the uniqueness techniques if the givens have exactly one
// solution. Otherwise it returns [solve.ErrNoSolution], [solve.ErrManySolutions]
// or the context's error, and the position stays usable without them.
func (p *Position) ProveUnique(ctx context.Context) error {
	if err := checkLayout(p.Layout()); err != nil || p.board.Unique {
		return err
	}
	_, err := solve.Solve(ctx, p.Givens())
	p.board.Unique = err == nil
	return err
}

// AssumeUnique turns on the uniqueness techniques, for a caller who has already
// proven that the givens have exactly one solution.
func (p *Position) AssumeUnique() { p.board.Unique = true }

// Clone returns an independent copy.
func (p *Position) Clone() *Position { return new(*p) }

// Layout returns the puzzle's rules.
func (p *Position) Layout() *sudoku.Layout {
	if p.refused != nil {
		return p.refused.Layout()
	}
	return p.board.Layout
}

// Givens returns the puzzle that the position started from.
func (p *Position) Givens() sudoku.Grid {
	if p.refused != nil {
		return *p.refused
	}
	return p.gridOf(p.board.Givens)
}

// Grid returns the givens together with the digits placed since.
func (p *Position) Grid() sudoku.Grid {
	if p.refused != nil {
		return *p.refused
	}
	return p.gridOf(p.board.AllCells)
}

func (p *Position) gridOf(cells rawgrid.CellSet) sudoku.Grid {
	var digits [rawgrid.MaxCells]sudoku.Digit
	for c := range cells.All() {
		digits[c] = p.board.Digit[c]
	}
	// Only candidates are ever placed, so there is no clash to report.
	g, _ := sudoku.FromDigits(p.Layout(), digits[:p.Layout().NumCells()])
	return g
}

// Candidates returns the candidates of a cell. A filled cell has none.
func (p *Position) Candidates(c sudoku.Cell) sudoku.DigitSet {
	switch {
	case p.refused != nil:
		return p.refused.Candidates(c)
	case !p.Layout().Contains(c):
		return 0
	}
	return p.board.Candidates[c]
}

// IsSolved reports whether every cell is filled.
func (p *Position) IsSolved() bool {
	if p.refused != nil {
		return p.refused.IsFull()
	}
	return p.board.Empty.IsEmpty()
}

// Place enters d in c, and takes it from the candidates of c's peers. It fails,
// changing nothing, unless d is a candidate of c.
func (p *Position) Place(c sudoku.Cell, d sudoku.Digit) error {
	if err := checkLayout(p.Layout()); err != nil {
		return err
	}
	if !p.Layout().Contains(c) {
		return fmt.Errorf("cell %d is outside the grid", c)
	}
	if !p.Candidates(c).Has(d) {
		return fmt.Errorf("%d is not a candidate of %s", d, p.Layout().CellName(c))
	}
	p.board.Place(c, d)
	return nil
}

// Eliminate takes digits from the candidates of c. Those that it does not have
// are ignored.
func (p *Position) Eliminate(c sudoku.Cell, digits sudoku.DigitSet) {
	if p.refused != nil {
		return
	}
	for d := range (digits & p.Candidates(c)).All() {
		p.board.Eliminate(p.board.Only[c], d)
	}
}

// Apply makes a step's eliminations and placements. It fails, changing nothing,
// if a digit to place is not a candidate.
func (p *Position) Apply(step Step) error {
	if err := checkLayout(p.Layout()); err != nil {
		return err
	}
	next := *p
	for _, e := range step.Eliminations {
		next.Eliminate(e.Cell, sudoku.DigitsOf(e.Digit))
	}
	for _, placement := range step.Placements {
		if err := next.Place(placement.Cell, placement.Digit); err != nil {
			return err
		}
	}
	*p = next
	return nil
}
