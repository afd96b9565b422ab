package study

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// searchFunc lets a test play an algorithm.
type searchFunc func(context.Context, sudoku.Grid) (solve.Result, error)

func (f searchFunc) Search(ctx context.Context, g sudoku.Grid, _ int) (solve.Result, error) {
	return f(ctx, g)
}

func fake(name string, search searchFunc) Algorithm {
	return Algorithm{Name: name, Unit: "nodes", search: search}
}

// smallSample has three puzzles in each of the two easiest bands.
func smallSample(t *testing.T) Sample {
	sample := Sample{}
	for _, band := range bands[:2] {
		if err := sample.Generate(t.Context(), band, 3, generate.Order{Seed: 7}, func() {}); err != nil {
			t.Fatal(err)
		}
	}
	return sample
}

// mixedReport has an algorithm that solves everything, one that hangs on a
// puzzle of the second band, and one that is always stuck.
func mixedReport(t *testing.T) *Report {
	sample := smallSample(t)
	hangs := fake("mrv", func(ctx context.Context, g sudoku.Grid) (solve.Result, error) {
		if g.Equal(sample[bands[1]][0].Puzzle) {
			<-ctx.Done()
			return solve.Result{}, ctx.Err()
		}
		time.Sleep(time.Millisecond)
		return fast{}.Search(ctx, g, 1)
	})
	stuck := fake("basic", func(context.Context, sudoku.Grid) (solve.Result, error) { return solve.Result{Work: 4}, logic.ErrStuck })
	dlx, _ := ByName("dlx")
	told := 0
	plan := Plan{[]Algorithm{dlx, hangs, stuck}, 2, 400 * time.Millisecond, func(n int) { told += n }}
	// On this clock time passes only while an algorithm waits, so no other can run out of it.
	var report *Report
	var err error
	synctest.Test(t, func(t *testing.T) { report, err = Run(t.Context(), sample, plan) })
	if err != nil || told != plan.Solves(sample) {
		t.Fatalf("got %v, and progress of %d in %d", err, told, plan.Solves(sample))
	}
	report.Source = "<script>&"
	return report
}

