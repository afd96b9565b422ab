package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryRuleHasOneTool(t *testing.T) {
	offered := view.Each(tools, func(tool RuleTool) sudoku.Rule { return tool.Rule })
	expect.Equal(t, "rules", slices.Sorted(slices.Values(offered)), slices.Sorted(slices.Values(sudoku.Rules())))
}

func TestAToolAsksForWhatItsRuleTakes(t *testing.T) {
	b := baseOf(9, false)
	takes := func(c sudoku.Constraint) bool {
		_, err := b.with(c)
		return err == nil
	}
	for _, tool := range tools {
		sample := tool.example(9)
		numbered, listed, repeated, pill := sample, sample, sample, sample
		numbered.Value, listed.Digits, repeated.Digits = 7, []sudoku.Digit{7}, []sudoku.Digit{1, 2, 3, 4, 5}
		pill.Circle = []sudoku.Cell{40, 41, 42, 43}[:tool.LongestCircle+1]
		got := []bool{takes(sample), takes(numbered), takes(listed), takes(repeated), takes(pill), tool.Rule.HasCells()}
		want := []bool{
			true,
			tool.Entry == EntryNumber || tool.Entry == EntryOptionalNumber,
			tool.Entry == EntryDigitSet || tool.Entry == EntryDigitList,
			tool.Entry == EntryDigitSet,
			false,
			tool.Figure != FigureNone,
		}
		expect.Equal(t, string(tool.Rule)+" takes its sample, a number, a digit, five digits, too long a circle, cells", got, want)
	}
}

func TestEveryGridHasWordsForEveryTool(t *testing.T) {
	for size := smallestSize; size <= 16; size++ {
		for _, jigsaw := range []bool{false, true} {
			palette, err := PaletteOf(size, jigsaw, words.English())
			expect.NoError(t, err)
			names := map[string]bool{}
			for _, tool := range palette.Tools {
				if names[tool.Name] || tool.Name == "" || (tool.Meaning == "") == (tool.Misfit == "") {
					t.Errorf("size %d, jigsaw %v: %+v needs a name of its own, and either a meaning or a misfit", size, jigsaw, tool)
				}
				names[tool.Name] = true
			}
		}
	}
}

func TestAPaletteFitsItsGrid(t *testing.T) {
	misfits := func(size int, jigsaw bool) string {
		palette, err := PaletteOf(size, jigsaw, words.English())
		expect.NoError(t, err)
		var rules []string
		for _, tool := range palette.Tools {
			if tool.Misfit != "" {
				rules = append(rules, string(tool.Rule))
			}
		}
		return strings.Join(rules, " ")
	}
	expect.Equal(t, "misfits", []string{misfits(9, false), misfits(9, true), misfits(16, false), misfits(7, true)},
		[]string{"", "disjoint", "entropic", "entropic windoku disjoint"})

	palette, err := PaletteOf(6, false, words.English())
	expect.NoError(t, err)
	whisper := palette.Tools[slices.IndexFunc(tools, func(tool RuleTool) bool { return tool.Rule == sudoku.RuleWhisper })]
	expect.Equal(t, "whisper", []any{whisper.Value, strings.Contains(whisper.Meaning, "at least 3")}, []any{3, true})
	expect.Equal(t, "sizes", palette.Sizes[:3], []GridSize{
		{4, []sudoku.Variant{"classic", "x", "jigsaw"}}, {5, []sudoku.Variant{"jigsaw"}}, {6, []sudoku.Variant{"classic", "x", "jigsaw"}},
	})
}
