package study

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// Report is the outcome of a study.
type Report struct {
	Plan
	Machine Machine
	Date    time.Time
	// Source says, for the reader, where the puzzles came from. The caller sets it.
	Source string
	// PuzzlesChecksum is [Sample.Checksum], if the caller saves the puzzles beside the report.
	PuzzlesChecksum string
	// Bands are those that had puzzles, easiest first.
	Bands []BandResults
}

// BandResults is how the algorithms fared in one band.
type BandResults struct {
	Band
	Puzzles int
	// EmptyShare is the mean share of a puzzle's cells that are empty.
	EmptyShare float64
	// Results are in the order of the plan's algorithms.
	Results []Result
}

// Result is how one algorithm fared in one band.
type Result struct {
	Algorithm               Algorithm
	Solved, Stuck, Timeouts int
	// Time is nil unless the whole band was solved: a time that left out the
	// hardest puzzles would flatter the algorithm.
	Time *Timing
	// Work, Allocations and Bytes are means over all attempts, solved or not.
	Work, Allocations, Bytes float64
}

// SolvedShare returns the share of the band that was solved, from 0 to 1.
func (r Result) SolvedShare() float64 {
	return float64(r.Solved) / float64(r.Solved+r.Stuck+r.Timeouts)
}

// Timing sums up the times to a first solution. A puzzle's time is the median of
// its repeats, which sets aside a solve that the machine interrupted.
type Timing struct {
	Mean, Median, P99 time.Duration
	// Spread is how far the slowest repeat of the whole band lay from the
	// quickest, as a share of the median one.
	Spread float64
}

func summariseBand(cases []Case, all []series) BandResults {
	band := BandResults{Band: cases[0].Band, Puzzles: len(cases)}
	for _, c := range cases {
		filled := float64(c.Puzzle.Filled().Len()) / float64(c.Puzzle.Layout().NumCells())
		band.EmptyShare += (1 - filled) / float64(len(cases))
	}
	for _, s := range all {
		band.Results = append(band.Results, s.summarise())
	}
	return band
}

func (s series) summarise() Result {
	r := Result{
		Algorithm:   s.algorithm,
		Allocations: float64(s.allocations) / float64(s.solves),
		Bytes:       float64(s.bytes) / float64(s.solves),
	}
	for _, t := range s.trials {
		r.Work += float64(t.work)
		switch {
		case t.timedOut:
			r.Timeouts++
		case t.stuck:
			r.Stuck++
		default:
			r.Solved++
		}
	}
	r.Work /= float64(len(s.trials))
	if r.Solved == len(s.trials) {
		r.Time = timingOf(s.trials)
	}
	return r
}

func timingOf(trials []trial) *Timing {
	var total time.Duration
	byPuzzle := make([]time.Duration, len(trials))
	byRepeat := make([]time.Duration, len(trials[0].times))
	for i, t := range trials {
		byPuzzle[i] = median(t.times)
		total += byPuzzle[i]
		for repeat, elapsed := range t.times {
			byRepeat[repeat] += elapsed
		}
	}
	return &Timing{
		Mean:   total / time.Duration(len(trials)),
		Median: median(byPuzzle),
		P99:    percentile(byPuzzle, 99),
		Spread: float64(slices.Max(byRepeat)-slices.Min(byRepeat)) / float64(max(median(byRepeat), 1)),
	}
}

func median(times []time.Duration) time.Duration {
	sorted := slices.Sorted(slices.Values(times))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// percentile returns the nearest-rank percentile: for 99, the 297th shortest of 300 times.
func percentile(times []time.Duration, percent int) time.Duration {
	rank := int(math.Ceil(float64(len(times)*percent) / 100))
	return slices.Sorted(slices.Values(times))[rank-1]
}

// comparison is the algorithms' total times over the same bands.
type comparison struct {
	Title  string
	Totals []total // quickest first
}

type total struct {
	Algorithm Algorithm
	Time      time.Duration
	Relative  float64 // to the quickest
}

// comparisons returns the totals over all bands. If that leaves an algorithm
// out, it also returns the totals over the bands that every algorithm solved.
func (r *Report) comparisons() []comparison {
	shared := slices.DeleteFunc(slices.Clone(r.Bands), func(b BandResults) bool {
		return slices.ContainsFunc(b.Results, func(r Result) bool { return r.Time == nil })
	})
	all := []comparison{{"Total time over all bands", r.totals(r.Bands)}}
	if len(shared) < len(r.Bands) {
		all = append(all, comparison{"Total time over the bands that every algorithm solved", r.totals(shared)})
	}
	return slices.DeleteFunc(all, func(c comparison) bool { return len(c.Totals) == 0 })
}

// totals returns the total time of each algorithm that solved all of the bands.
func (r *Report) totals(over []BandResults) []total {
	var totals []total
	for i, a := range r.Algorithms {
		if len(over) == 0 || slices.ContainsFunc(over, func(b BandResults) bool { return b.Results[i].Time == nil }) {
			continue
		}
		t := total{Algorithm: a}
		for _, band := range over {
			t.Time += band.Results[i].Time.Mean * time.Duration(band.Puzzles)
		}
		totals = append(totals, t)
	}
	slices.SortStableFunc(totals, func(a, b total) int { return cmp.Compare(a.Time, b.Time) })
	for i := range totals {
		totals[i].Relative = float64(totals[i].Time) / float64(max(totals[0].Time, 1))
	}
	return totals
}