func written(t *testing.T, write func(io.Writer) error) string {
	var text strings.Builder
	if err := write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestReport(t *testing.T) {
	report := mixedReport(t)

	t.Run("a time needs the whole band", func(t *testing.T) {
		easy, harder := report.Bands[0].Results, report.Bands[1].Results
		if easy[1].Time == nil || harder[1].Time != nil || harder[1].Solved != 2 || harder[1].Timeouts != 1 {
			t.Errorf("the hanging algorithm has %+v and %+v", easy[1], harder[1])
		}
		if r := easy[2]; r.Time != nil || r.Stuck != 3 || r.Work != 4 {
			t.Errorf("the stuck algorithm has %+v", r)
		}
		if all := report.comparisons(); len(all) != 1 || len(all[0].Totals) != 1 || all[0].Totals[0].Algorithm.Name != "dlx" {
			t.Errorf("the totals are %+v", all)
		}
	})

	t.Run("JSON and CSV leave a missing time empty", func(t *testing.T) {
		rows, err := csv.NewReader(strings.NewReader(written(t, report.WriteCSV))).ReadAll()
		if err != nil || len(rows) != 7 || rows[0][8] != "mean_us" || rows[1][8] == "" || rows[5][8] != "" {
			t.Fatalf("got %q, %v", rows, err)
		}
		for i, line := range strings.Split(strings.TrimSpace(written(t, report.WriteJSON)), "\n") {
			var record map[string]any
			err := json.Unmarshal([]byte(line), &record)
			if row := rows[i+1]; err != nil || record["algorithm"] != row[1] || (record["mean_us"] == nil) != (row[8] == "") {
				t.Errorf("%s (%v) differs from %q", line, err, row)
			}
		}
	})

	t.Run("the table says why puzzles are unsolved", func(t *testing.T) {
		table := written(t, report.WriteTable)
		for _, want := range []string{"66.7%", "nodes, 1 timeout\n", "4 nodes, 3 stuck\n"} {
			if !strings.Contains(table, want) {
				t.Errorf("no %q in\n%s", want, table)
			}
		}
	})

	t.Run("the page stands alone", func(t *testing.T) {
		page := written(t, report.WriteHTML)
		for _, unwanted := range []string{"<script", "http:", "https:", "src=", "NaN", "Inf"} {
			if strings.Contains(page, unwanted) {
				t.Errorf("the page has %q", unwanted)
			}
		}
		for _, c := range report.charts() {
			if err := xml.Unmarshal([]byte(c.SVG), new(struct{})); err != nil || !strings.Contains(page, string(c.SVG)) {
				t.Errorf("%s is missing or malformed: %v", c.Title, err)
			}
		}
	})
}

func TestAReportsChecksumSparesMakingItsPuzzlesAgain(t *testing.T) {
	sample := smallSample(t)
	report := &Report{PuzzlesChecksum: sample.Checksum()}
	page, list := written(t, report.WriteHTML), written(t, sample.WritePuzzles)
	const anotherSeed = 8
	own, err := IsGenerated(t.Context(), strings.NewReader(list), []byte(page), anotherSeed, func() { t.Error("a puzzle was made") })
	if !own || err != nil {
		t.Errorf("got %t, %v", own, err)
	}
}

func TestAWrongAnswerEndsTheStudy(t *testing.T) {
	liar := fake("liar", func(_ context.Context, g sudoku.Grid) (solve.Result, error) {
		return solve.Result{Count: 1, Solution: g}, nil
	})
	_, err := Run(t.Context(), smallSample(t), Plan{Algorithms: []Algorithm{liar}, Repeats: 1})
	if !errors.Is(err, ErrWrongAnswer) || !strings.Contains(err.Error(), "liar gave") {
		t.Errorf("got %v", err)
	}
}

func TestCancellingKeepsTheFinishedBands(t *testing.T) {
	sample := smallSample(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	interrupted := fake("fast", func(ctx context.Context, g sudoku.Grid) (solve.Result, error) {
		if g.Equal(sample[bands[1]][0].Puzzle) {
			cancel()
		}
		return fast{}.Search(ctx, g, 1)
	})
	report, err := Run(ctx, sample, Plan{Algorithms: []Algorithm{interrupted}, Repeats: 1})
	if !errors.Is(err, context.Canceled) || len(report.Bands) != 1 {
		t.Errorf("got %v, and %d bands", err, len(report.Bands))
	}
}

func TestTimingTakesEachPuzzlesMedian(t *testing.T) {
	trials := make([]trial, 200)
	for i := range trials {
		d := time.Duration(2 * (i + 1))
		trials[i].times = []time.Duration{d, d, d}
	}
	trials[0].times[1] += 10050 // an interruption, worth a quarter of a repeat
	if got, want := *timingOf(trials), (Timing{Mean: 201, Median: 201, P99: 396, Spread: 0.25}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFiguresAreRoundedHonestly(t *testing.T) {
	for _, c := range [][2]string{
		{formatShare(0.9999), "99.9%"},
		{formatShare(1), "100%"},
		{formatShare(0.718), "71.8%"},
		{formatTime(999_600), "1 ms"},
		{formatTime(12_345), "12.3 µs"},
		{formatTime(time.Hour), "3600 s"},
		{formatFigure(0.0001), "0"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

// The thesis's strategies are all that the scale has up to 2.8, and cannot do
// what needs more than 5.4, the hidden quad.
func TestGeneratedPuzzlesLieInTheirBandsAndBoundTheBasicStrategies(t *testing.T) {
	basic, _ := ByName("basic")
	highest := logic.MaxRating
	if testing.Short() {
		highest = 28
	}
	for _, band := range Bands(0, highest) {
		sample := Sample{}
		if err := sample.Generate(t.Context(), band, 1, generate.Order{Seed: 1}, func() {}); err != nil {
			t.Fatal(err)
		}
		want := sample[band][0]
		if got, err := Classify(t.Context(), want.Puzzle, 0); err != nil || got.Band != band || !got.Solution.Equal(want.Solution) {
			t.Errorf("%v of band %v is classified as %v, %v", want.Puzzle, band, got.Band, err)
		}
		_, err := basic.Solve(t.Context(), want.Puzzle, false)
		if band.High <= 28 && err != nil || band.Low > 54 && !errors.Is(err, logic.ErrStuck) {
			t.Errorf("basic on %v of band %v: %v", want.Puzzle, band, err)
		}
	}
}

func TestEveryAlgorithmCountsItsWork(t *testing.T) {
	band, sample := bands[len(bands)-1], Sample{}
	if err := sample.Generate(t.Context(), band, 1, generate.Order{Seed: 1}, func() {}); err != nil {
		t.Fatal(err)
	}
	report, err := Run(t.Context(), sample, Plan{Algorithms: Algorithms(), Repeats: 1})
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range report.Bands[0].Results {
		if result.Work == 0 {
			t.Errorf("%s did no work on a puzzle rated above 8", result.Algorithm.Name)
		}
	}
}
