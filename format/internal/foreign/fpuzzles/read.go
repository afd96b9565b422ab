package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign/puzzle"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// reader is the state of reading one document.
type reader struct {
	*puzzle.Puzzle
	puzzle.Faults
	members document // by their names in lower case
	member  string   // the one that is being read

	isColoured   bool            // some cell is
	regions      [][]sudoku.Cell // nil unless they divide the grid evenly
	extraRegions [][]sudoku.Cell
	extremes     map[string][]sudoku.Cell // of "minimum" and "maximum"
}

// Read reads a puzzle's JSON.
func Read(source string) (*puzzle.Puzzle, error) {
	if hasManyMarks(source) {
		return nil, puzzle.ErrManyMarks
	}
	var members document
	if json.Unmarshal([]byte(source), &members) != nil {
		return nil, errors.New("the f-puzzles text is not a JSON object")
	}
	r := reader{members: document{}, extremes: map[string][]sudoku.Cell{}}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		r.members[strings.ToLower(name)] = members[name]
	}
	if err := r.readGrid(); err != nil {
		return nil, err
	}
	r.FPuzzles = source
	r.readWords()
	r.readGridRules()
	for _, k := range kinds {
		for _, m := range decode[[]mark](&r, k.member) {
			k.read(&r, k, m)
		}
	}
	r.AddHouses(r.extraRegions)
	r.addExtremes()
	r.findLacking()
	switch {
	case len(r.Missing) > 0:
		return nil, puzzle.Lacking(r.Missing...)
	case r.First != nil:
		return nil, r.First
	case len(r.Constraints) > puzzle.MostMarks:
		return nil, puzzle.ErrManyMarks
	}
	r.noticeDrawings()
	r.noticeRulesInWords()
	return r.Puzzle, nil
}

// hasManyMarks is asked before JSON is decoded, since an empty mark takes far more memory than text.
func hasManyMarks(source string) bool {
	const listsInAMark = 3
	return strings.Count(source, "{") > puzzle.MostMarks || strings.Count(source, "[") > listsInAMark*puzzle.MostMarks
}

// decode returns a member's value, or the zero value if it is missing or empty.
func decode[Value any](r *reader, member string) (value Value) {
	r.member = member
	if raw := r.members[member]; isSet(raw) && json.Unmarshal(raw, &value) != nil {
		r.fail("it is not as f-puzzles writes it")
	}
	return value
}

func isSet(raw json.RawMessage) bool {
	inside := strings.Trim(string(raw), "[]{} \t\r\n")
	return inside != "" && !text.IsOneOf(string(raw), `null false 0 ""`)
}

// fail keeps a fault in the member that is being read.
func (r *reader) fail(layout string, values ...any) {
	r.Fail("f-puzzles' %q: %s", r.member, fmt.Sprintf(layout, values...))
}

func (r *reader) digit(s scalar) sudoku.Digit {
	n, err := strconv.Atoi(string(s))
	if err != nil || n < 1 || n > r.Size {
		r.fail("%.20q is not a digit of a %dx%[2]d grid", s, r.Size)
		return 1
	}
	return sudoku.Digit(n)
}

func (r *reader) cell(name string) sudoku.Cell {
	row, column, ok := parsePlace(name)
	if !ok || !r.Inside(row, column) {
		r.fail("%.20q is not a cell of a %dx%[2]d grid", name, r.Size)
		return 0
	}
	return r.Cell(row, column)
}

func (r *reader) cells(names []string) (cells []sudoku.Cell) {
	for _, name := range names {
		cells = append(cells, r.cell(name))
	}
	return cells
}

func (r *reader) readGrid() (err error) {
	var rows [][]square
	if raw := r.members["grid"]; raw != nil && json.Unmarshal(raw, &rows) != nil {
		return errors.New(`f-puzzles' "grid" is not rows of cells, as f-puzzles writes it`)
	}
	r.member = "grid"
	switch size := r.members["size"]; {
	case len(rows) == 0:
		return errors.New(`the f-puzzles text has no "grid"`)
	case size != nil && strings.Trim(string(size), `"`) != strconv.Itoa(len(rows)):
		return fmt.Errorf("f-puzzles' grid has %s, and its size is %.10q", text.Counted(len(rows), "row"), size)
	}
	for i, row := range rows {
		if len(row) != len(rows) {
			return fmt.Errorf("row %d of f-puzzles' grid has %s, not %d", i+1, text.Counted(len(row), "cell"), len(rows))
		}
	}
	if r.Puzzle, err = puzzle.New(len(rows)); err != nil {
		return err
	}
	squares := slices.Concat(rows...)
	for c, s := range squares {
		r.readSquare(sudoku.Cell(c), s)
		r.isColoured = r.isColoured || s.Colour != nil && s.Colour != 0.0
	}
	r.readRegions(squares)
	return nil
}

