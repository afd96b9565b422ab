package app

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/draw"
	"github.com/ninefold/ninefold/generate"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/sudoku"
)

// smallKiller has the one solution 3124 2431 1243 4312.
const smallKiller = "................ cage=4@r1c1r1c2 thermo=r2c4r2c3r3c3 arrow=r4c1@r4c2r4c3"

// openGrid has no givens, and so very many solutions.
func openGrid(size int, fields string) string { return strings.Repeat(".", size*size) + " " + fields }

func TestAPuzzleOfEveryRuleIsPlayedSharedAndSaved(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 2))
	for _, rule := range sudoku.Rules() {
		size := 6
		if rule == sudoku.RuleWindoku {
			size = 9
		}
		layout, digits := ruletest.Solved(rng, size, rule, sudoku.RuleOdd)
		clear(digits[:3])
		puzzle, err := sudoku.FromDigits(layout, digits)
		expect.NoError(t, err)
		p := playing(t, puzzle.String())
		p.set(`{"siteAddress":"https://example.org/"}`)
		expect.Equal(t, "the shared puzzle", playing(t, p.do(shareCommand{}).Share.Link).state.Game.Puzzle, puzzle.String())
		expect.Equal(t, "notice", p.finish().Notice.Code, message.CodeSolved)

		other := newPage(t)
		other.do(openCommand{Text: p.do(saveCommand{}).File.Text})
		expect.Equal(t, "the loaded game", other.lasting(), p.lasting())
	}
}

func TestABrokenRuleIsAClashUnderEverySetting(t *testing.T) {
	begin := func(onClash game.ClashRule) *page {
		p := playing(t, openGrid(9, "cage=10@r1c1-r1c3"))
		p.set(`{"onClash":"` + string(onClash) + `"}`)
		p.enter(0, 9)
		return p
	}
	overSum := &view.Breach{Rule: sudoku.RuleCage, Value: 10, Cells: []int{0, 1, 2}, Digits: []int{9, 8}}

	p := begin(game.Mark)
	notice := p.enter(1, 8).Notice
	expect.Equal(t, "notice", []any{notice.Code, notice.Breach, notice.Cells}, []any{message.CodeClash, overSum, []int{0, 1}})
	cells := p.state.Game.Cells
	expect.Equal(t, "marks", []bool{cells[0].Clash, cells[1].Clash, cells[2].Clash}, []bool{true, true, false})
	expect.Equal(t, "clashes and mistakes", []int{len(p.state.Game.Clashes), p.state.Game.Score.Mistakes}, []int{1, 1})

	p = begin(game.Refuse)
	p.set(`{"mouseSteps":true}`)
	expect.Equal(t, "steps", p.state.Game.Cells[1].Steps, []int{1})
	expect.Equal(t, "refusal", []any{p.enter(1, 8).Notice.Code, p.state.Game.Cells[1].Digit}, []any{message.CodeRefused, 0})

	p = begin(game.Block)
	p.enter(1, 8)
	expect.Equal(t, "block", p.refused(enterCommand{Cells: []int{80}, Digit: 1}, message.CodeBlocked).Breach, overSum)
	p.enter(0, 1)
	expect.Equal(t, "blocked after mending", p.state.Game.Blocked, false)

	p = begin(game.Silent)
	expect.Equal(t, "silence", []any{p.enter(1, 8).Notice, len(p.state.Game.Clashes)}, []any{(*message.Message)(nil), 0})
}

func TestAFullBoardThatKeepsOnlyItsHousesIsNotSolved(t *testing.T) {
	p := playing(t, smallKiller)
	p.set(`{"onClash":"silent"}`)
	var last Reply
	for cell, digit := range "1234341221434321" {
		last = p.enter(cell, int(digit-'0'))
	}
	expect.Equal(t, "result", []any{last.Notice.Code, p.state.Game.Won}, []any{message.CodeFullButWrong, false})
}

