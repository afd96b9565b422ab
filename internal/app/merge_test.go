package app

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
)

// anotherDevice opens a page on an empty store, on the same clock.
func (p *page) anotherDevice() *page {
	options := p.app.options
	options.Store = saved.NewMemoryStore()
	return (&page{t: p.t, app: New(options), now: p.now}).secondTab()
}

func (p *page) open(file string) message.Message { return *p.do(openCommand{Text: file}).Notice }

// carry opens the game on show on another device.
func (p *page) carry() *page {
	away := p.anotherDevice()
	away.open(p.save())
	return away
}

func (p *page) countGames() int { return len(p.storedLines()) }

func (p *page) tinyScores() []scores.ScoreRow {
	return p.do(scoresCommand{Level: game.Easy, Size: 4}).Scores.Rows
}

// storeCopy stores the first events of the game on show under another id, as the first release would.
func (p *page) storeCopy(id string, events int) {
	g, err := gamefile.ReadGame([]byte(p.save()))
	expect.NoError(p.t, err)
	early, err := game.Replay(g.Log()[:min(events, g.Revision())])
	expect.NoError(p.t, err)
	early.Advance(p.now.Add(time.Millisecond))
	expect.NoError(p.t, p.app.household.Library(saved.FirstPlayer).Save(p.t.Context(), &saved.Session{ID: id, Game: early}))
}

func TestAFileContinuesItsGameOrIsBehindItOrForksItOnce(t *testing.T) {
	home := midGame(t)
	early, id, away := home.save(), home.state.Game.ID, home.carry()
	away.do(eraseCommand{[]int{1}})

	renamed := strings.Replace(away.save(), id, "renamed", 1)
	expect.Equal(t, "a later file", []any{home.open(renamed), home.lasting(), home.countGames()}, []any{message.Message{Code: message.CodeLoaded, Text: "The saved game is loaded."}, away.lasting(), 1})
	expect.Equal(t, "an earlier file", []any{home.open(early), home.lasting(), home.countGames()},
		[]any{message.Message{Code: message.CodeLoaded, Behind: true, Text: "You have played on since that file was saved. Here is the later board."}, away.lasting(), 1})

	home.enter(1, 2)
	away.enter(1, 3)
	for _, forks := range []int{1, 0} {
		expect.Equal(t, "a file that went another way", []any{home.open(away.save()).Forks, home.state.Game.Cells[1].Digit, home.countGames()}, []any{forks, 3, 2})
		away.do(noteCommand{Cells: []int{80}, Digit: 1})
	}
	home.do(resumeCommand{id})
	expect.Equal(t, "the stored game", home.state.Game.Cells[1].Digit, 2)
	expect.Equal(t, "forks told on the other side", []int{away.open(home.backup()).Forks, away.countGames()}, []int{1, 2})
}

func TestCheckpointsAndAidsOfBothSidesAreKeptInOneGame(t *testing.T) {
	home := playing(t, proper)
	home.enter(1, 3)
	away := home.carry()
	home.do(checkpointCommand{"home"})
	home.set(`{"candidates":"all"}`)
	away.do(noteCommand{Cells: []int{3}, Digit: 2})
	away.do(checkpointCommand{"away"})
	away.set(`{"candidates":"cell"}`)
	away.do(eraseCommand{[]int{1}})
	away.do(returnToCommand{1})

	tab := home.secondTab()
	expect.Equal(t, "notice and games", []any{home.open(away.save()), home.countGames()}, []any{message.Message{Code: message.CodeLoaded, Text: "The saved game is loaded."}, 1})
	expect.Equal(t, "checkpoints", view.Each(home.state.Game.Checkpoints, func(c CheckpointView) string { return c.Name }), []string{"home", "away"})
	expect.Equal(t, "score, with the possible digits charged once", home.state.Game.Score, away.state.Game.Score)
	tab.refused(eraseCommand{[]int{1}}, message.CodeStale)
	expect.Equal(t, "the game in a tab that was left open", tab.lasting(), home.lasting())
	home.do(returnToCommand{1})
	expect.Equal(t, "the board of the checkpoint", []any{home.state.Game.Cells[1].Digit, len(home.state.Game.Cells[3].Corner)}, []any{3, 0})
}

