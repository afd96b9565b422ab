package app

import (
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
)

func TestTheFirstScreenIsAnEasyBoardThatNeedsNoLongWork(t *testing.T) {
	p := pageOn(t, Options{Store: saved.NewMemoryStore(), Worker: neverCalled(t)})
	expect.Equal(t, "level", p.state.Game.Level, game.Easy)
	expect.Equal(t, "rule for a clash", p.state.Settings.OnClash, game.Refuse)
	expect.Equal(t, "the game of a second tab", p.secondTab().lasting(), p.lasting())
	expect.Equal(t, "notice", p.finish().Notice, &message.Message{Code: message.CodeSolved, Text: "Solved! Well done."})
	expect.Equal(t, "status", p.state.Game.Status, game.Solved)
	p.refused(eraseCommand{Cells: []int{0}}, message.CodeFinished)
}

func TestARefusedDigitNamesTheHouseAndTheDuplicate(t *testing.T) {
	p := playing(t, proper)
	row := view.House{Kind: "row", Number: 1, Cells: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}}
	expect.Equal(t, "notice", p.enter(1, 4).Notice, &message.Message{Code: message.CodeRefused, Text: "Row 1 already has a 4.", Digit: 4, Cell: new(1), Peer: new(0), House: &row})
	expect.Equal(t, "cell", p.state.Game.Cells[1], view.Cell{})
	expect.Equal(t, "mistakes", p.state.Game.Score.Mistakes, 1)
	expect.Equal(t, "locked cell", p.refused(enterCommand{Cells: []int{0}, Digit: 2}, message.CodeGiven).Cell, new(0))
}

func TestTheStateShowsOnlyWhatTheSettingsAllow(t *testing.T) {
	p := playing(t, proper)
	p.set(`{"onClash":"silent"}`)
	expect.Equal(t, "notice", p.enter(1, 4).Notice, nil)
	expect.Equal(t, "silent", p.state.Game.Cells[:2], []view.Cell{{Digit: 4, Given: true}, {Digit: 4}})
	expect.Equal(t, "clashes", len(p.state.Game.Clashes), 0)

	p.set(`{"onClash":"block"}`)
	expect.Equal(t, "marked", p.state.Game.Cells[:2], []view.Cell{{Digit: 4, Given: true, Clash: true}, {Digit: 4, Clash: true}})
	expect.Equal(t, "blocked", p.state.Game.Blocked, true)
	p.refused(noteCommand{Cells: []int{3}, Digit: 2}, message.CodeBlocked)

	p.enter(1, 2)
	expect.Equal(t, "assisted", p.state.Game.Score.Assisted, false)
	p.set(`{"flagWrong":true}`)
	expect.Equal(t, "flagged", p.state.Game.Cells[1], view.Cell{Digit: 2, Wrong: true})
	expect.Equal(t, "assisted", p.state.Game.Score.Assisted, true)
	expect.Equal(t, "notice", p.enter(3, 2).Notice.Code, message.CodeClash)
}

func TestShowingPossibleDigitsIsChargedOnceInEachGame(t *testing.T) {
	p := playing(t, proper)
	start := p.state.Game.Score
	expect.Equal(t, "before", p.state.Game.Cells[1].Candidates, nil)
	for _, setting := range []string{"cell", "off", "all"} {
		p.set(`{"candidates":"` + setting + `"}`)
		expect.Equal(t, "points", p.state.Game.Score.Points, start.Points-start.PerAid)
	}
	expect.Equal(t, "shown", p.state.Game.Cells[1].Candidates, []int{2, 3})
	p.do(playCommand{Puzzle: fewGivens})
	expect.Equal(t, "points in the next game", p.state.Game.Score.Points, 25_000-1_250)
}

func TestARunOfStepsIsJudgedWhereItEnds(t *testing.T) {
	p := playing(t, proper)
	p.set(`{"mouseSteps":true}`)
	expect.Equal(t, "steps", p.state.Game.Cells[1].Steps, []int{2, 3})
	for _, digit := range []int{3, 3, 0} {
		p.do(enterCommand{Cells: []int{1}, Digit: digit, Stepped: true})
		expect.Equal(t, "digit", p.state.Game.Cells[1].Digit, digit)
	}
}

