package format

import (
	"net/url"
	"strings"

	"github.com/ninefold/ninefold/sudoku"
)

// Link returns the address that opens a puzzle on the Ninefold site at site:
// the whole puzzle line, percent-encoded, is its fragment. With no site it
// returns the puzzle line itself. A [Reader] reads either.
func Link(site string, puzzle sudoku.Grid) string {
	site, _, _ = strings.Cut(strings.TrimSpace(site), "#")
	if site == "" {
		return puzzle.String()
	}
	fragment := strings.ReplaceAll(url.QueryEscape(puzzle.String()), "+", "%20")
	// Chat and mail programs take a final dot for the end of a sentence.
	if rest, endsInDot := strings.CutSuffix(fragment, "."); endsInDot {
		fragment = rest + "%2E"
	}
	return site + "#" + fragment
}
