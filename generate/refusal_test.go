package generate_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// refusal returns the error that an order for n puzzles must start with.
func refusal(t *testing.T, order generate.Order, n int) error {
	t.Helper()
	for p, err := range generate.Many(t.Context(), order, n) {
		if err == nil {
			t.Fatalf("%+v gave %v", order, p.Grid)
		}
		return err
	}
	t.Fatalf("%+v gave neither a puzzle nor an error", order)
	return nil
}

func TestImpossibleOrdersAreRefusedWithTheReason(t *testing.T) {
	// Region a and row 1 share three cells, so r1c4 and r2c4 would hold one digit.
	noGrid, err := sudoku.Jigsaw("aaab" + "bbba" + "cccc" + "dddd")
	if err != nil {
		t.Fatal(err)
	}
	for reason, order := range map[string]generate.Order{
		"no classic 9x9 puzzle with fewer than 17 clues":         {Clues: 16},
		"no classic 6x6 puzzle with fewer than 8 clues":          {Clues: 7, Size: 6},
		"no x 9x9 puzzle with fewer than 8 clues":                {Clues: 7, Variant: sudoku.VariantX},
		"only 16 cells, not 17":                                  {Clues: 17, Size: 4},
		"cannot sum to 30: try 29 or 32":                         {Clues: 30, Symmetries: only(generate.Rotate90)},
		"cannot sum to 11: try 10 or 12":                         {Clues: 11, Size: 6, Symmetries: only(generate.Rotate180)},
		"rotate90 or full symmetry":                              {Clues: 31, Symmetries: only(generate.Rotate90, generate.Full)},
		"more than 40 clues is known":                            {Clues: 41, Minimal: true},
		"more than 72 clues is known":                            {Clues: 73, Minimal: true, Variant: sudoku.VariantX},
		"6 or more empty cells, and 78 clues leave 3":            {Clues: 78, Level: logic.Hard},
		"rated 1.0 has 56 or more clues":                         {Clues: 40, Needs: logic.FullHouse},
		"no classic 4x4 puzzle above 1.2":                        {Level: logic.Master, Size: 4},
		"no classic 4x4 puzzle fits":                             {Clues: 4, Size: 4, Symmetries: only(generate.Full)},
		"level easy is rated 1.0 to 1.4, but":                    {Level: logic.Easy, MinRating: 30, MaxRating: 40},
		"no step between 6.2 and 6.5":                            {MinRating: 63, MaxRating: 64},
		"no step between 1.2 and 1.5":                            {MinRating: 13, MaxRating: 14},
		"no step between 1.7 and 2.0":                            {MinRating: 19, MaxRating: 19},
		"the scale starts at 1.0":                                {MaxRating: 9},
		"above 11.9 is known":                                    {MinRating: 120},
		"needs x-wing is rated 3.2, but level master":            {Needs: logic.XWing, Level: logic.Master},
		"needs skyscraper is rated 3.8":                          {Needs: logic.Skyscraper, Level: logic.Normal},
		"no classic 9x9 puzzle needs direct-claiming":            {Needs: logic.DirectClaiming},
		"no classic 6x6 puzzle needs jellyfish":                  {Needs: logic.Jellyfish, Size: 6},
		"no classic 4x4 puzzle needs w-wing":                     {Needs: logic.WWing, Size: 4},
		"no 4x4 grid keeps the rules of non-consecutive":         {Size: 4, With: with(generate.Killer, generate.NonConsecutive)},
		"keeps the rules of x+anti-knight+anti-king":             {Variant: sudoku.VariantX, With: with(generate.AntiKing, generate.AntiKnight)},
		"too rare to find":                                       {Variant: sudoku.VariantWindoku, With: with(generate.NonConsecutive)},
		"too few 9x9 grids to set killer on":                     {With: generate.Kinds()},
		"killer 4x4 puzzles are set only up to the level normal": {Size: 4, With: with(generate.Killer), Level: logic.Hard},
		"innie works with the rule cage":                         {With: with(generate.Thermo), Needs: logic.Innie},
		"outie works with the rule cage":                         {Needs: logic.Outie},
		"no classic 9x9 puzzle needs contradiction":              {Needs: logic.Contradiction},
		"nishio is a technique of the named variants":            {Size: 16, Needs: logic.Nishio},
		"needs xy-wing is rated 4.2, but level easy":             {Size: 16, Needs: logic.XYWing, Level: logic.Easy},
		"a step of a classic 16x16 puzzle can have is 1.0":       {Size: 16, MaxRating: 9},
		"fewer than 87 clues is out of reach":                    {Size: 16, Clues: 60},
		"a minimal puzzle above 12x12":                           {Size: 16, Minimal: true},
		"79 clues leave 2":                                       {With: with(generate.Arrow), Clues: 79},
		"a long search found no thermo 4x4 puzzle":               {Size: 4, With: with(generate.Thermo), Clues: 12, Minimal: true},
		"no grid fits these rules":                               {Layout: testkit.Grid(t, "................ cage=2@r1c1r1c2").Layout()},
		"has clues of its own (cage)":                            {Layout: testkit.Grid(t, "................ cage=3@r1c1r1c2").Layout(), With: with(generate.Thermo)},
		"killer 9x9 puzzles have a rule on every cell":           {With: with(generate.Killer), Needs: logic.UniqueRectangle1},
		"anti-king 9x9 puzzles have a rule on every cell":        {With: with(generate.AntiKing), Needs: logic.BUG1},
		"whose easiest step is rated 1.3":                        {With: with(generate.Thermo), MaxRating: 12},
		"full-house is rated 1.0, but killer 9x9 puzzles need":   {With: with(generate.Killer), Needs: logic.FullHouse},
		"no anti-knight 16x16 puzzle with fewer than 15 clues":   {Size: 16, With: with(generate.AntiKnight), Clues: 14},
		"no odd-even 9x9 puzzle with fewer than 7 clues":         {With: with(generate.OddEven), Clues: 6},
		"classic 8x8 puzzle rated 1.0 has 42 or more clues":      {Size: 8, Clues: 40, Needs: logic.FullHouse},
		"no classic 7x7 puzzle needs jellyfish":                  {Size: 7, Needs: logic.Jellyfish},
		"no grid fits these regions":                             {Layout: noGrid},
	} {
		err := refusal(t, order, 1)
		if got, ok := errors.AsType[*generate.ImpossibleError](err); !ok || !strings.Contains(got.Reason, reason) {
			t.Errorf("%+v: got %q, want an impossible order with %q", order, err, reason)
		}
	}
}

