package lines

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/draft"
	"github.com/ninefold/ninefold/format/internal/text"
	"github.com/ninefold/ninefold/sudoku"
)

// This file finds the rules that a line of text states, away from any puzzle line.

// NoteRule gives a notice if a line that belongs to no puzzle starts by stating a rule.
func (r *Reader) NoteRule(l text.Line) {
	if r.sawLines && continuesPuzzleLine(l.Text) {
		r.Out.Notice(l.Number, "skipped a line that may continue the rules above it: a puzzle and all its rules must be on one line")
	} else if err := ruleIn(l.Text); err != nil {
		r.Out.Notice(l.Number, "skipped a line that may state a rule for the puzzles beside it: "+err.Error())
	}
}

// continuesPuzzleLine reports whether a line starts with a field of a puzzle line, or in the middle of one.
func continuesPuzzleLine(line string) bool {
	word, _, _ := strings.Cut(text.Trim(line), " ")
	key, value, _ := strings.Cut(word, "=")
	_, err := sudoku.ParseRule(value)
	return key == "rule" && err == nil || sudoku.Rule(key).HasCells() && draft.ListsCells(value) || endsWithTwoCells(word)
}

// endsWithTwoCells reports whether a word is the end of a list of cells, as "2c4r3c4" and "r1c1-r1c2" are.
// Package regexp would add a thirtieth to the site's engine.
func endsWithTwoCells(word string) bool {
	rest, hasColumn := cutNumbered(word, "c")
	rest, hasRow := cutNumbered(rest, "r")
	rest, hasEarlierColumn := cutNumbered(strings.TrimSuffix(rest, "-"), "c")
	return hasColumn && hasRow && hasEarlierColumn && strings.Trim(rest, "rc0123456789@-") == ""
}

// cutNumbered takes a letter and the number after it off the end of s.
func cutNumbered(s, letter string) (before string, found bool) {
	withoutNumber := strings.TrimRight(s, "0123456789")
	before, found = strings.CutSuffix(withoutNumber, letter)
	return before, found && withoutNumber != s
}

// cutKey parts a line at its first colon or "=".
func cutKey(line string) (key, value string, found bool) {
	key, value, found = strings.Cut(strings.Replace(line, ":", "=", 1), "=")
	return strings.Trim(key, " \t-\"'"), strings.Trim(value, " \t=,;"), found
}

// ruleIn refuses the rule that a line states, as "thermo: r1c1 r1c2" and "cages = [" do, or returns nil.
func ruleIn(line string) error {
	key, value, found := cutKey(line)
	if !found || draft.IsRemark(key, value) {
		return nil
	}
	isProse := text.HasWord(value) && !text.IsOneOf(strings.ToLower(value), "true yes on") && !text.StartsWithCellName(value)
	isNamed := draft.NamesRule(key) && !strings.Contains(key, " ") && !isProse
	isField := strings.Contains(line, key+"="+value) && draft.IsRule(key, value)
	var rules draft.Rules
	switch {
	case !isNamed && !isField:
	case draft.ListsCells(value):
		rules.Refuse(key) // only a puzzle's own line may state it
	default:
		rules.State(key, value)
	}
	return rules.Lacking()
}
