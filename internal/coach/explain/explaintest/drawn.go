package explaintest

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

const cellList = `r\d+c\d+(?:(?:, | and | or )r\d+c\d+)*`

// The ways in which the English takes a candidate as true or false. The test reads
// the finished words, as a player does, and so shares nothing with what draws them.
var (
	cellName  = regexp.MustCompile(`r(\d+)c(\d+)`)
	number    = regexp.MustCompile(`\d+`)
	takenTrue = []*regexp.Regexp{
		regexp.MustCompile(`(?P<cells>` + cellList + `)(?: \([^)]*\))?(?: is| must be| were| would be| would both be) (?P<digit>\d+)(?:[.:]|, \D|$| and | \(| itself)`),
		regexp.MustCompile(`it takes the (?P<digit>\d+) of .*, which leaves .* only (?P<cells>` + cellList + `)`),
	}
	takenOff = []*regexp.Regexp{
		regexp.MustCompile(`(?P<cells>` + cellList + `) (?:is|are) not (?P<digit>\d+)`),
		regexp.MustCompile(`(?P<digit>\d+)(?: in r\d+c\d+|\. That) rules out (?P<cells>` + cellList + `)`),
		regexp.MustCompile(`^That rules out (?P<cells>` + cellList + `), and leaves .* for (?P<digit>\d+)`),
		regexp.MustCompile(`already ruled (?P<digit>.*) out of (?P<cells>` + cellList + `)`),
	}
	// The subject of "so it is 7" is the cell before, whatever stands between.
	itIs = regexp.MustCompile(`(r\d+c\d+) is not \d+ \([^)]*\), so it is `)
	// These lines offer alternatives, and take none of them as true.
	alternatives = regexp.MustCompile(`^So |exactly one, so|so one of|^r\d+c\d+ is \d+(, \d+)* or|^r\d+c\d+ must be|^The puzzle`)
	innerResult  = regexp.MustCompile(`^So (r\d+c\d+ is \d+\.)$`)
)

func valueOf(digits string) int {
	n, _ := strconv.Atoi(digits) // a pattern has matched them
	return n
}

func cellsIn(layout *sudoku.Layout, text string) (cells []sudoku.Cell) {
	for _, name := range cellName.FindAllStringSubmatch(text, -1) {
		cells = append(cells, layout.At(valueOf(name[1])-1, valueOf(name[2])-1))
	}
	return cells
}

func candidatesIn(layout *sudoku.Layout, pattern *regexp.Regexp, line string) (found []logic.Candidate) {
	for _, match := range pattern.FindAllStringSubmatch(line, -1) {
		for _, c := range cellsIn(layout, match[pattern.SubexpIndex("cells")]) {
			for _, digit := range number.FindAllString(match[pattern.SubexpIndex("digit")], -1) {
				found = append(found, logic.Candidate{Cell: c, Digit: sudoku.Digit(valueOf(digit))})
			}
		}
	}
	return found
}

// TakenBy returns what the words of the outer proof take as true, and as false.
func TakenBy(layout *sudoku.Layout, lines []explain.Sentence) (on, off []logic.Candidate) {
	for _, sentence := range lines {
		line, depth := sentence.Text, sentence.Depth-lines[0].Depth
		if placed := innerResult.FindStringSubmatch(line); placed != nil && depth <= 1 {
			line = placed[1] // what an inner step places holds in the outer proof too
		} else if depth > 0 || alternatives.MatchString(line) {
			continue
		}
		for _, pattern := range takenTrue {
			on = append(on, candidatesIn(layout, pattern, itIs.ReplaceAllString(line, "$1 is "))...)
		}
		for _, pattern := range takenOff {
			off = append(off, candidatesIn(layout, pattern, line)...)
		}
	}
	return on, off
}

// CheckDrawnAsTold holds the colours and arrows of an explanation, and of each of its
// inner proofs, against the words.
func CheckDrawnAsTold(t *testing.T, layout *sudoku.Layout, e explain.Explanation) {
	t.Helper()
	lines := e.Lines.Reasoning
	checkDrawing(t, layout, e, e.Marks, lines)
	for i, line := range lines {
		if line.Inner != nil {
			inner := lines[i+1:]
			if end := slices.IndexFunc(inner, func(s explain.Sentence) bool { return s.Depth <= line.Depth }); end >= 0 {
				inner = inner[:end]
			}
			checkDrawing(t, layout, e, *line.Inner, inner)
		}
	}
}

func checkDrawing(t *testing.T, layout *sudoku.Layout, e explain.Explanation, marks explain.Marks, lines []explain.Sentence) {
	t.Helper()
	roles := map[logic.Candidate]explain.Role{}
	for _, mark := range marks.Candidates {
		roles[logic.Candidate{Cell: mark.Cell, Digit: mark.Digit}] = mark.Role
	}
	drawn := func(c logic.Candidate, on bool) bool {
		switch roles[c] {
		case explain.RoleRemove, explain.RolePlace, explain.RoleBoth: // the conclusion is drawn over a supposition
			return true
		case explain.RoleFirst, explain.RoleSecond: // true in its own case, and false in the other
			return marks.Cases
		case "": // a wrong entry shows itself
			return slices.Contains(e.Effect.Erase, c.Cell)
		}
		return on && (roles[c] == explain.RoleOn || roles[c] == explain.RoleKnown) || !on && roles[c] == explain.RoleOff
	}
	expect := func(what string, on bool, candidates ...logic.Candidate) {
		t.Helper()
		for _, c := range candidates {
			if !drawn(c, on) {
				t.Fatalf("%s %d in %s as %t, but it is drawn as %q:\n%s", what, c.Digit, layout.CellName(c.Cell), on, roles[c], Words(e))
			}
		}
	}
	on, off := TakenBy(layout, lines)
	expect("the words take", true, on...)
	expect("the words take", false, off...)
	for c, role := range roles {
		if (role == explain.RoleOn || role == explain.RoleBoth) && !slices.Contains(on, c) {
			t.Fatalf("%d in %s is drawn as true, which the words never say:\n%s", c.Digit, layout.CellName(c.Cell), Words(e))
		}
	}
	for _, link := range marks.Links {
		from, to := logic.Candidate{Cell: link.From.Cells[0], Digit: link.From.Digit}, logic.Candidate{Cell: link.To.Cells[0], Digit: link.To.Digit}
		if roles[from] != explain.RoleExtra { // two sets compete for that digit, and neither is taken to have it
			expect("an arrow starts from", !link.Strong || link.Forces, from)
			expect("an arrow leads to", link.Strong, to)
		}
	}
}
