package general

import "github.com/ninefold/ninefold/solve/internal/cdcl"

// setsWithSum returns the sets of n of the digits that have a sum, or false if there are more than a variable has values.
func (b *builder) setsWithSum(digits set, n, sum int) (sets []set, listed bool) {
	key := [...]int{int(digits), n, sum}
	sets, known := b.listedSets[key]
	if !known {
		sets = listSetsWithSum(digits, n, sum)
		b.listedSets[key] = sets
	}
	return sets, len(sets) <= cdcl.MaxValues
}

// listSetsWithSum stops at one more than a variable has values.
func listSetsWithSum(digits set, n, sum int) (sets []set) {
	var extend func(chosen, left set, n, sum int)
	extend = func(chosen, left set, n, sum int) {
		least, most := extremeSums(left, n)
		if left.Len() < n || sum < least || sum > most || len(sets) > cdcl.MaxValues {
			return
		}
		if n == 0 {
			sets = append(sets, chosen)
			return
		}
		extend(chosen|left.Lowest(), left.Rest(), n-1, sum-left.Min()-1)
		extend(chosen, left.Rest(), n, sum)
	}
	extend(0, digits, n, sum)
	return sets
}

// extremeSums returns the sums of the n lowest and the n highest of the digits.
func extremeSums(digits set, n int) (least, most int) {
	low, high := digits, digits
	for ; n > 0 && low != 0; n-- {
		least, low = least+low.Min()+1, low.Rest()
		most, high = most+high.Max()+1, high&^(1<<high.Max())
	}
	return least, most
}