func TestMalformedOrdersAreErrorsOfAnotherKind(t *testing.T) {
	for cause, order := range map[string]generate.Order{
		"unknown level":      {Level: "fiendish", Clues: 16},
		"unknown technique":  {Needs: "guessing"},
		"unknown symmetry":   {Symmetries: only("spiral")},
		"unknown variant":    {Variant: "killer"},
		"17x17 grid":         {Size: 17, Variant: sudoku.VariantJigsaw},
		"9 or 16, not 6":     {Size: 6, Variant: sudoku.VariantWindoku},
		"unknown kind":       {With: []generate.Kind{"spiral"}},
		"-1 clues":           {Clues: -1},
		"-2 threads":         {Threads: -2},
		"cannot be negative": {MinRating: -1},
		"run backwards":      {MinRating: 50, MaxRating: 30},
		"the layout is x":    {Layout: sudoku.X(), Size: 6},
	} {
		err := refusal(t, order, 1)
		if errors.As(err, new(*generate.ImpossibleError)) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %q, want a plain error with %q", order, err, cause)
		}
	}
}

// Both figures are published counts of 4x4 puzzles.
func TestMore4x4PuzzlesThanExistAreRefused(t *testing.T) {
	testkit.SkipIfShort(t)
	for supply, order := range map[string]generate.Order{
		"only 13579680 ": {Size: 4, Symmetries: only(generate.NoSymmetry)},
		"only 85632 ":    {Size: 4, Minimal: true},
	} {
		if err := refusal(t, order, 20_000_000); !strings.Contains(err.Error(), supply) {
			t.Errorf("%+v: got %q, want %q", order, err, supply)
		}
	}
}

func TestEvery4x4PuzzleThatExistsCanBeHad(t *testing.T) {
	testkit.SkipIfShort(t)
	order := generate.Order{Size: 4, Symmetries: only(generate.Full)}
	supply := 0
	for p, err := range generate.Many(t.Context(), generate.Order{Size: 4, Clues: 16}, 288) {
		if err != nil {
			t.Fatal(err)
		}
		// Full symmetry has three orbits: the corners, the middle and the rest.
		for kept := range 8 {
			g := p.Grid
			for c, orbit := range [16]int{1, 4, 4, 1, 4, 2, 2, 4, 4, 2, 2, 4, 1, 4, 4, 1} {
				if kept&orbit == 0 {
					_ = g.Set(sudoku.Cell(c), sudoku.Blank) // erasing cannot fail
				}
			}
			if count, _ := solutions(t, g); count == 1 {
				supply++
			}
		}
	}
	run(t, order, supply)
	if err := refusal(t, order, supply+1); !strings.Contains(err.Error(), fmt.Sprintf("only %d different", supply)) {
		t.Errorf("one more than %d: %v", supply, err)
	}
}

func TestAFruitlessSearchFor4x4JigsawsEnds(t *testing.T) {
	testkit.SkipIfShort(t)
	order := generate.Order{Size: 4, Variant: sudoku.VariantJigsaw, Clues: 8, Minimal: true, Symmetries: only(generate.Full)}
	if err := refusal(t, order, 1); !strings.Contains(err.Error(), "a long search found no") {
		t.Errorf("ended with %v", err)
	}
}
