package cellset

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestASetAgreesWithASortedList(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	// The ends of both words, and cells that share a bit position.
	edges := []int{0, 1, 63, 64, 65, Capacity - 1}
	random := func() []int {
		return slices.DeleteFunc(slices.Clone(edges), func(int) bool { return rng.IntN(3) > 0 })
	}
	for range 500 {
		a, b := random(), random()
		onlyA := slices.DeleteFunc(slices.Clone(a), func(c int) bool { return slices.Contains(b, c) })
		s, u := Of(a...), Of(b...)
		for name, ok := range map[string]bool{
			"All":        slices.Equal(slices.Collect(s.All()), a),
			"Len":        s.Len() == len(a) && s.IsEmpty() == (len(a) == 0),
			"HasSeveral": s.HasSeveral() == (len(a) > 1),
			"Min":        s.Min() == append(a, Capacity)[0],
			"WithoutMin": s.WithoutMin() == s.Without(s.Min()),
			"Has":        s.Has(64) == slices.Contains(a, 64) && !s.Without(64).Has(64),
			"Union":      s.Union(u) == Of(slices.Concat(a, b)...),
			"Minus":      s.Minus(u) == Of(onlyA...),
			"Intersect":  s.Intersect(u) == s.Minus(Of(onlyA...)),
			"Within":     s.Within(u) == (len(onlyA) == 0),
			"Overlaps":   s.Overlaps(u) == (len(onlyA) < len(a)),
			"outside":    s.With(-1).With(Capacity) == s && !s.Has(-1) && !s.Has(Capacity),
		} {
			if !ok {
				t.Fatalf("%s is wrong for %v and %v", name, a, b)
			}
		}
	}
}
