package style

import (
	"maps"
	"slices"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// compareShapes compares each of some marks with the others of its digit. Twins have
// the same shape as one of those. The misshapen match none, where the rest match
// each other. A digit that stands only once is neither.
func (s *Styles) compareShapes(marks []int) (twins, misshapen [81]bool) {
	closest := map[int]float64{} // the difference from the most similar
	for _, i := range marks {
		for _, j := range s.sameDigit(i, marks) {
			difference := s.cells[i].Mark.Difference(&s.cells[j].Mark)
			if best, compared := closest[i]; !compared || difference < best {
				closest[i] = difference
			}
		}
	}
	spread := plane.Median(slices.Collect(maps.Values(closest)))
	for i, difference := range closest {
		twins[i] = difference < min(0.02, 0.004+4*spread)
		s.isOdd[i] = difference > max(0.014, 0.006+5*spread)
		misshapen[i] = difference > 0.02+18*spread
	}
	for _, i := range s.inAnotherFont(marks, max(0.018, 12*spread+0.006)) {
		misshapen[i] = true
	}
	return twins, misshapen
}

// inAnotherFont looks for entries in a second font, which have twins of their own. A
// fold bends a digit or two, but three digits with two shapes each mean two fonts.
// It then returns the cells that differ from most others of their digit.
func (s *Styles) inAnotherFont(marks []int, limit float64) (cells []int) {
	const near = 5 // cells, over which focus changes little
	split := map[int]bool{}
	for _, i := range marks {
		others, different := s.sameDigit(i, marks), 0
		for _, j := range others {
			if s.cells[i].Mark.Difference(&s.cells[j].Mark) <= limit {
				continue
			}
			different++
			if distance(i, j) <= near {
				split[s.cells[i].Odds.Digit()] = true
			}
		}
		if different > 0 && 2*different > len(others) {
			cells = append(cells, i)
		}
	}
	if len(split) < 3 {
		return nil
	}
	return cells
}

// sameDigit returns the other marks that are most like the same digit as a cell's.
func (s *Styles) sameDigit(i int, marks []int) (others []int) {
	for _, j := range marks {
		if j != i && s.cells[j].Odds.Digit() == s.cells[i].Odds.Digit() {
			others = append(others, j)
		}
	}
	return others
}

// weighByShape favours the digit whose other givens a mark resembles most. They
// share its font and its camera, which the network has never seen.
func (s *Styles) weighByShape(i int, odds *[10]float64) {
	const noise, most = 0.002, 20
	var closest [10]float64 // 0 for a digit with no other given
	for _, j := range s.givens {
		other := &s.cells[j]
		d := other.Odds.Digit()
		difference := noise + s.cells[i].Mark.Difference(&other.Mark)
		if j != i && other.Odds[d] > 0.9 && (closest[d] == 0 || difference < closest[d]) {
			closest[d] = difference
		}
	}
	own := closest[s.cells[i].Odds.Digit()]
	for d, difference := range closest {
		if own > 0 && difference > 0 && !s.isCut(i) {
			odds[d] *= min(max(own*own/(difference*difference), 1.0/most), most)
		}
	}
}
