package wrapped

import (
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/foreign/killer"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file joins the forms that are one word with so many cells: a killer, an id of Solo, or a link of puzz.link.

// isBrokenOff reports whether a line may be the start of such a word, or the first row of a killer's pointers.
func isBrokenOff(line string) bool {
	if killer.IsRowOfPointers(line) {
		return true
	}
	if strings.HasPrefix(line, `{"`) || !mayBeWrapped(line) || !foreign.MayBeIn(line) { // JSON Lines are long lists
		return false
	}
	_, err := foreign.Read(line)
	return err != nil || strings.Contains(line, ":k:") && !strings.HasSuffix(line, ":") // JSudoku ends with a colon
}

// canGoOn reports whether a line may be more of a word, and is not the start of another.
func canGoOn(line string, width int) bool {
	p, err := foreign.Read(line)
	return line != "" && len(line) <= width && !strings.Contains(line, " ") && p == nil && err == nil
}

// joinWord returns the word that starts in the source's next line and is sound with the lines after it, or nil.
func joinWord(first string, src *text.Source) (found []passage) {
	const mostLines = 100
	first = text.Trim(first)
	if !isBrokenOff(first) {
		return nil
	}
	joined, lines := first, 1
	for line := range following(src) {
		line = text.Trim(line)
		if !canGoOn(line, len(first)) {
			break
		}
		joined += line
		lines++
		// A word may seem whole when its last number is cut in two, so one more line is tried.
		if p, err := foreign.Read(joined); p != nil && err == nil {
			found = []passage{{text: joined, lines: lines}}
		} else if found != nil {
			break
		}
		if len(line) < len(first) || lines == mostLines || found != nil && len(first) < narrowest {
			break
		}
	}
	return found
}
