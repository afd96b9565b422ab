package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/supply"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/logic"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

func TestEveryOfferGivesItsKindOfPuzzle(t *testing.T) {
	p := newPage(t)
	expect.Equal(t, "offers", len(p.state.Offers), 6)
	for _, offer := range p.state.Offers {
		for _, level := range offer.Levels {
			if !testkit.Long() && level != game.Easy && level != game.Hard {
				continue
			}
			for _, cmd := range []newCommand{{Level: level, Variant: offer.Variant, Size: offer.Size}, {}} {
				p.do(cmd)
				g := p.state.Game
				result, err := logic.Rate(t.Context(), testkit.Grid(t, g.Puzzle), logic.Options{})
				expect.NoError(t, err)
				expect.Equal(t, g.Puzzle, []any{g.Layout.Variant, g.Layout.Size, g.Level, game.Level(result.Level())}, []any{offer.Variant, offer.Size, level, level})
			}
		}
	}
	p.refusedFor(newCommand{Level: game.Master, Size: 4}, message.CodeUnavailable, "no puzzle of this level")
}

func TestANewGameByItsNumberOfGivens(t *testing.T) {
	p := newPage(t)
	for _, givens := range p.state.GivenCounts {
		p.do(newCommand{Givens: givens})
		expect.Equal(t, "givens", 81-strings.Count(p.state.Game.Puzzle, "."), givens)
	}
}

func TestTheLevelComesFromTheTechniquesAndNotTheGivens(t *testing.T) {
	expect.Equal(t, "24 givens are easy", playing(t, fewGivens).state.Game.Level, game.Easy)
	expect.Equal(t, "55 givens are easy", playing(t, manyGivens).state.Game.Level == game.Easy, false)
}

func TestWhatCannotBePlayedSaysWhyAndLeavesTheGameAlone(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 3)
	before := p.lasting()
	for text, want := range map[string]message.Message{
		"":                 {Code: message.CodeBadFile, Detail: "no puzzle"},
		"Dear all,\nhelp!": {Code: message.CodeBadFile, Detail: "no puzzle"},
		"44" + proper[2:]:  {Code: message.CodeBadFile, Detail: "r1c1 and r1c2"},
		"1234341221434321": {Code: message.CodeBadFile, Detail: "nothing to play"},
		noSolution:         {Code: message.CodeNoSolution},
		twoSolutions:       {Code: message.CodeManySolutions},
		hostsOfThem:        {Code: message.CodeManySolutions},
	} {
		p.refusedFor(openCommand{Text: text}, want.Code, want.Detail)
		expect.Equal(t, "game", p.lasting(), before)
	}
}

func TestAPuzzleWithSeveralSolutionsIsPlayedUnscored(t *testing.T) {
	p := newPage(t)
	p.do(openCommand{Text: twoSolutions, Anyway: true})
	p.finish()
	g := p.state.Game
	expect.Equal(t, "status, mark and score", []any{g.Status, g.ManySolutions, g.Score.Score}, []any{game.Solved, true, game.Score{}})
}

func TestAListOffersItsPuzzles(t *testing.T) {
	p := newPage(t)
	file := openCommand{Name: "list.txt", Data: []byte(proper + "\n44" + proper[2:] + "\n" + strings.Repeat(fewGivens+"\n", 300))}
	list := p.do(file).Puzzles
	expect.Equal(t, "total and listed", []int{list.Total, len(list.Items)}, []int{302, 200})
	expect.Equal(t, "first", list.Items[0], supply.ListedPuzzle{Number: 1, Puzzle: proper, Variant: sudoku.VariantClassic, Size: 9, Givens: 24})
	expect.Equal(t, "second has a problem", strings.HasPrefix(list.Items[1].Problem, "line 2:"), true)
	file.From = 301
	expect.Equal(t, "last page", len(p.do(file).Puzzles.Items), 2)
	for number, cause := range map[int]string{2: "r1c1 and r1c2", 303: "no puzzle 303, only 302"} {
		file.Pick = number
		p.refusedFor(file, message.CodeBadFile, cause)
	}
	file.Pick = 302
	p.do(file)
	expect.Equal(t, "picked", []string{p.state.Game.Puzzle, p.state.Game.Origin.Title}, []string{fewGivens, "list.txt"})
}

