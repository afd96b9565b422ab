package cli

import (
	"slices"
	"strings"

	"github.com/ninefold/ninefold/internal/cli/stream"
	"github.com/ninefold/ninefold/internal/cli/terminal"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

// walkthroughText writes a walkthrough in sentences.
type walkthroughText struct {
	out   *stream.Output
	draws bool
	words *words.Catalogue
	// begun says that the record in hand has had its heading, and gap that a blank
	// line is owed before the next record's output.
	begun, gap bool
}

func (t *walkthroughText) begin(w *walkthrough) {
	t.separate()
	t.begun = true
	layout := w.Puzzle.Layout()
	say := func(m words.Message) { t.out.Println(t.words.Sentence(layout, m)) }
	if w.Title != "" {
		say(words.New("transcript.title", "title", words.Verbatim(terminal.PlainText(w.Title))))
	}
	if w.Author != "" {
		say(words.New("transcript.author", "author", words.Verbatim(terminal.PlainText(w.Author))))
	}
	if w.RulesText != "" {
		say(words.New("walkthrough.setterSays"))
		for line := range strings.SplitSeq(w.RulesText, "\n") {
			t.out.Println(strings.TrimRight("  "+terminal.PlainText(line), " "))
		}
	}
	t.grid(words.New("transcript.puzzle"), *w.Puzzle, w)
	if w.Start != nil {
		t.grid(words.New("transcript.withEntries"), *w.Start, w)
	}
	if w.Eliminated != nil {
		say(words.New("walkthrough.fromMarks"))
	}
	for _, line := range legend(layout) {
		say(line)
	}
}

// legend explains the words that the steps use, and for a custom layout its rules.
func legend(layout *sudoku.Layout) []words.Message {
	kinds := []sudoku.HouseKind{sudoku.Row, sudoku.Column}
	for _, house := range layout.Houses() {
		if !slices.Contains(kinds, house.Kind()) {
			kinds = append(kinds, house.Kind())
		}
	}
	var names []words.Message
	for _, kind := range kinds {
		names = append(names, words.New("transcript.kind", "kind", kind))
	}
	cells := words.New("walkthrough.cells", "cell", layout.At(1, 2))
	lines := []words.Message{
		words.New("print.paragraph", "sentences", []words.Message{cells, rulebook.Numbering(layout)}),
		words.New("transcript.houses", "kinds", names),
		words.New("transcript.candidates"),
	}
	if layout.Variant() == sudoku.VariantCustom {
		for _, rule := range rulebook.Statements(layout) {
			lines = append(lines, rule.Text)
		}
		if layout.Size() > 9 {
			lines = append(lines, words.New("transcript.numbers"))
		}
		lines = append(lines, words.New("transcript.estimate"))
	}
	return lines
}

func (t *walkthroughText) step(w *walkthrough) error {
	step := &w.Steps[len(w.Steps)-1]
	t.out.Printf("\n%d. %s (%s)\n", len(w.Steps), step.Title, t.words.Rating(step.Rating))
	for _, line := range step.Reasoning {
		t.out.Println("   " + line)
	}
	t.out.Println("   " + step.Conclusion)
	if step.Rating < logic.Nishio.Floor() {
		return nil
	}
	return t.out.Flush() // the next step may be slow too
}

func (t *walkthroughText) end(w *walkthrough) {
	if !t.begun {
		t.separate()
		t.out.Println(w.Status)
		return
	}
	t.begun, t.gap = false, true
	t.out.Println("")
	if w.Solution != nil {
		t.grid(words.New("transcript.solution"), *w.Solution, w)
	} else {
		t.out.Println(w.Status)
	}
	t.out.Printf("\n%s\n", t.words.Text(words.New("transcript.steps", "count", len(w.Steps))))
	for _, line := range w.Tally {
		t.out.Printf("%5d  %s\n", line.Count, t.tallyName(line.Technique))
	}
}

// tallyName is in English the name that flags take, which scripts read, and otherwise the title.
func (t *walkthroughText) tallyName(technique logic.Technique) string {
	if t.words.IsEnglish() {
		return string(technique)
	}
	return t.words.Text(lesson.Title(technique))
}

func (t *walkthroughText) separate() {
	if t.gap {
		t.out.Println("")
	}
	t.gap = false
}

func (t *walkthroughText) grid(heading words.Message, grid sudoku.Grid, w *walkthrough) {
	if !t.draws {
		t.out.Printf("%s %v\n", t.words.Text(heading), grid)
		return
	}
	t.out.Println(t.words.Text(heading))
	t.out.DrawGrid(grid, *w.Puzzle)
}
