// Package random is the generator's random numbers. They draw on nothing but PCG's
// output, which is fixed for ever, so a seed outlives Go releases and word sizes.
package random

import (
	"math/bits"
	"math/rand/v2"

	"github.com/ninefold/ninefold/sudoku"
)

// Source is the random numbers of one attempt.
type Source struct{ pcg rand.PCG }

// Seed starts the stream that belongs to one attempt of one run.
func (r *Source) Seed(run, attempt uint64) {
	// PCG's first outputs for neighbouring seeds are alike, so scramble them.
	r.pcg.Seed(Scramble(run), Scramble(Scramble(run)+attempt))
}

// Scramble is the one-to-one mixing function of SplitMix64.
func Scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Below returns a number from 0 to n-1.
func (r *Source) Below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Pick returns one of the choices.
func Pick[T any](r *Source, choices []T) T { return choices[r.Below(len(choices))] }

// Digit returns one of some digits.
func Digit(r *Source, digits sudoku.DigitSet) sudoku.Digit {
	for range r.Below(digits.Len()) {
		digits = digits.Without(digits.Min())
	}
	return digits.Min()
}

// Shuffle puts a list in random order.
func Shuffle[T any](r *Source, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Order returns the numbers from 0 to n-1 in random order.
func Order[T ~int](r *Source, n int) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = T(i)
	}
	Shuffle(r, list)
	return list
}
