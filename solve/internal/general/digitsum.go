package general

import (
	"github.com/ninefold/ninefold/internal/digitsum"
	"github.com/ninefold/ninefold/solve/internal/cdcl"
	"github.com/ninefold/ninefold/sudoku"
)

// setsWithSum returns the sets of n of the digits that have a sum. If there are more
// than a variable has values, it returns only some of them, and false.
func (b *builder) setsWithSum(digits set, n, sum int) (sets []set, listed bool) {
	key := [...]int{int(digits), n, sum}
	sets, known := b.listedSets[key]
	if !known {
		for _, combination := range digitsum.Combinations(sudoku.DigitSet(digits), n, sum, cdcl.MaxValues+1) {
			sets = append(sets, set(combination))
		}
		b.listedSets[key] = sets
	}
	return sets, len(sets) <= cdcl.MaxValues
}
