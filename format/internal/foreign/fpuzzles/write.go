package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/sudoku"
)

// object is a JSON object that is being written.
type object map[string]any

type writer struct {
	*puzzle.Puzzle
	layout  *sudoku.Layout
	members document
	lists   map[string][]any // to go at the end of those members
}

// Write returns the JSON of a sound puzzle, or what it has that f-puzzles cannot hold. A
// puzzle that came from f-puzzles, and has not changed, keeps all that its setter drew.
func Write(p *puzzle.Puzzle) (string, error) {
	grid, err := p.Grid()
	if err != nil {
		return "", err
	}
	w := writer{Puzzle: p, layout: grid.Layout(), members: document{}, lists: map[string][]any{}}
	var remarks []string
	if !w.takeSource(grid) {
		if err := w.writeRules(); err != nil {
			return "", err
		}
		remarks = w.remarks()
	}
	rulesText := cmp.Or(p.RulesText, w.rulesInWords())
	for _, remark := range remarks {
		if !strings.Contains(p.RulesText, remark) {
			rulesText += "\n" + remark
		}
	}
	w.drawAddedKinds()
	for member, words := range map[string]string{"title": p.Title, "author": p.Author, "ruleset": rulesText} {
		delete(w.members, member)
		if words != "" {
			w.set(member, words)
		}
	}
	return w.finish(), nil
}

// takeSource starts from the JSON that the puzzle was read from, and reports whether that still says the same.
func (w *writer) takeSource(grid sudoku.Grid) bool {
	source, err := Read(w.FPuzzles)
	if err != nil {
		return false
	}
	sourceGrid, err := source.Grid()
	for c, given := range source.Givens {
		if given != sudoku.Blank || source.Entries[c] != sudoku.Blank {
			source.Notes[c] = 0 // as in a record
		}
	}
	return err == nil && sourceGrid.Equal(grid) && slices.Equal(source.Entries, w.Entries) && slices.Equal(source.Notes, w.Notes) &&
		json.Unmarshal([]byte(w.FPuzzles), &w.members) == nil
}

func (w *writer) set(member string, value any) {
	w.members[member], _ = json.Marshal(value) // none of ours can fail
}

func (w *writer) add(member string, item any) { w.lists[member] = append(w.lists[member], item) }

// finish puts the size first, as f-puzzles does, so that every link starts alike.
func (w *writer) finish() string {
	for member, added := range w.lists {
		var items []any
		_ = json.Unmarshal(w.members[member], &items) // there may be none yet
		w.set(member, append(items, added...))
	}
	delete(w.members, "size")
	rest, _ := json.Marshal(w.members)
	return fmt.Sprintf(`{"size":%d,%s`, w.Size, rest[1:])
}

func (w *writer) names(cells ...sudoku.Cell) []string { return cellNames(w.Shape, cells...) }

func (w *writer) writeRules() error {
	w.writeGrid()
	w.writeInequalities()
	for _, k := range w.Constraints {
		if err := w.write(k); err != nil {
			return err
		}
	}
	return nil
}

func numbers(digits sudoku.DigitSet) (list []int) {
	for digit := range digits.All() {
		list = append(list, int(digit))
	}
	return list
}

// allowedIn returns the digits that the rules "only" leave to each cell.
func (w *writer) allowedIn() []sudoku.DigitSet {
	allowed := slices.Repeat([]sudoku.DigitSet{w.AllDigits()}, len(w.Givens))
	for _, k := range w.Constraints {
		if k.Rule == sudoku.RuleOnly {
			for _, c := range k.Cells {
				allowed[c] &= sudoku.DigitsOf(k.Digits...)
			}
		}
	}
	return allowed
}

func (w *writer) writeGrid() {
	squares := make([]object, len(w.Givens))
	for c, allowed := range w.allowedIn() {
		s := object{}
		squares[c] = s
		if w.Regions != "" {
			s["region"] = w.layout.Region(sudoku.Cell(c))
		}
		if w.Givens[c] != sudoku.Blank {
			s["value"], s["given"] = int(w.Givens[c]), true
			continue
		}
		if w.Entries[c] != sudoku.Blank {
			s["value"] = int(w.Entries[c])
		}
		if w.Notes[c] != 0 {
			s["centerPencilMarks"] = numbers(w.Notes[c])
		}
		if allowed == 0 { // an empty list would allow every digit
			w.add("odd", mark{Cell: w.names(sudoku.Cell(c))[0]})
			w.add("even", mark{Cell: w.names(sudoku.Cell(c))[0]})
		} else if allowed != w.AllDigits() {
			s["givenPencilMarks"] = numbers(allowed)
		}
	}
	w.set("grid", slices.Collect(slices.Chunk(squares, w.Size)))
}

func memberOf(rule sudoku.Rule) string {
	for _, k := range kinds {
		if k.rule == rule {
			return k.member
		}
	}
	return ""
}

