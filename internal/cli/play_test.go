package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/app"
	"github.com/ninefold/ninefold/internal/message"
	"github.com/ninefold/ninefold/internal/saved"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

const playedPuzzle = "4.1..8..96.....3.7.8769.....5.7...4.....4.8....9..5.16....1.......4..9....6......"

// running is the game in a process of its own.
type running struct {
	t        *testing.T
	cmd      *exec.Cmd
	url      string
	player   string
	messages bytes.Buffer
}

func startGame(t *testing.T, dir string, args ...string) *running {
	t.Helper()
	return startServing(t, exec.CommandContext(t.Context(), "ninefold", append(args, serving(dir)...)...))
}

// serving is the flags for a game that is kept in dir, on a free port.
func serving(dir string) []string {
	return []string{"--data", dir, "--no-browser", "--listen", "127.0.0.1:0"}
}

func startServing(t *testing.T, cmd *exec.Cmd) *running {
	t.Helper()
	g := &running{t: t, cmd: cmd}
	g.cmd.Stderr = &g.messages
	out, err := g.cmd.StdoutPipe()
	if err == nil {
		err = g.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.cmd.Wait() }) // the context has ended it
	if g.url, err = bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatalf("no address was printed: %v, %s", g.cmd.Wait(), &g.messages)
	}
	return g
}

// send fails only if no reply comes.
func (g *running) send(id string, revision int, command string) (reply app.Reply, err error) {
	body := fmt.Sprintf(`{"id":%q,"player":%q,"revision":%d,"command":%s}`, id, g.player, revision, command)
	response, err := http.Post(strings.TrimSpace(g.url)+"api", "application/json", strings.NewReader(body))
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	return reply, json.NewDecoder(response.Body).Decode(&reply)
}

func (g *running) game() app.GameView {
	g.t.Helper()
	reply, err := g.send("look", 0, `{"type":"state"}`)
	if err != nil || reply.Error != nil {
		g.t.Fatal(err, reply.Error)
	}
	return reply.State.Game
}

// paint is the nth of a run of moves that each add one event and leave a colour of their own.
func paint(n int) string { return fmt.Sprintf(`{"type":"colour","cells":[0],"colour":%d}`, 1+n%9) }

func TestKillingTheServerLosesNoMoveAndARetryMakesNoneTwice(t *testing.T) {
	kills := 20
	if testkit.Long() {
		kills = 200
	} else if testing.Short() {
		kills = 4
	}
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	acknowledged, inDoubt := 1, 0 // a revision, and the moves that were saved but never answered
	for range kills {
		g := startGame(t, dir)
		found := g.game()
		if found.Revision < acknowledged || found.Revision > acknowledged+1 || found.Revision > 1 && found.Cells[0].Colour != 1+(found.Revision-1)%9 {
			t.Fatalf("revision %d was acknowledged, and %d is found with colour %d", acknowledged, found.Revision, found.Cells[0].Colour)
		}
		inDoubt += found.Revision - acknowledged
		for moves := 0; ; moves++ {
			reply, err := g.send(fmt.Sprint("move", acknowledged), acknowledged, paint(acknowledged))
			if err != nil {
				break
			}
			if acknowledged++; reply.Error != nil || reply.State.Game.Revision != acknowledged {
				t.Fatalf("error %v at revision %d, want revision %d", reply.Error, reply.State.Game.Revision, acknowledged)
			}
			if moves == 0 {
				time.AfterFunc(time.Duration(rng.IntN(30_000))*time.Microsecond, func() { _ = g.cmd.Process.Kill() })
			}
		}
		_ = g.cmd.Wait() // it was killed
	}
	t.Logf("%d kills, %d moves, %d of them saved but not answered until their retry", kills, acknowledged-1, inDoubt)
}

func TestTwoProcessesNeverOverwriteEachOthersMoves(t *testing.T) {
	dir := t.TempDir()
	games := []*running{startGame(t, dir, "play", playedPuzzle), startGame(t, dir)}
	made := make([]int, len(games))
	var players sync.WaitGroup
	for i, g := range games {
		players.Go(func() {
			for n, revision := 0, 1; n < 30; n++ {
				reply, err := g.send(fmt.Sprint(i, "-", n), revision, paint(revision))
				if err != nil || reply.Error != nil && reply.Error.Code != message.CodeStale {
					t.Error(err, reply.Error)
					return
				}
				if revision = reply.State.Game.Revision; reply.Error == nil {
					made[i]++
				}
			}
		})
	}
	players.Wait()
	for _, g := range games {
		if got := g.game().Revision - 1; got != made[0]+made[1] {
			t.Errorf("the game has %d moves, but %v were acknowledged", got, made)
		}
	}
}

