package app

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/game"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/scores"
	"github.com/ninefold/ninefold/internal/settings"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
	"github.com/ninefold/ninefold/internal/view"
	"github.com/ninefold/ninefold/solve"
	"github.com/ninefold/ninefold/sudoku"
)

// carried is a game as a file has it, read without the code under test.
type carried struct {
	Givens string
	Events []game.Event
}

// line writes the puzzle and the plays as text, so that continuing a line is having it as a prefix.
func (g carried) line() string {
	line := g.Givens
	for _, e := range g.Events {
		if e.Kind.IsMove() || e.Kind == game.KindUndo || e.Kind == game.KindRedo || e.Kind == game.KindRefuse {
			line += fmt.Sprint(e.Kind, e.Set, e.Count, e.At, ";")
		}
	}
	return line
}

func gamesIn(t testing.TB, text string) []carried {
	var file struct {
		carried
		Games []struct{ Game carried }
	}
	expect.NoError(t, json.Unmarshal([]byte(text), &file))
	if file.Events != nil {
		return []carried{file.carried}
	}
	return view.Each(file.Games, func(entry struct{ Game carried }) carried { return entry.Game })
}

func (p *page) backup() string { return p.do(backupCommand{}).File.Text }

func (p *page) storedLines() []string {
	return slices.Sorted(slices.Values(view.Each(gamesIn(p.t, p.backup()), carried.line)))
}

// longest returns the lines that no other continues.
func longest(lines []string) (kept []string) {
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	for i, line := range lines {
		if i+1 == len(lines) || !strings.HasPrefix(lines[i+1], line) {
			kept = append(kept, line)
		}
	}
	return kept
}

// household is one player's devices, and every file that they have saved.
type household struct {
	t       *testing.T
	rng     *rand.Rand
	devices []*page
	files   []string
	puzzles []string // not begun yet
}

func TestFilesCarriedToAndFroLeaveOneGameForEachLineAndOneScoreForEachWin(t *testing.T) {
	testkit.SkipIfShort(t)
	seeds := uint64(4)
	if testkit.Long() {
		seeds = 200
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := household{t: t, rng: rand.New(rand.NewPCG(seed, 1)), puzzles: []string{tiny, "2.3..4.11.4..3.2"}}
			h.devices = []*page{newPage(t)}
			for range 1 + seed%2 {
				h.devices = append(h.devices, h.devices[0].anotherDevice())
			}
			for _, p := range h.devices {
				p.do(dailyCommand{"2027-01-04"})
				h.wait()
			}
			for range 120 {
				h.act(pick(h.rng, h.devices...))
				h.wait()
			}
			h.checkThatAllComeToAgree()
		})
	}
}

// wait lets time pass on the clock that the devices share.
func (h *household) wait() { h.devices[0].wait(700 * time.Millisecond) }

func (h *household) act(p *page) {
	switch roll := h.rng.IntN(20); {
	case roll == 0 && len(h.puzzles) > 0:
		p.do(playCommand{Puzzle: h.puzzles[0]})
		h.puzzles = h.puzzles[1:]
	case roll <= 2:
		h.files = append(h.files, p.save(), p.backup())
	case roll <= 4 && len(h.files) > 0:
		h.open(p, pick(h.rng, h.files...))
	case roll == 5:
		h.open(p, pick(h.rng, h.devices...).save())
	case roll == 6:
		h.open(p, pick(h.rng, h.devices...).backup())
	case roll == 7 && p.state.Game.Layout.Size == 4 && p.state.Game.Status == game.Playing:
		p.finish()
	default:
		h.play(p)
	}
}

// play sends a command that the state of the game may well refuse.
func (h *household) play(p *page) {
	g := p.state.Game
	solution, err := solve.First(h.t.Context(), testkit.Grid(h.t, g.Puzzle))
	expect.NoError(h.t, err)
	cell, name, checkpoint := h.rng.IntN(len(g.Cells)), pick(h.rng, "Ann", "Bob"), 1+h.rng.IntN(2)
	reply := p.post(p.request(pick[command](h.rng,
		enterCommand{Cells: []int{cell}, Digit: int(solution.Get(sudoku.Cell(cell)))},
		noteCommand{Cells: []int{cell}, Digit: 1},
		undoCommand{}, redoCommand{}, checkCommand{}, signCommand{name}, tickCommand{true},
		checkpointCommand{name}, returnToCommand{checkpoint}, dropCheckpointCommand{checkpoint},
		settingsCommand{Change: json.RawMessage(`{"candidates":"all"}`)},
		settingsCommand{Change: json.RawMessage(`{"candidates":"off","flagWrong":true}`)},
	)))
	if m := reply.Error; m != nil && (m.Code == message.CodeInternal || m.Code == message.CodeStorageBroken) {
		h.t.Fatal(m)
	}
}

func (h *household) open(p *page, file string) {
	before := p.storedLines()
	want := longest(append(view.Each(gamesIn(h.t, file), carried.line), before...))
	notice := p.do(openCommand{Text: file}).Notice
	expect.Equal(h.t, "lines of play", p.storedLines(), want)
	if !slices.Contains(want, gamesIn(h.t, p.save())[0].line()) {
		h.t.Error("an older board is on show")
	}
	if notice.Forks > len(want)-len(before) {
		h.t.Errorf("%d forks are told, but %d games were added", notice.Forks, len(want)-len(before))
	}
	again := p.do(openCommand{Text: file}).Notice
	expect.Equal(h.t, "forks and lines after opening it again", []any{again.Forks, p.storedLines()}, []any{0, want})

	wins := map[int64]bool{}
	for _, g := range gamesIn(h.t, p.backup()) {
		if i := slices.IndexFunc(g.Events[1:], func(e game.Event) bool { return e.At != 0 }); i >= 0 {
			wins[g.Events[1+i].At] = true
		}
	}
	ranked := view.Each(p.do(scoresCommand{Level: game.Easy, Size: 4}).Scores.Rows, func(r scores.ScoreRow) int64 { return r.Finished })
	expect.Equal(h.t, "wins ranked", slices.Sorted(slices.Values(ranked)), slices.Sorted(maps.Keys(wins)))
	expect.Equal(h.t, "wins counted", p.do(statisticsCommand{}).Statistics.Total.Won, len(wins))
}

// checkThatAllComeToAgree passes backups round until every event is the same everywhere.
func (h *household) checkThatAllComeToAgree() {
	for _, p := range h.devices {
		p.do(settingsCommand{Preset: settings.PresetStandard}) // so that looking at a game logs no aid
	}
	for range 2 {
		for i, p := range h.devices {
			h.open(h.devices[(i+1)%len(h.devices)], p.backup())
		}
	}
	logs := func(p *page) []string {
		return slices.Sorted(slices.Values(view.Each(gamesIn(h.t, p.backup()), func(g carried) string { return string(marshal(g)) })))
	}
	for _, p := range h.devices[1:] {
		expect.Equal(h.t, "logs", logs(p), logs(h.devices[0]))
		expect.Equal(h.t, "changed by one more backup", p.do(openCommand{Text: h.devices[0].backup()}).Notice.Count, new(0))
	}
}
