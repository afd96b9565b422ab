package message

import (
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/cause"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/words"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryCodeHasASentenceInEveryLanguage(t *testing.T) {
	for _, tag := range words.Tags() {
		c, err := words.Of(tag)
		expect.NoError(t, err)
		for _, code := range testkit.Constants(t, ".", "Code") {
			m := Message{Code: Code(code), Digit: 8, Cell: new(0), Count: new(2), House: &view.House{Kind: sudoku.Row, Number: 1}}
			m.Word(c, sudoku.Classic())
			if text := m.Text; !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "!") {
				t.Errorf("%s in %s: got %q", code, tag, text)
			}
		}
	}
}

func TestAMessageNamesADigitAsThePlayerSeesIt(t *testing.T) {
	box := &view.House{Kind: sudoku.Box, Number: 2}
	knight := &view.Breach{Rule: sudoku.RuleAntiKnight, Digits: []int{4, 4}}
	cage := &view.Breach{Rule: sudoku.RuleCage, Value: 9, Cells: []int{1, 2}, Digits: []int{4, 4}}
	for _, test := range []struct {
		message Message
		symbols draw.Symbols
		want    string
	}{
		{Message{Code: CodeRefused, Digit: 8, House: box}, draw.Numbers, "Box 2 already has an 8."},
		{Message{Code: CodeRefused, Digit: 4, House: &view.House{Kind: sudoku.Diagonal, Number: 1}}, draw.Shapes, "Diagonal 1 already has a star."},
		{Message{Code: CodeBlocked, Digit: 4, House: box}, draw.Shapes, "Box 2 has the star twice. Mend that first."},
		{Message{Code: CodeWrong, Digit: 1, Cell: new(11)}, draw.Letters, "The A in row 2, column 3 is not the solution's letter."},
		{
			Message{Code: CodeRefused, Digit: 4, Cells: []int{0, 11}, Breach: knight},
			draw.Numbers,
			"The 4 cannot go there. The 4 at r1c1 and the 4 at r2c3 are a knight's move apart, so they must differ.",
		},
		{Message{Code: CodeClash, Digit: 4, Cells: []int{1, 2}, Breach: cage}, draw.Numbers, "The 4 at r1c2 and the 4 at r1c3 share a cage, so they must differ."},
		{Message{Code: CodeRestored, Count: new(1200), Forks: 1}, draw.Numbers, "The backup is restored: 1,200 games added or updated. 1 game was played differently here: both versions are in My games."},
	} {
		test.message.Word(words.English().WithSymbols(test.symbols), sudoku.Classic())
		expect.Equal(t, "text", test.message.Text, test.want)
	}
}

func TestASearchInVainIsExplainedInThePlayersLanguage(t *testing.T) {
	const reason = "a long search found no killer puzzle that fits it"
	err := cause.Mark(&generate.ImpossibleError{Reason: reason}, "cause.searchFailed")
	expect.Equal(t, "in English", WordedFor(err, words.English()).Text, "No such puzzle could be made: "+reason+".")

	polish, loadErr := words.Of("pl")
	expect.NoError(t, loadErr)
	m := WordedFor(err, polish)
	expect.Equal(t, m.Text, []any{strings.Contains(m.Text, "spróbuj ponownie"), m.Aside}, []any{true, ""})
}