func TestNotesFollowCagesAndKnightsMoves(t *testing.T) {
	const r3c3, r3c4, r4c5, r5c4, r6c6, r9c9 = 20, 21, 31, 39, 50, 80
	p := playing(t, openGrid(9, "rule=anti-knight cage=12@r3c3r3c4r6c6"))
	p.set(`{"tidyNotes":true}`)
	p.do(noteCommand{Cells: []int{r4c5, r5c4, r6c6, r9c9}, Digit: 5})
	noted := func() (cells []int) {
		for cell, shown := range p.state.Game.Cells {
			if slices.Contains(shown.Corner, 5) {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	p.enter(r3c3, 5)
	expect.Equal(t, "after the entry", noted(), []int{r9c9})
	p.do(eraseCommand{Cells: []int{r3c3}})
	expect.Equal(t, "after erasing it", noted(), []int{r4c5, r5c4, r6c6, r9c9})

	p.enter(r3c3, 9)
	p.do(fillNotesCommand{})
	expect.Equal(t, "filled notes", p.state.Game.Cells[r3c4].Corner, []int{1, 2, 3})
	p.do(eraseCommand{Cells: []int{r3c3}})
	expect.Equal(t, "filled notes without the 9", len(p.state.Game.Cells[r3c4].Corner), 9)
}

func TestSixteenDigitsHaveNotesColoursAndCheckpoints(t *testing.T) {
	p := playing(t, openGrid(16, "variant=custom"))
	p.do(noteCommand{Cells: []int{255}, Digit: 16})
	p.do(colourCommand{Cells: []int{255}, Digit: 16, Colour: 3})
	p.enter(100, 12)
	p.do(checkpointCommand{})
	p.do(restartCommand{})
	p.do(returnToCommand{Checkpoint: 1})
	g := p.secondProgram().state.Game
	expect.Equal(t, "cell", []any{g.Cells[255].Corner, g.Cells[255].NoteColours[15]}, []any{[]int{16}, 3})
	expect.Equal(t, "remaining", []int{g.Remaining[11], g.Remaining[15]}, []int{15, 16})
}

func TestALayoutIsSentUntilThePageHasIt(t *testing.T) {
	p := playing(t, smallKiller)
	ask := func(command string) GameView {
		request := Request{ID: saved.NewID(), LayoutKey: p.state.Game.LayoutKey, Command: json.RawMessage(command)}
		return p.post(marshal(request)).State.Game
	}
	g := ask(`{"type":"tick","visible":true}`)
	expect.Equal(t, "with a tick", []any{g.Puzzle, g.Layout}, []any{"", view.Layout{}})
	g = ask(`{"type":"play","puzzle":"` + proper + `"}`)
	expect.Equal(t, "with another game", []any{g.Puzzle, g.Layout.Size}, []any{proper, 9})
}

func TestScoresStatisticsAndListsTellKindsApart(t *testing.T) {
	p := newPage(t)
	for _, puzzle := range []string{smallKiller, "....1.....4...31 cage=7@r2c2r2c1r1c1", tiny} {
		p.do(playCommand{Puzzle: puzzle})
		p.finish()
		table := p.do(signCommand{Name: "Ada"}).Scores
		expect.Equal(t, "scores of "+puzzle, len(table.Rows), 1)
	}
	killer := scores.GridKind{Variant: sudoku.VariantCustom, Size: 4, Title: "Killer 4×4", ShownTitle: "Killer 4×4"}
	mixed := scores.GridKind{Variant: sudoku.VariantCustom, Size: 4, Title: "Killer, thermo and arrow 4×4", ShownTitle: "Killer, thermo and arrow 4×4"}
	expect.Equal(t, "kinds with scores", p.do(scoresCommand{}).Scores.CustomKinds, []scores.GridKind{killer, mixed})
	rows := p.do(statisticsCommand{}).Statistics.Rows
	expect.Equal(t, "statistics", view.Each(rows, func(row scores.StatisticsRow) scores.GridKind { return row.GridKind }),
		[]scores.GridKind{{Variant: sudoku.VariantClassic, Size: 4}, killer, mixed})
	table := p.do(scoresCommand{Level: rows[1].Level, Variant: killer.Variant, Size: 4, Title: killer.Title}).Scores
	expect.Equal(t, "the killer's table", len(table.Rows), 1)

	games := p.do(gamesCommand{Finished: true}).Games.Items
	i := slices.IndexFunc(games, func(g GameItem) bool { return strings.Contains(g.Puzzle, "thermo") })
	expect.Equal(t, "brief", games[i].Brief, &view.Brief{Title: mixed.Title, Areas: [][]int{{0, 1}}, Lines: [][]int{{7, 6, 10}, {12, 13, 14}}})
}

func TestSumsFollowTheBoardAndCostNothing(t *testing.T) {
	p := playing(t, smallKiller)
	expect.Equal(t, "ways", p.do(sumsCommand{[]int{0}}).Sums.Cages[0].Open, [][]int{{1, 3}})
	p.enter(0, 1) // the solution has a 3 here
	expect.Equal(t, "ways after a wrong entry", p.do(sumsCommand{[]int{0}}).Sums.Cages[0].Open, [][]int{{3}})
	expect.Equal(t, "assisted", p.do(stateCommand{}).State.Game.Score.Assisted, false)
	p.refused(sumsCommand{[]int{16}}, message.CodeBadRequest)
	p.do(pauseCommand{Paused: true})
	p.refused(sumsCommand{[]int{0}}, message.CodePaused)
}

func TestAGeneratedKillerIsFinishedByHintsAndFollowedByAnother(t *testing.T) {
	p := newPage(t)
	p.do(newCommand{Level: game.Normal, Size: 6, With: []generate.Kind{generate.Killer}})
	first := p.state.Game
	expect.Equal(t, "game", []any{first.Level, first.Estimated, first.Rating > 0}, []any{game.Normal, true, true})
	for hints := 0; !p.state.Game.Won; hints++ {
		if hints > 200 {
			t.Fatalf("hints do not finish %s", first.Puzzle)
		}
		given := p.do(hintCommand{}).Hint
		p.do(applyHintCommand{given.Key, given.Effect})
	}
	expect.Equal(t, "mistakes", p.state.Game.Score.Mistakes, 0)
	if len(p.do(walkthroughCommand{}).Walkthrough.Scenes) == 0 || p.do(reviewCommand{}).Review == nil {
		t.Errorf("%s has no walkthrough or review", first.Puzzle)
	}
	next := p.do(newCommand{}).State.Game
	expect.Equal(t, "another", []any{next.Recipe, next.Level, next.ID == first.ID}, []any{first.Recipe, game.Normal, false})
}

func TestLargePrintEnlargesTheSumsOfCages(t *testing.T) {
	p := playing(t, smallKiller)
	plain := p.state.Game
	p.set(`{"largePrint":true}`)
	large := p.state.Game
	sumSize := func(g GameView) float64 {
		shapes := g.Layout.Marks.Drawing.Shapes
		return shapes[slices.IndexFunc(shapes, func(s draw.Shape) bool { return s.Kind == draw.KindText })].Size
	}
	expect.Equal(t, "sizes", []float64{sumSize(plain), sumSize(large)}, []float64{0.24, 0.32})
	expect.Equal(t, "the page is sent the new layout", large.LayoutKey != plain.LayoutKey, true)
	expect.Equal(t, "notes make way", large.Layout.Marks.Drawing.NoteArea.Y > plain.Layout.Marks.Drawing.NoteArea.Y, true)
}
