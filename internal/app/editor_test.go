package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/sudoku"
)

const (
	soundRegions = "111222333111222233114253333144255666444555566444557766888889766889999777889999777"
	// In hopelessRegions, row 1 and region 1 differ in one cell each, r1c9 and r2c9,
	// which would need the same digit.
	hopelessRegions = "111111112222222221333333333444444444555555555666666666777777777888888888999999999"
)

func drawn(regions string, digits map[int]int) editCommand {
	cmd := editCommand{Variant: sudoku.VariantJigsaw, Regions: regions, Drawn: true, Digits: make([]int, 81)}
	for cell, digit := range digits {
		cmd.Digits[cell] = digit
	}
	return cmd
}

func TestHalfDrawnRegionsAreKeptAndCounted(t *testing.T) {
	p := newPage(t)
	regions := "20" + soundRegions[2:]
	e := p.do(drawn(regions, map[int]int{40: 5})).Editor
	equal(t, "kept", []any{e.Regions, e.Layout.Regions[:3], e.Digits[40], e.Puzzle}, []any{regions, []int{1, -1, 0}, 5, ""})
	equal(t, "uneven", e.Uneven, []RegionSize{{1, 7}, {2, 10}})
	equal(t, "none drawn", len(p.do(drawn(strings.Repeat("0", 81), nil)).Editor.Uneven), 9)

	for _, bad := range []string{"12", "x" + soundRegions[1:], soundRegions[:40] + "x" + soundRegions[41:]} {
		equal(t, bad, p.refused(drawn(bad, nil), CodeBadRequest).Detail, "drawn regions need 81 numbers from 0 to 9")
	}
	refusal := p.refused(editCommand{Variant: sudoku.VariantJigsaw, Regions: "2" + soundRegions[1:]}, CodeBadRequest)
	equal(t, "not drawn", refusal.Detail, "region 2 has 10 cells, not 9")
}

func TestDrawnRegionsKeepThePlayersNumbers(t *testing.T) {
	p := newPage(t)
	plain := p.do(editCommand{Variant: sudoku.VariantJigsaw, Regions: soundRegions}).Editor
	equal(t, "layout", p.do(drawn(soundRegions, nil)).Editor.Layout, plain.Layout)

	swapped := strings.NewReplacer("1", "7", "7", "1").Replace(soundRegions)
	e := p.do(drawn(swapped, map[int]int{0: 5, 10: 5})).Editor
	equal(t, "clash", []any{e.Regions, e.Clashes[0].House}, []any{swapped, e.Layout.Houses[6]})
}

func TestDigitsAreNotBlamedForRegionsThatHaveNoSolution(t *testing.T) {
	p := newPage(t)
	for _, digits := range []map[int]int{nil, {40: 5}, {40: 5, 41: 5}} {
		e := p.do(drawn(hopelessRegions, digits)).Editor
		equal(t, "hopeless regions", []any{e.Solutions, e.BadRegions, e.DeadEnds}, []any{SolutionsNone, true, []int{}})
	}
	starved := map[int]int{1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 72: 9}
	e := p.do(drawn(soundRegions, starved)).Editor
	equal(t, "hopeless digits", []any{e.Solutions, e.BadRegions, len(e.DeadEnds) > 0}, []any{SolutionsNone, false, true})
}

func TestAnEmptyJigsawCanBeGivenItsGivens(t *testing.T) {
	cmd := drawn(soundRegions, nil)
	cmd.Complete = true
	e := newPage(t).do(cmd).Editor
	equal(t, "completed", []any{e.Solutions, e.Regions}, []any{SolutionsOne, soundRegions})
}

func TestAPastedPuzzleWithAClashArrivesWithTheClashMarked(t *testing.T) {
	p := newPage(t)
	clashing := "44" + proper[2:]
	var rows []string
	for row := range slices.Chunk([]byte(clashing), 9) {
		rows = append(rows, string(row))
	}
	for _, text := range []string{clashing, strings.Join(rows, "\n"), clashing + " variant=jigsaw regions=" + soundRegions} {
		e := p.do(editCommand{Text: text}).Editor
		clash := e.Clashes[0]
		equal(t, text, []any{e.Digits[:3], e.Solutions, clash.Digit, clash.Cell + clash.Peer}, []any{[]int{4, 4, 1}, SolutionsNone, 4, 1})
		equal(t, "regions", e.Regions != "", strings.Contains(text, "regions"))
	}
	if refusal := p.refused(editCommand{Text: proper[:80]}, CodeBadFile); !strings.Contains(refusal.Detail, "80 cells") {
		t.Errorf("a short line was refused with %q", refusal.Detail)
	}
}
