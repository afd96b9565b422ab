package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/supply/editor"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/internal/work"
)

func TestEverythingOutlastsARestart(t *testing.T) {
	p := playing(t, proper)
	p.do(noteCommand{Cells: []int{3}, Digit: 3})
	expect.Equal(t, "a note alone", p.secondProgram().lasting(), p.lasting())
	p.wait(time.Second)
	p.enter(1, 3)
	p.enter(3, 4)
	p.do(checkpointCommand{})
	p.do(colourCommand{Cells: []int{0}, Colour: 2})
	p.do(undoCommand{})

	again := p.secondProgram()
	expect.Equal(t, "game", again.lasting(), p.lasting())
	again.do(redoCommand{})
	expect.Equal(t, "colour redone", again.state.Game.Cells[0].Colour, 2)
	again.do(undoCommand{})
	again.do(undoCommand{})
	expect.Equal(t, "note restored", again.state.Game.Cells[3].Corner, []int{3})
}

func TestAStoredGameDoesNotChangeWithTheSettings(t *testing.T) {
	p := playing(t, proper)
	p.do(noteCommand{Cells: []int{3}, Digit: 3})
	p.enter(1, 3)
	p.enter(4, 4)
	want := p.lasting()
	p.set(`{"tidyNotes":false,"onClash":"mark"}`)
	expect.Equal(t, "game", p.secondProgram().lasting(), want)
}

func TestARetryIsNotAppliedTwiceAndGetsTheSameNotice(t *testing.T) {
	p := playing(t, proper)
	for _, cmd := range []command{
		enterCommand{Cells: []int{1}, Digit: 3},
		enterCommand{Cells: []int{3}, Digit: 4},
		noteCommand{Cells: []int{3}, Digit: 2},
		checkCommand{},
		undoCommand{},
		checkpointCommand{},
		newCommand{Size: 4},
	} {
		request := p.request(cmd)
		notice, want := p.post(request).Notice, p.lasting()
		for _, retrier := range []*page{p, p.secondProgram()} {
			reply := retrier.post(request)
			expect.Equal(t, fmt.Sprintf("%T: error and notice", cmd), []*message.Message{reply.Error, reply.Notice}, []*message.Message{nil, notice})
			expect.Equal(t, fmt.Sprintf("%T: game", cmd), retrier.lasting(), want)
		}
	}
}

func TestAStalePageIsToldAndOverwritesNothing(t *testing.T) {
	for _, open := range []func(*page) *page{(*page).secondTab, (*page).secondProgram} {
		p := playing(t, proper)
		other := open(p)
		p.enter(1, 3)
		other.refused(enterCommand{Cells: []int{1}, Digit: 2}, message.CodeStale)
		expect.Equal(t, "the state that it is given", other.lasting(), p.lasting())

		p.do(checkCommand{}) // leaves the board as it is, so the other page is not stale
		other.do(undoCommand{})
		p.refused(undoCommand{}, message.CodeStale)
	}
}

// meddler is a store in which something happens before each append.
type meddler struct {
	saved.Store
	beforeAppend func() error
}

func (m *meddler) Append(ctx context.Context, record saved.Record, events [][]byte) error {
	if m.beforeAppend != nil {
		if err := m.beforeAppend(); err != nil {
			return err
		}
	}
	return m.Store.Append(ctx, record, events)
}

func meddled(t *testing.T) (*page, *meddler) {
	store := &meddler{Store: saved.NewMemoryStore()}
	p := pageOn(t, Options{Store: store})
	p.do(playCommand{Puzzle: proper})
	return p, store
}

func TestPagesThatActAtOnceLoseNoAcknowledgedMove(t *testing.T) {
	first := playing(t, tiny)
	others := []command{
		openCommand{Text: first.do(backupCommand{}).File.Text},
		backupCommand{},
		statisticsCommand{},
		tickCommand{Visible: true},
		editCommand{editor.Draft{Size: 4}},
		gamesCommand{},
		settingsCommand{Preset: settings.PresetExpert},
		saveCommand{},
	}
	var acknowledged atomic.Int64
	var players sync.WaitGroup
	for _, p := range []*page{first, first.secondTab(), first.secondProgram()} {
		players.Go(func() {
			for n, other := range others {
				p.survives(p.request(other))
				if p.survives(p.request(colourCommand{Cells: []int{0}, Colour: 1 + n})).Error == nil {
					acknowledged.Add(1)
				}
			}
		})
	}
	players.Wait()
	expect.Equal(t, "moves", first.secondProgram().state.Game.Revision-1, int(acknowledged.Load()))
}

func TestAMoveFromAnotherProcessAtTheLastMomentIsNoticed(t *testing.T) {
	p, store := meddled(t)
	other := p.secondProgram()
	interpose := func(digit int) {
		store.beforeAppend = func() error {
			store.beforeAppend = nil
			other.enter(1, digit)
			return nil
		}
	}
	interpose(3)
	p.refused(noteCommand{Cells: []int{1}, Digit: 2}, message.CodeStale)
	expect.Equal(t, "cell", p.state.Game.Cells[1], view.Cell{Digit: 3})

	interpose(2)
	p.do(tickCommand{Visible: false})
	expect.Equal(t, "cell after a tick, which is no conflict", p.state.Game.Cells[1], view.Cell{Digit: 2})
}

