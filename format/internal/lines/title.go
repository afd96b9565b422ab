package lines

import (
	"cmp"
	"strings"

	"github.com/ninefold/ninefold/format/internal/text"
)

// titles chooses a puzzle's title from the text above it: a line or comment that
// is a paragraph of its own, so not prose or statistics, or SudoCue's "#D".
type titles struct {
	lines       int // of text since the latest puzzle
	inParagraph bool
	lone        string
	description string
}

func (t *titles) add(line string) {
	t.lone = ""
	if !t.inParagraph {
		t.lone = line
	}
	t.inParagraph = true
	t.lines++
}

func (t *titles) addText(line string) {
	// A CSV header is no title, nor is the word that stands for a refused record.
	isHeader := len(text.Split(line, ",")) > 1 && !strings.Contains(line, ", ") || strings.ContainsAny(line, ";\t")
	if name := strings.TrimRight(line, ",;\t"); !strings.ContainsAny(name, ",;\t") {
		line, isHeader = name, false
	}
	// Nor is a fence or a command of LaTeX.
	if isHeader || strings.HasPrefix(line, "```") || strings.HasPrefix(line, `\`) || line == "invalid" {
		line = ""
	}
	t.add(line)
}

func (t *titles) addComment(comment string) {
	line := strings.TrimPrefix(comment[1:], "/")
	// SudoCue's comments start with a capital that says what they hold.
	isTagged := comment[0] == '#' && line != "" && strings.ContainsAny(line[:1], "ABCDHLNSU")
	if isTagged && line[0] == 'D' {
		t.description = line[1:]
	}
	if isTagged {
		line = ""
	}
	t.add(text.FromSubscripts(line))
}

// take returns the title for the puzzle that starts now.
func (t *titles) take() string {
	title := cmp.Or(t.description, t.lone)
	*t = titles{}
	return title
}
