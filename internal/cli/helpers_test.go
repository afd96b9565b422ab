package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

const (
	smallLine    = "1..4.4..2..3..2."
	easyLine     = "37....4..2.1.6.8...5.....1....28...1.4...5.6....7...528...........4.......61.2..7\n"
	easySolution = "378521496291364875654879213965283741742915368183746952829657134517438629436192587\n"
)

// runHere runs a command line in this process, and returns its messages.
func runHere(t *testing.T, stdin io.Reader, stdout io.Writer, args ...string) (string, error) {
	var messages strings.Builder
	root := NewRoot()
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(&messages)
	err := execute(t.Context(), root, args)
	return messages.String(), err
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	expect.NoError(t, err)
	return string(content)
}

func releasedFile(t *testing.T, name string) string {
	return contentOf(t, "../store/testdata/v1/"+name)
}
