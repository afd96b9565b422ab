package players

import (
	"github.com/ninefold/ninefold/logic/internal/pattern"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/wide"
	"github.com/ninefold/ninefold/sudoku"
)

// fish is n parallel base lines whose places for a digit lie in n cover lines.
// The bases take the digit once from each cover, whose other cells lose it.
type fish struct {
	digit sudoku.Digit
	// baseLines and coverLines are the rows and the columns, one way round or the other.
	baseLines, coverLines []wide.House
	bases, covers         wide.Mask
}

// cells returns the cells of the bases and of the covers.
func (f fish) cells() (inBases, inCovers sudoku.CellSet) {
	for i := range f.bases.All() {
		inBases = inBases.Union(f.baseLines[i].Cells)
	}
	for i := range f.covers.All() {
		inCovers = inCovers.Union(f.coverLines[i].Cells)
	}
	return inBases, inCovers
}

func (f fish) prove(core sudoku.CellSet, step *proof.Step) {
	for i := range f.bases.All() {
		step.Base = append(step.Base, f.baseLines[i].House)
	}
	for i := range f.covers.All() {
		step.Cover = append(step.Cover, f.coverLines[i].House)
	}
	step.Digits = sudoku.DigitsOf(f.digit)
	step.AddPart(proof.RoleCore, core, step.Digits)
}

// eachDirection visits each digit with the rows as bases, and then the columns.
// places holds, by base line, the cover lines in which it has the digit.
func eachDirection(s *wide.Search, visit func(f fish, places []wide.Mask)) {
	places := make([]wide.Mask, s.Size)
	for d := range s.Digits.All() {
		for _, f := range [...]fish{{digit: d, baseLines: s.Rows, coverLines: s.Columns}, {digit: d, baseLines: s.Columns, coverLines: s.Rows}} {
			for i := range places {
				places[i] = s.Positions(&f.baseLines[i], d)
			}
			visit(f, places)
		}
	}
}

// Fish returns the finder of the plain fish of size n.
func Fish(n int) wide.Finder {
	return func(s *wide.Search) {
		eachDirection(s, func(f fish, places []wide.Mask) {
			pattern.EachTightChoice(places, n, func(bases, covers wide.Mask) bool {
				f.bases, f.covers = bases, covers
				inBases, inCovers := f.cells()
				s.RemoveFrom(inCovers.Minus(inBases), sudoku.DigitsOf(f.digit))
				s.Offer(n, func(step *proof.Step) { f.prove(inBases.Intersect(s.Places[f.digit]), step) })
				return false
			})
		})
	}
}

// finLines is the most lines, beyond the covers, that fins may lie in. All fins
// must see one cell of a cover, and a 3x3 box has only two other lines.
const finLines = 2

// FinnedFish returns the finder of the finned fish of size n.
func FinnedFish(n int) wide.Finder { return finnedFish(n, false) }

// SashimiFish returns the finder of the sashimi fish of size n.
func SashimiFish(n int) wide.Finder { return finnedFish(n, true) }

// finnedFish finds n base lines whose places for a digit lie in n cover lines,
// but for some fins. Either a fin is true or the fish is real, so the cells that
// the fish clears and that see every fin lose the digit. The fish is sashimi if
// some base has only one place in the covers.
func finnedFish(n int, sashimi bool) wide.Finder {
	return func(s *wide.Search) {
		eachDirection(s, func(f fish, places []wide.Mask) { findFinned(s, f, places, n, sashimi) })
	}
}

// findFinned tries every n bases, whose places are given by line, with every n
// of the lines that they meet as covers.
func findFinned(s *wide.Search, f fish, places []wide.Mask, n int, sashimi bool) {
	var noMembers [wide.MaxSize]wide.Mask
	var eligible wide.Mask
	for i, inLine := range places {
		if members := inLine.Len(); 2 <= members && members <= n+finLines {
			eligible |= 1 << i
		}
	}
	pattern.EachCombination(places, eligible, n, 0, n+finLines, func(bases, met wide.Mask) bool {
		if met.Len() <= n {
			return false
		}
		return pattern.EachCombination(noMembers[:], met, n, 0, 0, func(covers, _ wide.Mask) bool {
			fewest := n
			for i := range bases.All() {
				fewest = min(fewest, (places[i] & covers).Len())
			}
			if fewest > 0 && sashimi == (fewest == 1) {
				f.bases, f.covers = bases, covers
				offerFinned(s, f, places)
			}
			return false
		})
	})
}

func offerFinned(s *wide.Search, f fish, places []wide.Mask) {
	var room [wide.MaxSize]sudoku.Cell
	fins := room[:0]
	for base := range f.bases.All() {
		for line := range (places[base] &^ f.covers).All() {
			fins = append(fins, f.baseLines[base].At[line])
		}
	}
	for line, inLine := range places {
		if f.bases.Has(line) {
			continue
		}
		for cover := range (inLine & f.covers).All() {
			if c := f.baseLines[line].At[cover]; s.SeesAll(c, fins) {
				s.Remove(c, sudoku.DigitsOf(f.digit))
			}
		}
	}
	s.Offer(len(fins), func(step *proof.Step) {
		inBases, _ := f.cells()
		f.prove(inBases.Intersect(s.Places[f.digit]).Minus(sudoku.CellsOf(fins...)), step)
		step.AddPart(proof.RoleFin, sudoku.CellsOf(fins...), step.Digits)
	})
}
