package draw

import "github.com/ninefold/ninefold/sudoku"

// Sample draws a rule's mark in a strip two cells wide and one high, to stand beside
// the rule's words in a legend. It has no shapes if no mark shows the rule.
func Sample(rule sudoku.Rule, options Options) Drawing {
	s := newSketch(sudoku.Classic(), options)
	s.drawSample(rule)
	shapes := s.finish().Shapes
	for i := range shapes {
		shapes[i].Constraint = noConstraint
	}
	return Drawing{Width: 2, Height: 1, Shapes: shapes}
}

func (s *sketch) drawSample(rule sudoku.Rule) {
	middle := Point{1, 0.5}
	bothCells := []sudoku.Cell{0, 1}
	drawAsInAGrid := func(c sudoku.Constraint) {
		s.constraints = []sudoku.Constraint{c}
		s.drawRules()
	}
	switch rule {
	case sudoku.RuleDiagonal, sudoku.RuleAntidiagonal, sudoku.RuleWindoku, sudoku.RuleDisjoint:
		s.drawSampleHouse(rule)
	case sudoku.RuleSandwich, sudoku.RuleXSum:
		s.drawLineClue(sudoku.Constraint{Rule: rule, Value: 12}, middle)
	case sudoku.RuleSkyscraper:
		s.drawLineClue(sudoku.Constraint{Rule: rule, Value: 3}, middle)
	case sudoku.RuleLittleKiller:
		s.drawLittleKiller("12", Point{0.9, 0.42}, Point{1, 1}, false)
	case sudoku.RuleQuad:
		s.add(LayerGrid, pathShape("M0.5 0.5L1.5 0.5M1 0L1 1").stroked(InkGrid, s.thinWidth()).capped(CapButt))
		s.drawQuad([]sudoku.Digit{1, 2}, middle)
	case sudoku.RuleOnly:
		s.drawSampleCells()
		s.listAllowed(0, []sudoku.Digit{1, 3})
		s.listAllowed(1, []sudoku.Digit{2, 3, 4})
	case sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleGreater:
		s.drawSampleCells()
		s.drawPair(sudoku.Constraint{Rule: rule, Cells: bothCells}, middle)
	case sudoku.RuleWhisper, sudoku.RuleRenban, sudoku.RulePalindrome, sudoku.RuleRegionSum,
		sudoku.RuleEntropic, sudoku.RuleModular, sudoku.RuleZipper:
		s.drawSampleLine(rule)
	case sudoku.RuleArrow:
		drawAsInAGrid(sudoku.Constraint{Rule: rule, Circle: bothCells[:1], Cells: bothCells[1:]})
	case sudoku.RuleCage, sudoku.RuleSum:
		drawAsInAGrid(sudoku.Constraint{Rule: rule, Value: 7, Cells: bothCells})
	default:
		drawAsInAGrid(sudoku.Constraint{Rule: rule, Cells: bothCells})
	}
}

// drawSampleLine is longer than a line of two cells, so that its pattern shows.
func (s *sketch) drawSampleLine(rule sudoku.Rule) {
	for _, style := range lineStyles {
		if style.rule == rule {
			s.strokeLine(line{lineStyle: style}, polyline(Point{0.24, 0.5}, Point{1.76, 0.5}))
		}
	}
	if rule == sudoku.RuleZipper {
		s.markMiddle(Point{1, 0.5})
	}
}

func (s *sketch) drawSampleCells() {
	s.add(LayerGrid, pathShape("M0.02 0.02L1.98 0.02L1.98 0.98L0.02 0.98ZM1 0.02L1 0.98").stroked(InkGrid, s.thinWidth()).capped(CapButt))
}

func (s *sketch) drawSampleHouse(rule sudoku.Rule) {
	const width = 0.03
	cell := pathShape(rectangle(Rect{0.52, 0.02, 0.96, 0.96})).filled(InkShade)
	switch rule {
	case sudoku.RuleDiagonal:
		s.add(LayerUnder, cell, pathShape("M0.53 0.03L0.72 0.22M1.28 0.78L1.47 0.97").stroked(InkHouse, width))
	case sudoku.RuleAntidiagonal:
		s.add(LayerUnder, cell, pathShape("M1.47 0.03L1.28 0.22M0.72 0.78L0.53 0.97").stroked(InkHouse, width))
	case sudoku.RuleWindoku:
		s.add(LayerUnder, cell, pathShape(rectangle(Rect{0.6, 0.1, 0.8, 0.8})).stroked(InkHouse, width).capped(CapButt).dashed(0.1, 0.1))
	default:
		s.drawSampleCells()
		s.add(LayerOver, text("a", Point{0.8, 0.76}, 0.3, InkFaint), text("b", Point{1.78, 0.76}, 0.3, InkFaint))
	}
}