func TestMergedCheckpointsKeepToTheirLimit(t *testing.T) {
	home := playing(t, tiny)
	away := home.carry()
	for i := range 60 {
		home.do(checkpointCommand{fmt.Sprint("home ", i)})
		away.do(checkpointCommand{fmt.Sprint("away ", i)})
	}
	home.open(away.save())
	revision := home.state.Game.Revision
	home.open(away.save())
	expect.Equal(t, "checkpoints and revision", []int{len(home.state.Game.Checkpoints), home.state.Game.Revision}, []int{100, revision})
}

func TestAWinKeepsItsScoreAndGainsItsName(t *testing.T) {
	home := playing(t, tiny)
	away := home.carry()
	away.do(checkCommand{})
	home.wait(time.Second)
	home.finish()
	want := home.tinyScores()[0]
	away.open(home.save())
	away.do(signCommand{"Ann"})
	home.do(undoCommand{})
	home.open(away.backup())
	got := home.tinyScores()
	expect.Equal(t, "games, rows, points and name", []any{home.countGames(), len(got), got[0].Points, got[0].Player}, []any{1, 1, want.Points, "Ann"})

	away.do(undoCommand{})
	away.do(undoCommand{})
	home.do(noteCommand{Cells: []int{14}, Digit: 1})
	home.open(away.save())
	got = home.tinyScores()
	expect.Equal(t, "games and rows after a fork", []any{home.countGames(), len(got), got[0].Game}, []any{2, 1, home.state.Game.ID})
}

func TestAMergeEndsOnANameThatOneSideEndedOn(t *testing.T) {
	home := newPage(t)
	home.win(1)
	away := home.carry()
	for device, keystrokes := range map[*page]string{home: "A An Ann Anna Annab Annabel", away: "A An Anx An Ann"} {
		for name := range strings.FieldsSeq(keystrokes) {
			device.do(signCommand{name})
		}
	}
	home.open(away.save())
	away.open(home.save())
	expect.Equal(t, "names", []string{home.tinyScores()[0].Player, away.tinyScores()[0].Player}, []string{"Ann", "Ann"})
}

func TestCopiesThatTheFirstReleaseMadeRankOnceAndAreMergedByARestore(t *testing.T) {
	p := newPage(t)
	p.win(3)
	id := p.state.Game.ID
	p.storeCopy("early", 3)
	p.storeCopy("unsigned", 100)
	p.do(signCommand{"Ann"})
	p.do(resumeCommand{"unsigned"})
	rows := p.tinyScores()
	expect.Equal(t, "rows, name and wins", []any{len(rows), rows[0].Player, p.do(statisticsCommand{}).Statistics.Total.Won}, []any{1, "Ann", 1})

	backup, away := p.backup(), p.anotherDevice()
	for _, device := range []*page{p, away} {
		expect.Equal(t, "forks, games and name", []any{device.open(backup).Forks, device.countGames(), device.tinyScores()[0].Player}, []any{0, 1, "Ann"})
	}
	p.do(resumeCommand{id})
	expect.Equal(t, "the game under its old id", p.state.Game.Status, game.Solved)
}

func TestAPuzzleBegunOnBothSidesIsOneGame(t *testing.T) {
	for _, begin := range []command{dailyCommand{"2027-01-04"}, playCollectionCommand{game.Easy, 1}, playCommand{Puzzle: proper}} {
		home := newPage(t)
		away := home.anotherDevice()
		home.do(begin)
		home.wait(time.Minute)
		away.do(begin)
		away.do(fillNotesCommand{})
		untouched := home.backup()
		home.open(away.backup())
		away.open(untouched)
		expect.Equal(t, fmt.Sprintf("%T: games and board", begin), []any{home.countGames(), away.countGames(), home.state.Game.Cells}, []any{1, 1, away.state.Game.Cells})
	}
}

func TestASecondAttemptAtAPuzzleIsAnotherGame(t *testing.T) {
	home := playing(t, tiny)
	away := home.carry()
	home.wait(time.Second)
	home.finish()
	home.wait(time.Second)
	home.do(playCommand{Puzzle: tiny})
	expect.Equal(t, "forks and games", []int{away.open(home.backup()).Forks, away.countGames()}, []int{0, 2})
}

func TestAPuzzleFileWithEntriesReturnsToItsGame(t *testing.T) {
	p := playing(t, proper)
	file := func(cells string) openCommand {
		return openCommand{Text: "[Puzzle]\n" + inRows(proper) + "[State]\n" + inRows(cells)}
	}
	p.do(file("43" + proper[2:]))
	p.enter(3, 2)
	p.do(file("43" + proper[2:]))
	expect.Equal(t, "games and the later entry", []int{p.countGames(), p.state.Game.Cells[3].Digit}, []int{2, 2})
	p.do(file("42" + proper[2:]))
	expect.Equal(t, "games and entry of another file", []int{p.countGames(), p.state.Game.Cells[1].Digit}, []int{3, 2})
}

