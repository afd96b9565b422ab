package scale_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/rawgrid"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/logic/internal/board"
	"github.com/ninefold/ninefold/logic/internal/literal"
	"github.com/ninefold/ninefold/logic/internal/proof"
	"github.com/ninefold/ninefold/logic/internal/scale"
	"github.com/ninefold/ninefold/logic/internal/search"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// These tests hold the short cuts of this package against a literal reading of
// the scale, on far more positions than the recordings of Sudoku Explainer have.

func literalBoard(p *logic.Position) *literal.Board {
	b, grid := new(literal.Board), p.Grid()
	for c, candidates := range candidatesOf(p) {
		b.Filled[c], b.Candidates[c] = int(grid.Get(sudoku.Cell(c))), literal.Digits(candidates)<<1
	}
	return b
}

func candidatesOf(p *logic.Position) (candidates [rawgrid.MaxCells]sudoku.DigitSet) {
	for c := range candidates {
		candidates[c] = p.Candidates(sudoku.Cell(c))
	}
	return candidates
}

// boardOf returns the position as the finders see it.
func boardOf(p *logic.Position) *board.Board {
	b, grid := new(board.Board), p.Grid()
	b.Reset(&grid)
	for c := range b.Empty.All() {
		for d := range (b.Candidates[c] &^ p.Candidates(c)).All() {
			b.Eliminate(b.Only[c], d)
		}
	}
	return b
}

func techniquesOf(family *search.Family) (techniques []logic.Technique) {
	for _, name := range family.Techniques {
		techniques = append(techniques, logic.Technique(name))
	}
	return techniques
}

// thin takes singles, and false candidates at random where there is none, and
// visits each position that has no single. It mostly spares bivalue cells, which
// most patterns need.
func thin(t *testing.T, puzzle sudoku.Grid, rng *rand.Rand, visit func(*logic.Position)) {
	t.Helper()
	solution, err := solve.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	for {
		if _, err := p.Solve(t.Context(), logic.Options{Techniques: []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}}); !errors.Is(err, logic.ErrStuck) {
			if err != nil {
				t.Fatal(err)
			}
			return
		}
		visit(p)
		for before := candidatesOf(p); before == candidatesOf(p); {
			c, d := sudoku.Cell(rng.IntN(rawgrid.MaxCells)), sudoku.Digit(1+rng.IntN(9))
			if d != solution.Get(c) && (p.Candidates(c).Len() > 2 || rng.IntN(50) == 0) {
				p.Eliminate(c, sudoku.DigitsOf(d))
			}
		}
	}
}

// checkFamily compares the step that a family takes, and for loops and
// chains all the others too. It counts the steps by rating and name.
func checkFamily(t *testing.T, p *logic.Position, family int, met map[string]int) {
	t.Helper()
	var got, want []string
	for _, step := range literalBoard(p).Steps(family) {
		want = append(want, step.String())
	}
	opts := logic.Options{Techniques: techniquesOf(&scale.Families[family-1])}
	if step, err := p.Next(t.Context(), opts); err == nil {
		got = []string{traceLine(step)}
	} else if !errors.Is(err, logic.ErrStuck) && !errors.Is(err, logic.ErrSolved) {
		t.Fatal(err)
	}
	if family == literal.UniqueLoops || family == literal.SimpleChains || family >= literal.Nishio {
		steps, err := p.Steps(t.Context(), opts)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range steps[len(got):] {
			got = append(got, traceLine(step))
		}
	} else {
		want = want[:min(len(want), 1)]
	}
	if family == literal.UniqueLoops {
		want = firstOfEachConclusion(want)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("family %d in %v with %v\ngot  %q\nwant %q", family, p.Grid(), candidatesOf(p), got, want)
	}
	for _, line := range got {
		name, _, _ := strings.Cut(strings.Join(strings.Fields(line)[:2], " "), "/")
		met[name]++
	}
}

// firstOfEachConclusion drops the loops that repeat a technique and its effect.
func firstOfEachConclusion(lines []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(lines, func(line string) bool {
		fields := strings.SplitN(line, " ", 3)
		key := fmt.Sprint(fields[1][:len("unique-1")], strings.HasSuffix(fields[1], "/4"), fields[2])
		repeats := seen[key]
		seen[key] = true
		return repeats
	})
}

// source visits some random positions.
type source func(t *testing.T, rng *rand.Rand, visit func(*logic.Position))

func fromPuzzles(t *testing.T, rng *rand.Rand, visit func(*logic.Position)) {
	t.Helper()
	puzzle, _ := sample.MinimalPuzzle(t, sudoku.Classic(), rng)
	thin(t, puzzle, rng, visit)
}

// keeping returns the position in which a solved grid has lost some cells, and
// those have at most the digits that keep gives them.
func keeping(solution sudoku.Grid, keep func(sudoku.Cell) sudoku.DigitSet) *logic.Position {
	var kept [rawgrid.MaxCells]sudoku.DigitSet
	for c := range sudoku.Cell(rawgrid.MaxCells) {
		if kept[c] = keep(c); kept[c].Len() > 1 {
			_ = solution.Set(c, sudoku.Blank) // erasing is always legal
		}
	}
	p := logic.NewPosition(solution)
	p.AssumeUnique()
	for c := range sudoku.Cell(rawgrid.MaxCells) {
		p.Eliminate(c, ^kept[c])
	}
	return p
}