func TestAnotherProgramsGameKeepsItsEntriesAndIsUnscored(t *testing.T) {
	p := newPage(t)
	p.do(openCommand{Text: "[Puzzle]\n" + inRows(proper) + "[State]\n" + inRows("43"+proper[2:])})
	g := p.state.Game
	expect.Equal(t, "puzzle, entry and score", []any{g.Puzzle, g.Cells[1], g.Score.Scored}, []any{proper, view.Cell{Digit: 3}, false})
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
		expect.NoError(t, err)
		expect.NoError(t, errors.Join(w.Write(format.Record{Givens: testkit.Grid(t, proper)}), w.Close()))
		expect.Equal(t, string(f), newPage(t).do(openCommand{Text: text.String()}).State.Game.Puzzle, proper)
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
	expect.Equal(t, "puzzle", newPage(t).do(openCommand{Text: post}).State.Game.Puzzle, proper)
}

func TestWhatWasSkippedInAFileIsRemarkedOn(t *testing.T) {
	solution, err := solve.Solve(t.Context(), testkit.Grid(t, proper))
	expect.NoError(t, err)
	reply := newPage(t).do(openCommand{Text: inRows(proper) + "\n" + inRows(solution.String())})
	expect.Equal(t, "puzzle and remarks", []any{reply.State.Game.Puzzle, len(reply.Remarks)}, []any{proper, 1})
}

func TestASharedLinkOpensTheSamePuzzle(t *testing.T) {
	p := newPage(t)
	p.do(newCommand{Level: game.Easy, Variant: sudoku.VariantJigsaw})
	puzzle := p.state.Game.Puzzle
	expect.Equal(t, "with no site", *p.do(shareCommand{}).Share, Share{Text: puzzle})
	p.set(`{"siteAddress":"https://example.org/sudoku/"}`)
	link := p.do(shareCommand{}).Share.Link
	expect.Equal(t, link, strings.HasPrefix(link, "https://example.org/sudoku/#"), true)
	for _, text := range []string{link, puzzle} {
		expect.Equal(t, text, playing(t, text).state.Game.Puzzle, puzzle)
	}
}

func TestOpeningAPuzzleAgainReturnsToItsUnfinishedGame(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 3)
	p.do(playCommand{Puzzle: tiny})
	p.do(playCommand{Puzzle: proper})
	expect.Equal(t, "entry", p.state.Game.Cells[1].Digit, 3)
}

func TestAPuzzleRefusedForAClashCanGoToTheEditor(t *testing.T) {
	p, clashing := newPage(t), "44"+proper[2:]+" variant=x"
	refusal := p.refused(openCommand{Text: clashing}, message.CodeBadFile)
	verdict := p.do(editCommand{editor.Draft{Text: refusal.Puzzle}}).Editor
	expect.Equal(t, "puzzle and digits", []any{refusal.Puzzle, verdict.Digits[:3]}, []any{clashing, []int{4, 4, 1}})
	expect.Equal(t, "puzzle of a short line", p.refused(openCommand{Text: proper[:80]}, message.CodeBadFile).Puzzle, "")
}

func TestTheEditorAddsGivensUntilOneSolutionIsLeft(t *testing.T) {
	p := newPage(t)
	expect.Equal(t, "added to two solutions", len(p.do(editCommand{editor.Draft{Text: twoSolutions, Complete: true}}).Editor.Added), 1)
	for _, offer := range p.state.Offers {
		blank := p.do(editCommand{editor.Draft{Variant: offer.Variant, Size: offer.Size}}).Editor
		blank.Digits[5] = 2
		verdict := p.do(editCommand{editor.Draft{Variant: offer.Variant, Size: offer.Size, Regions: blank.Regions, Digits: blank.Digits, Complete: true}}).Editor
		grid := testkit.Grid(t, verdict.Puzzle)
		_, err := solve.Solve(t.Context(), grid)
		expect.NoError(t, err)
		expect.Equal(t, verdict.Puzzle, []any{verdict.Solutions, verdict.Layout, verdict.Digits[5], len(verdict.Added) + 1},
			[]any{supply.SolutionsOne, blank.Layout, 2, grid.Filled().Len()})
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
