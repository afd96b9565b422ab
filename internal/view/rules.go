package view

import (
	"slices"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

// Statement is one rule of a puzzle, in words.
type Statement struct {
	// Rule is absent for that of rows, columns and boxes.
	Rule sudoku.Rule `json:"rule,omitempty"`
	Name string      `json:"name"`
	Text string      `json:"text"`
	// Unmarked says that nothing on the board shows the rule.
	Unmarked bool `json:"unmarked,omitempty"`
	// Sample is its mark, to stand beside the text.
	Sample *draw.Drawing `json:"sample,omitempty"`
}

// RuleMarks is what a layout's constraints add to its board. Diagonals and windows are
// not among them, since the page draws and names those as houses.
type RuleMarks struct {
	Drawing draw.Drawing `json:"drawing"`
	// Labelled lists the cells in which something is written, whose notes keep to the drawing's noteArea.
	Labelled []int `json:"labelled"`
	// Spoken has, for each cell, a phrase on each mark that touches it, for a screen reader.
	Spoken [][]string `json:"spoken"`
}

// Alphabet is a way to show a layout's digits, other than as numbers.
type Alphabet struct {
	// Symbols has that of each digit, 1 first.
	Symbols []Symbol `json:"symbols"`
	// Statements replaces the layout's.
	Statements []Statement `json:"statements"`
	// Marks replaces the layout's, if those list digits.
	Marks *RuleMarks `json:"marks,omitempty"`
}

// Symbol is what stands for a digit.
type Symbol struct {
	// Text is a number or a letter, or for a shape its key in the page's catalogue.
	Text string `json:"text"`
	// Outline is a shape's SVG path, in a square from (0, 0) to (1, 1).
	Outline string `json:"outline,omitempty"`
}

func statementsOf(l *sudoku.Layout, c *words.Catalogue, symbols draw.Symbols) []Statement {
	c = c.WithSymbols(symbols)
	return Each(rulebook.Statements(l), func(s rulebook.Statement) Statement {
		shown := Statement{Rule: s.Rule, Name: c.Sentence(l, s.Name), Text: c.Sentence(l, s.Text), Unmarked: s.Unmarked}
		if sample := draw.Sample(s.Rule, draw.Options{Symbols: symbols}); s.Rule != "" && len(sample.Shapes) > 0 {
			shown.Sample = &sample
		}
		return shown
	})
}

// marksOf returns nil for a layout that has none.
func marksOf(l *sudoku.Layout, c *words.Catalogue, symbols draw.Symbols, options draw.Options) *RuleMarks {
	constraints := l.Constraints()
	options.Symbols = symbols
	drawing := draw.Rules(l, options)
	drawing.Shapes = slices.DeleteFunc(drawing.Shapes, func(s draw.Shape) bool {
		return s.Constraint >= 0 && slices.Contains(drawnAsHouses, constraints[s.Constraint].Rule)
	})
	if len(drawing.Shapes) == 0 {
		return nil
	}
	spoken := Each(rulebook.Cells(l), func(phrases []words.Message) []string {
		return Each(phrases, func(m words.Message) string { return c.WithSymbols(symbols).Spoken(l, m) })
	})
	return &RuleMarks{drawing, Numbers(labelledCells(l, drawing).All()), spoken}
}

var drawnAsHouses = []sudoku.Rule{sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku}

// labelledCells returns those that hold a cage's sum or letter, or a list of digits.
func labelledCells(l *sudoku.Layout, drawing draw.Drawing) (cells sudoku.CellSet) {
	constraints := l.Constraints()
	for _, c := range constraints {
		if c.Rule == sudoku.RuleOnly {
			cells = cells.Union(sudoku.CellsOf(c.Cells...))
		}
	}
	for _, s := range drawing.Shapes {
		if s.Kind != draw.KindText || s.Constraint < 0 {
			continue
		}
		if rule := constraints[s.Constraint].Rule; rule == sudoku.RuleCage || rule == sudoku.RuleSum {
			cells = cells.With(l.At(int(s.At.Y), int(s.At.X)))
		}
	}
	return cells
}

// alphabetsOf returns those that the layout's size and rules allow.
func alphabetsOf(l *sudoku.Layout, c *words.Catalogue, options draw.Options) map[draw.Symbols]Alphabet {
	listsDigits := slices.ContainsFunc(l.Constraints(), func(c sudoku.Constraint) bool { return len(c.Digits) > 0 })
	alphabets := map[draw.Symbols]Alphabet{}
	for _, symbols := range draw.AllSymbols() {
		isNumbers := symbols == draw.Numbers || symbols == draw.Digits && l.Size() <= 9
		if isNumbers || symbols.Check(l) != nil {
			continue
		}
		alphabet := Alphabet{Statements: statementsOf(l, c, symbols)}
		for d := range l.Digits().All() {
			alphabet.Symbols = append(alphabet.Symbols, Symbol{symbols.Text(d), string(symbols.Outline(d))})
		}
		if listsDigits {
			alphabet.Marks = marksOf(l, c, symbols, options)
		}
		alphabets[symbols] = alphabet
	}
	return alphabets
}
