package cli

import (
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// addressOf starts the game and stops it again, and returns the address that it printed.
func addressOf(t *testing.T, args ...string) *url.URL {
	t.Helper()
	g := startServing(t, exec.CommandContext(t.Context(), "ninefold", append(args, "--no-browser")...))
	expect.NoError(t, g.cmd.Process.Kill())
	_ = g.cmd.Wait() // it was killed
	address, err := url.Parse(strings.TrimSpace(g.url))
	expect.NoError(t, err)
	return address
}

func TestATabletsAddressLastsUntilANewOneIsAskedFor(t *testing.T) {
	shared := []string{"play", "--data", t.TempDir(), "--listen", "0.0.0.0:0"}
	first := addressOf(t, shared...)
	expect.Equal(t, "the address after a restart", addressOf(t, shared...), first)
	renewed := addressOf(t, append(shared, "--new-link")...)
	expect.Equal(t, "same port, and same token", []bool{renewed.Port() == first.Port(), renewed.RawQuery == first.RawQuery}, []bool{true, false})
	expect.Equal(t, "the new address after a restart", addressOf(t, shared...), renewed)
}

func TestAFileOpensForThePlayerWhoIsNamed(t *testing.T) {
	dir := t.TempDir()
	expect.NoError(t, os.CopyFS(dir, os.DirFS("../store/testdata/v3")))
	const fourByFour = "..34341221434..."
	g := startGame(t, dir, "play", "--player", "łucja", fourByFour)
	address, id, _ := strings.Cut(strings.TrimSpace(g.url), "#player=")
	g.url = address
	if g.game().Puzzle == fourByFour {
		t.Error("the first player got the puzzle")
	}
	g.player = id
	expect.Equal(t, "the puzzle of the player in the address", g.game().Puzzle, fourByFour)

	said, err := exec.CommandContext(t.Context(), "ninefold", append(serving(dir), "--player", "Cy")...).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "the players are Zoë, Bo, Łucja") {
		t.Errorf("for an unknown player: %v, %s", err, said)
	}
}
