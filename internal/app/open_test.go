package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryOfferGivesItsKindOfPuzzle(t *testing.T) {
	p := newPage(t)
	equal(t, "offers", len(p.state.Offers), 6)
	for _, offer := range p.state.Offers {
		for _, level := range offer.Levels {
			if !testkit.Long() && level != game.Easy && level != game.Hard {
				continue
			}
			for _, cmd := range []newCommand{{Level: level, Variant: offer.Variant, Size: offer.Size}, {}} {
				p.do(cmd)
				g := p.state.Game
				result, err := logic.Rate(t.Context(), testkit.Grid(t, g.Puzzle), logic.Options{})
				must(t, err)
				equal(t, g.Puzzle, []any{g.Layout.Variant, g.Layout.Size, g.Level, game.Level(result.Level())}, []any{offer.Variant, offer.Size, level, level})
			}
		}
	}
	p.refusedFor(newCommand{Level: game.Master, Size: 4}, CodeUnavailable, "no puzzle of this level")
}

func TestANewGameByItsNumberOfGivens(t *testing.T) {
	p := newPage(t)
	for _, givens := range p.state.GivenCounts {
		p.do(newCommand{Givens: givens})
		equal(t, "givens", 81-strings.Count(p.state.Game.Puzzle, "."), givens)
	}
}

func TestTheLevelComesFromTheTechniquesAndNotTheGivens(t *testing.T) {
	equal(t, "24 givens are easy", playing(t, fewGivens).state.Game.Level, game.Easy)
	equal(t, "55 givens are easy", playing(t, manyGivens).state.Game.Level == game.Easy, false)
}

func TestWhatCannotBePlayedSaysWhyAndLeavesTheGameAlone(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 3)
	before := p.lasting()
	for text, want := range map[string]Message{
		"":                 {Code: CodeBadFile, Detail: "no puzzle"},
		"Dear all,\nhelp!": {Code: CodeBadFile, Detail: "no puzzle"},
		"44" + proper[2:]:  {Code: CodeBadFile, Detail: "r1c1 and r1c2"},
		"1234341221434321": {Code: CodeBadFile, Detail: "nothing to play"},
		noSolution:         {Code: CodeNoSolution},
		twoSolutions:       {Code: CodeManySolutions},
		hostsOfThem:        {Code: CodeManySolutions},
	} {
		p.refusedFor(openCommand{Text: text}, want.Code, want.Detail)
		equal(t, "game", p.lasting(), before)
	}
}

func TestAPuzzleWithSeveralSolutionsIsPlayedUnscored(t *testing.T) {
	p := newPage(t)
	p.do(openCommand{Text: twoSolutions, Anyway: true})
	p.finish()
	g := p.state.Game
	equal(t, "status, mark and score", []any{g.Status, g.ManySolutions, g.Score.Score}, []any{game.Solved, true, game.Score{}})
}

func TestAListOffersItsPuzzles(t *testing.T) {
	p := newPage(t)
	file := openCommand{Name: "list.txt", Data: []byte(proper + "\n44" + proper[2:] + "\n" + strings.Repeat(fewGivens+"\n", 300))}
	list := p.do(file).Puzzles
	equal(t, "total and listed", []int{list.Total, len(list.Items)}, []int{302, 200})
	equal(t, "first", list.Items[0], ListedPuzzle{Number: 1, Puzzle: proper, Variant: sudoku.VariantClassic, Size: 9, Givens: 24})
	equal(t, "second has a problem", strings.HasPrefix(list.Items[1].Problem, "line 2:"), true)
	file.From = 301
	equal(t, "last page", len(p.do(file).Puzzles.Items), 2)
	for number, cause := range map[int]string{2: "r1c1 and r1c2", 303: "no puzzle 303, only 302"} {
		file.Pick = number
		p.refusedFor(file, CodeBadFile, cause)
	}
	file.Pick = 302
	p.do(file)
	equal(t, "picked", []string{p.state.Game.Puzzle, p.state.Game.Origin.Title}, []string{fewGivens, "list.txt"})
}

func TestAnotherProgramsGameKeepsItsEntriesAndIsUnscored(t *testing.T) {
	p := newPage(t)
	p.do(openCommand{Text: "[Puzzle]\n" + inRows(proper) + "[State]\n" + inRows("43"+proper[2:])})
	g := p.state.Game
	equal(t, "puzzle, entry and score", []any{g.Puzzle, g.Cells[1], g.Score.Scored}, []any{proper, CellView{Digit: 3}, false})
}

func inRows(cells string) (rows string) {
	for row := range slices.Chunk([]byte(cells), 9) {
		rows += string(row) + "\n"
	}
	return rows
}

func TestPastingReadsEveryFormatThatTheCommandLineWrites(t *testing.T) {
	for _, f := range format.Formats() {
		var text strings.Builder
		w, err := format.NewWriter(&text, format.WriteOptions{Format: f})
		must(t, err)
		must(t, errors.Join(w.Write(format.Record{Givens: testkit.Grid(t, proper)}), w.Close()))
		equal(t, string(f), newPage(t).do(openCommand{Text: text.String()}).State.Game.Puzzle, proper)
	}
}

