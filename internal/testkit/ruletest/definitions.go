package ruletest

import (
	"slices"

	"github.com/ninefold/ninefold/sudoku"
)

// definitions says what each rule means. A test checks that it is complete.
var definitions = map[sudoku.Rule]func(d *definer, c sudoku.Constraint){
	sudoku.RuleDiagonal: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(func(a, b place) bool { return a.row == a.column && b.row == b.column }, differ)
	},
	sudoku.RuleAntidiagonal: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(func(a, b place) bool { return a.row+a.column == d.size-1 && b.row+b.column == d.size-1 }, differ)
	},
	sudoku.RuleWindoku: func(d *definer, _ sudoku.Constraint) {
		window := map[int]string{9: ".aaa.bbb.", 16: ".aaaa.bbbb.cccc."}[d.size] // of each row or column
		together := func(i, j int) bool { return window[i] != '.' && window[i] == window[j] }
		d.everyPair(func(a, b place) bool { return together(a.row, b.row) && together(a.column, b.column) }, differ)
	},
	sudoku.RuleDisjoint: func(d *definer, _ sudoku.Constraint) {
		height := boxHeights[d.size]
		width := d.size / height
		d.everyPair(func(a, b place) bool { return a.row%height == b.row%height && a.column%width == b.column%width }, differ)
	},
	sudoku.RuleAntiKnight: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(func(a, b place) bool { return gap(a.row, b.row)*gap(a.column, b.column) == 2 }, differ)
	},
	sudoku.RuleAntiKing: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(func(a, b place) bool { return gap(a.row, b.row) <= 1 && gap(a.column, b.column) <= 1 }, differ)
	},
	sudoku.RuleNonConsecutive: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(d.unmarked(sudoku.RuleWhite, sudoku.RuleBlack), func(a, b int) bool { return gap(a, b) != 1 })
	},
	sudoku.RuleNoDoubles: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(d.unmarked(sudoku.RuleWhite, sudoku.RuleBlack), func(a, b int) bool { return max(a, b) != 2*min(a, b) })
	},
	sudoku.RuleNoXV: func(d *definer, _ sudoku.Constraint) {
		d.everyPair(d.unmarked(sudoku.RuleX, sudoku.RuleV), func(a, b int) bool { return a+b != 5 && a+b != 10 })
	},
	sudoku.RuleCage: func(d *definer, c sudoku.Constraint) {
		d.pairs(c.Cells, differ)
		if c.Value != 0 {
			defineMeasure(d, c)
		}
	},
	sudoku.RuleSum: defineMeasure,
	sudoku.RuleThermo: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return a < b })
	},
	sudoku.RuleArrow: func(d *definer, c sudoku.Constraint) {
		d.all(slices.Concat(c.Circle, c.Cells), func(v []int) bool {
			number := 0
			for place, digit := range v[:len(c.Circle)] {
				if place > 0 && digit > 9 {
					return false
				}
				number = number*10 + digit
			}
			return number == sum(v[len(c.Circle):])
		})
	},
	sudoku.RuleWhisper: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return gap(a, b) >= c.Value })
	},
	sudoku.RuleRenban: func(d *definer, c sudoku.Constraint) {
		cells := slices.Compact(slices.Sorted(slices.Values(c.Cells)))
		d.pairs(cells, func(a, b int) bool { return a != b && gap(a, b) < len(cells) })
	},
	sudoku.RulePalindrome: func(d *definer, c sudoku.Constraint) {
		for i, cell := range c.Cells {
			d.pair(cell, c.Cells[len(c.Cells)-1-i], func(a, b int) bool { return a == b })
		}
	},
	sudoku.RuleBetween: func(d *definer, c sudoku.Constraint) {
		last := len(c.Cells) - 1
		for _, inner := range c.Cells[1:last] {
			d.all([]sudoku.Cell{c.Cells[0], inner, c.Cells[last]}, func(v []int) bool {
				return v[0] < v[1] && v[1] < v[2] || v[0] > v[1] && v[1] > v[2]
			})
		}
	},
	sudoku.RuleRegionSum: func(d *definer, c sudoku.Constraint) {
		var stretches [][]sudoku.Cell
		for i, cell := range c.Cells {
			if i == 0 || d.layout.Region(cell) != d.layout.Region(c.Cells[i-1]) {
				stretches = append(stretches, nil)
			}
			stretches[len(stretches)-1] = append(stretches[len(stretches)-1], cell)
		}
		d.equalSums(stretches)
	},
	sudoku.RuleEntropic: func(d *definer, c sudoku.Constraint) {
		d.threes(c.Cells, func(a, b int) bool { return (a-1)*3/d.size != (b-1)*3/d.size })
	},
	sudoku.RuleModular: func(d *definer, c sudoku.Constraint) {
		d.threes(c.Cells, func(a, b int) bool { return (a-b)%3 != 0 })
	},
	sudoku.RuleZipper: func(d *definer, c sudoku.Constraint) {
		var parts [][]sudoku.Cell
		rest := c.Cells
		for ; len(rest) > 1; rest = rest[1 : len(rest)-1] {
			parts = append(parts, []sudoku.Cell{rest[0], rest[len(rest)-1]})
		}
		if len(rest) == 1 {
			parts = append(parts, rest)
		}
		d.equalSums(parts)
	},
	sudoku.RuleWhite: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return gap(a, b) == 1 })
	},
	sudoku.RuleBlack: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return max(a, b) == 2*min(a, b) })
	},
	sudoku.RuleX: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return a+b == 10 })
	},
	sudoku.RuleV: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return a+b == 5 })
	},
	sudoku.RuleGreater: func(d *definer, c sudoku.Constraint) {
		d.along(c.Cells, func(a, b int) bool { return a > b })
	},
	sudoku.RuleOdd: func(d *definer, c sudoku.Constraint) {
		d.each(c.Cells, func(digit int) bool { return digit%2 == 1 })
	},
	sudoku.RuleEven: func(d *definer, c sudoku.Constraint) {
		d.each(c.Cells, func(digit int) bool { return digit%2 == 0 })
	},
	sudoku.RuleOnly: func(d *definer, c sudoku.Constraint) {
		d.each(c.Cells, func(digit int) bool { return slices.Contains(c.Digits, sudoku.Digit(digit)) })
	},
	sudoku.RuleQuad: func(d *definer, c sudoku.Constraint) {
		for _, digit := range c.Digits {
			d.all(c.Cells, func(v []int) bool { return occurrences(v, int(digit)) >= occurrences(c.Digits, digit) })
		}
	},
	sudoku.RuleLittleKiller: defineMeasure,
	sudoku.RuleSandwich:     defineMeasure,
	sudoku.RuleXSum:         defineMeasure,
	sudoku.RuleSkyscraper:   defineMeasure,
}

