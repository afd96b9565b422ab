package draft

import (
	"slices"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// A full grid is the puzzle only where nothing unfinished stands beside it. Its
// puzzle may come just before it, sound or damaged. Unless the grid is a line of a
// list, or is named as a puzzle, its puzzle may also be farther off, either way.

// farthestSolution is the most puzzles that may lie between one and its solution.
const farthestSolution = 1000

// ShowsStateOf reports whether the draft is the solution of a puzzle, or the
// same puzzle further on, rather than a new one.
func (d *Draft) ShowsStateOf(puzzle sudoku.Grid) bool {
	if layout := puzzle.Layout(); layout.Variant() == sudoku.VariantCustom && d.IsFull() && puzzle.Filled().IsEmpty() {
		_, err := sudoku.FromDigits(layout, d.Cells()) // only its rules can tell
		return err == nil && len(layout.Constraints()) > 0
	}
	return (d.Pencilled || d.Barred || d.IsFull()) && d.Keeps(puzzle.Digits()) && !puzzle.Filled().IsEmpty() && !puzzle.IsFull()
}

func (d *Draft) mayBeFarSolution() bool { return !d.OneLine && !d.Named && d.IsFull() }

// solves asks for enough givens that no other grid is likely to keep them.
func (d *Draft) solves(puzzle *Draft) bool {
	return d.Keeps(puzzle.Cells()) && !puzzle.IsFull() && puzzle.NumGivens() >= min(puzzle.Size*puzzle.Size/4, FewestGivens)
}

// skipsState reports whether the draft is no new puzzle. If so it keeps the
// progress that it shows. A solution is not progress: nobody wants to open a
// puzzle and find it done.
func (c *Collector) skipsState(line int, d *Draft) bool {
	switch {
	case d.Rules.goBeyondHouses():
		return false
	case d.ShowsStateOf(c.Previous):
		c.Notice(line, "skipped a grid that is the solution or a later state of the puzzle before it")
	case d.IsFull() && !d.Named && c.damagedAt == c.Count && d.solvesDamaged(c.damaged):
		c.Notice(line, "skipped a grid that is the solution of the refused puzzle before it")
	case d.mayBeFarSolution() && slices.ContainsFunc(c.recent, d.solves):
		c.Notice(line, noticeFarSolution)
	default:
		return false
	}
	c.damaged = ""
	if d.IsFull() {
		return true
	}
	p := c.Progress()
	if d.Pencilled {
		d.markLastCandidates(c.Previous.Layout())
		*p = *d.Play
	}
	for cell, digit := range d.Cells() {
		if digit != sudoku.Blank {
			p.Entries[cell] = digit
		}
	}
	return true
}

const noticeFarSolution = "skipped a grid that is the solution of another puzzle in the file"

// solvesDamaged reports whether the digits of a damaged puzzle, all but one,
// come in the same order in the grid. Their cells are not known, but by chance
// 25 digits would need some 225 cells to come in order.
func (d *Draft) solvesDamaged(digits string) bool {
	if len(digits) < min(d.Size*d.Size/4, FewestGivens) || len(digits) > d.Size*d.Size*3/4 {
		return false
	}
	for wrong := range digits {
		rest := digits[:wrong] + digits[wrong+1:]
		for _, digit := range d.Cells() {
			if rest != "" && text.DigitOf(rune(rest[0])) == digit {
				rest = rest[1:]
			}
		}
		if rest == "" {
			return true
		}
	}
	return false
}

// remember takes in a new puzzle, and drops its solution if that came first. It
// returns the draft if that may itself prove to be a solution.
func (c *Collector) remember(d *Draft) *Draft {
	if d.mayBeFarSolution() {
		c.undecided++
		return d
	}
	for i := min(len(c.queue), 2*farthestSolution) - 1; i >= 0 && c.undecided > 0; i-- {
		if full := c.queue[i].full; full != nil && full.solves(d) {
			c.Notice(c.queue[i].Line, noticeFarSolution)
			c.queue = slices.Delete(c.queue, i, i+1)
			c.undecided--
			c.Count, c.damaged = c.Count-1, ""
		}
	}
	if !d.OneLine {
		c.recent = append(c.recent[max(len(c.recent)-farthestSolution, 0):], &Draft{Size: d.Size, Givens: d.Givens})
	}
	return nil
}
