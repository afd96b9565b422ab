package golden

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// The output is over 200 MB, so each run is kept as a digest.
const (
	digestsFile       = "testdata/recorded/commands.tsv"
	commandFieldsFile = "testdata/recorded/command-fields.txt"
)

// outputWording is what may be reworded in a command's JSON.
var outputWording = []string{".steps.reasoning", ".steps.conclusion", ".error"}

// The release's OpenSudoku files lacked a frame that OpenSudoku needs, so only their puzzles are pinned.
var openSudokuPuzzle = regexp.MustCompile(` data="[^"]*"`)

// pinned runs the program and returns the lines of its output that are promised, then its exit status.
func (in invocation) pinned(t *testing.T, p program, known fields) (lines []string) {
	t.Helper()
	output, status := p.run(t, in.input(t), in.args()...)
	switch {
	case in.printsJSONLines():
		for line := range strings.Lines(string(output)) {
			lines = append(lines, toJSON(t, promise{known, outputWording}.part(parseJSON(t, line), in.args()[0])))
		}
	case strings.HasSuffix(in.command, "opensudoku"):
		lines = openSudokuPuzzle.FindAllString(string(output), -1)
	default:
		lines = strings.Split(string(output), "\n")
	}
	return append(lines, fmt.Sprint("exit status ", status))
}

func digest(lines []string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return fmt.Sprintf("%d lines, %s, %x", len(lines)-1, lines[len(lines)-1], sum[:12])
}

func TestCommandsPrintWhatTheReleasePrinted(t *testing.T) {
	if *record {
		recordCommands(t)
	}
	known := readFields(t, commandFieldsFile)
	digests := map[string]string{}
	for row := range strings.Lines(string(readFile(t, digestsFile))) {
		name, recorded, _ := strings.Cut(strings.TrimSpace(row), "\t")
		digests[name] = recorded
	}
	for _, in := range invocations() {
		if in.long && !testkit.Long() {
			continue
		}
		t.Run(in.String(), func(t *testing.T) {
			t.Parallel()
			lines := in.pinned(t, today(t), known)
			if got, want := digest(lines), digests[in.String()]; got != want {
				t.Errorf("got %s\nwant %s\n%s", got, want, in.firstDifference(t, lines, known))
			}
		})
	}
}

func (in invocation) firstDifference(t *testing.T, got []string, known fields) string {
	t.Helper()
	if *release == "" {
		return "see the package comment for how to find the line that differs"
	}
	want := in.pinned(t, released(t), known)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("line %d: %s", i+1, contrast(got[i], want[i]))
		}
	}
	return "the program named by -release agrees, so this case has not been recorded with it"
}

// contrast shows two long texts around the place where they part.
func contrast(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	from := max(0, same-120)
	return fmt.Sprintf("from byte %d\n     got: %.240s\nreleased: %.240s", from, got[from:], want[from:])
}

func recordCommands(t *testing.T) {
	t.Helper()
	known := fields{}
	for _, in := range invocations() {
		if !in.printsJSONLines() {
			continue
		}
		output, _ := released(t).run(t, in.input(t), in.args()...)
		for line := range strings.Lines(string(output)) {
			known.learn(parseJSON(t, line), in.args()[0])
		}
	}
	var digests strings.Builder
	for _, in := range invocations() {
		fmt.Fprintf(&digests, "%v\t%s\n", in, digest(in.pinned(t, released(t), known)))
	}
	expect.NoError(t, os.WriteFile(commandFieldsFile, []byte(known.String()), 0o644))
	expect.NoError(t, os.WriteFile(digestsFile, []byte(digests.String()), 0o644))
}
