package languagetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/cli"
	"github.com/ninefold/ninefold/internal/testkit"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

const (
	// In classic, cell 1 is empty, and cell 0 beside it holds an 8.
	classic = "8.4.9.6...5.4....3.....6.1..798.....3.19.52.7.....798..4.2.....1....8.3...8.5.4.9"
	windoku = "15.46.739936....1.7...13..83.....9...6.7.9.8...5.....25..69...3.8....491219.84.67 variant=windoku"
	killer  = "................ variant=custom cage=8@r3c1r4c1r4c2 cage=5@r1c2r1c3 cage=3@r4c3r4c4 cage=6@r1c1r2c1" +
		" cage=4@r2c2r2c3 cage=9@r1c4r2c4r3c4 cage=5@r3c2r3c3"
)

func tryToRun(t *testing.T, input string, args ...string) (string, error) {
	var out, errs strings.Builder
	root := cli.NewRoot()
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&errs)
	root.SetArgs(args)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

// run returns the output of a command that must succeed.
func run(t *testing.T, input string, args ...string) string {
	t.Helper()
	out, err := tryToRun(t, input, args...)
	if err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return out
}

// textOf reads a PDF back with none of our code.
func textOf(t *testing.T, pdf string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "puzzles.pdf")
	expect.NoError(t, os.WriteFile(path, []byte(pdf), 0o666))
	text, err := exec.Command(testkit.NeedProgram(t, "pdftotext", "poppler-utils"), "-enc", "UTF-8", path, "-").Output()
	expect.NoError(t, err)
	return string(text)
}
