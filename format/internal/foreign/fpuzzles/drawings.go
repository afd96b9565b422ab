package fpuzzles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file tells of the rules that a setter may have only drawn, or only put in words.

// drawings returns as much of a member's drawings as can be read. They are no reason to refuse a puzzle.
func (r *reader) drawings(member string) (marks []mark) {
	_ = json.Unmarshal(r.members[member], &marks)
	return marks
}

// placesKey is the same for the same places, in any order.
func placesKey(names []string) string {
	return strings.ToUpper(strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), ""))
}

// ruledPlaces returns the keys of the places that a drawing may cover to show a rule, for each of the drawing members.
func (r *reader) ruledPlaces() map[string]bool {
	ruled := map[string]bool{}
	for _, k := range r.Constraints {
		key := placesKey(cellNames(r.Shape, slices.Concat(k.Circle, k.Cells)...))
		switch k.Rule {
		case sudoku.RuleCage:
			ruled["cage"+key] = true
		case sudoku.RuleLittleKiller, sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
			place, _ := outsidePlace(r.Shape, k.Cells)
			ruled["text"+place], ruled["circle"+place], ruled["rectangle"+place] = true, true, true
		case sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV, sudoku.RuleGreater, sudoku.RuleQuad:
			ruled["text"+key], ruled["circle"+key] = true, true
		case sudoku.RuleOdd, sudoku.RuleEven, sudoku.RuleOnly:
		default:
			ruled["line"+key] = true
			ruled["text"+key] = k.Rule == sudoku.RuleThermo && len(k.Cells) == 2 // a sign for "greater"
		}
	}
	return ruled
}

// noticeDrawings tells of the drawings that repeat no rule.
func (r *reader) noticeDrawings() {
	ruled := r.ruledPlaces()
	var kinds []string
	for member := range strings.FieldsSeq(drawingMembers) {
		if slices.ContainsFunc(r.drawings(member), func(m mark) bool { return !repeatsRule(member, m, ruled) }) {
			kinds = append(kinds, member)
		}
	}
	if r.isColoured {
		kinds = append(kinds, "cell colour")
	}
	if len(kinds) > 0 {
		r.Notice(fmt.Sprintf("some marks are only drawn (%s), so they do not count: they may be a rule of their own", strings.Join(kinds, ", ")))
	}
}

func repeatsRule(member string, m mark, ruled map[string]bool) bool {
	if member == "line" {
		return text.Every(m.Lines, func(line []string) bool { return ruled[member+placesKey(line)] })
	}
	// SudokuPad keeps such as "solution: 1234..." in cages that it does not draw.
	name, _, isNamed := strings.Cut(string(m.Value), ": ")
	isData := member == "cage" && isNamed && text.All(name, text.IsLower)
	return isData || m.FromConstraint != "" || ruled[member+placesKey(m.Cells)]
}

// unmarkedRules leave no mark in the grid, so a setter may state them in words alone.
var unmarkedRules = [...]struct {
	rule  sudoku.Rule
	signs string // in text that has lost all but its letters
}{
	{sudoku.RuleAntiKnight, "knightsmove knightmove antiknight"},
	{sudoku.RuleAntiKing, "kingsmove kingmove antiking"},
	{sudoku.RuleNonConsecutive, "nonconsecutive"},
	{sudoku.RuleDisjoint, "disjoint"},
}

func (r *reader) noticeRulesInWords() {
	letters := text.Only(strings.ToLower(r.RulesText), text.IsLower)
	for _, unmarked := range unmarkedRules {
		isOn := r.Has(unmarked.rule) || unmarked.rule == sudoku.RuleDisjoint && isSet(r.members["disjointgroups"])
		if !isOn && text.HasAny(letters, unmarked.signs) {
			r.Notice(fmt.Sprintf("the rules' text seems to speak of the rule %q, which the puzzle does not turn on, so it does not count", unmarked.rule))
		}
	}
}
