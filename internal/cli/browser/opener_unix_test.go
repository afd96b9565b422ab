//go:build unix

package browser

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/ninefold/ninefold/internal/testkit/expect"
)

// The opener here is a script that says who it is, and waits until the test ends.
func TestTheBrowserIsOutsideTheProcessGroupThatCtrlCReaches(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"xdg-open", "open"} {
		expect.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\necho $$ \"$1\"\nexec >&-\nread end\n"), 0o700))
	}
	t.Setenv("PATH", folder)
	const url = "http://127.0.0.1:9981/?token=A"
	opener, err := newOpener(url)
	expect.NoError(t, err)
	stdin, err := opener.StdinPipe()
	expect.NoError(t, err)
	stdout, err := opener.StdoutPipe()
	expect.NoError(t, err)
	expect.NoError(t, opener.Start())
	said, err := io.ReadAll(stdout)
	expect.NoError(t, err)
	pid := opener.Process.Pid
	if group, err := syscall.Getpgid(pid); err != nil || group != pid || string(said) != strconv.Itoa(pid)+" "+url+"\n" {
		t.Errorf("process %d is in group %d (%v), and said %q", pid, group, err, said)
	}
	_, err = io.WriteString(stdin, "\n")
	expect.NoError(t, err)
	expect.NoError(t, opener.Wait())
}
