package fpuzzles

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// This file writes the rules' text, which is all that a player sees of such a rule as anti-knight.

// sentences has each rule in words. COLOUR stands for that of its line.
var sentences = map[sudoku.Rule]string{
	sudoku.RuleDiagonal:       markedDiagonal,
	sudoku.RuleAntidiagonal:   markedDiagonal,
	sudoku.RuleWindoku:        "Digits do not repeat in a shaded window.",
	sudoku.RuleDisjoint:       "Cells at the same place in their boxes differ.",
	sudoku.RuleAntiKnight:     "Cells a knight's move apart differ.",
	sudoku.RuleAntiKing:       "Cells a king's move apart differ.",
	sudoku.RuleNonConsecutive: "Cells that share an edge with no dot on it do not differ by 1.",
	sudoku.RuleNoDoubles:      "Of cells that share an edge with no dot on it, neither is twice the other.",
	sudoku.RuleNoXV:           "Cells that share an edge with no X or V on it sum to neither 5 nor 10.",
	sudoku.RuleCage:           "The digits in a cage differ, and sum to its number if it has one.",
	sudoku.RuleThermo:         "Digits rise along a thermometer, from its bulb.",
	sudoku.RuleArrow:          "The digits along an arrow sum to the number in its circle or pill.",
	sudoku.RuleWhisper:        "Neighbours on a line in COLOUR differ by at least GAP.",
	sudoku.RuleRenban:         "The digits on a COLOUR line are consecutive, in any order.",
	sudoku.RulePalindrome:     "A grey line with no bulb or circles reads the same from both ends.",
	sudoku.RuleBetween:        "The digits on a line between two circles lie strictly between those in the circles.",
	sudoku.RuleRegionSum:      "Each stretch of a COLOUR line within one region has the same sum.",
	sudoku.RuleEntropic:       "Any three digits in a row on a COLOUR line come from different thirds of the digits: low, middle and high.",
	sudoku.RuleModular:        "Any three digits in a row on a COLOUR line leave different remainders by 3.",
	sudoku.RuleZipper:         "Digits equally far from the middle of a COLOUR line have the same sum, which is the middle digit if there is one.",
	sudoku.RuleWhite:          "Digits with a white dot between them differ by 1.",
	sudoku.RuleBlack:          "Of digits with a black dot between them, one is twice the other.",
	sudoku.RuleX:              "Digits with an X between them sum to 10.",
	sudoku.RuleV:              "Digits with a V between them sum to 5.",
	sudoku.RuleOdd:            "A grey circle holds an odd digit.",
	sudoku.RuleEven:           "A grey square holds an even digit.",
	sudoku.RuleOnly:           "A cell with small digits holds one of them.",
	sudoku.RuleQuad:           "The four cells round a circle with digits hold those digits, as often as listed.",
	sudoku.RuleLittleKiller:   "A number with an arrow outside the grid is the sum of that diagonal.",
	sudoku.RuleSandwich:       "A plain number outside the grid is the sum of the digits between the 1 and the highest digit of that row or column.",
	sudoku.RuleXSum:           "A number in a circle outside the grid is the sum of the first X digits from there, X being the first.",
	sudoku.RuleSkyscraper:     "A number in a frame outside the grid counts the digits from there that are higher than all before them.",
}

const (
	markedDiagonal  = "Digits do not repeat on a marked diagonal."
	extremeSentence = "An arrowhead on the edge of a grey cell points at the smaller of the two digits."
)

// rulesInWords states the rules that the document has, which may not be the kinds that the puzzle has.
func (w *writer) rulesInWords() string {
	lines := []string{fmt.Sprintf("Each row, column and region holds the digits 1 to %d.", w.Size)}
	say := func(sentence string) {
		if sentence != "" && !slices.Contains(lines, sentence) {
			lines = append(lines, sentence)
		}
	}
	for _, k := range w.Constraints {
		line, gap := w.styleOf(k), fmt.Sprint(k.Value)
		if line == otherWhisper {
			gap = "the small number at its start"
		}
		say(strings.NewReplacer("COLOUR", line.colourInWords, "GAP", gap).Replace(sentences[k.Rule]))
	}
	// A sum and an inequality were written as one of these.
	for _, rule := range [...]sudoku.Rule{sudoku.RuleCage, sudoku.RuleLittleKiller, sudoku.RuleThermo} {
		if w.has(memberOf(rule)) {
			say(sentences[rule])
		}
	}
	if w.has("minimum") || w.has("maximum") {
		say(extremeSentence)
	}
	return strings.Join(lines, "\n")
}

