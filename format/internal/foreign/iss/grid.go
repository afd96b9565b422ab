package iss

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// This file reads the rules of the whole grid whose meaning hangs on the rest of the text.

// readJigsaw reads a label for each cell. One label may be on the cells that are in no piece.
func (r *reader) readJigsaw(labels string) {
	if len(labels) != len(r.Givens) {
		r.Fail("it has %d labels, not %d", len(labels), len(r.Givens))
		return
	}
	groups := puzzle.Groups([]byte(labels))
	pieces := slices.DeleteFunc(slices.Clone(groups), func(cells []sudoku.Cell) bool { return len(cells) != r.Size })
	if len(groups) > len(pieces)+1 {
		r.Fail("its regions do not have %d cells each", r.Size)
	}
	r.pieces = append(r.pieces, pieces...)
}

// finishRegions settles the regions. A jigsaw adds to the boxes unless the text does away with those.
func (r *reader) finishRegions() {
	boxHeight, _ := r.BoxShape()
	hasBoxShape := boxHeight > 1
	isRegionSum := func(k sudoku.Constraint) bool { return k.Rule == sudoku.RuleRegionSum }
	switch {
	case hasBoxShape && !r.bare["NoBoxes"]:
		r.AddHouses(r.pieces)
	case r.SetRegions(r.pieces):
	case len(r.pieces) == 0: // so a line has but one stretch
		r.Constraints = slices.DeleteFunc(r.Constraints, isRegionSum)
	case r.Has(sudoku.RuleRegionSum):
		r.Lack("RegionSumLine without regions all over the grid")
	}
	if r.bare["Windoku"] {
		r.AddHouses(r.Windows())
	}
	if r.bare["DisjointSets"] && hasBoxShape {
		r.AddDisjoint(r.Boxes())
	}
}

// readRelation reads a Pair or a PairX, if its table is one of our rules. After the table
// come lists of cells, parted by an empty argument or by a name that starts with "_".
func (r *reader) readRelation(kind, table string, arguments []string) {
	var add func(cells []sudoku.Cell)
	for _, negative := range negativeRules {
		if kind == "Pair" && table == negative.allows.table(r.Size) {
			add = func(cells []sudoku.Cell) { r.keepApart(negative.rule, cells) }
		}
	}
	if kind == "PairX" && r.Size%3 == 0 && table == relation(differentThirds).table(r.Size) {
		add = func(cells []sudoku.Cell) {
			r.AddLine(sudoku.RuleEntropic, 0, cells)
			if len(cells) > 3 {
				r.Lack(kind)
			}
		}
	}
	if add == nil {
		r.Lack(kind)
		return
	}
	var cells []sudoku.Cell
	for _, argument := range append(arguments, "") {
		if argument == "" || strings.HasPrefix(argument, "_") {
			add(cells)
			cells = nil
		} else {
			cells = append(cells, r.cell(argument))
		}
	}
}

func (r *reader) keepApart(rule sudoku.Rule, line []sudoku.Cell) {
	if r.apart[rule] == nil {
		r.apart[rule] = map[puzzle.Pair]bool{}
	}
	for i := 1; i < len(line); i++ {
		r.apart[rule][puzzle.PairOf(line[i-1], line[i])] = true
	}
}

// finishNegativeRules adds the rules about neighbours that have no dot.
func (r *reader) finishNegativeRules() {
	dotted := r.Marked(sudoku.RuleWhite, sudoku.RuleBlack)
	undotted := slices.DeleteFunc(r.Pairs(), func(pair puzzle.Pair) bool { return dotted[pair] })
	for _, negative := range negativeRules {
		apart := r.apart[negative.rule]
		if apart != nil && (len(apart) != len(undotted) || slices.ContainsFunc(undotted, func(pair puzzle.Pair) bool { return !apart[pair] })) {
			r.Lack("Pair")
		}
		if apart != nil || r.bare["StrictKropki"] {
			r.Add(negative.rule, 0)
		}
	}
	if !r.bare["AntiConsecutive"] {
		return
	}
	// Ours spares a dot, and ISS's does not. Neighbours differ, so a whisper says the rest.
	r.Add(sudoku.RuleNonConsecutive, 0)
	for _, pair := range r.Pairs() {
		if dotted[pair] {
			r.Add(sudoku.RuleWhisper, 2, pair[0], pair[1])
		}
	}
}
