package lines

import (
	"slices"

	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// A skyline is the row or column of a skyscraper clue. The word keeps it apart from
// the classic pattern that is also called a skyscraper.
var skylinesOf = wide.ConstraintsOf(sudoku.RuleSkyscraper)

// SkylineEdge keeps high digits away from a skyscraper clue. At most i digits are seen
// in the first i cells, and after a digit only those higher than it.
func SkylineEdge(s *wide.Search) {
	scan(s, skylinesOf(s.Geometry), func(s *wide.Search, clue *sudoku.Constraint) bool {
		if clue.Value == 1 {
			s.Put(clue.Cells[0], sudoku.Digit(s.Size))
			return s.Conclude(func(step *proof.Step) { cite(step, clue) })
		}
		most := func(i int) int { return s.Size - clue.Value + 1 + i }
		for i, c := range clue.Cells {
			keep(s, c, digitsum.UpTo(min(most(i), s.Size)))
		}
		return s.Conclude(func(step *proof.Step) {
			cite(step, clue)
			for i, c := range clue.Cells {
				if highest(s.Candidates[c]) > most(i) {
					addBound(step, proof.RoleAtMost, most(i), c)
				}
			}
		})
	})
}

// counts is a set of numbers of digits seen, with n in bit n.
type counts uint32

// view holds, by the highest digit so far, a set of counts.
type view [wide.MaxSize + 1]counts

// canHide reports whether cell i can be lower than the highest digit before it. The
// first i+1 cells then hold different digits, none above that one.
func canHide(options sudoku.DigitSet, i, tallest int) bool {
	return tallest > i && options&digitsum.UpTo(tallest-1) != 0
}

// after returns the counts that can be reached once cell i has one of some digits.
func (v *view) after(size, i int, options sudoku.DigitSet) (next view) {
	var lower counts
	for tallest := 1; tallest <= size; tallest++ {
		lower |= v[tallest-1]
		if options.Has(sudoku.Digit(tallest)) {
			next[tallest] = lower << 1
		}
		if canHide(options, i, tallest) {
			next[tallest] |= v[tallest]
		}
	}
	return next
}

// before is the reverse: given the counts that lead to the clue after cell i, it returns those that do before it.
func (v *view) before(size, i int, options sudoku.DigitSet) (earlier view) {
	var higher counts
	for tallest := size; tallest >= 0; tallest-- {
		earlier[tallest] = higher >> 1
		if canHide(options, i, tallest) {
			earlier[tallest] |= v[tallest]
		}
		if options.Has(sudoku.Digit(tallest)) {
			higher |= v[tallest]
		}
	}
	return earlier
}

// leadingOn returns the digits of cell i that turn a count that can be reached into one that is needed.
func (v *view) leadingOn(size, i int, needed *view) (digits sudoku.DigitSet) {
	var lower counts
	for tallest := 1; tallest <= size; tallest++ {
		lower |= v[tallest-1]
		if (lower<<1)&needed[tallest] != 0 {
			digits = digits.With(sudoku.Digit(tallest))
		}
		if tallest > i && v[tallest]&needed[tallest] != 0 {
			digits |= digitsum.UpTo(tallest - 1)
		}
	}
	return digits
}

// SkylineCount removes the candidates of one cell with which the clue's count cannot be met.
func SkylineCount(s *wide.Search) {
	scan(s, skylinesOf(s.Geometry), func(s *wide.Search, clue *sudoku.Constraint) bool {
		var needed [wide.MaxSize]view // after each cell
		needed[s.Size-1][s.Size] = 1 << clue.Value
		for i := s.Size - 1; i > 0; i-- {
			needed[i-1] = needed[i].before(s.Size, i, s.Options(clue.Cells[i]))
		}
		reached := view{1}
		for i, c := range clue.Cells {
			keep(s, c, reached.leadingOn(s.Size, i, &needed[i]))
			if s.Conclude(func(step *proof.Step) { proveCount(s, step, clue, c) }) {
				return true
			}
			reached = reached.after(s.Size, i, s.Options(c))
		}
		return false
	})
}

// proveCount sorts a cell's lost digits: those that let at most too few be seen,
// those that show at least too many, and any others.
func proveCount(s *wide.Search, step *proof.Step, clue *sudoku.Constraint, target sudoku.Cell) {
	cite(step, clue)
	addSources(s, step, slices.DeleteFunc(slices.Clone(clue.Cells), func(c sudoku.Cell) bool { return c == target })...)
	var tooFew, tooMany, others sudoku.DigitSet
	for _, e := range step.Eliminations {
		reached := view{1}
		for i, c := range clue.Cells {
			options := s.Options(c)
			if c == target {
				options = sudoku.DigitsOf(e.Digit)
			}
			reached = reached.after(s.Size, i, options)
		}
		possible, fewer := reached[s.Size], counts(1)<<clue.Value-1
		switch {
		case possible != 0 && possible&^fewer == 0:
			tooFew = tooFew.With(e.Digit)
		case possible != 0 && possible&fewer == 0:
			tooMany = tooMany.With(e.Digit)
		default:
			others = others.With(e.Digit)
		}
	}
	step.AddInOrder(proof.RoleAtMost, tooFew, target)
	step.AddInOrder(proof.RoleAtLeast, tooMany, target)
	step.AddInOrder(proof.RoleExcluded, others, target)
}
