package digitsum

import (
	"math"

	"github.com/ninefold/ninefold/sudoku"
)

// MaxCombinations is the longest list that [AppendCombinations] makes. It is enough for
// any group of a 9x9 grid, which has at most 126.
const MaxCombinations = 128

// maxVisits stops a search among many digits that finds few combinations.
const maxVisits = 40 * MaxCombinations

// AppendCombinations appends each set of count of the digits whose sum is one of the
// totals, in dictionary order. It returns false if there are too many to list.
func AppendCombinations(list []sudoku.DigitSet, digits sudoku.DigitSet, count int, totals Totals) ([]sudoku.DigitSet, bool) {
	if totals.Len() == 0 || count > digits.Len() {
		return list, true
	}
	s := combiner{limit: len(list) + MaxCombinations, visitsLeft: maxVisits}
	list = s.combine(list, digits, count, totals)
	return list, !s.overflowed
}

// Combinations returns the sets of count of the digits that have one total, in dictionary
// order. It stops at a limit of the caller's, and never before.
func Combinations(digits sudoku.DigitSet, count, total, limit int) []sudoku.DigitSet {
	if count > digits.Len() {
		return nil
	}
	s := combiner{limit: limit, visitsLeft: math.MaxInt}
	return s.combine(nil, digits, count, Total(total))
}

type combiner struct {
	totals      Totals
	least, most int
	// digits has the n digits in rising order, and sumBefore[i] adds up the first i.
	digits    [MaxCells]sudoku.Digit
	sumBefore [MaxCells + 1]int16
	n         int

	limit, visitsLeft int
	overflowed        bool
}

func (s *combiner) combine(list []sudoku.DigitSet, digits sudoku.DigitSet, count int, totals Totals) []sudoku.DigitSet {
	s.totals, s.least, s.most = totals, totals.Min(), totals.Max()
	for rest := digits; rest != 0; rest &= rest - 1 {
		s.digits[s.n] = rest.Min()
		s.sumBefore[s.n+1] = s.sumBefore[s.n] + int16(rest.Min())
		s.n++
	}
	return s.extend(list, 0, 0, 0, count)
}

// extend adds count more digits, from the index first on, to those chosen.
func (s *combiner) extend(list []sudoku.DigitSet, chosen sudoku.DigitSet, sum, first, count int) []sudoku.DigitSet {
	s.visitsLeft--
	if s.visitsLeft < 0 || len(list) == s.limit {
		s.overflowed = true
		return list
	}
	if count == 0 {
		if s.totals.Has(sum) {
			list = append(list, chosen)
		}
		return list
	}
	highestRest := int(s.sumBefore[s.n] - s.sumBefore[s.n-count+1])
	for i := first; i+count <= s.n && !s.overflowed; i++ {
		if lowest := int(s.sumBefore[i+count] - s.sumBefore[i]); sum+lowest > s.most {
			break
		}
		if d := s.digits[i]; sum+int(d)+highestRest >= s.least {
			list = s.extend(list, chosen.With(d), sum+int(d), i+1, count-1)
		}
	}
	return list
}
