package wrapped

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/foreign/iss"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file joins ISS's text, which does not show where it ends. Its lines are
// either the parts of one puzzle, or a list with a puzzle on each.

const (
	noticeJoined = "lines of ISS's text were read as one puzzle: for several, start each with its .Shape"
	noticeParted = "this line of ISS's text was read as a puzzle of its own: if it belongs to the one above, make them one line of ISS's text"
)

// The widths at which mail programs and terminals wrap a line.
const narrowest, widest = 40, 132

// joinItems returns the passages of the ISS text or link that starts in the source's next line, or nil.
func joinItems(first string, src *text.Source, afterPuzzle bool) []passage {
	isIndented := strings.TrimLeft(first, " \t") != first
	first = withoutQuoting(first)
	isLink := strings.Contains(first, "q=") && (strings.Contains(first, "Interactive-Sudoku-Solver") || iss.Find(foreign.Unescape(first)) != "")
	if !isLink && !iss.Starts(first) {
		return nil
	}
	lines := []string{text.Trim(first)}
	for line := range following(src) {
		line = text.Trim(withoutQuoting(line))
		previous := lines[len(lines)-1]
		isItem := iss.Starts(line) && (!isLink || mayBeWrapped(previous))
		if !isItem && !isRest(line) && (isLink || !strings.HasPrefix(line, "#")) {
			if isTail(line, lines) {
				lines = append(lines, line)
			}
			break
		}
		lines = append(lines, line)
	}
	if isLink {
		return []passage{{text: strings.Join(lines, ""), lines: len(lines)}}
	}
	for text.IsComment(lines[len(lines)-1]) { // it is about what comes next
		lines = lines[:len(lines)-1]
	}
	return group(unwrap(lines), isIndented, afterPuzzle)
}

func mayBeWrapped(line string) bool { return len(line) >= narrowest && len(line) <= widest }

func isItemChar(char rune) bool {
	return isAlphanumeric(char) || strings.ContainsRune("~._-=%+>", char)
}

// isRest reports whether a line goes on in the middle of an item.
func isRest(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	return !iss.Starts(line) && text.All(word, isItemChar) && text.HasAny(strings.ToUpper(word), "~R ~C %7E")
}

// isTail reports whether a line is the last few characters of a wrapped text: they make sense there.
func isTail(line string, before []string) bool {
	const longest = 24
	if line == "" || len(line) > longest || !text.All(line, isItemChar) || !mayBeWrapped(before[len(before)-1]) {
		return false
	}
	joined := strings.Join(before, "")
	lastItem := joined[max(strings.LastIndex(joined, "."), 0):] + strings.TrimSuffix(line, ">")
	return iss.IsSound(foreign.Unescape(lastItem))
}

// unwrap makes a passage of each line with those that only go on with it.
func unwrap(lines []string) (passages []passage) {
	width := 0 // at which lines were wrapped, if any was
	if i := slices.IndexFunc(lines[1:], func(line string) bool { return !iss.Starts(line) && !text.IsComment(line) }); i >= 0 {
		width = len(lines[i])
	}
	start := 0
	for end := 1; end <= len(lines); end++ {
		if end < len(lines) && !text.IsComment(lines[end]) && (!iss.Starts(lines[end]) || len(lines[end-1]) == width && !hasShape(lines[end])) {
			continue
		}
		passages = append(passages, passage{text: strings.Join(lines[start:end], ""), lines: end - start})
		start = end
	}
	return passages
}

func hasShape(items string) bool { return strings.HasPrefix(items, ".Shape~") }

// isPart reports whether a line's items are too few to be a whole puzzle.
func isPart(items string) bool {
	const fewestArguments = 17
	isOneRule := !strings.Contains(strings.Trim(items, "."), ".") && !strings.HasPrefix(items, ".~")
	hasGridRule := slices.ContainsFunc(strings.Split(items, "."), iss.IsBare)
	return isOneRule || strings.Count(items, "~") < fewestArguments && !hasGridRule
}

// areOnePuzzle reports whether lines are the parts of one puzzle. They are not if they
// have other fields, or repeat what a puzzle says once. Otherwise they are if they
// are indented, if the shape has a line to itself, or if half are too few to stand alone.
func areOnePuzzle(lines []string, isIndented bool) bool {
	said, parts, hasLoneShape := map[string]int{}, 0, false
	for i, line := range lines {
		items := iss.Find(line)
		if strings.Contains(text.WithoutComment(line), "\t") {
			return false
		}
		for _, once := range iss.SaidOnce(items) {
			if earlier, isSaid := said[once]; isSaid && earlier != i {
				return false
			}
			said[once] = i
		}
		if isPart(items) {
			parts++
		}
		hasLoneShape = hasLoneShape || hasShape(items) && !strings.Contains(strings.Trim(items, "."), ".")
	}
	return len(lines) > 1 && (isIndented || hasLoneShape || 2*parts >= len(lines))
}

// group returns the passages as one puzzle, or as a list.
func group(passages []passage, isIndented, afterPuzzle bool) []passage {
	var texts []string
	lines := 0
	for _, p := range passages {
		lines += p.lines
		if !text.IsComment(p.text) {
			texts = append(texts, p.text)
		}
	}
	if areOnePuzzle(texts, isIndented) {
		var joined strings.Builder
		for _, line := range texts {
			joined.WriteString(iss.Find(line))
		}
		return []passage{{text: joined.String(), lines: lines, notice: noticeJoined}}
	}
	for i := range passages {
		if p := &passages[i]; (afterPuzzle || i > 0) && !hasShape(p.text) && !text.IsComment(p.text) {
			p.notice = noticeParted
		}
	}
	return passages
}
