//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// These tests run the program among real pipes and signals. None measures time:
// a program that waits for ever fails by the deadline of its context.

var listCommands = []string{"solve", "solve --algorithm dlx", "count", "rate", "explain", "convert"}

type process struct {
	*exec.Cmd
	messages bytes.Buffer
}

func newProcess(t *testing.T, args string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "ninefold", strings.Fields(args)...)}
	p.Dir, p.Stderr = t.TempDir(), &p.messages
	return p
}

// start returns the process's standard output.
func (p *process) start(t *testing.T) (*bufio.Reader, io.Closer) {
	t.Helper()
	out, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return bufio.NewReader(out), out
}

func (p *process) status() syscall.WaitStatus {
	_ = p.Wait() // the status says more
	return p.ProcessState.Sys().(syscall.WaitStatus)
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, err error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func TestALineTypedIntoAPipeIsAnsweredAtOnce(t *testing.T) {
	for args, want := range map[string]string{"solve": easySolution, "solve --threads 1": easySolution, "count": "1\n", "convert": easyLine} {
		p := newProcess(t, args)
		in, err := p.StdinPipe()
		if err != nil {
			t.Fatal(err)
		}
		out, _ := p.start(t)
		for _, lines := range []int{1, 1, 100, 1} {
			_, err := io.WriteString(in, strings.Repeat(easyLine, lines))
			for range lines {
				if got, readErr := out.ReadString('\n'); got != want || err != nil {
					t.Fatalf("%s answered %q: %v", args, got, errors.Join(err, readErr))
				}
			}
		}
		if err := in.Close(); err != nil || p.status().ExitStatus() != statusOK {
			t.Errorf("%s: %v, %s", args, err, &p.messages)
		}
	}
}

func TestAClosedPipeEndsACommandQuietly(t *testing.T) {
	for _, args := range append(listCommands, "generate -n 100000000") {
		p := newProcess(t, args)
		p.Stdin = &endless{text: easyLine}
		out, pipe := p.start(t)
		_, err := out.ReadString('\n')
		if err := errors.Join(err, pipe.Close()); err != nil {
			t.Fatal(err)
		}
		if p.status().Signal() != syscall.SIGPIPE || p.messages.Len() > 0 {
			t.Errorf("%s ended with %v: %s", args, p.ProcessState, &p.messages)
		}
	}
}

func TestAFailedWriteIsNeverSilent(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no /dev/full")
	}
	defer full.Close()
	check := func(args string, in io.Reader) {
		p := newProcess(t, args)
		p.Stdin, p.Stdout = in, full
		if err := p.Start(); err != nil {
			t.Fatal(err)
		}
		if p.status().ExitStatus() != statusTrouble || !strings.Contains(p.messages.String(), "no space left") {
			t.Errorf("%s ended with %v: %s", args, p.ProcessState, &p.messages)
		}
	}
	for _, args := range append(listCommands, "generate -n 100000000") {
		check(args, &endless{text: easyLine})
	}
	for _, args := range append(listCommands,
		"generate", "techniques", "version", "print -o - -", "bench -", "play --data . --no-browser --listen 127.0.0.1:0",
		"--version", "--help", "help solve", "completion bash",
	) {
		check(args, strings.NewReader(easyLine))
	}
}

func TestCtrlCEndsEveryLongCommandAfterAWholeLine(t *testing.T) {
	for _, args := range append(listCommands, "generate -n 100000000") {
		p := newProcess(t, args)
		p.Stdin = &endless{text: easyLine}
		out, _ := p.start(t)
		first, err := out.ReadString('\n')
		if err := errors.Join(err, p.Process.Signal(os.Interrupt)); err != nil {
			t.Fatal(err)
		}
		rest, err := io.ReadAll(out)
		if p.status().ExitStatus() != statusInterrupted || err != nil || !strings.HasSuffix(first+string(rest), "\n") {
			t.Errorf("%s ended with %v, %v: %s", args, p.ProcessState, err, &p.messages)
		}
	}
}