// withLoops empties every 1 and 2 of a solved grid, which makes loops of up to 18
// cells, and many other cells, which give them extras and subsets.
func withLoops(_ *testing.T, rng *rand.Rand, visit func(*logic.Position)) {
	solution, pair := testkit.FullGrid(sudoku.Classic(), rng), sudoku.DigitsOf(1, 2)
	for range 20 {
		visit(keeping(solution, func(c sudoku.Cell) sudoku.DigitSet {
			random := sudoku.DigitSet(rng.Uint32() & rng.Uint32() % 512)
			switch {
			case !pair.Has(solution.Get(c)):
				return random.With(solution.Get(c)) &^ (pair * sudoku.DigitSet(rng.IntN(2)))
			case rng.IntN(5) == 0:
				return pair | random
			}
			return pair
		}))
	}
}

// withBUGs lays two solved grids over each other, which makes a BUG, and adds
// a few extras in one house.
func withBUGs(_ *testing.T, rng *rand.Rand, visit func(*logic.Position)) {
	first, second := testkit.FullGrid(sudoku.Classic(), rng), testkit.FullGrid(sudoku.Classic(), rng)
	for _, house := range first.Layout().Houses() {
		visit(keeping(first, func(c sudoku.Cell) sudoku.DigitSet {
			digits := sudoku.DigitsOf(first.Get(c), second.Get(c))
			for digits.Len() > 1 && house.Cells().Has(c) && rng.IntN(4) == 0 {
				digits = digits.With(sudoku.Digit(1 + rng.IntN(9)))
			}
			return digits
		}))
	}
}

func TestEachFamilyTakesTheStepsOfTheLiteralScale(t *testing.T) {
	testkit.SkipIfShort(t)
	for _, test := range []struct {
		name        string
		first, last int // families
		from        source
		// This many positions are visited, and one in oneIn of them is checked.
		positions, oneIn int
	}{
		{"patterns", literal.HiddenSingles, literal.AlignedPairs, fromPuzzles, testkit.Rounds(1, 60, 6000), 2},
		{"loops", literal.UniqueLoops, literal.UniqueLoops, withLoops, testkit.Rounds(1, 20, 2000), 1},
		{"bugs", literal.BUGs, literal.BUGs, withBUGs, testkit.Rounds(1, 1000, 100_000), 1},
		{"simple", literal.SimpleChains, literal.Nishio, fromPuzzles, testkit.Rounds(1, 100, 10_000), 10},
		{"forcing", literal.Multiple, literal.Plus, fromPuzzles, testkit.Rounds(1, 20, 2000), 20},
	} {
		t.Run(test.name, func(t *testing.T) {
			rng, met := rand.New(rand.NewPCG(6, uint64(test.first))), map[string]int{}
			for n := 0; n < test.positions; {
				test.from(t, rng, func(p *logic.Position) {
					for family := test.first; family <= test.last && n%test.oneIn == 0; family++ {
						checkFamily(t, p, family, met)
					}
					n++
				})
			}
			t.Log(met)
		})
	}
}

// A whole nested search would take the literal scale hours, so single runs are compared.
func checkRun(t *testing.T, c *scale.ChainSearch, p *logic.Position, technique logic.Technique, choice int) {
	t.Helper()
	assumed, got := c.Consequences(t.Context(), boardOf(p), proof.Technique(technique), choice)
	family := 1 + slices.IndexFunc(scale.Families, func(f search.Family) bool { return logic.Technique(f.Techniques[0]) == technique })
	if want := literalBoard(p).Follow(family, assumed.Cell, assumed.Digit, assumed.On); !slices.Equal(got, want) {
		t.Fatalf("%s in %v with %v\ngot  %v\nwant %v", technique, p.Grid(), candidatesOf(p), got, want)
	}
}

func TestNestedRunsAreThoseOfTheLiteralScale(t *testing.T) {
	testkit.SkipIfShort(t)
	const goldenNugget = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....." // by tarek
	puzzle, rng, c := testkit.Grid(t, goldenNugget), rand.New(rand.NewPCG(8, 0)), new(scale.ChainSearch)
	for _, test := range []struct {
		technique logic.Technique
		runs      int
	}{
		{logic.DynamicChainPlus, testkit.Rounds(1, 30, 3000)},
		{logic.NestedChain1, testkit.Rounds(1, 6, 600)},
		{logic.NestedChain2, testkit.Rounds(1, 3, 300)},
		{logic.NestedChain3, testkit.Rounds(1, 2, 200)},
	} {
		for runs := 0; runs < test.runs; {
			thin(t, puzzle, rng, func(p *logic.Position) {
				if runs < test.runs && rng.IntN(8) == 0 {
					checkRun(t, c, p, test.technique, rng.Int())
					runs++
				}
			})
		}
	}
}

func TestARunOfLevel4IsThatOfTheLiteralScale(t *testing.T) {
	testkit.SkipUnlessLong(t)
	checkRun(t, new(scale.ChainSearch), loki(t), logic.NestedChain4, 1)
}

// A whole path also tries the finders' memory of what has changed.
func checkLiteralPath(t *testing.T, puzzle sudoku.Grid) {
	t.Helper()
	p := logic.NewPosition(puzzle)
	p.AssumeUnique()
	path, err := p.Path(t.Context(), logic.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b := literalBoard(p)
	for i, step := range path {
		want := b.Next()
		if got := traceLine(step); want == nil || got != want.String() {
			t.Fatalf("%v: step %d is %q, want %q", puzzle, i+1, got, want)
		}
		b.Apply(want)
	}
}

func TestPathsAreThoseOfTheLiteralScale(t *testing.T) {
	testkit.SkipIfShort(t)
	rng := rand.New(rand.NewPCG(7, 0))
	for range testkit.Rounds(1, 20, 2000) {
		puzzle, _ := sample.MinimalPuzzle(t, sudoku.Classic(), rng)
		checkLiteralPath(t, puzzle)
	}
}
