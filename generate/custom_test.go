package generate_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func with(kinds ...generate.Kind) []generate.Kind { return kinds }

// rulesOfKind returns the rules that a kind's constraints have.
func rulesOfKind(kind generate.Kind) []sudoku.Rule {
	switch kind {
	case generate.Killer:
		return []sudoku.Rule{sudoku.RuleCage}
	case generate.Kropki:
		return []sudoku.Rule{sudoku.RuleWhite, sudoku.RuleBlack}
	case generate.XV:
		return []sudoku.Rule{sudoku.RuleX, sudoku.RuleV}
	case generate.OddEven:
		return []sudoku.Rule{sudoku.RuleOdd, sudoku.RuleEven}
	}
	return []sudoku.Rule{sudoku.Rule(kind)}
}

// set returns a puzzle of a custom layout, having checked all that is promised of it.
func set(t *testing.T, order generate.Order) generate.Puzzle {
	t.Helper()
	order.Threads = 1
	p, err := generate.One(t.Context(), order)
	if err != nil {
		t.Fatalf("%+v: %v", order, err)
	}
	checkPromises(t, order, p)
	return p
}

func checkPromises(t *testing.T, order generate.Order, p generate.Puzzle) {
	t.Helper()
	fail := func(format string, values ...any) {
		t.Helper()
		t.Errorf("%+v gave %v: %s", order, p.Grid, fmt.Sprintf(format, values...))
	}
	if !ruletest.Solves(p.Grid, p.Solution) || countUpTo2(t, p.Grid) != 1 {
		fail("%v is not its only solution", p.Solution)
	}
	if _, err := logic.NewPosition(p.Grid).Solve(t.Context(), logic.Options{Order: logic.PlayerOrder}); err != nil {
		fail("hints do not finish it: %v", err)
	}
	r := rate(t, p.Grid, logic.ScaleOrder)
	missesBand := r.ER < order.MinRating || order.MaxRating != 0 && r.ER > order.MaxRating
	if order.Level != "" && r.Level() != order.Level || missesBand || order.Needs != "" && r.Hardest != order.Needs {
		fail("it is rated %v, by %s", r.ER, r.Hardest)
	}
	givens := p.Grid.Filled().Len()
	if !isSymmetric(p.Grid, p.Symmetry) || len(order.Symmetries) > 0 && !slices.Contains(order.Symmetries, p.Symmetry) {
		fail("it lacks the symmetry")
	}
	if order.Clues > 0 && givens != order.Clues {
		fail("it has %d givens", givens)
	}
	if slices.Contains(order.With, generate.Killer) && order.Clues == 0 && r.Level() != logic.Easy && givens > 0 {
		fail("a killer above easy has givens")
	}
	for _, kind := range order.With {
		if countUpTo2(t, withoutKind(t, p.Grid, kind)) != 2 {
			fail("it does not need %s", kind)
		}
	}
	for c := range p.Grid.Filled().All() {
		less := p.Grid
		if order.Minimal && less.Set(c, sudoku.Blank) == nil && countUpTo2(t, less) != 2 {
			fail("the given in cell %d is spare", c)
		}
	}
	if order.Layout == nil {
		for _, fault := range faultsOfLooks(order, p.Grid.Layout()) {
			fail("%s", fault)
		}
	}
}

