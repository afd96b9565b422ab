package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// redirected opens a file as a shell does for a redirection.
func redirected(t *testing.T, path string, flag int) *os.File {
	t.Helper()
	file, err := os.OpenFile(path, flag, 0o666)
	expect.NoError(t, err)
	t.Cleanup(func() { file.Close() })
	return file
}

func TestNoCommandWritesToItsOwnInput(t *testing.T) {
	t.Chdir(t.TempDir())
	expect.NoError(t, os.WriteFile("list", []byte(easyLine), 0o666))
	expect.NoError(t, os.Link("list", "same"))
	commands := []string{
		"play list --data games --no-browser --listen 127.0.0.1:0", "list --data games --no-browser --listen 127.0.0.1:0",
		"bench same", "bench -", "print -o - list", "print -o -",
	}
	for _, name := range []string{"solve", "count", "rate", "explain", "convert"} {
		commands = append(commands, name, name+" -", name+" list", name+" "+smallLine+" ./same")
	}
	refused := func(stdout io.Writer, args string) {
		_, err := runHere(t, redirected(t, "list", os.O_RDONLY), stdout, strings.Fields(args)...)
		if err == nil || !strings.Contains(err.Error(), "also an input") || contentOf(t, "list") != easyLine {
			t.Fatalf("%s: got %v, and the list holds %.200q", args, err, contentOf(t, "list"))
		}
	}
	for _, args := range commands {
		refused(redirected(t, "list", os.O_WRONLY|os.O_APPEND), args)
	}
	for _, args := range []string{"print -o list", "print -o same -", "print -o same list"} {
		refused(io.Discard, args)
	}
}

func TestStandardInputThatIsNotReadIsNoInput(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	for _, args := range []string{"generate", "convert " + smallLine, "bench -n 1 --rating 1.2 --algorithm fast"} {
		expect.NoError(t, os.WriteFile(path, nil, 0o666))
		stdin, stdout := redirected(t, path, os.O_RDONLY), redirected(t, path, os.O_WRONLY|os.O_APPEND)
		if _, err := runHere(t, stdin, stdout, strings.Fields(args)...); err != nil || contentOf(t, path) == "" {
			t.Errorf("%s wrote nothing: %v", args, err)
		}
	}
}

// The release wrote testdata/released-report, from seed 5.
func TestBenchRewritesTheReleasesFolderUnlessAFileWasChanged(t *testing.T) {
	released := func(name string) string { return contentOf(t, filepath.Join("testdata/released-report", name)) }
	for _, c := range []struct{ name, content, refusal string }{
		{puzzlesName, released(puzzlesName), ""},
		{puzzlesName, released(puzzlesName) + easyLine, "not a list that bench wrote"},
		{puzzlesName, strings.Replace(released(puzzlesName), "\n", " # a good one\n", 1), "not a list that bench wrote"},
		{puzzlesName, released(puzzlesName) + "to do", "not a list that bench wrote"},
		{resultsName, released(resultsName) + "my own sums\n", "not a table that bench wrote"},
		{resultsName, strings.Replace(released(resultsName), "fast", "my solver", 1), "not a table that bench wrote"},
	} {
		folder := t.TempDir()
		expect.NoError(t, os.CopyFS(folder, os.DirFS("testdata/released-report")))
		path := filepath.Join(folder, c.name)
		expect.NoError(t, os.WriteFile(path, []byte(c.content), 0o666))
		_, err := runHere(t, nil, io.Discard, "bench", "-n", "1", "--rating", "1.2", "--algorithm", "fast", "-o", folder)
		kept := contentOf(t, path) == c.content
		if c.refusal == "" && (err != nil || kept) {
			t.Errorf("the release's folder was not written again: %v", err)
		}
		if c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal) || !kept) {
			t.Errorf("with %s as %q: got %v, and kept is %t", c.name, c.content, err, kept)
		}
	}
}
