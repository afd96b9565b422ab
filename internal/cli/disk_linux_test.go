package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/ninefold/ninefold/internal/message"
)

// onSmallDisk returns a shell that runs script in a folder that is a real file
// system of 512 kB. It is mounted in a namespace of the shell's own, so it needs
// no privilege and is gone with the process.
func onSmallDisk(t *testing.T, script string, args ...string) *exec.Cmd {
	t.Helper()
	shell := func(script string) *exec.Cmd {
		script = `mount -t tmpfs -o size=512k disk "$0" && cd "$0" && ` + script
		cmd := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--mount", "sh", "-c", script, t.TempDir())
		cmd.Args = append(cmd.Args, args...)
		return cmd
	}
	if out, err := shell("true").CombinedOutput(); err != nil {
		t.Skipf("this system lets no test mount a file system: %v, %s", err, out)
	}
	return shell(script)
}

const fillDisk = "{ cat /dev/zero >ballast; } 2>/dev/null; "

func TestAFullDiskRefusesAMoveAndPlayGoesOnOnceThereIsRoom(t *testing.T) {
	g := startServing(t, onSmallDisk(t, `exec ninefold "$@"`, serving(".")...))
	revision := g.game().Revision
	ballast := fmt.Sprintf("/proc/%d/cwd/ballast", g.cmd.Process.Pid)
	if err := os.WriteFile(ballast, make([]byte, 1<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("filling the disk: %v", err)
	}

	reply, err := g.send("move", revision, paint(1))
	if err != nil || reply.Error == nil || reply.Error.Code != message.CodeStorageFull {
		t.Fatalf("on a full disk: %v, %v", reply.Error, err)
	}
	if game := reply.State.Game; game.Revision != revision || game.Cells[0].Colour != 0 {
		t.Errorf("revision %d is shown with colour %d, though the move was not saved", game.Revision, game.Cells[0].Colour)
	}
	if reply, err := g.send("rescue", revision, `{"type":"backup"}`); err != nil || reply.File == nil {
		t.Errorf("no backup can be made: %v, %v", reply.Error, err)
	}

	if err := os.Remove(ballast); err != nil {
		t.Fatal(err)
	}
	if reply, err := g.send("move", revision, paint(1)); err != nil || reply.Error != nil || g.game().Revision != revision+1 {
		t.Errorf("with room again: %v, %v", reply.Error, err)
	}
}

func TestADiskThatCannotBeWrittenIsReportedAtTheStart(t *testing.T) {
	// The first run makes the database, and ends because it has no file to play.
	const used = `ninefold play missing "$@" 2>/dev/null; `
	const readOnly = `mount -o remount,bind,ro "$0" && `
	for before, want := range map[string]string{
		fillDisk: "the disk is full", used + fillDisk: "the disk is full",
		readOnly: "it cannot be written", used + readOnly: "it cannot be written",
	} {
		cmd := onSmallDisk(t, before+`exec ninefold "$@"`, serving(".")...)
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != statusTrouble || !bytes.Contains(out, []byte("ninefold.db: "+want)) {
			t.Errorf("after %s the game ended with %v: %s", before, cmd.ProcessState, out)
		}
	}
}

func TestAFullDiskLeavesNoShortFileAndKeepsTheOldOne(t *testing.T) {
	puzzle := strings.TrimSpace(easyLine)
	for file, args := range map[string][]string{
		"out.pdf":     {"print", "-o", "out.pdf", puzzle},
		"report.html": {"bench", "--algorithm", "fast", "-o", ".", puzzle},
	} {
		const run = `ninefold "$@" >/dev/null; `
		script := run + "ls -A >names; cp " + file + " old; " + fillDisk + run +
			`echo "status $?"; cmp old ` + file + " && echo kept; ls -A | grep -vxFf names"
		cmd := onSmallDisk(t, script, args...)
		var messages strings.Builder
		cmd.Stderr = &messages
		out, err := cmd.Output()
		want := []string{"status", "2", "kept", "ballast", "old"}
		if err != nil || !slices.Equal(strings.Fields(string(out)), want) || !strings.Contains(messages.String(), "no space left") {
			t.Errorf("%s: %q, want %q; %v, %s", args[0], out, want, err, &messages)
		}
	}
}