func countUpTo2(t *testing.T, puzzle sudoku.Grid) int64 {
	t.Helper()
	n, err := solve.Count(t.Context(), puzzle, 2)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func withoutKind(t *testing.T, puzzle sudoku.Grid, kind generate.Kind) sudoku.Grid {
	t.Helper()
	old := puzzle.Layout()
	rest := slices.DeleteFunc(old.Constraints(), func(c sudoku.Constraint) bool { return slices.Contains(rulesOfKind(kind), c.Rule) })
	layout, err := sudoku.NewLayout(old.Size(), old.Regions(), rest...)
	if err != nil {
		t.Fatal(err)
	}
	without, err := sudoku.FromDigits(layout, puzzle.Digits())
	if err != nil {
		t.Fatal(err)
	}
	return without
}

func TestEveryKindAtEveryLevel(t *testing.T) {
	levels := logic.Levels()[:testkit.Rounds(1, 2, 5)]
	for _, kind := range generate.Kinds() {
		for _, level := range levels {
			for seed := range uint64(testkit.Rounds(1, 1, 3)) {
				set(t, generate.Order{With: with(kind), Level: level, Seed: seed})
			}
		}
	}
}

func TestEverySizeAndVariant(t *testing.T) {
	testkit.SkipIfShort(t)
	for _, variant := range sudoku.Variants() {
		for _, size := range generate.Sizes(variant) {
			if size == 25 && variant != sudoku.VariantClassic && !testkit.Long() {
				continue
			}
			layout := set(t, generate.Order{Variant: variant, Size: size, Level: logic.Easy}).Grid.Layout()
			hasRegions := variant == sudoku.VariantJigsaw || slices.Contains([]int{5, 7, 11, 13}, size)
			moreHouses := map[sudoku.Variant]int{sudoku.VariantX: 2, sudoku.VariantWindoku: map[int]int{9: 4, 16: 9}[size]}[variant]
			if layout.Size() != size || layout.IsJigsaw() != hasRegions || len(layout.Houses()) != 3*size+moreHouses {
				t.Errorf("%s at size %d has the layout %s", variant, size, layout.Fields())
			}
		}
	}
}

func TestKindsCombineWithTheRestOfAnOrder(t *testing.T) {
	testkit.SkipIfShort(t)
	for _, order := range []generate.Order{
		{With: with(generate.Killer), Level: logic.Hard},
		{With: with(generate.Killer), Level: logic.VeryHard},
		{With: with(generate.Killer), Size: 16},
		{With: with(generate.Killer), Clues: 6},
		{With: with(generate.Killer), Needs: logic.Outie},
		{With: with(generate.Killer, generate.AntiKnight), Level: logic.Normal},
		{With: with(generate.Killer, generate.Thermo), Variant: sudoku.VariantJigsaw, Size: 7},
		{With: with(generate.Thermo), Size: 6, Level: logic.Master},
		{With: with(generate.Thermo), Size: 6, Minimal: true},
		{With: with(generate.Thermo, generate.Arrow, generate.Kropki, generate.XV, generate.OddEven), Level: logic.Easy},
		{With: with(generate.Sandwich, generate.LittleKiller), Size: 6, MinRating: 25, MaxRating: 34},
		{With: with(generate.Whisper, generate.Renban), Variant: sudoku.VariantX, Symmetries: only(generate.Rotate90)},
		{With: with(generate.Arrow), Clues: 40},
		{With: with(generate.Kropki), Size: 4},
		{Size: 16, Level: logic.Hard},
		{Size: 8, Needs: logic.Pointing},
		{Size: 8, Minimal: true},
		{Size: 12, Clues: 70},
	} {
		set(t, order)
	}
}

func TestAnOrderWithNoLevelIsNoHarderThanNormal(t *testing.T) {
	for _, order := range []generate.Order{{With: with(generate.Killer)}, {With: with(generate.Arrow)}, {Size: 12}} {
		if r := rate(t, set(t, order).Grid, logic.ScaleOrder); r.ER > 24 {
			t.Errorf("%+v is rated %v", order, r.ER)
		}
	}
}

func TestAnyLayoutOfOnesOwnIsKept(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range testkit.Rounds(2, 12, 200) {
		layout, _ := ruletest.Solved(rng, 6, sudoku.Rules()[9+rng.IntN(len(sudoku.Rules())-9)])
		if got := set(t, generate.Order{Layout: layout}).Grid.Layout(); !got.Equal(layout) {
			t.Errorf("got %s for %s", got.Fields(), layout.Fields())
		}
	}
	regions := set(t, generate.Order{Size: 7}).Grid.Layout()
	if got := set(t, generate.Order{Layout: regions, With: with(generate.Killer)}).Grid.Layout(); got.Regions() != regions.Regions() {
		t.Errorf("a killer on the regions %s has %s", regions.Regions(), got.Regions())
	}
}

func TestThreadsAndTheOrderOfKindsChangeNoPuzzle(t *testing.T) {
	lines := func(order generate.Order) (lines []string) {
		for p, err := range generate.Many(t.Context(), order, 6) {
			if err != nil {
				t.Fatal(err)
			}
			lines = append(lines, p.Grid.String())
		}
		return lines
	}
	one := lines(generate.Order{With: with("killer", "thermo"), Size: 6, Level: logic.Hard, Seed: 5, Threads: 1})
	many := lines(generate.Order{With: with("Thermo", "killer", "thermo"), Size: 6, Level: logic.Hard, Seed: 5, Rate: true})
	if !slices.Equal(one, many) || len(slices.Compact(slices.Sorted(slices.Values(one)))) != 6 {
		t.Errorf("one thread gave %q, and several %q", one, many)
	}
}

// Whatever is ordered, the answer is a puzzle that keeps every promise, or a refusal.
func TestRandomOrders(t *testing.T) {
	testkit.SkipUnlessLong(t)
	rng := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(100) {
		order := generate.Order{Seed: seed, Threads: 1, Variant: sudoku.Variants()[rng.IntN(4)], Size: 4 + rng.IntN(7)}
		for range 1 + rng.IntN(3) {
			order.With = append(order.With, generate.Kinds()[rng.IntN(len(generate.Kinds()))])
		}
		levels := order.Levels()
		if len(levels) == 0 {
			continue
		}
		order.Level = levels[rng.IntN(len(levels))]
		switch p, err := generate.One(t.Context(), order); {
		case err == nil:
			checkPromises(t, order, p)
		case errors.As(err, new(*generate.ImpossibleError)):
			t.Logf("%+v: %v", order, err)
		default:
			t.Errorf("%+v: %v", order, err)
		}
	}
}

func TestParseKind(t *testing.T) {
	for name, want := range map[string]generate.Kind{
		"killer": generate.Killer, " XV ": generate.XV, "Little Killer": generate.LittleKiller,
		"antiknight": generate.AntiKnight, "odd_even": generate.OddEven, "": "", "killers": "",
	} {
		if got, err := generate.ParseKind(name); got != want || (err == nil) != (want != "") {
			t.Errorf("ParseKind(%q) = %q, %v", name, got, err)
		}
	}
}

func TestLevelsOfAnOrder(t *testing.T) {
	for _, c := range []struct {
		order generate.Order
		count int
	}{
		{generate.Order{With: with(generate.Killer), Level: logic.Easy, Clues: 3}, 5},
		{generate.Order{Size: 16}, 5},
		{generate.Order{With: with(generate.Killer), Size: 5}, 3},
		{generate.Order{With: with(generate.Killer), Size: 4}, 2},
		{generate.Order{Variant: sudoku.VariantX, Size: 4}, 1},
		{generate.Order{With: with(generate.AntiKing), Size: 4}, 0},
		{generate.Order{With: with("spiral")}, 0},
	} {
		if got := c.order.Levels(); !slices.Equal(got, logic.Levels()[:c.count]) {
			t.Errorf("%+v has the levels %v", c.order, got)
		}
	}
}

// Each is the smallest grid, or the lowest rating, at which the order is not refused.
func TestOrdersAtTheEdgeOfARefusalAreFilled(t *testing.T) {
	for _, order := range []generate.Order{
		{Size: 7, Needs: logic.DirectClaiming},
		{Size: 6, With: with(generate.Thermo), MaxRating: 13},
		{Size: 6, With: with(generate.Killer), MaxRating: 11},
	} {
		set(t, order)
	}
}

func TestASubsetOrFishIsSoughtInAnyGridThatHasRoomForIt(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for technique, size := range map[logic.Technique]int{logic.HiddenPair: 5, logic.HiddenTriple: 7, logic.NakedQuad: 8, logic.Jellyfish: 8} {
		order := generate.Order{Size: size, Needs: technique}
		if _, err := generate.One(ended, order); !errors.Is(err, context.Canceled) {
			t.Errorf("%s at size %d: %v", technique, size, err)
		}
	}
}
