package plane

import "slices"

// Quantile returns the value that the given share of values lie below, and 0 if there are none.
func Quantile[T float32 | float64](values []T, share float64) T {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[int(share*float64(len(sorted)-1)+0.5)]
}

// Median returns the middle value, and 0 if there are none.
func Median[T float32 | float64](values []T) T { return Quantile(values, 0.5) }
