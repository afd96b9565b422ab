package app

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/gamefile"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// Whatever is opened, there is no fault, and what was taken in can be saved and read again.
func FuzzOpen(f *testing.F) {
	p := midGame(f)
	f.Add(p.save())
	p.win(1)
	f.Add(p.save())
	f.Add(p.do(backupCommand{}).File.Text)
	f.Add(playing(f, smallKiller).save())
	f.Add(tiny)
	f.Fuzz(tryOpening)
}

func tryOpening(t *testing.T, file string) {
	p := newPage(t)
	reply := p.survives(p.request(openCommand{Data: []byte(file)}))
	if reply.Error != nil {
		return
	}
	for _, cmd := range []command{undoCommand{}, redoCommand{}, makeSolvableCommand{}, solveCommand{}, statisticsCommand{}} {
		p.survives(p.request(cmd))
	}
	p.checkSaved()
}

// No run of commands, one a line, causes a fault or leaves a game that is not what was saved.
func FuzzCommands(f *testing.F) {
	for _, known := range commands {
		f.Add(fmt.Sprintf(`{"type":"note","cells":[1,3],"digit":2}
{"type":%q,"cells":[1],"digit":4,"colour":1,"checkpoint":1,"size":4,"level":"easy","number":1,"date":"2027-01-01","paused":true}
{"type":"undo"}`, known.name))
	}
	f.Add(`{"type":"settings","preset":"expert","change":{"flagWrong":true,"candidates":"all"}}` + "\n" + `{"type":"enter","cells":[1],"digit":1}`)
	f.Fuzz(func(t *testing.T, script string) {
		p := playing(t, tiny)
		for line := range strings.Lines(script) {
			p.wait(time.Second)
			p.survives(fmt.Appendf(nil, `{"id":%q,"game":%q,"revision":%d,"command":%s}`, saved.NewID(), p.state.Game.ID, p.state.Game.Revision, line))
		}
		p.checkSaved()
	})
}

func (p *page) survives(request []byte) Reply {
	reply := p.post(request)
	if m := reply.Error; m != nil && (m.Code == message.CodeInternal || strings.HasPrefix(string(m.Code), "storage")) {
		p.t.Fatalf("%s: %v", request, m)
	}
	return reply
}

func (p *page) checkSaved() {
	p.do(stateCommand{})
	restarted := p.secondProgram()
	restarted.do(resumeCommand{p.state.Game.ID})
	expect.Equal(p.t, "game after a restart", restarted.lasting(), p.lasting())
	_, err := gamefile.ReadGame([]byte(p.save()))
	expect.NoError(p.t, err)
}

// Changing bytes at random seldom gets past the JSON reader, so the next two
// tests change whole values.

func rounds(quick int) int {
	if testkit.Long() {
		return 100 * quick
	}
	return quick
}

var awkwardNumbers = []int64{-1, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 9, 10, 15, 16, 80, 81, 256, 1 << 31, 1 << 40, 1<<63 - 1, -1 << 63}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func TestAGameFileWithValuesChangedCausesNoFault(t *testing.T) {
	testkit.SkipIfShort(t)
	rng, p := rand.New(rand.NewPCG(1, 1)), midGame(t)
	files := []string{p.save(), playing(t, smallKiller).save()}
	p.win(1)
	files = append(files, p.save(), p.do(backupCommand{}).File.Text)
	value := regexp.MustCompile(`:(\d+|true|"[a-z-]+")`)
	for range rounds(150) {
		file := pick(rng, files...)
		values := value.FindAllStringSubmatchIndex(file, -1)
		at, other := pick(rng, values...), pick(rng, values...)
		replacement := pick(rng, fmt.Sprint(pick(rng, awkwardNumbers...)), file[other[2]:other[3]])
		tryOpening(t, file[:at[2]]+replacement+file[at[3]:])
	}
}

func TestCommandsWithRandomValuesCauseNoFault(t *testing.T) {
	testkit.SkipIfShort(t)
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range rounds(9) {
		p := playing(t, []string{tiny, smallKiller, openGrid(4, "rule=anti-knight cage=5@r1c1r1c2")}[round%3])
		p.set(fmt.Sprintf(`{"onClash":%q,"flagWrong":%t,"protectEntries":%t}`,
			pick(rng, "refuse", "block", "mark", "silent"), pick(rng, true, false), pick(rng, true, false)))
		for range 100 {
			cmd := reflect.New(reflect.TypeOf(pick(rng, commands...).zero)).Elem()
			p.randomise(cmd, rng)
			p.wait(time.Duration(rng.IntN(8000)-1000) * time.Millisecond)
			p.survives(p.request(cmd.Interface().(command)))
		}
		p.do(tickCommand{Visible: false})
		p.checkSaved()
	}
}

func (p *page) randomise(v reflect.Value, rng *rand.Rand) {
	switch {
	case v.Type() == reflect.TypeFor[json.RawMessage]():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() && rng.IntN(4) > 0 {
				p.randomise(v.Field(i), rng)
			}
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		p.randomise(v.Index(0), rng)
	case v.Kind() == reflect.String:
		v.SetString(pick(rng, "", "easy", "centre", "classic", "x", "2027-01-01", "\x00<é", tiny, p.state.Game.ID))
	case v.Kind() == reflect.Bool:
		v.SetBool(rng.IntN(3) == 0)
	case v.CanInt():
		v.SetInt(pick(rng, awkwardNumbers...))
	}
}
