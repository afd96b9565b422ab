package generate

import (
	"math/bits"
	"math/rand/v2"
)

// random is the random numbers of one attempt. It draws on nothing but PCG's output,
// which is fixed for ever, so a seed outlives Go releases and word sizes.
type random struct{ pcg rand.PCG }

// seed starts the stream that belongs to one attempt of one run.
func (r *random) seed(run, attempt uint64) {
	// PCG's first outputs for neighbouring seeds are alike, so scramble them.
	r.pcg.Seed(scramble(run), scramble(scramble(run)+attempt))
}

// scramble is the one-to-one mixing function of SplitMix64.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

func pick[T any](r *random, choices []T) T { return choices[r.below(len(choices))] }

func shuffle[T any](r *random, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