func TestAGridIsFoundInAPostFromAForum(t *testing.T) {
	const post = `Stuck since Tuesday, after 45 minutes. Any ideas?

[code]
 *-----------*
 |4.1|..8|..9|
 |6..|...|3.7|
 |.87|69.|...|
 |---+---+---|
 |.5.|7..|.4.|
 |...|.4.|8..|
 |..9|..5|.16|
 |---+---+---|
 |...|.1.|...|
 |...|4..|9..|
 |..6|...|...|
 *-----------*
[/code]
Thanks, Jo`
	equal(t, "puzzle", newPage(t).do(openCommand{Text: post}).State.Game.Puzzle, proper)
}

func TestWhatWasSkippedInAFileIsRemarkedOn(t *testing.T) {
	solution, err := solve.Solve(t.Context(), testkit.Grid(t, proper))
	must(t, err)
	reply := newPage(t).do(openCommand{Text: inRows(proper) + "\n" + inRows(solution.String())})
	equal(t, "puzzle and remarks", []any{reply.State.Game.Puzzle, len(reply.Remarks)}, []any{proper, 1})
}

func TestASharedLinkOpensTheSamePuzzle(t *testing.T) {
	p := newPage(t)
	p.do(newCommand{Level: game.Easy, Variant: sudoku.VariantJigsaw})
	puzzle := p.state.Game.Puzzle
	equal(t, "with no site", *p.do(shareCommand{}).Share, Share{Text: puzzle})
	p.set(`{"siteAddress":"https://example.org/sudoku/"}`)
	link := p.do(shareCommand{}).Share.Link
	equal(t, link, strings.HasPrefix(link, "https://example.org/sudoku/#"), true)
	for _, text := range []string{link, puzzle} {
		equal(t, text, playing(t, text).state.Game.Puzzle, puzzle)
	}
}

func TestOpeningAPuzzleAgainReturnsToItsUnfinishedGame(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 3)
	p.do(playCommand{Puzzle: tiny})
	p.do(playCommand{Puzzle: proper})
	equal(t, "entry", p.state.Game.Cells[1].Digit, 3)
}

func digitsOf(t *testing.T, line string) []int { return asNumbers(testkit.Grid(t, line).Digits()) }

func TestTheEditorJudgesAGridAsItGrows(t *testing.T) {
	p := newPage(t)
	edit := func(digit int, last *int) *Editor {
		digits := digitsOf(t, proper)
		digits[1] = digit
		return p.do(editCommand{Digits: digits, Last: last}).Editor
	}
	equal(t, "empty", p.do(editCommand{Size: 6}).Editor.Solutions, SolutionsMany)
	equal(t, "from text", p.do(editCommand{Text: twoSolutions}).Editor.Digits, digitsOf(t, twoSolutions))

	one := p.do(editCommand{Digits: digitsOf(t, fewGivens)}).Editor
	equal(t, "one", []any{one.Solutions, one.Level, one.Rating, one.Puzzle}, []any{SolutionsOne, game.Easy, 1.2, fewGivens})
	clash := edit(4, nil)
	equal(t, "clash", []any{clash.Solutions, len(clash.Clashes), clash.Puzzle}, []any{SolutionsNone, 1, ""})
	dead := edit(2, new(1))
	equal(t, "dead end", []any{dead.Solutions, dead.DeadEnds}, []any{SolutionsNone, []int{1}})
	equal(t, "among the suspects", slices.Contains(edit(2, nil).DeadEnds, 1), true)
}

func TestTheEditorAddsGivensUntilOneSolutionIsLeft(t *testing.T) {
	p := newPage(t)
	equal(t, "added to two solutions", len(p.do(editCommand{Text: twoSolutions, Complete: true}).Editor.Added), 1)
	for _, offer := range p.state.Offers {
		blank := p.do(editCommand{Variant: offer.Variant, Size: offer.Size}).Editor
		blank.Digits[5] = 2
		editor := p.do(editCommand{Variant: offer.Variant, Size: offer.Size, Regions: blank.Regions, Digits: blank.Digits, Complete: true}).Editor
		grid := testkit.Grid(t, editor.Puzzle)
		_, err := solve.Solve(t.Context(), grid)
		must(t, err)
		equal(t, editor.Puzzle, []any{editor.Solutions, editor.Layout, editor.Digits[5], len(editor.Added) + 1},
			[]any{SolutionsOne, blank.Layout, 2, grid.Filled().Len()})
	}
}

func BenchmarkNewGame(b *testing.B) {
	p := newPage(b)
	commands := []newCommand{{Givens: 31}, {Givens: 21}}
	for _, offer := range p.state.Offers {
		for _, level := range offer.Levels {
			commands = append(commands, newCommand{Level: level, Variant: offer.Variant, Size: offer.Size})
		}
	}
	for _, cmd := range commands {
		b.Run(strings.Trim(fmt.Sprint(cmd), "{ }"), func(b *testing.B) {
			p.t = b
			for b.Loop() {
				p.do(cmd)
			}
		})
	}
}