func TestNotesColoursAndCheckpointsReachThePage(t *testing.T) {
	p := playing(t, tiny)
	p.do(noteCommand{Cells: []int{1, 3}, Digit: 2, Kind: game.Centre})
	expect.Equal(t, "changed", p.state.Game.Changed, []int{1, 3})
	p.do(colourCommand{Cells: []int{1}, Colour: 4})
	p.do(colourCommand{Cells: []int{1}, Colour: 5, Digit: 2})
	want := view.Cell{Centre: []int{2}, Lone: 2, Colour: 4, NoteColours: []int{0, 5, 0, 0}}
	expect.Equal(t, "cell", p.state.Game.Cells[1], want)

	p.do(checkpointCommand{Name: " <b>two\nlines</b> "})
	expect.Equal(t, "checkpoints", p.state.Game.Checkpoints, []CheckpointView{{ID: 1, Name: "<b>two lines</b>"}})
	p.do(clearNotesCommand{})
	p.do(fillNotesCommand{})
	expect.Equal(t, "filled", p.state.Game.Cells[3], view.Cell{Corner: []int{4}, Lone: 4})
	p.do(returnToCommand{1})
	expect.Equal(t, "cell after returning", p.state.Game.Cells[1], want)
	p.do(dropCheckpointCommand{1})
	expect.Equal(t, "checkpoints", p.state.Game.Checkpoints, []CheckpointView{})
	expect.Equal(t, "remaining", p.state.Game.Remaining, []int{2, 2, 2, 2})
}

func TestAFullBoardThatIsNotSolvedSaysSo(t *testing.T) {
	p := playing(t, tiny)
	p.set(`{"onClash":"silent"}`)
	p.enter(1, 4)
	expect.Equal(t, "notice", p.finish().Notice.Code, message.CodeFullButWrong)
}

func TestCheckAndMakeSolvableBlameTheEntryAndNotThePuzzle(t *testing.T) {
	p := playing(t, proper)
	p.enter(1, 2)
	p.do(noteCommand{Cells: []int{3}, Digit: 5})
	expect.Equal(t, "check", p.do(checkCommand{}).Notice, &message.Message{Code: message.CodeUnsolvable, Text: "1 entry is wrong.", Cells: []int{1}, Count: new(1)})
	expect.Equal(t, "make solvable", p.do(makeSolvableCommand{}).Notice, &message.Message{Code: message.CodeWentBack, Text: "Went back 2 moves. It can be solved from here.", Count: new(2)})
	expect.Equal(t, "check", p.do(checkCommand{}).Notice.Code, message.CodeSolvable)
}

func TestRestartingAWonGameLeavesItsScoreAndPlaysUnscored(t *testing.T) {
	p := playing(t, tiny)
	p.finish()
	p.do(restartCommand{})
	expect.Equal(t, "scored", p.state.Game.Score.Scored, false)
	p.finish()
	expect.Equal(t, "scores", len(p.do(scoresCommand{}).Scores.Rows), 1)
}

func TestTheClockRunsOnlyWhileAPageWatches(t *testing.T) {
	p := playing(t, proper)
	for range 3 {
		p.wait(4 * time.Second)
		p.do(tickCommand{Visible: true})
	}
	expect.Equal(t, "clock", p.state.Game.Clock, ClockView{Elapsed: 12_000, Running: true, Lease: 6_000})
	p.do(tickCommand{Visible: false})
	p.wait(time.Hour)
	expect.Equal(t, "after being hidden", p.secondProgram().state.Game.Clock, ClockView{Elapsed: 12_000})

	p.do(pauseCommand{true})
	p.do(tickCommand{Visible: true})
	p.wait(time.Hour)
	p.refused(enterCommand{Cells: []int{1}, Digit: 3}, message.CodePaused)
	expect.Equal(t, "paused", p.secondProgram().state.Game.Clock, ClockView{Elapsed: 12_000, Paused: true})

	p.do(pauseCommand{false})
	first := p.state.Game.ID
	p.do(playCommand{Puzzle: tiny})
	p.wait(time.Second)
	p.do(resumeCommand{first})
	expect.Equal(t, "after another game", p.state.Game.Clock.Elapsed, 12_000)
}

func TestPresetsSetDefaultsAndKeepWhatIsPersonal(t *testing.T) {
	p := newPage(t)
	expect.Equal(t, "chosen", p.state.Settings.Chosen, false)
	p.set(`{"theme":"dark","sound":false,"tidyNotes":false}`)
	p.do(settingsCommand{Preset: settings.PresetSimple})
	s := p.secondProgram().state.Settings
	expect.Equal(t, "simple", []any{s.Chosen, s.LargePrint, s.ShowScore, s.TidyNotes, s.Theme, s.Sound}, []any{true, true, false, true, settings.ThemeDark, false})
	p.do(settingsCommand{Preset: settings.PresetExpert})
	s = p.state.Settings
	expect.Equal(t, "expert", []any{s.ExpertTools, s.LargePrint, s.OnClash}, []any{true, false, game.Mark})
}