func TestWhatCannotBeSavedIsNotShown(t *testing.T) {
	for cause, code := range map[error]message.Code{saved.ErrFull: message.CodeStorageFull, saved.ErrDamaged: message.CodeStorageBroken, errors.New("unplugged"): message.CodeStorageFailed} {
		p, store := meddled(t)
		before := p.lasting()
		store.beforeAppend = func() error { return fmt.Errorf("games.db: %w", cause) }
		move := enterCommand{Cells: []int{1}, Digit: 3}
		expect.Equal(t, "detail", p.refused(move, code).Detail, "games.db: "+cause.Error())
		p.refused(newCommand{Size: 4}, code)
		p.refused(settingsCommand{Change: json.RawMessage(`{"candidates":"all"}`)}, code)
		expect.Equal(t, "game", p.lasting(), before)

		store.beforeAppend = nil
		p.do(move)
		expect.Equal(t, "cell once there is room", p.secondProgram().state.Game.Cells[1].Digit, 3)
	}
}

func TestADamagedGameIsReportedAndKeptAndAnotherIsShown(t *testing.T) {
	p := playing(t, tiny)
	sound := p.state.Game.ID
	p.do(playCommand{Puzzle: proper})
	store := p.app.options.Store
	record, err := store.Record(t.Context(), p.state.Game.ID)
	expect.NoError(t, err)
	record.Revision++
	expect.NoError(t, store.Append(t.Context(), record, [][]byte{[]byte(`{"kind":"undo","count":9}`)}))

	p.refused(stateCommand{}, message.CodeStorageBroken)
	expect.Equal(t, "game on show", p.state.Game.ID, sound)
	p.refused(resumeCommand{record.ID}, message.CodeStorageBroken)
	expect.Equal(t, "backup", p.do(backupCommand{}).Notice, &message.Message{Code: message.CodeLeftOut, Text: "The backup leaves out 1 damaged game.", Count: new(1)})
	kept, err := store.Record(t.Context(), record.ID)
	expect.NoError(t, err)
	expect.Equal(t, "record", kept, record)
}

func TestSeveralGamesCanBeResumedAndDeleted(t *testing.T) {
	p := newPage(t)
	var ids []string
	for _, puzzle := range []string{proper, fewGivens, tiny} {
		p.wait(time.Minute)
		p.do(playCommand{Puzzle: puzzle})
		ids = append([]string{p.state.Game.ID}, ids...)
	}
	listed := func(r Reply) []string { return view.Each(r.Games.Items, func(g GameItem) string { return g.ID }) }
	expect.Equal(t, "listed, without the untouched first game", listed(p.do(gamesCommand{})), ids)
	expect.Equal(t, "more", p.do(gamesCommand{Limit: 2}).Games.More, true)

	p.do(resumeCommand{ids[2]})
	other := p.secondProgram()
	expect.Equal(t, "puzzle after a restart", other.state.Game.Puzzle, proper)
	expect.Equal(t, "left", listed(p.do(deleteCommand{ids[2]})), ids[:2])
	other.refused(undoCommand{}, message.CodeNoSuchGame)
	expect.Equal(t, "shown in its place", []string{p.state.Game.ID, other.state.Game.ID}, []string{ids[0], ids[0]})
}

func neverCalled(t *testing.T) work.Worker {
	return func(context.Context, []byte) ([]byte, error) {
		t.Error("long work was asked for")
		return nil, errors.ErrUnsupported
	}
}

// slowly sends a command whose job waits until the returned function is called,
// which then gives the reply.
func (p *page) slowly(request []byte) (finish func() Reply) {
	started, release, replies := make(chan bool), make(chan bool), make(chan Reply)
	p.app.options.Worker = func(ctx context.Context, job []byte) ([]byte, error) {
		started <- true
		<-release
		return work.Do(ctx, job), nil
	}
	go func() { replies <- p.app.Do(p.t.Context(), request) }()
	<-started
	return func() Reply {
		close(release)
		return <-replies
	}
}

func TestLongWorkHoldsUpNoMoveAndCanBeCancelled(t *testing.T) {
	p := playing(t, proper)
	finish := p.slowly([]byte(`{"id":"slow","command":{"type":"new","level":"master"}}`))
	p.enter(1, 3)
	p.do(cancelCommand{Request: "slow"})
	reply := finish()
	expect.Equal(t, "error", reply.Error, &message.Message{Code: message.CodeCancelled, Text: "Cancelled."})
	expect.Equal(t, "game", reply.State.Game.Cells[1].Digit, 3)
}

func TestAHintForABoardThatHasSinceChangedIsNotCharged(t *testing.T) {
	p := playing(t, proper)
	finish := p.slowly(p.request(hintCommand{}))
	p.enter(1, 3)
	reply := finish()
	expect.Equal(t, "error", reply.Error, &message.Message{Code: message.CodeStale, Text: "This game moved on in another window, so your move was not made."})
	expect.Equal(t, "hints", reply.State.Game.Score.Hints, 0)
}

func TestAFailingWorkerLeavesTheGamePlayable(t *testing.T) {
	p := playing(t, proper)
	p.app.options.Worker = func(context.Context, []byte) ([]byte, error) { panic("out of memory") }
	p.refusedFor(newCommand{}, message.CodeInternal, "panic: ")
	p.enter(1, 3)
}