func (w *writer) has(member string) bool { return len(w.lists[member]) > 0 || isSet(w.members[member]) }

// remarks spell out the rules whose drawing would mislead: a cage in pieces, a line that
// jumps over cells or goes back over them, and a pill that is not read to the right or downwards.
func (w *writer) remarks() (remarks []string) {
	list := func(cells []sudoku.Cell) string { return strings.Join(w.names(cells...), " ") }
	for _, k := range w.Constraints {
		switch k.Rule {
		case sudoku.RuleCage, sudoku.RuleSum:
			if w.isCaged(k) && !w.isOnePiece(k.Cells) {
				remarks = append(remarks, fmt.Sprintf("The cells %s are one cage.", list(k.Cells)))
			}
		case sudoku.RuleArrow:
			isPlainPill := slices.IsSorted(k.Circle) && !w.jumps(k.Circle)
			if !isPlainPill || w.jumps(append([]sudoku.Cell{w.arrowStart(k)}, k.Cells...)) || repeats(slices.Concat(k.Circle, k.Cells)) {
				remarks = append(remarks, fmt.Sprintf("The cells %s sum to the number in %s, in that order.", list(k.Cells), list(k.Circle)))
			}
		case sudoku.RuleThermo, sudoku.RulePalindrome, sudoku.RuleBetween, sudoku.RuleWhisper, sudoku.RuleRenban,
			sudoku.RuleRegionSum, sudoku.RuleEntropic, sudoku.RuleModular, sudoku.RuleZipper:
			if w.jumps(k.Cells) || k.Rule != sudoku.RuleRenban && repeats(k.Cells) {
				remarks = append(remarks, fmt.Sprintf("One %s line has just the cells %s.", k.Rule, list(k.Cells)))
			}
		default:
		}
	}
	return append(remarks, w.overlaps()...)
}

// overlaps spell out the clues that are drawn over one another: outside the grid, on an edge or on a corner.
func (w *writer) overlaps() (remarks []string) {
	var places []string
	clues := map[string][]string{}
	for _, k := range w.Constraints {
		place := strings.Join(w.names(slices.Sorted(slices.Values(k.Cells))...), " ")
		clue := string(k.Rule)
		switch k.Rule {
		case sudoku.RuleLittleKiller, sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
			place, _ = outsidePlace(w.Shape, k.Cells)
			clue = fmt.Sprintf("%s %d towards %s", k.Rule, k.Value, w.names(k.Cells[len(k.Cells)-1])[0])
		case sudoku.RuleQuad:
			clue = fmt.Sprintf("%s %d", k.Rule, k.Digits)
		case sudoku.RuleWhite, sudoku.RuleBlack, sudoku.RuleX, sudoku.RuleV:
		default:
			continue
		}
		if slices.Contains(clues[place], clue) {
			continue
		}
		clues[place] = append(clues[place], clue)
		if len(clues[place]) == 2 {
			places = append(places, place)
		}
	}
	for _, place := range places {
		remarks = append(remarks, fmt.Sprintf("These clues all stand at %s: %s.", place, strings.Join(clues[place], ", ")))
	}
	return remarks
}

func repeats(cells []sudoku.Cell) bool { return len(puzzle.Distinct(cells)) < len(cells) }

func (w *writer) jumps(line []sudoku.Cell) bool {
	for i := 1; i < len(line); i++ {
		if down, across := w.Step(line[i-1], line[i]); max(down, -down, across, -across) > 1 {
			return true
		}
	}
	return false
}

func (w *writer) isOnePiece(cells []sudoku.Cell) bool {
	piece := cells[:1:1]
	for i := 0; i < len(piece); i++ {
		for _, neighbour := range w.Neighbours(piece[i]) {
			if slices.Contains(cells, neighbour) && !slices.Contains(piece, neighbour) {
				piece = append(piece, neighbour)
			}
		}
	}
	return puzzle.SameCells(piece, cells)
}