func (w *writer) write(k sudoku.Constraint) error {
	member := memberOf(k.Rule)
	cells := w.names(k.Cells...)
	value := scalar(strconv.Itoa(k.Value))
	switch k.Rule {
	case sudoku.RuleOnly, sudoku.RuleGreater: // written with the grid, and all at once
	case sudoku.RuleCage:
		if k.Value == 0 {
			value = ""
		}
		w.add(member, mark{Cells: w.names(slices.Sorted(slices.Values(k.Cells))...), Value: value})
	case sudoku.RuleSum:
		return w.writeSum(k)
	case sudoku.RuleArrow:
		if w.arrowStart(k) == k.Cells[0] { // SudokuPad would find no direction to draw it in
			return errors.New("an arrow that starts by counting its own circle")
		}
		w.add(member, mark{Cells: w.names(k.Circle...), Lines: [][]string{append(w.names(w.arrowStart(k)), cells...)}})
	case sudoku.RuleWhisper:
		w.add(member, mark{Lines: [][]string{cells}, Value: value})
	case sudoku.RuleRenban: // a cell that came twice would count twice
		w.addLine(member, puzzle.Distinct(k.Cells))
	case sudoku.RuleThermo, sudoku.RulePalindrome, sudoku.RuleBetween, sudoku.RuleRegionSum, sudoku.RuleEntropic, sudoku.RuleModular, sudoku.RuleZipper:
		w.addLine(member, k.Cells)
	case sudoku.RuleWhite, sudoku.RuleBlack:
		w.add(member, mark{Cells: cells})
	case sudoku.RuleX, sudoku.RuleV:
		w.add("xv", mark{Cells: cells, Value: scalar(strings.ToUpper(string(k.Rule)))})
	case sudoku.RuleOdd, sudoku.RuleEven:
		for _, cell := range cells {
			w.add(member, mark{Cell: cell})
		}
	case sudoku.RuleQuad:
		w.writeQuad(k)
	case sudoku.RuleLittleKiller:
		w.writeLittleKiller(k)
	case sudoku.RuleSandwich, sudoku.RuleXSum, sudoku.RuleSkyscraper:
		place, _ := outsidePlace(w.Shape, k.Cells)
		w.add(member, mark{Cell: place, Value: value})
	default:
		return w.writeGridRule(k.Rule)
	}
	return nil
}

func (w *writer) addLine(member string, cells []sudoku.Cell) {
	w.add(member, mark{Lines: [][]string{w.names(cells...)}})
}

func (w *writer) writeGridRule(rule sudoku.Rule) error {
	for _, flag := range flags {
		if flag.rule == rule {
			w.set(flag.member, true)
			return nil
		}
	}
	for name, negative := range negatives {
		if negative == rule {
			w.add("negative", name)
			return nil
		}
	}
	switch rule {
	case sudoku.RuleDisjoint:
		w.set("disjointgroups", true)
	case sudoku.RuleWindoku:
		for _, window := range w.Windows() {
			w.add("extraregion", mark{Cells: w.names(window...)})
		}
	default:
		return fmt.Errorf("the rule %q", rule)
	}
	return nil
}

// writeSum writes a sum as a cage if its digits differ anyway, or else as a little killer.
func (w *writer) writeSum(k sudoku.Constraint) error {
	if w.isCaged(k) {
		k.Rule = sudoku.RuleCage
		return w.write(k)
	}
	row, column := w.Place(slices.Min(k.Cells))
	for _, across := range [...]int{1, -1} {
		if diagonal := w.Ray(row, column, 1, across); !w.Inside(row-1, column-across) && puzzle.SameCells(diagonal, k.Cells) {
			k.Cells = diagonal
			w.writeLittleKiller(k)
			return nil
		}
	}
	return fmt.Errorf("the rule %q on cells that may repeat a digit", k.Rule)
}

// isCaged reports whether a cage can say what a cage or a sum does.
func (w *writer) isCaged(k sudoku.Constraint) bool {
	differ := k.Value > 0
	for i, c := range k.Cells {
		differ = differ && sudoku.CellsOf(k.Cells[:i]...).Minus(w.layout.Peers(c)).IsEmpty()
	}
	return differ || k.Rule == sudoku.RuleCage
}

// arrowStart returns the cell of the circle that is nearest to the line, and not its first.
func (w *writer) arrowStart(k sudoku.Constraint) sudoku.Cell {
	distance := func(c sudoku.Cell) int {
		down, across := w.Step(c, k.Cells[0])
		if c == k.Cells[0] {
			return math.MaxInt
		}
		return down*down + across*across
	}
	return slices.MinFunc(k.Circle, func(a, b sudoku.Cell) int { return distance(a) - distance(b) })
}

func (w *writer) writeQuad(k sudoku.Constraint) {
	quad := mark{Cells: w.names(slices.Sorted(slices.Values(k.Cells))...)}
	for _, digit := range k.Digits {
		quad.Values = append(quad.Values, json.Number(strconv.Itoa(int(digit))))
	}
	w.add("quadruple", quad)
}

func (w *writer) writeLittleKiller(k sudoku.Constraint) {
	place, step := outsidePlace(w.Shape, k.Cells)
	for direction := range directions {
		if directions[direction] == step {
			w.add("littlekillersum", mark{Cell: place, Cells: w.names(k.Cells...), Direction: direction, Value: scalar(strconv.Itoa(k.Value))})
		}
	}
}
