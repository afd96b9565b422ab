// Package setter makes the puzzles of custom layouts: large grids, and those with
// cages, lines, marks or rules of the whole grid.
//
// An attempt fills a grid, and draws plenty of clues on it. It then solves that draft
// by logic no harder than the order allows, and strengthens it wherever the logic
// sticks. Last it weakens the draft for as long as the logic still ends. A solve to
// the end proves that there is one solution, that hints can reach it, and how hard
// that is, all at once. [Attempt] makes one, and attempt.set has its stages.
package setter

import (
	"context"
	"errors"
	"slices"

	"github.com/ninefold/ninefold/generate/internal/clues"
	"github.com/ninefold/ninefold/generate/internal/fullgrid"
	"github.com/ninefold/ninefold/generate/internal/random"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// Order is what every attempt of a run is to make. They share it, and never change it.
type Order struct {
	Size int
	// Layout has all the rules but the clues that an attempt draws. If it is nil,
	// each attempt makes jigsaw regions of its own, under Rules.
	Layout *sudoku.Layout
	Rules  []sudoku.Constraint
	// Kinds are those that the puzzle must need.
	Kinds []*clues.Kind

	// Low and High bound the rating.
	Low, High logic.Rating
	// Needs is the hardest technique, if it matters.
	Needs logic.Technique
	// Forms lists the ratings that a step of Needs can have, lowest first.
	Forms []logic.Rating

	// Givens is the exact number of givens, unless it is 0.
	Givens int
	// Pattern, unless it is empty, is exactly the cells that have givens. Givens is then their number.
	Pattern sudoku.CellSet
	// EasyGivens, unless it is 0, asks for givens to spare: so many where no other rule helps.
	EasyGivens int
	Minimal    bool
}

// Puzzle meets an order.
type Puzzle struct {
	Grid, Solution sudoku.Grid
}

// ErrMissed ends an attempt that found no full grid, or whose draft missed the order.
var ErrMissed = errors.New("the attempt made no puzzle")

// An attempt is one search for one puzzle.
type attempt struct {
	Order
	ctx    context.Context
	random *random.Source
	// orbits divides the cells into the sets that are given together or not at all.
	orbits [][]sudoku.Cell
	board  clues.Board
	// regions is the jigsaw's, or "" for boxes.
	regions string
	// drawn is those of the Kinds that have clues.
	drawn     []*clues.Kind
	swaps     []swap
	witnesses []witness
	solver    *solve.Batch
}

// Attempt makes one attempt at an order. Its outcome depends on the random numbers alone.
func Attempt(ctx context.Context, order *Order, orbits [][]sudoku.Cell, r *random.Source) (Puzzle, error) {
	a := &attempt{Order: *order, ctx: ctx, random: r, orbits: orbits}
	a.drawn = slices.DeleteFunc(slices.Clone(a.Kinds), func(k *clues.Kind) bool { return !k.IsDrawn() })
	if len(a.Forms) > 0 {
		a.Low, a.High = a.Forms[0], random.Pick(r, a.Forms)
	}
	a.High = min(a.High, a.hardestWorthwhile())
	if err := a.fillGrid(); err != nil {
		return Puzzle{}, err
	}
	t, ok := a.set()
	switch {
	case ctx.Err() != nil:
		return Puzzle{}, ctx.Err()
	case !ok:
		return Puzzle{}, ErrMissed
	}
	solution, err := sudoku.FromDigits(t.layout, a.board.Digits)
	return Puzzle{Grid: a.puzzleOf(t.draft), Solution: solution}, err
}

func (a *attempt) fillGrid() (err error) {
	layout := a.Layout
	var digits []sudoku.Digit
	if layout == nil {
		layout, digits, err = fullgrid.Jigsaw(a.ctx, a.random, a.Size, a.Rules)
	} else {
		digits, err = fullgrid.Fill(a.ctx, a.random, layout)
	}
	switch {
	case fullgrid.IsNoGrid(err):
		return ErrMissed
	case err != nil:
		return err
	}
	if layout.IsJigsaw() {
		a.regions = layout.Regions()
	}
	a.Rules = layout.Constraints()
	a.board = clues.Board{
		Layout: layout, Digits: digits, Random: a.random,
		Straight: a.hasCages(), LargestCage: a.largestCage(), Help: a.cageHelp(),
	}
	a.board.Reset(nil)
	return nil
}

// quickLogic is the highest rating at which a solve that fails, and so has tried every
// technique in vain, is still quick.
const quickLogic logic.Rating = 40

// hardestWorthwhile returns the rating above which the attempt does not look, whatever
// the order allows. A chain teaches more than a supposition that is followed to a
// contradiction, and is found far sooner. But chains seldom free a killer, and a
// minimal puzzle takes what it takes.
func (a *attempt) hardestWorthwhile() logic.Rating {
	supposition := logic.Contradiction.Floor()
	switch {
	case a.Low > supposition || clues.Among(a.Rules): // the order's own clues may call for any logic
		return logic.MaxRating
	case a.Low > logic.RuleChain.Floor() || a.hasCages() || a.Minimal || a.Givens > 0 || a.Size <= 6:
		return supposition
	case a.Size > largestToPolish:
		return logic.RuleChain.Floor() // the larger patterns are slow to search for here
	}
	return supposition - 1
}

// IsPlain reports whether the puzzles have no rules but their houses.
func (o *Order) IsPlain() bool {
	return len(o.Kinds) == 0 && !slices.ContainsFunc(o.Rules, func(c sudoku.Constraint) bool { return !rule.OnlyAddsHouses(c) })
}

// set makes a puzzle of the full grid, and reports whether that meets the order.
// For a high level it first makes the sparsest puzzle that quick logic solves, so
// that almost any clue less gives a hard one.
func (a *attempt) set() (trial, bool) {
	if a.hasPattern() && len(a.drawn) == 0 {
		return a.fitPattern()
	}
	bound := min(a.High, quickLogic)
	switch {
	case a.hasCages() && (a.Size > 16 || a.Size > largestToPolish && a.Low <= quickLogic):
		bound = min(bound, 30) // the harder sums are slow in a grid so open
	case a.coversGrid() && !a.takesGivens():
		bound = a.High
	}
	t := a.complete(a.firstDraft(), bound, a.takesGivens() && !a.hasPattern())
	if !t.isSolved() {
		return t, false
	}
	t = a.weaken(t, bound, a.givensToErase(t.draft))
	switch {
	case a.Givens > 0:
		t = a.meetGivens(t, bound)
	case a.Minimal:
		t = a.makeMinimal(t)
	}
	if !t.isSolved() {
		return t, false
	}
	t = a.weaken(t, bound, a.cluesToErase(t.draft))
	if !a.meets(t) {
		t = a.harden(t, bound)
	}
	return t, a.meets(t) && a.needsEveryKind(t.draft) && (!a.Minimal || a.isMinimal(t.draft))
}

// meets reports whether a draft has the difficulty and the number of givens ordered.
func (a *attempt) meets(t trial) bool {
	return t.isSolved() && t.result.ER >= a.Low && t.result.ER <= a.High &&
		(a.Needs == "" || t.result.Hardest == a.Needs) && (a.Givens == 0 || t.givens.Len() == a.Givens)
}

func (a *attempt) numCells() int { return a.Size * a.Size }