// Each of these is deep in one piece of work, or waits for input, when the
// signal comes. The message about a bad record shows that it has started.
func TestCtrlCEndsWorkOnOnePuzzle(t *testing.T) {
	const (
		deadEnd      = ".4.6.39............6...54....97.....3....87...........4.7.9...........2.........5"
		goldenNugget = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."
	)
	for _, args := range []string{
		"count --limit 1000000000000000 11.............. " + strings.Repeat(".", 81),
		"solve --algorithm backtrack 11.............. " + deadEnd,
		"solve 11.............. -",
		"print -o out.pdf 11.............. -",
		"bench 11.............. -",
		"rate --threads 1 11.............. " + strings.Repeat(goldenNugget+" ", 100),
		"explain 11.............. " + strings.Repeat(goldenNugget+" ", 100),
	} {
		p := newProcess(t, args)
		p.Stderr = nil
		_, inErr := p.StdinPipe()
		messages, err := p.StderrPipe()
		if err := errors.Join(inErr, err, p.Start()); err != nil {
			t.Fatal(err)
		}
		_, err = bufio.NewReader(messages).ReadString('\n')
		if err := errors.Join(err, p.Process.Signal(os.Interrupt)); err != nil {
			t.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, messages) // until the process ends
		if left, _ := os.ReadDir(p.Dir); p.status().ExitStatus() != statusInterrupted || len(left) > 0 {
			t.Errorf("%s ended with %v, and left %v", args, p.ProcessState, left)
		}
	}
}

// peakMemory reads the high-water mark of a running process, in kilobytes.
func peakMemory(t *testing.T, p *process) (kilobytes int) {
	t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	if _, scanErr := fmt.Sscan(line, &kilobytes); err != nil || scanErr != nil {
		t.Fatal(err, scanErr)
	}
	return kilobytes
}

func TestMemoryDoesNotGrowWithTheInput(t *testing.T) {
	if runtime.GOOS != "linux" || raceDetector {
		t.Skip("this needs /proc, and a build without the race detector")
	}
	const mostKilobytes = 64 << 10
	jigsaw := easyLine[:81] + " variant=jigsaw regions=" + sudoku.Classic().Regions() + "\n"
	for _, c := range []struct {
		args, text     string
		copies, status int
	}{
		{"solve --threads 1", easyLine, 500_000, statusOK},
		{"solve", easyLine, 500_000, statusOK},
		{"count", easyLine, 500_000, statusOK},
		{"convert", easyLine, 500_000, statusOK},
		{"solve", jigsaw, 30_000, statusOK},                 // each has a layout of its own
		{"solve", "123456789", 5_000_000, statusIncomplete}, // one line without an end
	} {
		p := newProcess(t, c.args)
		p.Env = append(os.Environ(), "GOMAXPROCS=32")
		in, err := p.StdinPipe()
		if err := errors.Join(err, p.Start()); err != nil {
			t.Fatal(err)
		}
		// A refusal may end the program before it has read everything.
		if _, err := io.CopyN(in, &endless{text: c.text}, int64(c.copies*len(c.text))); err == nil {
			if peak := peakMemory(t, p); peak > mostKilobytes {
				t.Errorf("%s took %d kB", c.args, peak)
			}
		}
		_ = in.Close()
		if status := p.status().ExitStatus(); status != c.status || (status != statusOK) != strings.Contains(p.messages.String(), "too long") {
			t.Errorf("%s ended with %d: %s", c.args, status, &p.messages)
		}
	}
}

// Go sets aside address space that it never uses, so the cap is on writable memory.
// That counts the whole of each thread's stack, which with cgo is 8 MB unless it is
// limited too, and a busy machine makes Go start more threads.
func TestInputLargerThanAMemoryCapIsRefused(t *testing.T) {
	if runtime.GOOS != "linux" || raceDetector {
		t.Skip("this needs Linux's limit on data, and a build without the race detector")
	}
	commands, texts := []string{"solve", "play - --data . --no-browser --listen 127.0.0.1:0"}, []string{"1"}
	if testkit.Long() {
		commands = append(commands, "count", "rate", "explain", "convert", "print -o out.pdf -", "bench -")
		texts = append(texts, "[", `{"a":"`, "<a>")
	}
	for _, args := range commands {
		for _, text := range texts {
			p := newProcess(t, "")
			p.Path, p.Args = "/bin/sh", []string{"sh", "-c", "ulimit -d 200000 && ulimit -s 1024 && exec ninefold " + args}
			p.Env = append(os.Environ(), "GOMAXPROCS=2")
			p.Stdin = io.LimitReader(&endless{text: strings.Repeat(text, 1<<12)}, 250<<20)
			if err := p.Start(); err != nil {
				t.Fatal(err)
			}
			if p.status().ExitStatus() < statusIncomplete || !strings.Contains(p.messages.String(), "the limit is") ||
				strings.Contains(p.messages.String(), "fatal error") {
				t.Errorf("%s of %s... ended with %v: %.1000s", args, text, p.ProcessState, &p.messages)
			}
		}
	}
}

func TestWithoutAnOpenerTheUserIsToldWhatToDo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	var messages strings.Builder
	openBrowser(&messages, "http://127.0.0.1:9981/")
	if !strings.Contains(messages.String(), "no browser could be started") {
		t.Errorf("got %q", &messages)
	}
}
