package kernel

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

func TestAKernelIsChosenOrRefusedWithWhatItNeeds(t *testing.T) {
	supported := map[string]bool{}
	automatic, err := Choose("")
	for _, k := range Supported() {
		supported[k.Name] = true
		if err != nil || k.Slots() > automatic.Slots() {
			t.Errorf("the automatic choice is %+v, %v, though there is %s", automatic, err, k.Name)
		}
	}
	for _, name := range []string{"avx512", "avx2", "neon", "go"} {
		k, err := Choose(name)
		if supported[name] != (err == nil) || err == nil && k.Name != name || err != nil && !strings.Contains(err.Error(), "CPU") {
			t.Errorf("%s, supported %t: %v", name, supported[name], err)
		}
	}
	if _, err := Choose("sse2"); err == nil || !strings.Contains(err.Error(), `unknown kernel "sse2"`) {
		t.Errorf("an unknown kernel gave %v", err)
	}
}

type engine interface{ Run(*Queue) }

// engines returns each engine of each supported kernel, by name.
func engines() map[string]engine {
	byName := map[string]engine{}
	for _, k := range Supported() {
		byName[k.Name+" planes"] = k.NewPlanes()
		if k.HasLanes() {
			byName[k.Name+" lanes"] = k.NewLanes()
		}
	}
	return byName
}

// The engines run here with no other solver to cover for them, and between
// guard pages where the system has them.
func TestEnginesAgreeWithTheNaiveSolver(t *testing.T) {
	testkit.SkipIfShort(t)
	const gridsPerRound = 5000
	rounds := testkit.Rounds(3, 3, 3000)
	guardMemory(t)
	engines, rng := engines(), rand.New(rand.NewPCG(1, 1))
	layouts := []*sudoku.Layout{sudoku.Classic(), sudoku.X(), sudoku.Windoku()}
	for round := range rounds {
		layout, limit := layouts[round%3], int64(2+round/3%3)
		grids := randomGrids(layout, gridsPerRound, rng)
		want := make([]Job, len(grids))
		for i, g := range grids {
			count, solution := testkit.NaiveCount(g, limit)
			want[i] = Job{Givens: g, Solution: *rawgrid.Of(&solution), Count: count}
		}
		for name, e := range engines {
			if _, isLanes := e.(*Lanes); isLanes && layout != sudoku.Classic() {
				continue
			}
			q := &Queue{Limit: limit}
			for i := range want {
				q.Jobs = append(q.Jobs, &Job{Givens: want[i].Givens})
			}
			e.Run(q)
			givenUp := 0
			for i, job := range q.Jobs {
				if !job.Done {
					givenUp++
				} else if job.Count != want[i].Count || job.Count == 1 && job.Solution != want[i].Solution {
					t.Fatalf("%s: %v counts %d, not %d; solution %v", name, grids[i], job.Count, want[i].Count, job.Solution)
				}
			}
			if givenUp > len(grids)/20 {
				t.Fatalf("%s gave up %d of %d grids", name, givenUp, len(grids))
			}
		}
	}
}

func randomGrids(layout *sudoku.Layout, n int, rng *rand.Rand) []sudoku.Grid {
	grids := testkit.Mixed(layout, 34, rng)
	fewest := 28
	if layout != sudoku.Classic() {
		fewest = 24 // more houses settle a grid sooner
	}
	for len(grids) < n {
		solution := testkit.FullGrid(layout, rng)
		for range 20 {
			g := testkit.Sprinkle(solution, fewest+rng.IntN(24), rng)
			if rng.IntN(3) == 0 {
				g = testkit.Spoil(g, solution, rng)
			}
			grids = append(grids, g)
		}
	}
	return grids[:n]
}

// Empty grids with no limit go as deep as a search can, and never end.
func TestEndlessJobsAreGivenUp(t *testing.T) {
	testkit.SkipIfShort(t)
	guardMemory(t)
	for name, e := range engines() {
		q := &Queue{Limit: 1 << 62}
		for range 70 {
			q.Jobs = append(q.Jobs, new(Job))
		}
		e.Run(q)
		for _, job := range q.Jobs {
			if job.Done || job.Count != 0 {
				t.Fatalf("%s: done %t with count %d", name, job.Done, job.Count)
			}
		}
	}
}
