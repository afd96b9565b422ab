package languagetest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/coach/lesson"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/rulebook"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/testkit/sample"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/sudoku"
)

var (
	sampled      = flag.String("sample", "", "print the sample of the language with this `tag`")
	symbols      = flag.String("symbols", "", "name the sample's digits as letters or shapes")
	cellsInWords = flag.Bool("cells-in-words", false, `name the sample's cells as "row 4, column 7"`)
)

func catalogueOf(t *testing.T, tag string) *words.Catalogue {
	t.Helper()
	c, err := words.Of(tag)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// drafts has a step of each technique, which is found once for all languages.
var drafts []*explain.Draft

func techniqueSample(t *testing.T, c *words.Catalogue) (lines []string) {
	t.Helper()
	if drafts == nil {
		for _, example := range slices.Concat(sample.All(t), sample.Variants(t)) {
			step, err := example.Position.Next(t.Context(), sample.Only(logic.Technique(example.Name)))
			if err != nil {
				t.Fatal(err)
			}
			drafts = append(drafts, explain.DraftOf(example.Position, step))
		}
	}
	for _, draft := range drafts {
		e := draft.Render(c)
		lines = slices.Concat(lines, []string{"", e.Title, e.Look, e.Reminder}, e.Reasoning, []string{e.Conclusion})
	}
	return lines
}

func lessonSample(c *words.Catalogue) (lines []string) {
	for _, l := range lesson.All(c) {
		lines = slices.Concat(lines, []string{"", l.Family + " / " + l.Title, l.Reminder}, l.Glossary, l.Idea, []string{l.Spotting})
	}
	return lines
}

// ruleSample has each rule's title, its statement, what a screen reader says of some cells, and a clash.
func ruleSample(t *testing.T, c *words.Catalogue) (lines []string) {
	t.Helper()
	const phrasesShown = 3
	for _, rule := range sudoku.Rules() {
		l := ruletest.LayoutWith(t, rule)
		statement := rulebook.Statements(l)[1]
		lines = append(lines, "")
		for _, m := range []words.Message{rulebook.Title(l), statement.Name, statement.Text, rulebook.Name(l.Constraints()[0])} {
			lines = append(lines, c.Sentence(l, m))
		}
		phrases := slices.Concat(rulebook.Cells(l)...)
		for _, phrase := range phrases[:min(len(phrases), phrasesShown)] {
			lines = append(lines, c.Spoken(l, phrase))
		}
		lines = append(lines, c.Sentence(l, clashIn(t, l).Message()))
	}
	return lines
}

// clashIn fills a layout at random until one of its own rules is broken.
func clashIn(t *testing.T, l *sudoku.Layout) view.Clash {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	isOwn := func(clash game.Clash) bool {
		return clash.Breach != nil || !slices.Contains([]sudoku.HouseKind{sudoku.Row, sudoku.Column, sudoku.Box}, clash.House.Kind())
	}
	for range 100 {
		digits := make([]sudoku.Digit, l.NumCells())
		for cell := range digits {
			digits[cell] = sudoku.Digit(rng.IntN(l.Size()) + 1)
		}
		board := game.Sketch(l, digits)
		clashes := board.Clashes()
		if i := slices.IndexFunc(clashes, isOwn); i >= 0 {
			return view.ClashOf(clashes[i])
		}
	}
	t.Fatalf("nothing breaks %s", l.Fields())
	return view.Clash{}
}

func wholeSample(t *testing.T, c *words.Catalogue) []string {
	t.Helper()
	return slices.Concat(techniqueSample(t, c), lessonSample(c), ruleSample(t, c))
}

// slip finds an unfilled gap, or what an empty one leaves behind.
var slip = regexp.MustCompile(`\{\{|\}\}|\S  +\S| [,.]( |$)`)

func TestEachLanguagesSampleIsWholeAndHasNoEnglishSentence(t *testing.T) {
	if *sampled != "" {
		c := catalogueOf(t, *sampled).WithSymbols(draw.Symbols(*symbols)).WithCellsInWords(*cellsInWords)
		fmt.Println(strings.Join(wholeSample(t, c), "\n"))
		return
	}
	isEnglish := map[string]bool{}
	for _, line := range wholeSample(t, words.English()) {
		isEnglish[line] = strings.HasSuffix(line, ".") && strings.Count(line, " ") > 2 // a name may be the same anywhere
	}
	englishWord := regexp.MustCompile(`\b(the|and|must|cannot|with|which|that)\b`)
	for _, tag := range words.Tags()[1:] {
		t.Run(tag, func(t *testing.T) {
			c := catalogueOf(t, tag)
			for _, line := range slices.Concat(wholeSample(t, c), techniqueSample(t, c.WithSymbols(draw.Letters).WithCellsInWords(true))) {
				if slip.MatchString(line) || englishWord.MatchString(line) || isEnglish[line] && strings.ContainsAny(line, "aeiou") {
					t.Fatalf("got %q", line)
				}
			}
		})
	}
}
