//go:build unix

package cli

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/sudoku"
)

// mixedList returns long runs of quick puzzles, between runs of every other kind
// of line. It has no full grid, which would be read as the line before's solution.
func mixedList() string {
	rng := rand.New(rand.NewPCG(1, 1))
	layouts, quick, others := testkit.Layouts(), 6000, 20
	if testing.Short() {
		layouts, quick, others = layouts[:2], 1000, 4
	}
	var list strings.Builder
	for _, layout := range layouts {
		list.WriteString(strings.Repeat(easyLine, quick) + "11" + easyLine[2:])
		for _, g := range append(testkit.Mixed(layout, others, rng), testkit.Mixed(sudoku.Classic(), 5*others, rng)...) {
			if !g.IsFull() {
				list.WriteString(g.String() + "\n")
			}
		}
	}
	return list.String()
}

// answers runs a command on a list with a line that gets the given word in place of
// its answer. So the command must end as incomplete, and not by its deadline.
func answers(t *testing.T, p *process, list, word string) []byte {
	t.Helper()
	p.Stdin = strings.NewReader(list)
	out, err := p.Output()
	got, want := bytes.Count(out, []byte("\n")), strings.Count(list, "\n")
	if p.ProcessState.ExitCode() < statusIncomplete || got != want || !bytes.Contains(out, []byte(word)) {
		t.Fatalf("%v: %d lines for %d, %v: %s", p.Args, got, want, err, &p.messages)
	}
	return out
}

func TestKernelsAndThreadsPrintTheSameBytes(t *testing.T) {
	list := mixedList()
	for _, args := range []string{"solve", "solve --first --json", "count --limit 5000"} {
		want := answers(t, newProcess(t, args+" --threads 1"), list, wordInvalid)
		for _, setting := range []string{"GOMAXPROCS=2", "GOMAXPROCS=7", "NINEFOLD_KERNEL=go"} {
			p := newProcess(t, args)
			p.Env = append(os.Environ(), setting)
			if !bytes.Equal(answers(t, p, list, wordInvalid), want) {
				t.Errorf("%s prints something else with %s", args, setting)
			}
		}
	}
}

// The endless count holds up a chunk that was taken for quick, until it starts again.
func TestASlowPuzzleAmongQuickOnesKeepsItsPlace(t *testing.T) {
	quick := 40_000
	if testing.Short() {
		quick = 10_000
	}
	p := newProcess(t, "count --limit 1000000000000000 --timeout 200ms")
	p.Env = append(os.Environ(), "GOMAXPROCS=2")
	easy, ones := strings.Repeat(easyLine, quick), strings.Repeat("1\n", quick)
	if got := answers(t, p, easy+strings.Repeat(".", 81)+"\n"+easy, wordTimeout); string(got) != ones+"timeout\n"+ones {
		t.Errorf("the timeout is at byte %d, not %d", bytes.IndexByte(got, 't'), len(ones))
	}
}

// This is the recipe of docs/commands.md, with the local machine as the only host.
func TestGNUParallelPrintsWhatOneRunDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("whole processes side by side give the race detector nothing to find")
	}
	parallel := testkit.NeedProgram(t, "parallel", "parallel")
	if version, _ := exec.CommandContext(t.Context(), parallel, "--version").Output(); !bytes.HasPrefix(version, []byte("GNU parallel")) {
		testkit.Unavailable(t, parallel+" is not GNU parallel (apt install parallel)")
	}
	list := mixedList()
	for _, args := range []string{"solve --first", "count --limit 100", "convert"} {
		p := newProcess(t, "")
		p.Cmd = exec.CommandContext(t.Context(), "parallel",
			strings.Fields("--pipe --block 700k --keep-order --jobs 2 --sshlogin : ninefold "+args)...)
		p.Env, p.Stderr = append(os.Environ(), "HOME="+t.TempDir()), &p.messages
		if !bytes.Equal(answers(t, p, list, wordInvalid), answers(t, newProcess(t, args), list, wordInvalid)) {
			t.Errorf("%s prints something else in blocks", args)
		}
	}
}