func (r *reader) readSquare(c sudoku.Cell, s square) {
	var allowed sudoku.DigitSet
	for _, given := range s.GivenMarks {
		allowed = allowed.With(r.digit(given))
	}
	if s.Given && s.Value != "" && s.Value != "0" {
		r.Givens[c] = r.digit(s.Value)
	} else if allowed != 0 {
		r.Allow(c, allowed)
	}
	// What a player typed need not be digits, and is no part of the puzzle.
	if !s.Given {
		r.Entries[c] = r.digitsAmong(s.Value).Min()
	}
	r.Notes[c] = r.digitsAmong(slices.Concat(s.CentreMarks, s.CornerMarks)...)
}

func (r *reader) digitsAmong(values ...scalar) (digits sudoku.DigitSet) {
	for _, value := range values {
		if n, _ := strconv.Atoi(string(value)); n >= 1 && n <= r.Size {
			digits = digits.With(sudoku.Digit(n))
		}
	}
	return digits
}

func (r *reader) readRegions(squares []square) {
	const none = "null"
	labels := make([]string, len(squares))
	for box, cells := range r.Boxes() {
		for _, c := range cells {
			labels[c] = strings.Trim(string(squares[c].Region), `"`)
			if labels[c] == "" {
				labels[c] = strconv.Itoa(box)
			}
		}
	}
	regions := slices.DeleteFunc(puzzle.Groups(labels), func(cells []sudoku.Cell) bool { return labels[cells[0]] == none })
	switch {
	case r.SetRegions(regions):
		r.regions = regions
	case slices.Contains(labels, none):
		r.Notice("some cells are in no region, and were read so: if the regions are to be deduced, that rule is missing")
	default:
		uneven := regions[slices.IndexFunc(regions, func(cells []sudoku.Cell) bool { return len(cells) != r.Size })]
		row, column := r.Place(uneven[0])
		r.fail("the region of r%dc%d has %s, not %d", row+1, column+1, text.Counted(len(uneven), "cell"), r.Size)
	}
}

// readWords reads the title, the author and the rules' text. SudokuPad also takes them
// from "metadata", and from drawn cages that say such as "title: Monday".
func (r *reader) readWords() {
	var metadata map[string]scalar
	_ = json.Unmarshal(r.members["metadata"], &metadata) // most have none
	cages := r.drawings("cage")
	find := func(member, other string) string {
		if words := decode[scalar](r, member); words != "" {
			return string(words)
		}
		for _, cage := range cages {
			if words, found := strings.CutPrefix(string(cage.Value), other+": "); found {
				return words
			}
		}
		return string(metadata[other])
	}
	r.Title = find("title", "title")
	r.Author = find("author", "author")
	r.RulesText = find("ruleset", "rules")
}

func (r *reader) readGridRules() {
	for _, flag := range flags {
		if isSet(r.members[flag.member]) {
			r.Add(flag.rule, 0)
		}
	}
	for _, name := range decode[[]string](r, "negative") {
		switch {
		case negatives[name] != "":
			r.Add(negatives[name], 0)
		case name == "foglight":
			r.Notice(fogNotice)
		default:
			r.Lack("negative " + name)
		}
	}
	if r.regions == nil && isSet(r.members["disjointgroups"]) {
		r.Lack("disjointgroups without regions all over the grid")
	} else if isSet(r.members["disjointgroups"]) {
		r.AddDisjoint(r.regions)
	}
	if r.regions == nil && isSet(r.members["regionsumline"]) {
		r.Lack("regionsumline without regions all over the grid")
	}
}

const fogNotice = "the puzzle has fog, which was lifted: every clue is in sight"

// IsKnown reports whether a member, in lower case, is one that is read or has no bearing on the solution.
func IsKnown(member string) bool { return IsRule(member) || text.IsOneOf(member, plainMembers) }

// IsRule reports whether a member, in lower case, holds rules that we have, or drawings.
func IsRule(member string) bool {
	for _, flag := range flags {
		if flag.member == member {
			return true
		}
	}
	return slices.ContainsFunc(kinds[:], func(k kind) bool { return k.member == member }) ||
		text.IsOneOf(member, "negative disjointgroups "+drawingMembers+" "+fogMembers)
}

// findLacking takes every other member for a rule, unless it is only a number or some words.
func (r *reader) findLacking() {
	for _, member := range slices.Sorted(maps.Keys(r.members)) {
		switch raw := r.members[member]; {
		case !isSet(raw):
		case text.IsOneOf(member, fogMembers):
			r.Notice(fogNotice)
		case IsKnown(member):
		case raw[0] == '"' || text.IsNumeral(rune(raw[0])):
			r.Notice(fmt.Sprintf("f-puzzles' %.30q is not known, and was ignored", member))
		default:
			r.Lack(member)
		}
	}
}
