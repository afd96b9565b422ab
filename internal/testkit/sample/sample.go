// Package sample holds, for tests, a position in which each technique has a step, and
// digs random puzzles. It stands apart from testkit because it needs packages logic and solve.
package sample

import (
	_ "embed" // for the positions
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/positionline"
	"github.com/ninefold/ninefold/logic"
)

//go:embed positions.txt
var positions string

//go:embed variants.txt
var variants string

// Case is a position, and a step that it has.
type Case struct {
	positionline.Example
	// Line is the case's line number.
	Line int
}

// Variants returns a case for each of [logic.RuleTechniques].
func Variants(tb testing.TB) []Case { return Parse(tb, variants) }

// All returns our own cases on classic grids.
func All(tb testing.TB) []Case { return Parse(tb, positions) }

// Parse reads the lines that start with a colon, as package positionline describes
// them. HoDoKu's regression library has the same fields.
func Parse(tb testing.TB, text string) (cases []Case) {
	tb.Helper()
	for i, line := range strings.Split(text, "\n") {
		if !strings.HasPrefix(line, ":") || strings.Count(line, ":") < 6 {
			continue
		}
		s, err := positionline.Parse(line)
		if err != nil {
			tb.Fatalf("line %d: %v", i+1, err)
		}
		cases = append(cases, Case{s, i + 1})
	}
	return cases
}

// Only returns the options that find one technique, as players read it.
func Only(t logic.Technique) logic.Options {
	return logic.Options{Order: logic.PlayerOrder, Techniques: []logic.Technique{t}}
}
