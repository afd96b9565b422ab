package app

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

const (
	// In proper, cell 1 is 3. A 2 there clashes with nothing, and a 4 clashes with cell 0.
	proper       = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"
	twoSolutions = "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	noSolution   = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
	hostsOfThem  = ".............................................94.6.......18...94.....6...6..1...28"
	fewGivens    = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7"
	manyGivens   = "8.7.26.5...4.8.6.7..617...8452613879761892543938547162273.5...66.523.7..1.976...5"
	tiny         = "1.3..4.22.4..3.1"
)

// page stands in for one browser tab: it sends JSON, and keeps the last state.
type page struct {
	t     testing.TB
	app   *App
	now   *time.Time
	state State
}

// newPage opens a first page on an empty store, with a fake clock.
func newPage(t testing.TB) *page { return pageOn(t, Options{Store: saved.NewMemoryStore()}) }

func pageOn(t testing.TB, options Options) *page {
	now := time.UnixMilli(1_800_000_000_000)
	options.Now = func() time.Time { return now }
	p := &page{t: t, app: New(options), now: &now}
	p.do(stateCommand{})
	return p
}

// playing is a new page with a puzzle begun.
func playing(t testing.TB, puzzle string) *page {
	p := newPage(t)
	p.do(playCommand{Puzzle: puzzle, Anyway: true})
	return p
}

// secondTab opens another page on the same program.
func (p *page) secondTab() *page {
	tab := &page{t: p.t, app: p.app, now: p.now}
	tab.do(stateCommand{})
	return tab
}

// secondProgram opens a page on another program with the same store, as after a restart.
func (p *page) secondProgram() *page {
	return (&page{t: p.t, app: New(p.app.options), now: p.now}).secondTab()
}

func (p *page) wait(d time.Duration) { *p.now = p.now.Add(d) }

// request words a command as the page would now.
func (p *page) request(cmd command) []byte {
	fields := map[string]any{}
	expect.NoError(p.t, json.Unmarshal(marshal(cmd), &fields))
	for _, known := range commands {
		if reflect.TypeOf(known.zero) == reflect.TypeOf(cmd) {
			fields["type"] = known.name
		}
	}
	return marshal(Request{ID: saved.NewID(), Player: p.state.Player, Game: p.state.Game.ID, Revision: p.state.Game.Revision, Command: marshal(fields)})
}

func (p *page) post(request []byte) Reply {
	p.t.Helper()
	data := p.app.Do(p.t.Context(), request).JSON()
	if bytes.Contains(data, []byte(`":null`)) {
		p.t.Errorf("the page's types have no null, but the reply does: %s", data)
	}
	var reply Reply
	expect.NoError(p.t, json.Unmarshal(data, &reply))
	if reply.State != nil {
		p.state = *reply.State
	}
	return reply
}

// do sends a command that must be carried out.
func (p *page) do(cmd command) Reply {
	p.t.Helper()
	reply := p.post(p.request(cmd))
	if reply.Error != nil {
		p.t.Fatalf("%T: %v", cmd, reply.Error)
	}
	return reply
}

// refused sends a command that must fail with a code.
func (p *page) refused(cmd command, code message.Code) message.Message {
	p.t.Helper()
	reply := p.post(p.request(cmd))
	if reply.Error == nil || reply.Error.Code != code {
		p.t.Fatalf("%T: error = %v, want %s", cmd, reply.Error, code)
	}
	return *reply.Error
}

// refusedFor sends a command that must fail with a code, and name its cause.
func (p *page) refusedFor(cmd command, code message.Code, cause string) {
	p.t.Helper()
	if m := p.refused(cmd, code); !strings.Contains(m.Detail, cause) {
		p.t.Errorf("%T: %v, want %q in it", cmd, &m, cause)
	}
}

func (p *page) set(change string) {
	p.t.Helper()
	p.do(settingsCommand{Change: json.RawMessage(change)})
}

func (p *page) enter(cell, digit int) Reply {
	p.t.Helper()
	return p.do(enterCommand{Cells: []int{cell}, Digit: digit})
}

// finish enters the solution in every empty cell, and returns the last reply.
func (p *page) finish() (last Reply) {
	p.t.Helper()
	solution, err := solve.First(p.t.Context(), testkit.Grid(p.t, p.state.Game.Puzzle))
	expect.NoError(p.t, err)
	for cell, shown := range p.state.Game.Cells {
		if shown.Digit == 0 {
			last = p.enter(cell, int(solution.Get(sudoku.Cell(cell))))
		}
	}
	return last
}

// lasting is the game on show without what belongs to one reply.
func (p *page) lasting() GameView {
	g := p.state.Game
	g.Changed, g.Clock.Running, g.Clock.Lease = nil, false, 0
	return g
}
