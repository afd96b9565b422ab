package style

import (
	"math"

	"github.com/ninefold/ninefold/scan/internal/plane"
)

// compareShapes compares each mark with the other marks of its digit. Twins have
// the same shape as one of those. The misshapen match none, where the rest match
// each other. A digit that stands only once is neither.
func (s *Styles) compareShapes(unlike [81]bool) (twins, misshapen [81]bool) {
	var closest [81]float64 // the difference from the most similar
	var differences []float64
	for i := range closest {
		closest[i] = math.Inf(1)
		for _, j := range s.sameDigit(i, unlike) {
			closest[i] = min(closest[i], s.cells[i].Mark.Difference(&s.cells[j].Mark))
		}
		if !math.IsInf(closest[i], 1) {
			differences = append(differences, closest[i])
		}
	}
	spread := plane.Median(differences)
	for i, difference := range closest {
		if math.IsInf(difference, 1) {
			continue
		}
		twins[i] = difference < 0.02
		misshapen[i] = difference > 0.02+18*spread
	}
	return twins, misshapen
}

// sameDigit returns the other cells whose mark is most like the same digit as a cell's.
func (s *Styles) sameDigit(i int, unlike [81]bool) (others []int) {
	counts := func(j int) bool { return s.hasMark(j) && !s.isCut(j) && !unlike[j] && s.Of[j] != Foreign }
	for j := range s.cells {
		if j != i && counts(i) && counts(j) && s.cells[j].Odds.Digit() == s.cells[i].Odds.Digit() {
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