func TestExitAndCtrlCEndTheGameCleanly(t *testing.T) {
	g := startGame(t, t.TempDir())
	if reply, err := g.send("bye", 0, `{"type":"exit"}`); err != nil || reply.Notice == nil || reply.Notice.Code != message.CodeExited {
		t.Errorf("exit: %+v, %v", reply, err)
	}
	if err := g.cmd.Wait(); err != nil {
		t.Errorf("after Exit: %v, %s", err, &g.messages)
	}
	if runtime.GOOS != "windows" {
		g = startGame(t, t.TempDir())
		_ = g.cmd.Process.Signal(os.Interrupt)
		if err := g.cmd.Wait(); err != nil {
			t.Errorf("after Ctrl-C: %v, %s", err, &g.messages)
		}
	}
}

func TestPlaySaysWhatItDoesWhereThePageWouldAsk(t *testing.T) {
	twoSolutions := "71.....2............4..1.6.1.8...4...7..3.2...2.1.9.....94.....3...2..1.....67893"
	file := t.TempDir() + "/list.txt"
	if err := os.WriteFile(file, []byte(twoSolutions+"\n"+playedPuzzle+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := startGame(t, t.TempDir(), "play", file)
	if game := g.game(); game.Puzzle != twoSolutions || game.Score.Scored || game.Origin.Title != "list.txt" {
		t.Errorf("the game is %s, %+v, %+v", game.Puzzle, game.Score, game.Origin)
	}
	_, _ = g.cmd.Process.Kill(), g.cmd.Wait()
	if messages := g.messages.String(); !strings.Contains(messages, "first of 2 puzzles") || !strings.Contains(messages, "several solutions") {
		t.Errorf("the messages are %q", messages)
	}
}

func TestPlaySaysWhatBecameOfAGameThatIsAlreadyStored(t *testing.T) {
	a := app.New(app.Options{Store: saved.NewMemoryStore()})
	saved := releasedFile(t, "game.json")
	playedOn := func(digit int) string {
		end := strings.LastIndex(saved, "]")
		return saved[:end] + fmt.Sprintf(`,{"kind":"enter","ms":62500,"set":[{"cell":1,"entry":%d}]}`, digit) + saved[end:]
	}
	for _, c := range []struct{ file, want string }{
		{playedOn(2), ""}, {saved, "the later board is shown"}, {playedOn(3), "both versions are kept"},
	} {
		var messages strings.Builder
		cmd := newPlay()
		cmd.SetContext(t.Context())
		cmd.SetIn(strings.NewReader(c.file))
		cmd.SetErr(&messages)
		expect.NoError(t, openInGame(cmd, a, nil, "", "-"))
		if got := messages.String(); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAFileInPlaceOfACommandIsPlayed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "from a friend.sdk")
	expect.NoError(t, os.WriteFile(file, []byte(playedPuzzle), 0o600))
	if game := startGame(t, t.TempDir(), file).game(); game.Puzzle != playedPuzzle {
		t.Errorf("the game is %s", game.Puzzle)
	}
}

func TestOtherAddressesAreListedBesideTheOneOnStandardOutput(t *testing.T) {
	var out, messages strings.Builder
	cmd := newPlay()
	cmd.SetOut(&out)
	cmd.SetErr(&messages)
	expect.NoError(t, announce(cmd, []string{"first", "second", "third"}, true))
	if out.String() != "first\n" || !strings.HasSuffix(messages.String(), "other addresses:\n  second\n  third\n") {
		t.Errorf("got %q and %q", &out, &messages)
	}
}

func TestAPortInUseIsReported(t *testing.T) {
	address := strings.Trim(strings.TrimPrefix(startGame(t, t.TempDir()).url, "http://"), "/\n")
	second := exec.CommandContext(t.Context(), "ninefold", "--data", t.TempDir(), "--no-browser", "--listen", address)
	out, _ := second.CombinedOutput()
	if second.ProcessState.ExitCode() != 2 || !bytes.Contains(out, []byte(address+": bind")) || !bytes.Contains(out, []byte("--listen")) {
		t.Errorf("status %d, output %q", second.ProcessState.ExitCode(), out)
	}
}
