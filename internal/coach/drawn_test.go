package coach_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/coach"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const cellList = `r\dc\d(?:(?:, | and | or )r\dc\d)*`

// The ways in which the English takes a candidate as true or false. The test reads
// the finished words, as a player does, and so shares nothing with what draws them.
var (
	cellName  = regexp.MustCompile(`r(\d)c(\d)`)
	takenTrue = regexp.MustCompile(`(?P<cells>` + cellList + `)(?: \([^)]*\))?(?: is| must be| were| would be| would both be) (?P<digit>\d)(?:[.:]|, \D|$| and | \(| itself)`)
	takenOff  = []*regexp.Regexp{
		regexp.MustCompile(`(?P<cells>` + cellList + `) (?:is|are) not (?P<digit>\d)`),
		regexp.MustCompile(`(?P<digit>\d)(?: in r\dc\d|\. That) rules out (?P<cells>` + cellList + `)`),
		regexp.MustCompile(`^That rules out (?P<cells>` + cellList + `), and leaves .* for (?P<digit>\d)`),
		regexp.MustCompile(`already ruled (?P<digit>.*) out of (?P<cells>` + cellList + `)`),
	}
	// The subject of "so it is 7" is the cell before, whatever stands between.
	itIs = regexp.MustCompile(`(r\dc\d) is not \d \([^)]*\), so it is `)
	// These lines offer alternatives, and take none of them as true.
	alternatives = regexp.MustCompile(`^So |exactly one, so|so one of|^r\dc\d is \d(, \d)* or|^r\dc\d must be|^The puzzle`)
)

func candidatesIn(layout *sudoku.Layout, pattern *regexp.Regexp, line string) (found []logic.Candidate) {
	for _, match := range pattern.FindAllStringSubmatch(line, -1) {
		for _, name := range cellName.FindAllStringSubmatch(match[pattern.SubexpIndex("cells")], -1) {
			for _, digit := range match[pattern.SubexpIndex("digit")] {
				if digit >= '1' && digit <= '9' {
					c := layout.At(int(name[1][0]-'1'), int(name[2][0]-'1'))
					found = append(found, logic.Candidate{Cell: c, Digit: sudoku.Digit(digit - '0')})
				}
			}
		}
	}
	return found
}

// takenBy returns what the words of the outer proof take as true, and as false.
func takenBy(layout *sudoku.Layout, e coach.Explanation) (on, off []logic.Candidate) {
	for _, line := range e.Reasoning {
		if result, ok := strings.CutPrefix(line, coach.Nesting+"So "); ok && len(result) == len("r1c1 is 1.") {
			line = result // what an inner step places holds in the outer proof
		}
		if strings.HasPrefix(line, coach.Nesting) || alternatives.MatchString(line) {
			continue
		}
		on = append(on, candidatesIn(layout, takenTrue, itIs.ReplaceAllString(line, "$1 is "))...)
		for _, pattern := range takenOff {
			off = append(off, candidatesIn(layout, pattern, line)...)
		}
	}
	return on, off
}

// checkDrawnAsTold holds the colours and arrows of an explanation against its words.
func checkDrawnAsTold(t *testing.T, layout *sudoku.Layout, e coach.Explanation) {
	t.Helper()
	roles := map[logic.Candidate]coach.Role{}
	for _, mark := range e.Marks.Candidates {
		roles[logic.Candidate{Cell: mark.Cell, Digit: mark.Digit}] = mark.Role
	}
	drawn := func(c logic.Candidate, on bool) bool {
		switch roles[c] {
		case coach.RoleRemove, coach.RolePlace, coach.RoleBoth: // the conclusion is drawn over a supposition
			return true
		case coach.RoleFirst, coach.RoleSecond: // true in its own case, and false in the other
			return e.Marks.Cases
		case "": // a wrong entry shows itself
			return slices.Contains(e.Effect.Erase, c.Cell)
		}
		return on && (roles[c] == coach.RoleOn || roles[c] == coach.RoleKnown) || !on && roles[c] == coach.RoleOff
	}
	expect := func(what string, on bool, candidates ...logic.Candidate) {
		t.Helper()
		for _, c := range candidates {
			if !drawn(c, on) {
				t.Fatalf("%s %d in %s as %t, but it is drawn as %q:\n%s", what, c.Digit, layout.CellName(c.Cell), on, roles[c], words(e))
			}
		}
	}
	on, off := takenBy(layout, e)
	expect("the words take", true, on...)
	expect("the words take", false, off...)
	for c, role := range roles {
		if (role == coach.RoleOn || role == coach.RoleBoth) && !slices.Contains(on, c) {
			t.Fatalf("%d in %s is drawn as true, which the words never say:\n%s", c.Digit, layout.CellName(c.Cell), words(e))
		}
	}
	for _, link := range e.Marks.Links {
		from, to := logic.Candidate{Cell: link.From.Cells[0], Digit: link.From.Digit}, logic.Candidate{Cell: link.To.Cells[0], Digit: link.To.Digit}
		if roles[from] != coach.RoleExtra { // two sets compete for that digit, and neither is taken to have it
			expect("an arrow starts from", !link.Strong || link.Forces, from)
			expect("an arrow leads to", link.Strong, to)
		}
	}
}
