package editor

import (
	"slices"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/rule"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Figure is what a setter draws to place a rule.
type Figure string

// The figures.
const (
	FigureNone     Figure = "none"     // nothing: it is a rule of the whole grid
	FigureSet      Figure = "set"      // some cells, in any order
	FigureCell     Figure = "cell"     // a mark in each of its cells
	FigurePath     Figure = "path"     // cells in order
	FigureArrow    Figure = "arrow"    // a path whose first cells are its circle
	FigurePair     Figure = "pair"     // two cells that share an edge
	FigureCorner   Figure = "corner"   // the four cells round a corner
	FigureLine     Figure = "line"     // a row or column, from a clue outside the grid
	FigureDiagonal Figure = "diagonal" // a diagonal, from a clue outside the grid
)

// Entry is what a setter types for a rule.
type Entry string

// The entries.
const (
	EntryNumber         Entry = "number"
	EntryOptionalNumber Entry = "optional-number"
	EntryDigitSet       Entry = "digit-set"  // each digit at most once
	EntryDigitList      Entry = "digit-list" // a digit for each cell at most, and they may repeat
)

// RuleTool is how one kind of rule is set.
type RuleTool struct {
	Rule   sudoku.Rule `json:"rule"`
	Figure Figure      `json:"figure"`
	Entry  Entry       `json:"entry,omitempty"`
	// Directed says that reversing its cells gives another rule.
	Directed bool `json:"directed,omitempty"`
	// Value is the number that a new one starts with.
	Value int `json:"value,omitempty"`
	// LongestCircle is the most cells that its circle may have.
	LongestCircle int `json:"longestCircle,omitempty"`

	Name    string `json:"name"`
	Meaning string `json:"meaning"`
	// Sample is its mark, for a rule that is drawn.
	Sample *draw.Drawing `json:"sample,omitempty"`
	// Misfit says why this grid cannot have the rule.
	Misfit string `json:"misfit,omitempty"`
}

// tools has a line for each rule, in the order in which the page offers them.
var tools = []RuleTool{
	{Rule: sudoku.RuleCage, Figure: FigureSet, Entry: EntryOptionalNumber},
	{Rule: sudoku.RuleSum, Figure: FigureSet, Entry: EntryNumber},
	{Rule: sudoku.RuleOdd, Figure: FigureCell},
	{Rule: sudoku.RuleEven, Figure: FigureCell},
	{Rule: sudoku.RuleOnly, Figure: FigureSet, Entry: EntryDigitSet},
	{Rule: sudoku.RuleQuad, Figure: FigureCorner, Entry: EntryDigitList},

	{Rule: sudoku.RuleThermo, Figure: FigurePath, Directed: true},
	{Rule: sudoku.RuleArrow, Figure: FigureArrow, Directed: true, LongestCircle: 3},
	{Rule: sudoku.RuleWhisper, Figure: FigurePath, Entry: EntryNumber},
	{Rule: sudoku.RuleRenban, Figure: FigurePath},
	{Rule: sudoku.RulePalindrome, Figure: FigurePath},
	{Rule: sudoku.RuleBetween, Figure: FigurePath},
	{Rule: sudoku.RuleRegionSum, Figure: FigurePath},
	{Rule: sudoku.RuleEntropic, Figure: FigurePath},
	{Rule: sudoku.RuleModular, Figure: FigurePath},
	{Rule: sudoku.RuleZipper, Figure: FigurePath},

	{Rule: sudoku.RuleWhite, Figure: FigurePair},
	{Rule: sudoku.RuleBlack, Figure: FigurePair},
	{Rule: sudoku.RuleX, Figure: FigurePair},
	{Rule: sudoku.RuleV, Figure: FigurePair},
	{Rule: sudoku.RuleGreater, Figure: FigurePair, Directed: true},

	{Rule: sudoku.RuleLittleKiller, Figure: FigureDiagonal, Entry: EntryNumber},
	{Rule: sudoku.RuleSandwich, Figure: FigureLine, Entry: EntryNumber},
	{Rule: sudoku.RuleXSum, Figure: FigureLine, Entry: EntryNumber, Directed: true},
	{Rule: sudoku.RuleSkyscraper, Figure: FigureLine, Entry: EntryNumber, Directed: true},

	{Rule: sudoku.RuleDiagonal, Figure: FigureNone},
	{Rule: sudoku.RuleAntidiagonal, Figure: FigureNone},
	{Rule: sudoku.RuleWindoku, Figure: FigureNone},
	{Rule: sudoku.RuleDisjoint, Figure: FigureNone},
	{Rule: sudoku.RuleAntiKnight, Figure: FigureNone},
	{Rule: sudoku.RuleAntiKing, Figure: FigureNone},
	{Rule: sudoku.RuleNonConsecutive, Figure: FigureNone},
	{Rule: sudoku.RuleNoDoubles, Figure: FigureNone},
	{Rule: sudoku.RuleNoXV, Figure: FigureNone},
}

func toolOf(rule sudoku.Rule) (tool RuleTool, known bool) {
	i := slices.IndexFunc(tools, func(tool RuleTool) bool { return tool.Rule == rule })
	if i < 0 {
		return RuleTool{}, false
	}
	return tools[i], true
}

// Palette is what can be set on one grid, and the other grids that there are.
type Palette struct {
	Tools []RuleTool  `json:"tools"`
	Sizes []GridSize  `json:"sizes"`
	Named []NamedGrid `json:"named"`
}

// GridSize is a size that can be edited.
type GridSize struct {
	Size int `json:"size"`
	// Variants lists the named variants whose rules a grid of this size can have.
	Variants []sudoku.Variant `json:"variants"`
}

// NamedGrid is a named variant, and the rules of the whole grid that it stands for.
type NamedGrid struct {
	Variant sudoku.Variant `json:"variant"`
	Rules   []sudoku.Rule  `json:"rules"`
}

// PaletteOf returns the palette of a grid, with boxes or with a jigsaw's regions.
func PaletteOf(size int, jigsaw bool, c *words.Catalogue) (Palette, error) {
	if err := checkSize(size); err != nil {
		return Palette{}, err
	}
	base := baseOf(size, jigsaw)
	base.words = c
	palette := Palette{Tools: view.Each(tools, base.fitted)}
	for _, variant := range sudoku.Variants() {
		rules := view.Each(rulesOf(variant), func(r DraftRule) sudoku.Rule { return r.Rule })
		palette.Named = append(palette.Named, NamedGrid{variant, rules})
	}
	for size := smallestSize; size <= game.MaxSize; size++ {
		palette.Sizes = append(palette.Sizes, GridSize{size, variantsAt(size)})
	}
	return palette, nil
}

func variantsAt(size int) []sudoku.Variant {
	return slices.DeleteFunc(sudoku.Variants(), func(variant sudoku.Variant) bool {
		_, err := sudoku.NewLayout(size, "", view.Each(rulesOf(variant), DraftRule.constraint)...)
		return err != nil && variant != sudoku.VariantJigsaw
	})
}

// fitted words a tool for this grid.
func (b base) fitted(tool RuleTool) RuleTool {
	if tool.Rule == sudoku.RuleWhisper {
		tool.Value = rule.GermanGap(b.size)
	}
	tool.Name = b.say(words.New("editor.tool", "rule", tool.Rule, "name", rulebook.RuleName(tool.Rule)))
	if tool.Figure != FigureNone {
		tool.Sample = new(draw.Sample(tool.Rule, draw.Options{}))
	}
	l, err := b.with(tool.example(b.size))
	if err != nil {
		tool.Misfit = b.say(misfit(tool.Rule))
		return tool
	}
	tool.Meaning = b.say(rulebook.Statements(l)[1].Text)
	return tool
}

// misfit says what a grid lacks for a rule.
func misfit(rule sudoku.Rule) words.Message { return words.New("editor.misfit", "rule", rule) }

// example returns a constraint of the tool's figure and entry, in the top left corner.
func (tool RuleTool) example(size int) sudoku.Constraint {
	c := sudoku.Constraint{Rule: tool.Rule}
	run := func(step, length int) (cells []sudoku.Cell) {
		for i := range length {
			cells = append(cells, sudoku.Cell(i*step))
		}
		return cells
	}
	switch tool.Figure {
	case FigureNone:
	case FigureSet, FigureCell, FigurePath, FigurePair:
		c.Cells = run(1, 2)
	case FigureArrow:
		c.Circle, c.Cells = run(1, 1), run(1, 3)[1:]
	case FigureCorner:
		c.Cells = []sudoku.Cell{0, 1, sudoku.Cell(size), sudoku.Cell(size + 1)}
	case FigureLine:
		c.Cells = run(1, size)
	case FigureDiagonal:
		c.Cells = run(size+1, size)
	}
	switch tool.Entry {
	case EntryNumber, EntryOptionalNumber:
		c.Value = max(tool.Value, 1)
	case EntryDigitSet, EntryDigitList:
		c.Digits = []sudoku.Digit{1}
	}
	return c
}