func TestExitStopsTheClockAndThenTheProgram(t *testing.T) {
	newPage(t).refused(exitCommand{}, message.CodeBadRequest)
	var exited bool
	p := pageOn(t, Options{Store: saved.NewMemoryStore(), Exit: func() { exited = true }})
	p.do(tickCommand{Visible: true})
	p.wait(time.Second)
	expect.Equal(t, "notice", p.do(exitCommand{}).Notice.Code, message.CodeExited)
	p.wait(time.Hour)
	expect.Equal(t, "exited", exited, true)
	expect.Equal(t, "elapsed", p.secondProgram().state.Game.Clock.Elapsed, 1_000)
}

func TestABadRequestSaysWhatIsWrongAndChangesNothing(t *testing.T) {
	p := playing(t, tiny)
	before := p.state
	for command, want := range map[string]string{
		`{"type":"fly"}`:                                            `unknown command "fly"`,
		`{"type":"enter","digit":1}`:                                "no cell is named",
		`{"type":"enter","cells":[16],"digit":1}`:                   "no cell 16",
		`{"type":"enter","cells":[1],"digit":5}`:                    "no digit 5",
		`{"type":"enter","cells":[1],"digit":257}`:                  "no digit 257",
		`{"type":"enter","cells":"1"}`:                              "cells",
		`{"type":"note","cells":[1]}`:                               "no digit 0",
		`{"type":"note","cells":[1],"digit":1,"kind":"x"}`:          `kind is "x"`,
		`{"type":"colour","cells":[1],"colour":10}`:                 "no colour 10",
		`{"type":"settings","preset":"x"}`:                          `preset is "x"`,
		`{"type":"settings","change":{"theme":"x","sound":false}}`:  `theme is "x"`,
		`{"type":"settings","change":{"them":"dark"}}`:              `unknown field "them"`,
		`{"type":"settings","change":{"siteAddress":"ftp://host"}}`: "must begin with https://",
		`{"type":"new","level":"x"}`:                                `level is "x"`,
		`{"type":"new","givens":17}`:                                "givens must be one of",
		`{"type":"daily","date":"2027-02-30"}`:                      "2027-02-30",
		`{"type":"playCollection","level":"easy"}`:                  "no \"easy\" puzzle 0",
		`{"type":"edit","digits":[1]}`:                              "1 digits, not 81",
		`{"type":"games","limit":-1}`:                               "out of range",
		`{"type":"sign","name":"x"}`:                                "not won",
	} {
		m := p.post(marshal(Request{ID: saved.NewID(), Game: before.Game.ID, Revision: before.Game.Revision, Command: []byte(command)})).Error
		if m == nil || m.Code != message.CodeBadRequest || !strings.Contains(m.Detail, want) {
			t.Errorf("%s: error = %v, want %q", command, m, want)
		}
	}
	for request, want := range map[string]message.Code{
		``: message.CodeBadRequest, `[]`: message.CodeBadRequest, `{"id":"a"}`: message.CodeBadRequest,
		`{"id":"a b","command":{"type":"state"}}`:                                                     message.CodeBadRequest,
		`{"id":"a","command":{"type":"checkpoint","name":"` + strings.Repeat("x", MaxCommand) + `"}}`: message.CodeTooLarge,
	} {
		expect.Equal(t, request[:min(len(request), 40)], p.post([]byte(request)).Error.Code, want)
	}
	expect.Equal(t, "state", p.secondProgram().state, before)
}

func TestTheStateTellsWhatPossibleDigitsWouldCost(t *testing.T) {
	p := playing(t, proper)
	before := p.state.Game
	expect.Equal(t, "cost", before.CandidatesCost, before.Score.PerAid)
	p.do(fillNotesCommand{})
	expect.Equal(t, "points", p.state.Game.Score.Points, before.Score.Points-before.CandidatesCost)
	expect.Equal(t, "cost once it is paid", p.state.Game.CandidatesCost, 0)
}

func TestAGameStaysWonAfterUndo(t *testing.T) {
	p := playing(t, proper)
	expect.Equal(t, "won at the start", p.state.Game.Won, false)
	p.finish()
	p.do(undoCommand{})
	expect.Equal(t, "status", p.state.Game.Status, game.Playing)
	expect.Equal(t, "won", p.state.Game.Won, true)
	expect.Equal(t, "cost of possible digits", p.state.Game.CandidatesCost, 0)
}
