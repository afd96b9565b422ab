package app

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ninefold/ninefold/format"
	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/testkit/ruletest"
	"github.com/ninefold/ninefold/internal/work"
	"github.com/ninefold/ninefold/sudoku"
)

func TestA25x25IsTooLargeToPlay(t *testing.T) {
	m := newPage(t).refused(openCommand{Text: openGrid(25, "variant=custom")}, message.CodeGridTooLarge)
	expect.Equal(t, "message", []any{*m.Count, m.Detail}, []any{25, "a 25x25 grid is too large for the game, which goes up to 16x16"})
}

func TestTheSettersWordsAreKept(t *testing.T) {
	file := marshal(map[string]string{"puzzle": smallKiller, "title": "Little <one>", "author": "A. Setter", "rulesText": "Cages.\nAnd more."})
	p := newPage(t)
	p.do(openCommand{Data: file, Name: "little.json"})
	g := p.secondProgram().state.Game
	expect.Equal(t, "words", []string{g.Origin.Title, g.Origin.Author, g.RulesText}, []string{"Little <one>", "A. Setter", "Cages.\nAnd more."})
	expect.Equal(t, "estimated", g.Estimated, true)
}

func TestOurLinkKeepsTheSettersWords(t *testing.T) {
	for _, puzzle := range []string{smallKiller, proper} {
		for _, title := range []string{"Little <one>", "R&D #1: 50% + ü.", "cage=3@r1c1r1c2", "1234341221434321"} {
			want := []string{title, "A. O'Setter (Jr)", "Cages, [all] of them.\nAnd more."}
			p := newPage(t)
			p.do(playCommand{Puzzle: puzzle, Title: want[0], Author: want[1], RulesText: want[2]})
			p.set(`{"siteAddress":"https://example.org/ninefold/"}`)
			link := p.do(shareCommand{}).Share.Link
			g := newPage(t).do(openCommand{Text: link}).State.Game
			expect.Equal(t, link, []string{g.Origin.Title, g.Origin.Author, g.RulesText}, want)
			expect.Equal(t, link, g.Puzzle, p.state.Game.Puzzle)
		}
	}
}

// withJobs returns a page whose jobs go through a filter, which may fail them.
func withJobs(t *testing.T, filter func(ctx context.Context, kind string) error) *page {
	return pageOn(t, Options{Store: saved.NewMemoryStore(), Worker: func(ctx context.Context, job []byte) ([]byte, error) {
		var request struct{ Kind string }
		expect.NoError(t, json.Unmarshal(job, &request))
		if err := filter(ctx, request.Kind); err != nil {
			return nil, err
		}
		return work.Do(ctx, job), nil
	}})
}

func TestAPuzzleTooHardToSolveIsRefusedAndOneTooHardToRateIsPlayed(t *testing.T) {
	timingOut := func(slow string) *page {
		return withJobs(t, func(_ context.Context, kind string) error {
			if kind == slow {
				return context.DeadlineExceeded
			}
			return nil
		})
	}
	timingOut("supply.SolveJob").refused(playCommand{Puzzle: smallKiller}, message.CodeTooHard)
	g := timingOut("supply.AssessJob").do(playCommand{Puzzle: smallKiller}).State.Game
	expect.Equal(t, "difficulty", []any{g.Level, g.Rating, g.Score.Scored}, []any{game.Master, 0.0, true})
}

func TestTheStoredSolutionServesEveryAid(t *testing.T) {
	opened := false
	p := withJobs(t, func(context.Context, string) error {
		if opened {
			return errors.New("no job was expected")
		}
		return nil
	})
	p.do(playCommand{Puzzle: smallKiller})
	opened = true
	p = p.secondProgram()
	p.set(`{"flagWrong":true}`)
	expect.Equal(t, "a wrong digit", p.enter(0, 1).Notice.Code, message.CodeWrong)
	expect.Equal(t, "check", p.do(checkCommand{}).Notice.Cells, []int{0})
	p.do(solveCommand{})
	expect.Equal(t, "solved", []any{p.state.Game.Status, p.state.Game.Cells[0].Digit}, []any{game.Revealed, 3})

	forged := strings.Replace(p.do(saveCommand{}).File.Text, `"solution":"3124243112434312"`, `"solution":"1234341221434321"`, 1)
	newPage(t).refusedFor(openCommand{Text: forged}, message.CodeBadFile, "the solution is wrong")
}