var boxHeights = map[int]int{4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4, 25: 5}

// measures gives the number that a rule's Value must be, from the digits of its cells.
var measures = map[sudoku.Rule]func(digits []int) int{
	sudoku.RuleCage:         sum,
	sudoku.RuleSum:          sum,
	sudoku.RuleLittleKiller: sum,
	sudoku.RuleXSum:         func(v []int) int { return sum(v[:v[0]]) },
	sudoku.RuleSandwich: func(v []int) int {
		one, highest := slices.Index(v, 1), slices.Index(v, len(v))
		if one < 0 || highest < 0 {
			return -1
		}
		return sum(v[min(one, highest)+1 : max(one, highest)])
	},
	sudoku.RuleSkyscraper: func(v []int) (seen int) {
		for i := range v {
			if i == 0 || v[i] > slices.Max(v[:i]) {
				seen++
			}
		}
		return seen
	},
}

func defineMeasure(d *definer, c sudoku.Constraint) {
	measure := measures[c.Rule]
	d.all(c.Cells, func(v []int) bool { return measure(v) == c.Value })
}

func (d *definer) equalSums(parts [][]sudoku.Cell) {
	for i, a := range parts {
		for _, b := range parts[i+1:] {
			d.all(slices.Concat(a, b), func(v []int) bool { return sum(v[:len(a)]) == sum(v[len(a):]) })
		}
	}
}

// threes states a condition on every two of any three cells in a row, and on the
// cells of a line that has only two.
func (d *definer) threes(cells []sudoku.Cell, holds func(a, b int) bool) {
	for i := range cells {
		d.pairs(cells[i:min(i+3, len(cells))], holds)
	}
}

func differ(a, b int) bool { return a != b }

func gap(a, b int) int { return max(a-b, b-a) }

func sum(digits []int) (total int) {
	for _, d := range digits {
		total += d
	}
	return total
}

func occurrences[T comparable](list []T, wanted T) (n int) {
	for _, item := range list {
		if item == wanted {
			n++
		}
	}
	return n
}
