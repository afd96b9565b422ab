package explainhtml

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/internal/coach/explain"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/logic"
)

const hard = ".3..59....4.....78..578......3.91...96.....41...36.2......354..89.....5....84..1."

// walk returns the page of a whole walkthrough, and its steps' conclusions.
func walk(t *testing.T, puzzle Puzzle) (page string, conclusions []string) {
	t.Helper()
	var b strings.Builder
	p, position := New(&b, words.English()), logic.NewPosition(puzzle.Givens)
	puzzle.Start = puzzle.Givens
	p.Begin(puzzle)
	for !position.IsSolved() {
		step, err := position.Next(t.Context(), logic.Options{Order: logic.PlayerOrder})
		if err != nil {
			t.Fatal(err)
		}
		conclusions = append(conclusions, explain.Describe(position, step, words.English()).Conclusion)
		if err := errors.Join(p.Step(position, step), position.Apply(step)); err != nil {
			t.Fatal(err)
		}
	}
	p.End(Solved, position, nil)
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String(), conclusions
}

// read returns a page's attributes by name, and its texts by their element's tag and class.
func read(t *testing.T, page string) (attributes, texts map[string][]string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	attributes, texts = map[string][]string{}, map[string][]string{}
	for node := range root.Descendants() {
		name := node.Data
		for _, a := range node.Attr {
			attributes[a.Key] = append(attributes[a.Key], a.Val)
			if a.Key == "class" {
				name += "." + a.Val
			}
		}
		if node.FirstChild != nil && node.FirstChild.Type == html.TextNode {
			texts[name] = append(texts[name], node.FirstChild.Data)
		}
	}
	return attributes, texts
}

func TestAPageHasEveryStepWithItsPictureAndNeedsNothingElse(t *testing.T) {
	page, conclusions := walk(t, Puzzle{Givens: testkit.Grid(t, hard)})
	attributes, texts := read(t, page)
	if !slices.Equal(texts["p.conclusion"], conclusions) {
		t.Errorf("got %q, want %q", texts["p.conclusion"], conclusions)
	}
	if got, want := len(attributes["aria-label"]), len(conclusions)+2; got != want {
		t.Errorf("%d pictures, want %d", got, want)
	}
	ids := slices.Sorted(slices.Values(attributes["id"]))
	if len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Errorf("an id is defined twice among %v", ids)
	}
	for _, target := range attributes["href"] {
		if target != "data:," && !slices.Contains(ids, strings.TrimPrefix(target, "#")) {
			t.Errorf("%s is not in the page", target)
		}
	}
	if len(attributes["src"]) > 0 || !strings.HasPrefix(page, Signature) || !strings.Contains(page, "if not here, then there") {
		t.Error("the page loads a file, or lacks its signature or the legend of its chains")
	}
	if perStep := len(page) / len(conclusions); perStep > 4000 {
		t.Errorf("a step takes %d bytes", perStep)
	}
}

func TestAFilesOwnWordsStayText(t *testing.T) {
	const words = `</title></h1><script>a & b)</script>`
	page, _ := walk(t, Puzzle{Givens: testkit.Grid(t, "12...4.....1..43"), Title: words, Author: words, RulesText: words + "\nMore."})
	_, texts := read(t, page)
	for _, tag := range []string{"title", "h1", "p"} {
		if !slices.Contains(texts[tag], words) {
			t.Errorf("%s has %q", tag, texts[tag])
		}
	}
	if strings.Contains(page, "<script") {
		t.Error("the page has a script")
	}
}

func TestNumbersOnABaselineAreOneElement(t *testing.T) {
	text := func(words string, x float64) draw.Shape {
		return draw.Shape{Text: words, At: draw.Point{X: x, Y: 0.5}, Size: 0.2}
	}
	got := typeset([]draw.Shape{text("7", 0.5), text("12", 1.5), text("Σ9", 2.5)})
	if want := `<g font-size="20"><text x="250" y="57">Σ9</text><text x="50 144 156" y="57">712</text></g>`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryRoleHasAMeaning(t *testing.T) {
	for _, role := range testkit.Constants(t, "../../draw", "Role") {
		var marks explain.Marks
		marks.AddCell(explain.Role(role), 0)
		if legend := New(nil, words.English()).legend(marks); len(legend) != 1 {
			t.Errorf("the legend has %d entries for %s", len(legend), role)
		}
	}
}

func TestAWindokusPageSaysHowItsWindowsAreNumbered(t *testing.T) {
	const windoku = "15.46.739936....1.7...13..83.....9...6.7.9.8...5.....25..69...3.8....491219.84.67 variant=windoku"
	page, _ := walk(t, Puzzle{Givens: testkit.Grid(t, windoku)})
	if want := "Boxes and windows are numbered"; !strings.Contains(page, want) {
		t.Errorf("the page lacks %q", want)
	}
}

func TestTwoTintsOfCellsAreAFirstAndASecondGroup(t *testing.T) {
	var marks explain.Marks
	marks.AddCell(explain.RoleFirst, 0)
	marks.AddCell(explain.RoleSecond, 1)
	legend := New(nil, words.English()).legend(marks)
	if want := words.English().Text(words.New("marks.first")); legend[0].Text != want {
		t.Errorf("the first tint means %q, want %q", legend[0].Text, want)
	}
}
