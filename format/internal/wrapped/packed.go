package wrapped

import (
	"sort"
	"strings"

	"github.com/ninefold/ninefold/format/internal/foreign"
	"github.com/ninefold/ninefold/format/internal/foreign/fpuzzles"
	"github.com/ninefold/ninefold/format/internal/text"
)

// This file joins a link of f-puzzles, which shows by itself where it ends.

// joins are the ways in which lines may go together again. A space may have been a
// plus sign, so it matters whether a line end took the place of one.
var joins = [...]func(lines []string) string{
	func(lines []string) string { return joinEach(lines, text.Trim, "") },
	func(lines []string) string { return joinEach(lines, func(line string) string { return line }, "") },
	func(lines []string) string { return joinEach(lines, text.Trim, " ") },
}

func joinEach(lines []string, trim func(string) string, separator string) string {
	pieces := make([]string, len(lines))
	for i, line := range lines {
		if strings.HasPrefix(line, ">") {
			line = withoutQuoting(line)
		}
		// Mail ends a wrapped line with "=", and a shell with a backslash.
		pieces[i] = trim(line)
		if !strings.HasSuffix(pieces[i], "load=") {
			pieces[i] = strings.TrimRight(pieces[i], `=\`)
		}
	}
	return strings.Join(pieces, separator)
}

func isWhole(link string) bool {
	packed, _ := fpuzzles.Find(foreign.Unescape(link))
	_, err := fpuzzles.Unpack(packed)
	return err == nil
}

func isPackedChar(char rune) bool {
	return isAlphanumeric(char) || strings.ContainsRune(`+/-%=\ `, char)
}

// joinPacked returns the link that starts in the source's next line and breaks off at its end, or nil.
func joinPacked(first string, src *text.Source) []passage {
	if !strings.Contains(first, "N4Ig") && !strings.Contains(first, "puzzles") {
		return nil
	}
	if packed, found := fpuzzles.Find(foreign.Unescape(first)); !found || !text.All(packed, isPackedChar) || isWhole(first) {
		return nil
	}
	lines := []string{first}
	for line := range following(src) {
		piece := withoutQuoting(line)
		if _, isAnother := fpuzzles.Find(piece); piece == "" || isAnother {
			break
		}
		lines = append(lines, line)
		if !text.All(piece, isPackedChar) {
			break
		}
	}
	for _, join := range joins {
		if isWhole(join(lines)) {
			n := sort.Search(len(lines), func(n int) bool { return isWhole(join(lines[:n])) })
			if n < len(lines) && isPadding(withoutQuoting(lines[n])) {
				n++
			}
			return []passage{{text: join(lines[:n]), lines: n}}
		}
	}
	// The link is damaged. Its other lines are no puzzles, and no titles.
	n := 1
	for n < len(lines) && isScrambled(withoutQuoting(lines[n])) {
		n++
	}
	return []passage{{text: joins[0](lines[:n]), lines: n}}
}

// isPadding reports whether a line may be the last of a link, after all that it says.
func isPadding(line string) bool { return strings.Trim(line, "A=%3D> ") == "" }

func isScrambled(line string) bool {
	return len(line) >= 20 && !strings.Contains(text.Trim(line), " ") && line != strings.ToLower(line) && line != strings.ToUpper(line) &&
		text.All(line, isPackedChar)
}