func TestARestoreErasesNoSiteAddressOrName(t *testing.T) {
	p := newPage(t)
	p.set(`{"siteAddress":"https://example.org/","player":"Ann"}`)
	away := p.anotherDevice()
	away.set(`{"theme":"dark"}`)
	p.open(away.backup())
	s := p.state.Settings
	expect.Equal(t, "settings", []any{s.SiteAddress, s.Player, s.Theme}, []any{"https://example.org/", "Ann", settings.ThemeDark})
}

func TestATabNoticesAnotherBranchRestoredUnderItsGamesID(t *testing.T) {
	home := playing(t, proper)
	away := home.carry()
	home.enter(1, 2)
	away.enter(1, 3)
	away.enter(3, 2)
	other := home.secondProgram()
	home.do(deleteCommand{home.state.Game.ID})
	home.open(away.save())
	expect.Equal(t, "board", other.do(stateCommand{}).State.Game.Cells, away.state.Game.Cells)
}

func TestABackupTooLargeForOneFileComesInSeveral(t *testing.T) {
	p := newPage(t)
	for range 3 {
		p.win(1)
		p.wait(time.Second)
	}
	want, away := p.storedLines(), p.anotherDevice()
	p.app.backupLimit = len(p.backup()) - 1
	first := p.do(backupCommand{})
	second := p.do(backupCommand{From: first.Rest})
	expect.Equal(t, "notice, rest and same name", []any{first.Notice.Code, second.Rest, first.File.Name == second.File.Name}, []any{message.CodeOversized, "", false})
	away.open(second.File.Text)
	away.open(first.File.Text)
	expect.Equal(t, "games", away.storedLines(), want)
}

// watchedStore calls a function before each read or write of events.
type watchedStore struct {
	saved.Store
	before func(id string, writing int)
}

func (s watchedStore) Events(ctx context.Context, id string, skip int) ([][]byte, error) {
	s.before(id, 0)
	return s.Store.Events(ctx, id, skip)
}

func (s watchedStore) Append(ctx context.Context, record saved.Record, events [][]byte) error {
	if len(events) > 0 {
		s.before(record.ID, len(events))
	}
	return s.Store.Append(ctx, record, events)
}

func TestALongGameIsStoredInStepsAndFoldedWithoutTheLock(t *testing.T) {
	const eventsPerWrite = 2000
	source := playing(t, tiny)
	source.enter(1, 2)
	g, err := gamefile.ReadGame([]byte(source.save()))
	expect.NoError(t, err)
	log := append(g.Log(), slices.Repeat([]game.Event{{Kind: game.KindUndo, Count: 1}, {Kind: game.KindRedo, Count: 1}}, eventsPerWrite)...)
	file, err := gamefile.WriteGame("long", log, game.Clock{})
	expect.NoError(t, err)

	var p *page
	var steps []int
	p = pageOn(t, Options{Store: watchedStore{saved.NewMemoryStore(), func(id string, writing int) {
		if id != "long" {
			return
		}
		steps = append(steps, writing)
		if !p.app.mu.TryLock() {
			t.Fatalf("step %d holds up other moves", len(steps))
		}
		p.app.mu.Unlock()
	}}})
	p.open(file)
	expect.Equal(t, "events written at each step, then the read", steps, []int{eventsPerWrite, eventsPerWrite, 2, 0})
	expect.Equal(t, "revision", p.state.Game.Revision, len(log))
}

func TestAMoveMadeDuringAMergeIsKept(t *testing.T) {
	var interrupt func()
	home := pageOn(t, Options{Store: watchedStore{saved.NewMemoryStore(), func(_ string, writing int) {
		if f := interrupt; f != nil && writing > 0 {
			interrupt = nil
			f()
		}
	}}})
	home.do(playCommand{Puzzle: proper})
	away := home.carry()
	home.do(checkpointCommand{})
	away.enter(1, 3)
	tab := home.secondTab()
	interrupt = func() { tab.enter(1, 2) }
	home.open(away.save())
	expect.Equal(t, "games, and the two entries", []int{home.countGames(), home.state.Game.Cells[1].Digit, tab.do(stateCommand{}).State.Game.Cells[1].Digit}, []int{2, 3, 2})
}
