package input

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/ninefold/ninefold/format"
)

// typedRules matches all from the first rule on, such as " variant=x" or " thermo=r1c2r1c3".
var typedRules = regexp.MustCompile(`\s[\w-]+=.*`)

// otherForms matches the text of ISS, f-puzzles' base 64 and JSON, the ids of Solo and JSudoku, and a killer's pointers.
var otherForms = regexp.MustCompile(`^\s*(\.(\w*~[\w-]*~|~R|Shape~|[A-Z]\w+\.[A-Z])|(fpuz(zles)?)?N4Ig|\{\s*"|\d+[xj]\w*[:#])|\?load=|<\S*\^`)

// IsTypedPuzzle tells a puzzle, even a mistyped one, from the name of a missing
// file: it is a link, or can be read, or is nearly all digits and blank marks.
func IsTypedPuzzle(arg string) bool {
	if strings.Contains(arg, "://") || otherForms.MatchString(arg) || format.Parse(arg, format.Options{})[0].Err == nil {
		return true
	}
	cells := typedRules.ReplaceAllString(arg, "")
	marks, letters := 0, 0
	for _, char := range cells {
		if strings.ContainsRune("0123456789.-_*xX?·", char) {
			marks++
		} else if unicode.IsLetter(char) {
			letters++
		}
	}
	const nearlyASmallPuzzle, nearlyALargeOne = 15, 98
	isLarge := marks+letters >= nearlyALargeOne && !strings.ContainsAny(cells, `/\`) && marks >= letters/4
	extension := strings.Trim(filepath.Ext(cells), ".x")
	firstFolder, _, hasFolder := strings.Cut(filepath.ToSlash(arg), "/")
	isPath := filepath.IsAbs(arg) || hasFolder && slices.Contains([]string{"", ".", ".."}, firstFolder) ||
		len(extension) <= 10 && strings.IndexFunc(extension, unicode.IsLower) == 0
	return (isLarge || marks >= nearlyASmallPuzzle && letters <= marks/10) && !isPath
}
