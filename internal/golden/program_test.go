package golden

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"testing"

	"github.com/ninefold/ninefold/internal/cli"
	"github.com/ninefold/ninefold/internal/testkit/expect"
)

var (
	release = flag.String("release", "", "the path of the released program")
	record  = flag.Bool("record", false, "rewrite testdata/recorded with the output of -release")
)

// asProgram, in its environment, makes the test binary act as ninefold.
const asProgram = "NINEFOLD_GOLDEN_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	m.Run()
}

// program is the path of a ninefold.
type program string

func today(t *testing.T) program {
	t.Helper()
	path, err := os.Executable()
	expect.NoError(t, err)
	return program(path)
}

func released(t *testing.T) program {
	t.Helper()
	if *release == "" {
		t.Fatal("only the release may be recorded: name its program with -release")
	}
	return program(*release)
}

func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), string(p), args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

// run returns the standard output and the exit status.
func (p program) run(t *testing.T, input []byte, args ...string) ([]byte, int) {
	t.Helper()
	cmd := p.command(t, args...)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		expect.NoError(t, err)
	}
	return output, cmd.ProcessState.ExitCode()
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	expect.NoError(t, err)
	return data
}