func TestWithSeveralSolutionsEachOfThemIsRight(t *testing.T) {
	puzzle := openGrid(4, "cage=4@r1c1r1c2")
	for _, digit := range []int{1, 3} {
		p := playing(t, puzzle)
		p.set(`{"flagWrong":true}`)
		expect.Equal(t, "notice", p.enter(0, digit).Notice, nil)
		expect.Equal(t, "notice", p.enter(2, 4-digit).Notice.Code, message.CodeWrong)
		expect.Equal(t, "check", p.do(checkCommand{}).Notice.Cells, []int{2})
		expect.Equal(t, "moves undone", *p.do(makeSolvableCommand{}).Notice.Count, 1)
		p.do(solveCommand{})
		solved := testkit.Grid(t, puzzle).Digits()
		for cell, shown := range p.state.Game.Cells {
			solved[cell] = sudoku.Digit(shown.Digit)
		}
		expect.Equal(t, "solution", []any{int(solved[0]), ruletest.Holds(testkit.Grid(t, puzzle).Layout(), solved)}, []any{digit, true})
	}
}

func TestWithSeveralSolutionsWrongDigitsAreFlaggedInAGameReadAnew(t *testing.T) {
	p := playing(t, openGrid(4, "cage=4@r1c1r1c2"))
	p.enter(2, 3)
	p.enter(3, 4)
	flags := func(p *page) []bool { return []bool{p.state.Game.Cells[2].Wrong, p.state.Game.Cells[3].Wrong} }
	p.set(`{"flagWrong":true}`)
	expect.Equal(t, "once asked for", flags(p), []bool{true, false})
	expect.Equal(t, "after a restart", flags(p.secondProgram()), []bool{true, false})
}

func TestASearchForAFlagThatTakesTooLongIsNotRepeated(t *testing.T) {
	searches := 0
	p := withJobs(t, func(_ context.Context, kind string) error {
		if kind != "supply.SearchJob" {
			return nil
		}
		searches++
		return context.DeadlineExceeded
	})
	p.do(playCommand{Puzzle: openGrid(4, "cage=4@r1c1r1c2"), Anyway: true})
	p.enter(2, 3)
	p.set(`{"flagWrong":true}`)
	p.do(stateCommand{})
	expect.Equal(t, "searches", searches, 1)
}

func TestOpeningAHardPuzzleHoldsUpNoMoveAndCanBeCancelled(t *testing.T) {
	for _, slow := range []string{"supply.SolveJob", "supply.AssessJob"} {
		var hard atomic.Bool
		begun := make(chan struct{})
		p := withJobs(t, func(ctx context.Context, kind string) error {
			if kind == slow && hard.Load() {
				close(begun)
				<-ctx.Done()
			}
			return ctx.Err()
		})
		p.do(playCommand{Puzzle: tiny})
		hard.Store(true)
		replies := make(chan Reply)
		go func() {
			replies <- p.app.Do(t.Context(), []byte(`{"id":"hard","command":{"type":"play","puzzle":"`+smallKiller+`"}}`))
		}()
		<-begun
		p.enter(1, 2)
		p.do(cancelCommand{"hard"})
		reply := <-replies
		expect.Equal(t, "after cancelling "+slow, []any{reply.Error.Code, reply.State.Game.Puzzle}, []any{message.CodeCancelled, tiny})
	}
}

func TestALinkOfAnotherProgramIsPlayed(t *testing.T) {
	want := testkit.Grid(t, proper+" cage=12@r1c4r1c5 thermo=r2c3r2c2")
	for _, form := range []format.Format{format.FPuzzles, format.SudokuPad, format.ISS} {
		link, err := format.Record{Givens: want}.LinkTo(form)
		expect.NoError(t, err)
		if got := playing(t, link).state.Game.Puzzle; !testkit.Grid(t, got).Equal(want) {
			t.Errorf("%s: the game has the puzzle %s", form, got)
		}
	}
}

func TestWhatCannotBeMadeOrShownIsRefusedByName(t *testing.T) {
	p := playing(t, tiny)
	for _, c := range []struct {
		cmd  command
		code message.Code
		want string
	}{
		{walkthroughCommand{Puzzle: new(testkit.Grid(t, openGrid(25, "")))}, message.CodeGridTooLarge, "25x25"},
		{newCommand{Level: game.Easy, Size: 25}, message.CodeGridTooLarge, "25x25"},
		{newCommand{Level: game.Easy, Size: 17}, message.CodeUnavailable, "this kind of grid"},
		{newCommand{Level: game.Easy, Variant: sudoku.VariantCustom}, message.CodeBadRequest, "custom"},
	} {
		if m := p.refused(c.cmd, c.code); !strings.Contains(m.Detail, c.want) || m.Puzzle != "" {
			t.Errorf("%+v: got %+v, want %s", c.cmd, m, c.want)
		}
	}
}
