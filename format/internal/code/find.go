package code

import (
	"bytes"
	"strings"

	"github.com/ninefold/ninefold/format/internal/oneline"
	"github.com/ninefold/ninefold/format/internal/table"
	"github.com/ninefold/ninefold/format/internal/text"
)

// likeness says what the first tokens after a bracket look like.
type likeness uint8

const (
	likeProse  likeness = iota // or like statements
	likeData                   // an object, or a long list
	likePuzzle                 // cells, or a string of them
)

// find returns the offset of the first bracket in the source's line that opens data, and what that is like.
func find(src *text.Source) (at int, _ likeness) {
	for {
		rest := src.From(0)
		i := bytes.IndexFunc(rest[min(at, len(rest)):], func(char rune) bool { return strings.ContainsRune("[{(\r\n#［", char) })
		if i < 0 || at+i > text.MaxLine || text.IsLineEnd(rest[at+i]) {
			return 0, likeProse
		}
		if at+i == 0 && bytes.HasPrefix(rest, []byte(`{"`)) { // most lines of JSON Lines
			return 0, likeData
		}
		before := bytes.TrimRight(rest[max(at+i-80, 0):at+i], " \t")
		at += i
		if rest[at] == '#' && !isLispArray(string(rest[at:min(at+4, len(rest))])) && (len(before) == 0 || rest[at-1] == ' ') {
			return 0, likeProse
		}
		// Neither a function's body nor a smiley.
		if rest[at] == '#' || rest[at] == '{' && bytes.HasSuffix(before, []byte(")")) || rest[at] == '(' && at > 0 && strings.IndexByte(":;", rest[at-1]) >= 0 {
			at++
			continue
		}
		like, next := probe(src, at)
		if like != likeProse {
			return at, like
		}
		// A bracket among the tokens that were seen would fail at the same one.
		if bytes.ContainsAny(src.Unread()[at:next], "\r\n") {
			return 0, likeProse
		}
		at = max(next, at+1)
	}
}

func isLispArray(s string) bool { return strings.HasPrefix(s, "#(") || strings.HasPrefix(s, "#2A(") }

// probe looks ahead from a bracket until it can tell, and returns how far that was.
func probe(src *text.Source, at int) (likeness, int) {
	const farthest = 400
	var open []byte
	cells, words := 0, 0 // since the latest bracket; -1 cells if something else came first
	var previous token
	for range farthest {
		t, next := scan(src, at)
		if len(open) == 0 && strings.IndexByte("[{(", t.kind) < 0 { // the bracket started a comment
			return likeProse, at
		}
		switch t.kind {
		case end:
			if previous.kind == ',' && open[0] != '(' {
				return likeData, at
			}
			return likeProse, at
		case fault:
			if len(open) == 1 && open[0] != '(' && previous.kind == open[0] {
				return likeData, at
			}
			return likeProse, at
		case '[', '{', '(':
			if t.kind == '{' && previous.kind == ')' {
				return likeProse, next
			}
			open, words = append(open, t.kind), 0
			if t.kind == '[' && previous.kind == ',' && open[0] == '[' {
				return likeData, at
			}
			if t.kind != '(' || cells < 0 { // a cell may be wrapped, as in Some(5)
				cells = 0
			}
		case ']', '}', ')':
			open = open[:len(open)-1]
			if len(open) == 0 {
				return likeProse, next
			}
		case ',':
			words = 0
		case ':':
			if open[len(open)-1] == '{' && words <= 1 && (previous.kind == quoted || previous.kind == word || previous.kind == ')') {
				return likeData, at
			}
		case word, quoted:
			_, isCell := text.Cell(t.text)
			isCell = isCell || text.IsBoolean(t.text) && open[len(open)-1] != '(' // of a mask
			isString := t.kind == quoted || cells == 0 && len(t.text) >= 20 && text.IsCell(rune(t.text[0]))
			switch {
			case isString && (oneline.HasCellRun(t.text) || len(t.text) >= 4 && isCells(t.text)):
				return likePuzzle, at
			case (isCell || len(t.text) == 2 && text.IsNumber(t.text) || len(t.text) == 1 && cells > 0) && cells >= 0:
				cells++
				if cells == 4 {
					return likePuzzle, at
				}
			case t.kind == word && !isCell || len(open) == 1 && open[0] == '(':
				cells, words = -1, words+1
				if words == 3 {
					return likeProse, at
				}
			}
		}
		at = next
		if t.kind != nothing && t.kind != '\n' {
			previous = t
		}
	}
	return likeData, at
}

// isCells reports whether a string may be a row, or the rows of a grid.
func isCells(s string) bool {
	if _, isLarge := table.LargeRow(text.Line{Text: s}); isLarge && strings.Contains(s, "..") {
		return true
	}
	return strings.ContainsFunc(s, text.IsCell) && text.All(s, func(char rune) bool { return text.IsCell(char) || strings.ContainsRune(" ,|+\r\n\t", char) })
}
